import string

from practicum.core.catalogue import entries

ENGLISH_ONLY = (
    "practice.",
    "reframe.",
    "prompts.",
    "terminal.",
    "qualify.",
    "discord.thread.name",
    "discord.commands",
    "discord.argument",
    "course.export",
    "course.review",
    "draft.",
    "help_groups",
    "talk.stems",
    "talk.export",
    "memory.export",
    "memory.relations",
)


def fields(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


def test_persian_covers_menus_safety_talk_and_memory_with_the_same_fields():
    english, persian = entries("en"), entries("fa")
    shared = [
        key
        for key, value in english.items()
        if not isinstance(value, dict) and not key.startswith(ENGLISH_ONLY)
    ]
    assert [
        key
        for key in shared
        if key not in persian and not key.startswith(("export.file", "crisis.alert"))
    ] == []
    texts = [key for key in shared if key in persian and isinstance(english[key], str)]
    assert [key for key in texts if fields(persian[key]) != fields(english[key])] == []
