"""The risk screen, the response to a crisis, and checks on what a model says."""
