#!/usr/bin/env python3
"""Measure the game's speed beside a bare pygame window, on Linux with Xvfb. Try --help."""

import re
import sys
from importlib import metadata
from pathlib import Path

from environment import ROOT, python_with, requirements, run_module


def numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]


def is_installed(requirement: str) -> bool:
    name, versions = requirement.split(">=")
    least, below = map(numbers, versions.split(","))
    try:
        return least <= numbers(metadata.version(name)) < below
    except metadata.PackageNotFoundError:
        return False


if __name__ == "__main__":
    python = Path(sys.executable) if all(map(is_installed, requirements())) else python_with()
    sys.exit(run_module(python, "benchmarks.report", *sys.argv[1:], cwd=ROOT / "scripts"))
