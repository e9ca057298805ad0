"""THINK: the trainer's rules, and the patient's next state."""
