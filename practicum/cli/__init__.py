"""The `practicum` command, and the one place that wires parts together."""
