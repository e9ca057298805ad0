"""Loopback servers and a running service, for tests and benchmarks."""
