"""The command line: arguments in, an exit code out."""

from __future__ import annotations

import errno
import glob
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from spacegames import __version__
from spacegames.cli import launch
from spacegames.engine.maps import KINDS, GameMap
from spacegames.engine.voyage.ranks import Rank
from spacegames.shell import to
from spacegames.storage.documents import CannotOpen
from spacegames.storage.modes import CLASSIC, CUSTOM
from spacegames.storage.resources import classic_map

if TYPE_CHECKING:
    import argparse

GAME = "|".join(KINDS)
# The game that has a choice of Classic boards.
WITH_TIES = next(game for game, kind in KINDS.items() if len(kind.classics) > 1)
# Exit codes. The first two are what a shell reports for those signals.
INTERRUPTED, PIPE_CLOSED, CANNOT_WRITE = 130, 141, 4
USAGE = f"""\
spacegames [options]                     the title
       spacegames {GAME} [--seed N]        a Classic game; {WITH_TIES} takes --ties 1|2
       spacegames voyage [--seed N]             a voyage; takes --rank and --print
       spacegames --continue                    the game last played
       spacegames FILE                          a map, a pack or a saved game
       spacegames check [--csv] FILE...         print a map's par, or a saved game's result
       spacegames daily {GAME}             the daily mission; takes --date and --print"""


