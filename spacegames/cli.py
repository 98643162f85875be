"""The command line: arguments in, and the program put together."""

import argparse
import os
from collections.abc import Sequence

from spacegames import __version__


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="spacegames", description="Trek & Trench: two games of nerve and odds."
    )
    add = parser.add_argument
    add("game", nargs="?", choices=("trek", "trench"), help="go straight to a Classic game")
    add("--seed", type=int, metavar="N", help="the dice for a Classic game")
    add("--ties", type=int, choices=(1, 2), help="TIE fighters in the Classic trench (2)")
    add("--fullscreen", action="store_true", help="fill the screen")
    add("--reduced-motion", action="store_true", help="nothing moves between inputs")
    add("--debug", action="store_true", help="debug messages on, and to stderr too")
    add("--version", action="version", version=f"spacegames {__version__}")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    parser = build_parser()
    args = parser.parse_args(argv)
    if args.ties and args.game != "trench":
        parser.error("--ties goes with trench")
    if args.seed is not None and not args.game:
        parser.error("--seed goes with trek or trench")

    # These must be set before pygame is imported.
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "spacegames")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    from spacegames.scenes import routes
    from spacegames.scenes.app import App
    from spacegames.scenes.title import TitleScene
    from spacegames.ui.window import Window

    app = App(Window(), args.debug, args.reduced_motion)
    app.window.set_fullscreen(args.fullscreen)
    app.scenes.open(TitleScene(app))
    if args.game:
        routes.classic(app, args.game, args.seed, args.ties or 2)
    app.run()
    return 0
