"""A course of sessions with one patient. Each session in it is a meeting."""
