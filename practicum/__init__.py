"""Practicum: a self-hosted chat service for counselling education."""
