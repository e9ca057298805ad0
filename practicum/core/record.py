"""The base of everything that is stored."""

import time

from pydantic import BaseModel, Field

FORMAT_VERSION = 1


class Record(BaseModel):
    """A field added later needs a default, so that older records still open."""


class Signed(Record):
    by: str
    at: float = Field(default_factory=time.time)
