"""Gathers the licence texts that must travel with the app."""

import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

import pygame
from environment import ROOT


def python_licence() -> Path:
    """Where it is depends on who packaged Python: python.org, conda or Debian."""
    prefix = Path(sys.base_prefix)
    places = (
        Path(sysconfig.get_path("stdlib")) / "LICENSE.txt",
        prefix / "LICENSE.txt",
        prefix / "LICENSE_PYTHON.txt",
        prefix / f"share/doc/python{sysconfig.get_python_version()}/copyright",
    )
    for place in places:
        if place.is_file():
            return place
    sys.exit(f"The app must carry Python's licence, and there is none in {prefix}.")


def licence_of(package: str) -> Path:
    """Return the licence file that was installed with a package."""
    return next(
        Path(one.locate()) for one in metadata.files(package) or () if one.name == "LICENSE"
    )


def write_licences(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(Path(__file__).with_name("licences"), folder)
    texts = {
        "TrekAndTrench.txt": ROOT / "LICENSE",
        "LGPL-2.1.txt": Path(pygame.__file__).parent / "docs" / "generated" / "LGPL.txt",
        "charset-normalizer.txt": licence_of("charset-normalizer"),
        "Python.txt": python_licence(),
    }
    for name, source in texts.items():
        shutil.copyfile(source, folder / name)
