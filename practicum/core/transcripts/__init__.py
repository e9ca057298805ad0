"""Reading and coding the transcript of a real session."""
