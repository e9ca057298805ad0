"""Refuse a Python or a system for which the pinned PyTorch has no build, before anything is compiled.

The Makefile runs this with whatever Python it finds, so the syntax stays that of old ones.
"""

import platform
import re
import sys

OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 14)
OLDEST_GLIBC, OLDEST_MACOS = (2, 28), (14, 0)
ELSEWHERE = "Use another machine, or the containers in docs/deployment.md."


def version(text):
    return tuple(int(number) for number in [*re.findall(r"\d+", text), 0, 0][:2])


def complaint():
    system, machine, python = platform.system(), platform.machine(), platform.python_version()
    if system == "Darwin":
        if machine != "arm64":
            return (
                "On a Mac, Practicum needs Apple silicon, and this Python is for Intel. "
                "On Apple silicon, pass an arm64 one as PYTHON=... On an Intel Mac, use the "
                "containers in docs/deployment.md."
            )
        macos = platform.mac_ver()[0]
        if version(macos) < OLDEST_MACOS:
            return f"Practicum needs macOS 14 or newer, and this is {macos}. {ELSEWHERE}"
    elif system != "Linux":
        return f"Practicum needs Linux or macOS, and this is {system}. {ELSEWHERE}"
    elif machine not in ("x86_64", "aarch64"):
        return f"Practicum needs an x86-64 or ARM64 system, and this is {machine}."
    else:
        libc, release = platform.libc_ver()
        if libc != "glibc" or version(release) < OLDEST_GLIBC:
            found = release if libc == "glibc" else "another C library"
            return f"Practicum needs glibc 2.28 or newer, and this system has {found}. {ELSEWHERE}"
    if not OLDEST_PYTHON <= version(python) <= NEWEST_PYTHON:
        return (
            f"Practicum needs Python 3.11 to 3.14, and this is {python}. "
            "Install one of those, or pass it as PYTHON=..."
        )
    return None


if __name__ == "__main__":
    sys.exit(complaint())
