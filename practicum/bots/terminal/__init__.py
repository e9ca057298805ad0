"""The terminal front-end."""
