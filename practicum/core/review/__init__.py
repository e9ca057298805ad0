"""What a supervisor reads and writes: coded transcripts, session summaries and their own notes."""
