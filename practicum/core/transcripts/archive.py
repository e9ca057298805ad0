"""Opening a Word or Excel file, which is a zip archive that may unpack to any size."""

import io
import zipfile
import zlib

from practicum.core.errors import PracticumError

MAX_PARTS = 2000
MAX_XML_BYTES = 30_000_000
MAX_TAGS = 1_000_000
"""A parser's time and memory go by the tag. 2,000 turns from Teams have about a third of this."""


def unpack(data: bytes, name: str) -> tuple[io.BytesIO, set[str]]:
    """Return a copy that is safe to hand to a library, with only its XML, and its top folders."""
    copy, size, tags = io.BytesIO(), 0, 0
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
            parts = {part.filename: part for part in source.infolist()}
            for path, part in parts.items():
                if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise zipfile.BadZipFile
                with source.open(part) as file:
                    is_xml = path.lower().endswith((".xml", ".rels"))
                    xml = file.read(MAX_XML_BYTES - size + 1) if is_xml else b""
                size, tags = size + len(xml), tags + xml.count(b"<")
                if size > MAX_XML_BYTES or tags > MAX_TAGS or len(parts) > MAX_PARTS:
                    raise PracticumError(f"{name} is too long once unpacked. Split it up.")
                target.writestr(path, xml)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, IndexError):
        raise damaged(name) from None
    return copy, {path.partition("/")[0] for path in parts}


def damaged(name: str) -> PracticumError:
    return PracticumError(
        f"{name} is neither text nor Word nor Excel, or it is damaged. "
        "Save it again as .docx, .xlsx or plain text."
    )
