"""The simulated patient: observe, think, behave, and feedback on why."""
