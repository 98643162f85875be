#!/usr/bin/env python3
"""Start the game, setting up what it needs the first time. Arguments are passed on."""

import os
import signal
import sys

from environment import ROOT, python_with, run_module

if __name__ == "__main__":
    python = python_with()
    if os.name == "nt":
        # Ctrl+C reaches the game too. Wait for it to save, and pass its exit code on.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(run_module(python, "spacegames", *sys.argv[1:]))
    # Become the game, so that a signal sent to this process reaches it.
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    os.execve(python, [str(python), "-m", "spacegames", *sys.argv[1:]], environment)
