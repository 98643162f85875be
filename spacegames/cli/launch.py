"""Starts the windowed program, and tells the player if it cannot start or has crashed.

pygame is imported late, because it reads its settings from the environment as it loads.
"""

from __future__ import annotations

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from spacegames import __version__
from spacegames.analysis import garbage
from spacegames.shell import to
from spacegames.storage.store import Store

ENVIRONMENT = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    # An input method shows its list of candidates.
    "SDL_IME_SHOW_UI": "1",
    # Or KDE would turn off its effects for the whole desktop.
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_VIDEO_X11_WMCLASS": "spacegames",
    "SDL_WINDOWS_DPI_SCALING": "1",
}
NEEDS_PYGAME_CE = (
    "Trek & Trench needs pygame-ce, which plain pygame cannot stand in for. "
    "Run: pip uninstall pygame, then: pip install --force-reinstall pygame-ce"
)


class CannotStart(Exception):
    """The window can't be opened. The message is a whole sentence for the player."""


class Request(NamedTuple):
    """What the command line asked the window for."""

    # Settings that hold for this run only.
    flags: dict[str, bool]
    debug: bool = False
    resume: bool = False
    # What to open on top of the title.
    destination: to.Destination | None = None


@garbage.paused()
def run(request: Request) -> int:
    """Open the window and play until it is closed. Return the exit code."""
    _open_display()
    store = Store(data_folder())
    try:
        _play(store, request)
    except KeyboardInterrupt:
        return 130
    except Exception as fault:
        store.folder.flush()
        _report_crash(fault, store)
        return 1
    finally:
        store.folder.flush()
    return 0


def _play(store: Store, request: Request) -> None:
    from spacegames.scenes.manager import SceneManager
    from spacegames.shell.loop import MainLoop

    app = SceneManager(store, request.flags, request.debug).app
    if request.destination is not None:
        app.go(request.destination)
    elif request.resume and (played := store.by_last_played()):
        app.go(to.Resume(played[0]))
    elif request.resume:
        app.notices.add("There is no saved game to continue.")
    # Or the first frame would end with a collection that looks at every module just loaded.
    garbage.keep_all_so_far()
    MainLoop(app).run()


def self_test() -> int:
    """Load every screen, draw the title and end. It shows that a built app is whole."""
    import tempfile
    import traceback

    _open_display()
    try:
        from spacegames.scenes.manager import SceneManager
        from spacegames.shell.loop import MainLoop

        with tempfile.TemporaryDirectory() as home:
            app = SceneManager(Store(Path(home))).app
            list(app.scenes.load_ahead())
            app.open_devices()
            MainLoop(app).frame(0)
            app.store.folder.flush()
    except Exception:
        # Left to itself, a Windows app would show the error in a box and wait for ever.
        traceback.print_exc()
        return 1
    return 0


def _open_display() -> None:
    """Load pygame and connect to the display. Raises CannotStart."""
    for name, value in ENVIRONMENT.items():
        os.environ.setdefault(name, value)
    try:
        import pygame
    except ImportError:
        raise CannotStart("Trek & Trench needs pygame-ce. Run: pip install pygame-ce") from None
    if not getattr(pygame, "IS_CE", False):
        raise CannotStart(NEEDS_PYGAME_CE)
    try:
        pygame.display.init()
    except pygame.error as fault:
        raise CannotStart(f"There is no display to open a window on: {fault}.") from None
    # With no display, SDL would let the game run on unseen.
    unseen = pygame.display.get_driver() in ("offscreen", "dummy")
    if unseen and not os.environ.get("SDL_VIDEODRIVER"):
        raise CannotStart("There is no display to open a window on.")


def data_folder() -> Path | None:
    """Return the folder for the player's files, or None if the system has none."""
    import pygame

    from spacegames.ui.window import from_sdl

    if chosen := os.environ.get("SPACEGAMES_HOME"):
        return Path(chosen).absolute()
    if not Path(os.environ.get("XDG_DATA_HOME", "")).is_absolute():
        # The XDG standard ignores an empty or relative path, but SDL would use it.
        os.environ.pop("XDG_DATA_HOME", None)
    try:
        return from_sdl(pygame.system.get_pref_path("", "spacegames")).absolute()
    except UnicodeDecodeError as fault:
        # SDL found the folder, and the error holds its name.
        return Path(os.fsdecode(fault.object)).absolute()
    except (pygame.error, OSError):
        return None


def _report_crash(fault: Exception, store: Store) -> None:
    """Write the traceback to a log file, and tell the player where it is."""
    import tempfile
    import traceback

    text = "Trek & Trench met an unexpected error and has to close."
    if (played := store.by_last_played()) and store.folder.holds(played[0].slot):
        text += " Your game is saved."
    details = f"spacegames {__version__}, Python {sys.version}, {sys.platform}\n"
    details += "".join(traceback.format_exception(fault))
    for folder in filter(None, (store.folder.path, Path(tempfile.gettempdir()))):
        with suppress(OSError):
            log = folder / "spacegames-crash.log"
            log.write_text(details, encoding="utf-8", errors="replace")
            text += f"\nThe details are in {log.resolve()}"
            break
    print(text, file=sys.stderr)
    message_box(text)


def stderr_is_read() -> bool:
    """Return whether stderr is a terminal, a pipe or a file. After a double-click it is not."""
    if sys.stderr is None:
        return False
    kind = stat.S_IFMT(os.fstat(2).st_mode)
    return os.isatty(2) or kind in (stat.S_IFIFO, stat.S_IFREG)


def message_box(text: str) -> None:
    """Show an error in a box and wait. Do nothing if there is no display or no pygame-ce."""
    with suppress(ImportError, AttributeError, RuntimeError, UnicodeError):
        import pygame

        pygame.display.message_box("Trek & Trench", text, message_type="error")
