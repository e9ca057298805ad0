"""The supervisors' web app."""
