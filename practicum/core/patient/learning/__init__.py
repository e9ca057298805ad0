"""Learning from supervisors' corrections, where trainees have agreed to it."""
