"""What the rest of the service catches when the store fails in mid-work."""

from redis import RedisError

OutageError = RedisError
"""`Store.explain` turns one into a line for the operator."""
