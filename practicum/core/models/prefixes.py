"""What the local model has read of each conversation, kept within a memory limit."""

import ctypes
import mmap
from collections import OrderedDict
from dataclasses import dataclass

HEADROOM = 8
"""A buffer reserves this many times its first size. Only pages that get written take memory."""


@dataclass
class Prefix:
    buffer: mmap.mmap
    tokens: list[int]
    size: int
    written: int
    """The most that the buffer has ever held, which is the memory that it takes."""

    @property
    def state(self) -> "ctypes.Array[ctypes.c_uint8]":
        return (ctypes.c_uint8 * self.size).from_buffer(self.buffer)


class Prefixes:
    """An owner keeps its buffer between turns: fresh pages cost twenty times the copy itself."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._kept: OrderedDict[str, Prefix] = OrderedDict()

    @property
    def memory(self) -> int:
        return sum(prefix.written for prefix in self._kept.values())

    def get(self, owner: str) -> Prefix | None:
        return self._kept.get(owner)

    def make_room(self, owner: str, tokens: list[int], size: int) -> Prefix | None:
        """Return where to save the owner's state, dropping those that were saved longest ago."""
        prefix = self._kept.pop(owner, None)
        if size > self._limit:
            return None
        if prefix is None or len(prefix.buffer) < size:
            buffer = mmap.mmap(-1, min(size * HEADROOM, self._limit), flags=mmap.MAP_PRIVATE)
            prefix = Prefix(buffer, tokens, size, written=0)
        prefix.tokens, prefix.size, prefix.written = tokens, size, max(prefix.written, size)
        while self.memory + prefix.written > self._limit:
            self._kept.popitem(last=False)
        self._kept[owner] = prefix
        return prefix
