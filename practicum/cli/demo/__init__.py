"""`practicum demo`: a simulated class to look at."""
