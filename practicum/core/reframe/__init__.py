"""Reframing a negative thought, after CBT-MACR."""
