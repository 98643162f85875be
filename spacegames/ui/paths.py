"""The paths that SDL hands over."""

import os
from pathlib import Path


def from_sdl(name: str) -> Path:
    """pygame reads a path as UTF-8, but Python will write it in the locale's encoding."""
    return Path(os.fsdecode(name.encode("utf-8", "surrogateescape")))
