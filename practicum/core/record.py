"""The base of everything that is stored."""

from pydantic import BaseModel

FORMAT_VERSION = 1


class Record(BaseModel):
    """A field added later needs a default, so that older records still open."""
