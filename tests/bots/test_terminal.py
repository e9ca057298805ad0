from rich.console import Console

from practicum.bots.terminal.screen import show
from practicum.core.messages import Button, Outgoing


def test_buttons_are_shown_as_what_one_would_type():
    console = Console(record=True, width=100)
    buttons = [
        Button(label="7", command="/answer before 7"),
        Button(label="Write my own", command="/answer choose own"),
        Button(label="Why?", command="/why 2"),
    ]
    show(console, Outgoing(text="How strong?", buttons=buttons))
    assert console.export_text().splitlines()[-1] == "7   own (Write my own)   /why 2"
