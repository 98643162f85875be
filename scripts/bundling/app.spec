# PyInstaller's recipe. build.py runs it, after putting the icons and licences in build/.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

from spacegames import __version__

NAME = "TrekAndTrench"
ROOT = Path(SPECPATH).parent.parent
WORK = ROOT / "build"
MACOS = sys.platform == "darwin"

# Python and pygame mention these, and the game never needs them.
UNUSED = "numpy tkinter setuptools pkg_resources ssl _ssl _hashlib unittest pydoc".split()
# With these in it, the app would load multiprocessing at every launch. It uses only threads.
UNUSED += ["multiprocessing", "concurrent.futures.process"]
# The builder's copies of these would break the graphics drivers of a newer Linux.
LEFT_TO_THE_SYSTEM = ("libstdc++.so", "libgcc_s.so")

data = [(str(ROOT / "assets"), "spacegames/assets")]
if MACOS:
    # Adding them afterwards, as on other systems, would break the .app's seal.
    data.append((str(WORK / "licences"), "licences"))

found = Analysis(
    [str(ROOT / "spacegames" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=data,
    # charset-normalizer's compiled parts import one another, which PyInstaller cannot see.
    hiddenimports=collect_submodules("charset_normalizer"),
    excludes=UNUSED,
)
libraries = [entry for entry in found.binaries if not entry[0].startswith(LEFT_TO_THE_SYSTEM)]
executable = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name=NAME,
    console=False,
    icon=str(WORK / "icon.ico") if sys.platform == "win32" else None,
)
folder = COLLECT(executable, libraries, found.datas, name=NAME)
if MACOS:
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(WORK / "icon.icns"),
        bundle_identifier="spacegames.TrekAndTrench",
        version=__version__,
        info_plist={"CFBundleDisplayName": "Trek & Trench", "NSHighResolutionCapable": True},
    )
