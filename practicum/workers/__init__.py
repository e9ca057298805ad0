"""The two lanes' workers, and what keeps them going."""
