"""Finding out, in minutes, what a language model is good for."""
