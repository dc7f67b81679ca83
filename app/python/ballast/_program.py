"""Calls the installed program."""

import os
import shutil
import subprocess
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

from ballast._settings import BallastWarning

BAD_INPUT = 2
INCOMPLETE = 3


def find_program() -> str:
    found = shutil.which(os.environ.get("BALLAST_PROGRAM", "ballast"))
    if not found:
        raise FileNotFoundError("This needs the Ballast program, which was not found. Install it so that "
                                "`ballast` is on the PATH, or set BALLAST_PROGRAM to its path.")
    return os.path.abspath(found)


def as_options(options: Mapping[str, object]) -> list[str]:
    """font_size=9 is --font-size=9. A list repeats the option, and a truth value is on or off."""
    words = []
    for name, given in options.items():
        for value in given if isinstance(given, list | tuple) else [given]:
            text = ("on" if value else "off") if isinstance(value, bool) else value
            words.append(f"--{name.replace('_', '-')}={text}")
    return words


def run(arguments: Sequence[str], folder: Path, warn: bool = True) -> str:
    """Returns what it prints."""
    done = subprocess.run([find_program(), *arguments, "--quiet"], cwd=folder, stdin=subprocess.DEVNULL,
                          capture_output=True, encoding="utf-8", check=False)
    lines = done.stderr.splitlines()
    told = [line for line in lines if line.startswith("warning: ")]
    if done.returncode not in (0, INCOMPLETE):
        cause = "\n".join(line for line in lines if line not in told).removeprefix("ballast: ")
        raise ValueError(cause) if done.returncode == BAD_INPUT else RuntimeError(cause)
    for line in told if warn else []:
        warnings.warn(line.removeprefix("warning: "), BallastWarning, stacklevel=3)
    return done.stdout
