"""The commands that keep a deployment healthy."""

import typer

app = typer.Typer()
