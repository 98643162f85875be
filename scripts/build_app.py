#!/usr/bin/env python3
"""Build the app for this system into dist/, setting up PyInstaller the first time."""

import argparse
import sys

from environment import ROOT, python_with, run_module

if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    sys.exit(run_module(python_with("build"), "bundling.build", cwd=ROOT / "scripts"))
