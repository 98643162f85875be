"""What the guide holds: its tabs, their topics, and the topic that a board calls for."""

from typing import Any, NamedTuple

from spacegames.engine.forecast import Fate
from spacegames.engine.maps import DECLARED, GameMap
from spacegames.engine.pieces import Role, Tone
from spacegames.games import GAMES, Game
from spacegames.resources import missions
from spacegames.scenes.play.legend import Mark
from spacegames.scenes.play.view import view_class
from spacegames.ui.commands import Command, Scope
from spacegames.wording import voyage
from spacegames.wording.guide import GuidePage, page_id, pages

BASICS = "First things"
SHARED_KEYS = (
    Command.UNDO,
    Command.HINT,
    Command.ODDS,
    Command.REWIND,
    Command.RESTART,
    Command.QUIT,
    Command.BACK,
    Command.HELP,
    Command.FULLSCREEN,
)
ASKING = (
    "Aim at a move to see the whole turn that it brings.",
    "Point at a piece for its rule and what it will do. With no dice, O or the pad's View scans "
    "the pieces too.",
    "Hints come in three steps: the idea, then the place where it happens, then the move.",
)
ARMING = (
    "Arm a system with the key on its button, a click, [ and ], or the pad's triggers. Then move.",
    "The same key or click again, or Esc, disarms it.",
)
ARMED_MARKS = "While one is armed, the marks show its moves."
ARMING_KEYS = (Command.NEXT_SYSTEM, Command.PREVIOUS_SYSTEM)
THEIR_MARKS = (Mark.LANE, Mark.STUCK, Mark.WRECK)


class Keys(NamedTuple):
    """Stands for whatever gives a command on the device in use."""

    command: Command
    scope: Scope


Line = str | Mark | Keys


class Notes(NamedTuple):
    """A card of words, in place of a diagram."""

    title: str
    lines: tuple[Line, ...]


class Topic(NamedTuple):
    game: Game[Any]
    page: GuidePage
    notes: tuple[Notes, ...] = ()


class Tab(NamedTuple):
    id: str
    title: str
    topics: list[Topic]


def tabs() -> list[Tab]:
    controls = Tab("controls", "Controls", [_controls(game) for game in GAMES.values()])
    return [*map(_tab_of, GAMES.values()), controls]


def _tab_of(game: Game[Any]) -> Tab:
    pieces = (Topic(game, page) for page in pages(game.kind))
    return Tab(game.name, game.kind.title, [_the_game(game), _marks(game), _voyage(game), *pieces])


def _the_game(game: Game[Any]) -> Topic:
    words = game.words
    notes = (
        Notes("The goal", words.introduction),
        Notes("Each turn", game.kind.turn_order),
        Notes("Tips", words.tips),
    )
    return Topic(game, GuidePage("game", "How to play", "flag", BASICS, game.kind.motto), notes)


def _marks(game: Game[Any]) -> Topic:
    rule = "On a map with no dice, every move is marked with what it brings."
    notes = (
        Notes("Your moves", tuple(mark for mark in Mark if mark.name in Fate.__members__)),
        Notes("Their moves", THEIR_MARKS),
        Notes("Ask the board", ASKING),
        Notes("With a system", (Mark.JUMP, Mark.GAIN, *ARMING, ARMED_MARKS)),
    )
    return Topic(game, GuidePage("marks", "Marks", "badge_fatal", BASICS, rule), notes)


def _voyage(game: Game[Any]) -> Topic:
    notes = (
        Notes("The run", voyage.RUN),
        Notes("Courses", voyage.COURSES),
        Notes("Stakes", voyage.STAKES),
    )
    return Topic(game, GuidePage("voyage", "The Voyage", "station", BASICS, voyage.MOTTO), notes)


def _controls(game: Game[Any]) -> Topic:
    kind, view = game.kind, view_class(game.name)
    rule = "These follow the device in use. Keys can be changed in Settings."
    notes = (
        Notes("Steering", game.words.controls),
        Notes("Moves", tuple(Keys(command, view.scope) for command in view.move_commands)),
        Notes("At any time", tuple(Keys(command, view.scope) for command in SHARED_KEYS)),
        Notes("Systems", (*ARMING, *(Keys(command, view.scope) for command in ARMING_KEYS))),
    )
    return Topic(
        game, GuidePage(game.name, kind.title, kind.player.sprite, "Controls", rule), notes
    )


def pages_for(board: GameMap) -> list[str]:
    """The ids of the pages on what this board has."""
    kit = board.kit
    pieces = [page_id(piece) for piece in board.kind.legend if board.find(piece)]
    systems = [page_id(fitted.system) for fitted in kit.systems]
    return pieces + systems + ["hull"] * (kit.hull > 1) + ["energy"] * bool(systems)


def most_notable(board: GameMap) -> str | None:
    """The page least likely to be known: that of the thing which the campaign brings in last."""
    campaign = [pages_for(mission) for mission in missions(board.game)]
    by_id = {page.id: page for page in pages(board.kind)}

    def novelty(name: str) -> tuple[bool, int, bool]:
        debut = next((n for n, names in enumerate(campaign) if name in names), len(campaign))
        page = by_id[name]
        special = not page.piece or DECLARED[page.piece].role in (Role.MISSION, Role.CLASSIC)
        return special, debut, page.tone is Tone.GOAL

    return max(pages_for(board), key=novelty, default=None)
