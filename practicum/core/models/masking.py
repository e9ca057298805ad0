"""Hiding contact details before text leaves for a model server."""

import re

_EMAIL = re.compile(
    r"(?<![\w.+-])[\w.+-]+(?:@|\s?[(\[]at[)\]]\s?)[\w-]+(?:(?:\.|\s?[(\[]dot[)\]]\s?)[\w-]+)+", re.I
)
_HANDLE = re.compile(
    r"(?<!\w)@\w(?:[\w.]*\w)?|(?<![\w.])[\w.]{2,32}#\d{4}\b"
    r"|\b(?:https?://)?(?:www\.)?(?:t\.me|wa\.me|(?:instagram|twitter|x|facebook|tiktok)\.com)/\S+",
    re.I,
)
_NUMBER = re.compile(r"\+?\(?\d(?:[\s().\u2010-\u2015/-]{0,3}\d){6,}")
_DATE = re.compile(
    r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|(?:19|20)\d\d ?[-–] ?20\d\d"
)


def mask(text: str) -> str:
    """Replace e-mail addresses, handles and phone numbers (seven digits or more, in any script)."""
    text = _HANDLE.sub("[handle]", _EMAIL.sub("[email]", text))
    return _NUMBER.sub(lambda found: found[0] if _DATE.fullmatch(found[0]) else "[phone]", text)
