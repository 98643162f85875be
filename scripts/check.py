#!/usr/bin/env python3
"""Run ruff, mypy --strict and pytest, setting them up the first time. Arguments go to pytest."""

import sys

from environment import ROOT, python_with, run_module

CHECKS = (
    ("ruff", "check", "."),
    ("ruff", "format", "--check", "."),
    ("mypy",),
    # With a cache of its own, or the two runs would keep spoiling each other's.
    ("mypy", "--platform", "win32", "--cache-dir", ".mypy_cache/win32"),
    ("pytest", "-q", "-n", "auto", "--dist", "worksteal", "-p", "tests.no_skips", *sys.argv[1:]),
)

if __name__ == "__main__":
    python = python_with("dev")
    failed = [check[0] for check in CHECKS if run_module(python, *check, cwd=ROOT)]
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