def build_parser() -> argparse.ArgumentParser:
    import argparse

    parser = argparse.ArgumentParser(
        prog="spacegames",
        usage=USAGE,
        description="Trek & Trench: two games of nerve and odds.",
        epilog="SPACEGAMES_HOME overrides the folder that holds saves, records and settings.",
    )
    add = parser.add_argument
    add("words", nargs="*", help=argparse.SUPPRESS)
    add("--seed", type=int, metavar="N", help="the dice for a new game")
    add("--ties", type=int, choices=(1, 2), help="TIE fighters in the Classic trench (2)")
    add("--rank", choices=[rank.value for rank in Rank], help="the rank of a voyage (captain)")
    add("--date", type=_day, metavar="YYYY-MM-DD", help="the daily mission of another day")
    add("--print", action="store_true", help="print a daily's or a voyage's maps, with no window")
    add("--csv", action="store_true", help="have check print a table, with a row for each file")
    add("--text", action="store_true", help="play a game, a daily or a file in the terminal")
    add("--continue", dest="resume", action="store_true", help="resume the game last played")
    add("--fullscreen", action="store_true", help="fill the screen")
    add("--mute", action="store_true", help="no sound")
    add("--reduced-motion", action="store_true", help="nothing moves between inputs")
    add("--debug", action="store_true", help="debug messages on, and to stderr too")
    add("--self-test", action="store_true", help="load every screen, draw one frame and end")
    add("--version", action="version", version=f"spacegames {__version__}")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit code."""
    has_console = _prepare_streams()
    try:
        try:
            return _run(sys.argv[1:] if argv is None else argv, has_console)
        finally:
            # Left to Python's own exit, a failed write would end in a complaint and another code.
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as fault:
        # Windows calls a write to a closed pipe an invalid argument.
        closed = isinstance(fault, BrokenPipeError) or (
            fault.errno == errno.EINVAL and sys.platform == "win32"
        )
        if not closed:
            with suppress(OSError):
                print(f"spacegames: {fault}", file=sys.stderr, flush=True)
        _drop_output()
        return PIPE_CLOSED if closed else CANNOT_WRITE


def _run(argv: Sequence[str], has_console: bool) -> int:
    """Do what the arguments ask. If that fails, tell the player why."""
    in_terminal = False
    try:
        if not argv:
            # The usual launch has nothing to parse, so it does not wait for argparse to load.
            return launch.run(launch.Request({}))
        parser = build_parser()
        args = parser.parse_intermixed_args(argv)
        _check_options(parser, args)
        if in_terminal := args.text:
            return _play_in_terminal(parser, args)
        if args.print or args.words[:1] == ["check"]:
            return _print_report(parser, args)
        return _open_window(parser, args)
    except (CannotOpen, launch.CannotStart) as fault:
        print(fault, file=sys.stderr)
        if not (has_console or in_terminal):
            launch.message_box(str(fault))
        return 2 if isinstance(fault, CannotOpen) else 1


def _check_options(parser: argparse.ArgumentParser, args: argparse.Namespace) -> None:
    """Exit with a message if an option does not go with the command."""
    if args.ties and args.words != [WITH_TIES]:
        parser.error(f"--ties goes with {WITH_TIES}")
    if args.resume and args.words:
        parser.error("--continue takes no game or file")
    if args.seed is not None and len(args.words) != 1:
        parser.error(f"--seed goes with {', '.join(KINDS)}, voyage or a map")
    if args.rank and args.words != ["voyage"]:
        parser.error("--rank goes with voyage")
    if args.csv and args.words[:1] != ["check"]:
        parser.error("--csv goes with check")
    if args.date and args.words[:1] != ["daily"]:
        parser.error("--date goes with daily")
    if args.print and args.words[:1] not in (["daily"], ["voyage"]):
        parser.error("--print goes with daily or voyage")
    if args.words[:1] == ["daily"] and " ".join(args.words[1:]) not in KINDS and not args.text:
        parser.error(f"daily takes {' or '.join(KINDS)}")


def _open_window(parser: argparse.ArgumentParser, args: argparse.Namespace) -> int:
    flags = {name: True for name in ("fullscreen", "mute", "reduced_motion") if getattr(args, name)}
    request = partial(launch.Request, flags, args.debug, args.resume)
    match args.words:
        case []:
            return launch.self_test() if args.self_test else launch.run(request())
        case [game] if game in KINDS:
            return launch.run(request(to.NewGame(classic_map(game, args.ties), CLASSIC, args.seed)))
        case ["voyage"]:
            return launch.run(request(to.SetOut(Rank(args.rank or Rank.CAPTAIN), args.seed)))
        case ["daily", game]:
            return launch.run(request(to.Daily(game, args.date or date.today(), at_once=True)))
        case [file]:
            # What needs the rules is imported where it is used, so the title opens without them.
            from spacegames.session.opening import document_in

            document = document_in(Path(file))
            if isinstance(document.content, GameMap):
                return launch.run(request(to.NewGame(document.content, CUSTOM, args.seed)))
            return launch.run(request(to.Contents(document, Path(file).name)))
    return parser.error(f"can't make sense of: {' '.join(args.words)}")


def _print_report(parser: argparse.ArgumentParser, args: argparse.Namespace) -> int:
    from spacegames.cli import check, reports

    match args.words:
        case ["voyage"]:
            return reports.voyage(args.seed, Rank(args.rank or Rank.CAPTAIN))
        case ["daily", game]:
            return reports.daily(game, args.date or date.today())
        case ["check"]:
            parser.error("check takes one FILE or several")
    paths = [Path(name) for word in args.words[1:] for name in _expanded(word)]
    return check.as_csv(paths) if args.csv else check.as_lines(paths)


def _play_in_terminal(parser: argparse.ArgumentParser, args: argparse.Namespace) -> int:
    from spacegames.cli import text_games
    from spacegames.session.opening import open_file

    match args.words:
        case [game] if game in KINDS:
            return text_games.classic(classic_map(game, args.ties), args.seed, args.debug)
        case ["daily", game] if game in KINDS and not args.print:
            return text_games.daily(game, args.date or date.today(), args.debug)
        case [file] if file not in ("voyage", "check", "daily"):
            return text_games.opened(open_file(Path(file)), args.seed, args.debug)
    return parser.error(f"--text goes with {', '.join(KINDS)}, a daily or a file")


def _expanded(word: str) -> list[str]:
    """Return the files that match `*` and `?`, which Windows's shells leave as typed."""
    matches = [] if os.path.lexists(word) else glob.glob(word.replace("[", "[[]"))  # noqa: PTH207
    return sorted(matches) or [word]


def _day(text: str) -> date:
    import argparse

    try:
        return datetime.strptime(text, "%Y-%m-%d").date()
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2027-01-31") from None


def _drop_output() -> None:
    """Discard any unwritten output, or Python would try it again as it exits."""
    for stream in (sys.stdout, sys.stderr):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _prepare_streams() -> bool:
    """Set up the standard streams for any text, and return whether stderr is read."""
    has_console = launch.stderr_is_read()
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8", errors="replace"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # Windows would write to a file or a pipe in a code page that lacks most letters.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    if sys.stdin is None:
        sys.stdin = io.StringIO()
    elif isinstance(sys.stdin, io.TextIOWrapper):
        # This also drops the byte-order mark that a file of moves may begin with.
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    return has_console
