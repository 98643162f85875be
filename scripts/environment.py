"""Sets up a private Python environment inside the checkout, for the other scripts.

Only the standard library is used here, because nothing else is installed yet.
"""

from __future__ import annotations

import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def requirements(extra: str = "") -> list[str]:
    """The dependencies in pyproject.toml, with those of an extra. Python 3.10 has no tomllib."""
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    lists = re.findall(r"^([\w-]+) = \[(.*?)\]$", project, re.MULTILINE | re.DOTALL)
    wanted = "".join(items for key, items in lists if key in ("dependencies", extra))
    return re.findall(r'"([^"]+)"', wanted)


def python_with(extra: str = "") -> Path:
    """The Python of an environment that has these requirements. Needs no network once made."""
    if sys.version_info < (3, 10):  # noqa: UP036 (this is the check for older Pythons)
        sys.exit("Trek & Trench needs Python 3.10 or later.")
    folder = ROOT / (f".venv-{extra}" if extra else ".venv")
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    needed = requirements(extra)
    # An environment serves only the Python that made it, so an upgrade makes a new one.
    recipe = repr((needed, sys.version_info[:2], sys.base_prefix))
    stamp = folder / f"ready-{hashlib.sha256(recipe.encode()).hexdigest()[:12]}"
    if not (stamp.exists() and python.exists()):
        print(f"Setting up {folder.name} (first time only)...", flush=True)
        venv = [sys.executable, "-m", "venv", "--clear", str(folder)]
        _run(venv, "Python could not make an environment. On Debian, install python3-venv.")
        pip = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        _run([*pip, *needed], "The download failed. The first start needs the internet.")
        stamp.touch()
    return python


def run_module(python: Path, *arguments: str, cwd: Path | None = None) -> int:
    """Run `python -m ...` with the checkout importable, and return its exit code."""
    path = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    environment = {**os.environ, "PYTHONPATH": path}
    return subprocess.call([str(python), "-m", *arguments], cwd=cwd, env=environment)


def _run(command: list[str], advice: str) -> None:
    try:
        if subprocess.call(command) != 0:
            sys.exit(advice)
    except KeyboardInterrupt:
        sys.exit(130)
