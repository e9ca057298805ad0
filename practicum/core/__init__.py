"""Everything that is not a process."""
