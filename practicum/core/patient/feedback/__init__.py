"""What the trainee is told, and what is counted and noted about a session."""
