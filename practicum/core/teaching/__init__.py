"""What supervisors may read and do."""
