"""Faults that have a cause and a remedy worth one line."""


class PracticumError(Exception):
    """Its message is safe to show and to log: it never holds what a person wrote."""


class ModelError(PracticumError):
    """The language model could not be loaded or did not answer."""


class StoreError(PracticumError):
    """The store cannot be started, reached or written to."""


class WrongKeyError(PracticumError):
    """The master key does not open this store."""


class CancelledTurnError(Exception):
    """The reply in flight is no longer wanted."""
