"""A large GGUF comes in numbered parts. llama.cpp is given the first, and finds the rest by name."""

import re

_PART = re.compile(r"-\d{5}-of-(\d{5})(?=\.gguf$)")


def names(name: str) -> list[str]:
    """Name every part in order, given any one. A file that is not split is its only part."""
    if not (found := _PART.search(name)) or not int(count := found[1]):
        return [name]
    return [_PART.sub(f"-{number:05}-of-{count}", name) for number in range(1, int(count) + 1)]


def model_name(name: str) -> str:
    return _PART.sub("", name).removesuffix(".gguf")
