#!/usr/bin/env python3
"""Measure the game's speed beside a bare pygame window, on Linux with Xvfb. Try --help."""

import re
import sys
from importlib import metadata
from pathlib import Path

from environment import ROOT, python_with, requirements, run_module


def numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]


def has_pygame_ce() -> bool:
    (wanted,) = (line for line in requirements() if line.startswith("pygame-ce"))
    least, below = map(numbers, wanted.split(","))
    try:
        return least <= numbers(metadata.version("pygame-ce")) < below
    except metadata.PackageNotFoundError:
        return False


if __name__ == "__main__":
    python = Path(sys.executable) if has_pygame_ce() else python_with()
    sys.exit(run_module(python, "benchmarks.report", *sys.argv[1:], cwd=ROOT / "scripts"))
