"""`practicum doctor` and `health`: what is wrong here, and what the model is good for."""
