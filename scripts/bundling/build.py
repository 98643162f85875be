"""Freeze the game, trim it, check its size and pack it."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from environment import ROOT

from bundling.icons import write_icons
from bundling.notices import write_licences
from spacegames import __version__

NAME = "TrekAndTrench"
LIMIT_MB = 45
SYSTEM = {"Darwin": "macos"}.get(platform.system(), platform.system().lower())
WORK = ROOT / "build"
DIST = ROOT / "dist"


def freeze() -> Path:
    """Run PyInstaller, and return the folder that a player gets."""
    spec = Path(__file__).with_name("app.spec")
    options = ["--noconfirm", "--clean", "--log-level=WARN"]
    folders = [f"--workpath={WORK}", f"--distpath={DIST}"]
    if subprocess.call([sys.executable, "-m", "PyInstaller", *options, *folders, str(spec)]):
        sys.exit("PyInstaller could not build the app.")
    if SYSTEM == "macos":
        shutil.rmtree(DIST / NAME)  # The .app holds a copy of all of it.
        return DIST / f"{NAME}.app"
    shutil.copytree(WORK / "licences", DIST / NAME / "licences")
    return DIST / NAME


def strip_python(app: Path) -> None:
    """Drop Python's debugging symbols. Stripping the libraries of a wheel can break them."""
    libraries = [*app.rglob("libpython*.so*"), *app.rglob("lib-dynload/*.so")]
    subprocess.run(["strip", *libraries], check=True)


def checked_megabytes(app: Path) -> float:
    """The unpacked size, with linked files counted once. Ends the build if it is too large."""
    size = sum(path.lstat().st_size for path in app.rglob("*") if not path.is_dir()) / 1e6
    if size > LIMIT_MB:
        sys.exit(f"{app} is {size:.1f} MB unpacked, and the limit is {LIMIT_MB} MB.")
    return size


def pack(app: Path, base: Path) -> Path:
    """An archive that the system opens by itself, and that keeps links and permissions."""
    if SYSTEM == "macos":
        subprocess.run(["ditto", "-c", "-k", "--keepParent", app, f"{base}.zip"], check=True)
        return Path(f"{base}.zip")
    kind = "zip" if SYSTEM == "windows" else "gztar"
    return Path(shutil.make_archive(str(base), kind, app.parent, app.name))


def main() -> None:
    print(f"Building {NAME} {__version__} for {SYSTEM}...", flush=True)
    base = DIST / f"{NAME}-{__version__}-{SYSTEM}-{platform.machine().lower()}"
    # A failed build must not leave an older archive that passes for its result.
    for stale in DIST.glob(f"{base.name}.*"):
        stale.unlink()
    write_icons(ROOT / "assets" / "sprites" / "icon.svg", WORK)
    write_licences(WORK / "licences")
    app = freeze()
    if SYSTEM == "linux":
        strip_python(app)
        # A Linux executable cannot hold an icon, so one lies beside it for shortcuts to use.
        shutil.copy(WORK / "icon.png", app / f"{NAME}.png")
    size = checked_megabytes(app)
    archive = pack(app, base)
    print(f"{app.relative_to(ROOT)}: {size:.1f} MB")
    print(f"{archive.relative_to(ROOT)}: {archive.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
