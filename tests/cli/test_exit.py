import subprocess
import sys

import pytest

BUSY_ENCODER = """
import threading, torch
from practicum.cli.main import main

def multiply():
    while True:
        torch.rand(200, 200) @ torch.rand(200, 200)

threading.Thread(target=multiply, daemon=True).start()
main()
"""


@pytest.mark.parametrize(("argument", "status"), [("--help", 0), ("no-such-command", 2)])
def test_a_command_keeps_its_status_and_output_while_a_thread_is_in_pytorch(env, argument, status):
    command = [sys.executable, "-c", BUSY_ENCODER, argument]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert done.returncode == status, done.stderr
    assert "Usage: practicum" in done.stdout + done.stderr
