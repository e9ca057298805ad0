"""BEHAVE: what the patient says in that state."""
