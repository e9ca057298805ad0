"""The commands for supervisors: the console, its sign-in, transcript review and the demo."""

import typer

app = typer.Typer()
