"""The paper's way to find facts. What the model gives is kept only where it is a span of the message."""

import json

from practicum.core.catalogue import say
from practicum.core.language import excerpt, sentences
from practicum.core.memory import people
from practicum.core.memory.facts import Fact
from practicum.core.models.chat import ChatModel, Line, Request

TOKENS = 200
QUOTE_CHARACTERS = 300
TOPICS = "name age job study home likes dislikes health goal note".split()


def extract(judge: ChatModel, text: str, at: float) -> list[Fact]:
    fact = {
        "type": "object",
        "properties": {
            "about": {"type": "string"},
            "topic": {"enum": TOPICS},
            "value": {"type": "string"},
        },
        "required": ["about", "topic", "value"],
    }
    schema = {
        "type": "object",
        "properties": {"facts": {"type": "array", "items": fact, "maxItems": 4}},
        "required": ["facts"],
    }
    lines: list[Line] = [
        {"role": "system", "content": say("prompts.memory", topics=", ".join(TOPICS))},
        {"role": "user", "content": excerpt(text, 1200)},
    ]
    answer = judge.complete(Request(lines, TOKENS, 0, schema=schema))
    try:
        given = json.loads(answer[answer.index("{") : answer.rindex("}") + 1])["facts"]
        triples = [
            (item["about"].lower().removeprefix("my "), item["topic"], item["value"].strip())
            for item in given
        ]
    except (ValueError, LookupError, TypeError, AttributeError):
        return []
    found = []
    for about, topic, value in triples:
        about = "" if about in ("me", "i", "self", "writer", "user") else about
        quote = next(
            (
                s
                for s in sentences(text)
                if value and value.lower() in s.lower() and about in s.lower()
            ),
            None,
        )
        if quote and topic in TOPICS:
            found.append(
                Fact(
                    about=people.described(about).relation,
                    topic=topic,
                    value=value,
                    quote=excerpt(quote, QUOTE_CHARACTERS),
                    at=at,
                )
            )
    return found
