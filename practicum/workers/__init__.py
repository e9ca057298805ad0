"""The lanes' workers, and what keeps them going."""
