"""Another name for `python -m training`."""

import typer

from training.__main__ import main

if __name__ == "__main__":
    typer.run(main)
