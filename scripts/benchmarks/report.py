"""Measure the game's speed beside a bare pygame window, and print a Markdown table."""

import argparse
import compileall
import os
import shutil
import sys
from ctypes.util import find_library

from environment import ROOT

# pygame reads these as it loads. They are for this process, which needs no window of its own.
os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from benchmarks import (
    engines,
    footprint,
    heavy,
    inside,
    lasting,
    opening,
    pictures,
    response,
    thinking,
)
from benchmarks.rows import HEAD, CannotMeasure, markdown

OUTSIDE = {
    "launch": response.launch,
    "key": response.key,
    "memory": footprint.memory,
    "cpu": footprint.cpu,
}
MEASURES = OUTSIDE | {
    "frame": inside.frame,
    "input": inside.late_input,
    "opening": opening.opening,
    "large": opening.large,
    "lasting": lasting.lasting,
    "painting": pictures.painting,
    "turn": engines.turn,
    "commands": engines.commands,
    "courses": engines.courses,
    "thinking": thinking.thinking,
    "heavy": heavy.crowds,
    "debrief": heavy.long_debrief,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench.py", description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"any of {', '.join(MEASURES)} (default: all)")
    chosen = parser.parse_args().rows or list(MEASURES)
    if unknown := [name for name in chosen if name not in MEASURES]:
        parser.error(f"no such row: {', '.join(unknown)}")
    if OUTSIDE.keys() & chosen and not (shutil.which("Xvfb") and find_library("Xtst")):
        sys.exit("Measuring from outside needs Xvfb and XTest. On Debian: xvfb and libxtst6.")
    compileall.compile_dir(ROOT / "spacegames", quiet=1)
    print(HEAD, flush=True)
    try:
        for name in chosen:
            for row in MEASURES[name]():
                print(markdown(row), flush=True)
    except CannotMeasure as fault:
        sys.exit(str(fault))


if __name__ == "__main__":
    main()
