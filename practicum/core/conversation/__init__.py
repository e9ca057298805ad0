"""Commands, consent and routing to a mode."""
