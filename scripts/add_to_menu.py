#!/usr/bin/env python3
"""Add this checkout's game to the Linux application menu."""

import argparse
import os
import re
import sys
from pathlib import Path

from environment import ROOT, python_with


def entry_path() -> Path:
    data = Path(os.environ.get("XDG_DATA_HOME", ""))
    if not data.is_absolute():
        data = Path.home() / ".local" / "share"
    return data / "applications" / "spacegames.desktop"


def entry_text(root: Path) -> str:
    # The script is an argument of sh because menus cannot find a program whose path holds a %.
    command = f"sh {_argument(root / 'scripts' / 'play-linux.sh')}"
    fields = {
        "Type": "Application",
        "Name": "Trek & Trench",
        "Comment": "Two turn-based space games of nerve and odds",
        "Exec": command,
        "Icon": str(root / "assets" / "sprites" / "icon.svg"),
        "Terminal": "false",
        "Categories": "Game;StrategyGame;",
        "StartupWMClass": "spacegames",
    }
    return "[Desktop Entry]\n" + "".join(f"{k}={_escaped(v)}\n" for k, v in fields.items())


def _argument(path: Path) -> str:
    """One argument of Exec, quoted as the Desktop Entry Specification asks."""
    return '"' + re.sub(r'(["`$\\])', r"\\\1", str(path)).replace("%", "%%") + '"'


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace("\n", "\\n")


def add(entry: Path) -> str:
    python_with()  # Download now, while there is a terminal to show how it goes.
    entry.parent.mkdir(parents=True, exist_ok=True)
    entry.write_text(entry_text(ROOT), encoding="utf-8")
    return "Trek & Trench is in the application menu. Run this again if you move this folder."


def remove(entry: Path) -> str:
    entry.unlink(missing_ok=True)
    return "Trek & Trench is out of the application menu."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--remove", action="store_true", help="take it out again")
    change = remove if parser.parse_args().remove else add
    if sys.platform in ("win32", "darwin"):
        sys.exit("This is for Linux. Make a shortcut to the app or to a launcher in scripts/.")
    try:
        print(change(entry_path()))
    except OSError as error:
        sys.exit(f"The menu could not be changed: {error}")


if __name__ == "__main__":
    main()
