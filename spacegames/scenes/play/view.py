"""A game as it is seen and heard: its board, its animation and its log. It takes no input."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from itertools import islice
from typing import Any, Generic

from pygame import FRect

from spacegames.engine.actions import Action, Fly, Use, Warp, system_of
from spacegames.engine.events import Event, Won
from spacegames.engine.forecast import Fate, Forecast
from spacegames.engine.grid import Grid, Square
from spacegames.engine.history import Engine, Moment
from spacegames.engine.kit import System
from spacegames.engine.maps import GameMap
from spacegames.engine.pieces import Token, Tone
from spacegames.engine.turn import Beat, S, Status
from spacegames.games import game_of
from spacegames.scenes import routes
from spacegames.scenes.app import App
from spacegames.scenes.play import cues, kit_panel, marks, panel
from spacegames.scenes.play.animation import SPEEDS, Animation, Cue, Stage
from spacegames.scenes.play.panel import Hud
from spacegames.ui import widgets
from spacegames.ui.art import Cloud
from spacegames.ui.board import Board
from spacegames.ui.box import Box
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import ARMS, Command, Scope
from spacegames.wording.debug import debug_lines
from spacegames.wording.words import Message, Words


class GameView(ABC, Generic[S]):
    """What both games show. A subclass draws one game's ground and its part of the panel."""

    accent: str
    clouds: tuple[Cloud, ...]
    # What its campaign's chart leads to.
    goal_sprite: str
    finished_goal_sprite: str
    # How the game is steered, and the commands that Help lists for that.
    scope: Scope
    move_commands: tuple[Command, ...]
    # Whether the marks of safe moves have arrows, and how many cells wide a lane of fire is.
    arrows_on_marks = False
    lane_width = 0.2
    # Placed by `draw`, which always comes before any input.
    board: Board
    # The room for a docked dialog, in a view with no side panel.
    foot: FRect | None = None
    # How many messages a key scrolls the log by.
    log_page = 3

    def __init__(self, app: App, engine: Engine[S]) -> None:
        self.app, self.debug = app, app.debug
        self.game = game_of(engine.map)
        self.words: Words[S] = self.game.words
        # The square of the cursor, and that of the piece that the player is asking about.
        self.aim: Square | None = None
        self.pointed: Square | None = None
        self.armed: System | None = None
        self.load(engine)

    # What each game supplies

    @classmethod
    def suited_to(cls, game_map: GameMap) -> "type[GameView[S]]":
        """A game with more than one view picks among them here."""
        return cls

    @staticmethod
    def beside_legend(canvas: Canvas, area: FRect) -> tuple[FRect, FRect | None]:
        """The board's share of its area, and the legend's if there is one."""
        return area, None

    @staticmethod
    def draw_grid(canvas: Canvas, board: Board) -> None:
        """The part of the ground that is the same on every map."""

    @staticmethod
    @abstractmethod
    def draw_terrain(canvas: Canvas, board: Board, terrain: Grid) -> None:
        """The part of the ground that depends on the map."""

    @staticmethod
    @abstractmethod
    def draw_finale(canvas: Canvas, area: FRect, seconds: float) -> None:
        """The picture that rewards a win of the whole game, at any moment."""

    @abstractmethod
    def draw_ground(self, canvas: Canvas) -> None:
        """Place `self.board`, and draw all that lies beneath the pieces."""

    @abstractmethod
    def draw_progress(self, column: Box) -> None:
        """The game's own part of the side panel."""

    @abstractmethod
    def ending(self, goal: Square) -> Cue:
        """The reward for a win."""

    # What both share

    def tokens(self, state: S) -> list[Token]:
        return self.engine.rules.tokens(state)

    def target(self, move: Action) -> Square:
        return self.engine.rules.target(self.engine.state, move)

    def targets(self) -> dict[Square, Action]:
        """The legal moves with the system that is armed, each by the square that stands for it."""
        moves = self.engine.rules.legal_moves(self.engine.state)
        return {self.target(move): move for move in moves if system_of(move) is self.armed}

    def with_armed(self, move: Warp | Fly) -> Action:
        return Use(self.armed, move) if self.armed else move

    def is_hopeless(self, move: Action) -> bool:
        """With dice: whether a move loses whatever they do."""
        return self.engine.rules.crashes(self.engine.state, move)

    def warning(self, forecast: Forecast) -> str:
        """Why a move that survives its turn is plainly lost all the same, if it is."""
        return ""

    def aimed_move(self) -> Action | None:
        return self.targets().get(self.aim) if self.aim else None

    def load(self, engine: Engine[S]) -> None:
        """Show a game as it stands, with no motion."""
        self.engine = engine
        self.log = panel.Log()
        # Newest first, so that a crowded game is told only as far back as the log keeps.
        for moment in reversed(engine.history[-panel.MOMENTS_RETOLD :]):
            if not (room := panel.KEPT - len(self.log.lines)):
                break
            messages = reversed(self._messages(moment.beats))
            self.log.lines.extend((moment.turn, message) for message in islice(messages, room))
        self.animate(engine.state, [])

    def say(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        self.log.add(self.engine.turn, Message(text, tone))

    def show(self, moment: Moment[S]) -> None:
        self._tell(moment.turn, moment.beats)
        self.tell_secrets(moment)
        self.animate(moment.before, moment.beats)

    def show_refusal(self, events: list[Event]) -> None:
        beats = [(self.engine.state, events)]
        self._tell(self.engine.turn, beats)
        self.animate(self.engine.state, beats)

    def _tell(self, turn: int, beats: list[Beat[S]]) -> None:
        for message in self._messages(beats):
            self.log.add(turn, message)

    def _messages(self, beats: list[Beat[S]]) -> list[Message]:
        return [message for message in self.words.tell(beats) if self.debug or not message.routine]

    def tell_secrets(self, moment: Moment[S]) -> None:
        if self.debug:
            secrets = self.words.secrets(moment.state)
            for line in (*debug_lines(moment, self.words), secrets):
                self.say(line, Tone.WORMHOLE)
            if self.app.debug:
                for line in (secrets, *debug_lines(moment, self.words, in_full=True)):
                    panel.echo(f"turn {moment.turn}: {line}")

    def animate(self, before: S, beats: list[Beat[S]]) -> None:
        turn = [events for _, events in beats]
        self.animation = Animation(before, beats, lambda event: self.cue_for(event, turn))
        self.update(0)

    def cue_for(self, event: Event, turn: cues.Turn = ()) -> Cue | None:
        player = Token(self.game.kind.player.piece, self.engine.state.player)
        won = isinstance(event, Won)
        cue = self.ending(event.square) if won else cues.cue_for(player, event, turn)
        return cues.fade(event, cue) if cue and self.app.settings.reduced_motion else cue

    def update(self, seconds: float) -> bool:
        moving = self.animation.advance(seconds * SPEEDS[self.app.settings.speed][1])
        for sound in self.animation.sounds_due():
            self.app.audio.play(sound)
        return moving

    def draw_board(
        self, canvas: Canvas, under_pieces: Callable[[Canvas], None] | None = None
    ) -> None:
        self.draw_ground(canvas)
        state = self.animation.state
        with canvas.clipped(self.board.in_view):
            if state.status is Status.LOST:
                marks.draw_move(canvas, self.board, state.player, Fate.FATAL)
            elif state.status is Status.PLAYING and self.animation.settled:
                for lane in self.engine.rules.lanes(state):
                    marks.draw_lane(canvas, self.board, lane, self.lane_width)
            if under_pieces:
                under_pieces(canvas)
            if self.debug:
                marks.draw_dice_choices(canvas, self.board, self.engine.history[-1].events)
            self.animation.draw(Stage(canvas, self.board, self.tokens(state), self.app.clock))

    def draw_hud(self, canvas: Canvas, hud: Hud) -> None:
        column = panel.content(canvas, panel.layout(canvas)[1])
        turn = f"{self.engine.turn:02}"
        panel.draw_head(column, hud.name, hud.setting, turn, "Turn", self.accent)

        def draw_status(column: Box) -> None:
            self.draw_progress(column)
            self._draw_kit(column, hud)

        tight = canvas.compact or bool(self.engine.map.systems)
        panel.draw(column, hud, self.log, self.engine.score, draw_status, tight)

    def _draw_kit(self, column: Box, hud: Hud) -> None:
        canvas, game_map = column.canvas, self.engine.map
        if not game_map.equipment:
            return
        if canvas.compact:
            self.draw_gauges(canvas, hud, *widgets.side_by_side(column.take(24), 2))
        else:
            column.take(4)
            hull, energy = column.take(28), column.take(28 if game_map.systems else 0)
            self.draw_gauges(canvas, hud, hull, energy)
        if game_map.systems and canvas.compact:
            self.draw_systems(canvas, widgets.side_by_side(column.take(28), 4, 3), hud)
        elif game_map.systems:
            column.heading("Systems")
            self.draw_systems(canvas, [column.take(38).inflate(0, -5) for _ in System], hud)

    def draw_gauges(self, canvas: Canvas, hud: Hud, hull: FRect, energy: FRect) -> None:
        kit = self.animation.state.kit
        kit_panel.draw_hull(canvas, hull, kit.hull, hud.most_hull or self.engine.map.kit.hull)
        if kit.systems:
            kit_panel.draw_energy(canvas, energy, kit.energy)

    def draw_systems(self, canvas: Canvas, places: list[FRect], hud: Hud) -> None:
        keys = [self.key_of(system) if hud.arm else "" for system in System]
        kit = self.animation.state.kit
        kit_panel.draw_systems(canvas, places, kit, self.armed, hud.buttons, hud.arm, keys)

    def key_of(self, system: System) -> str:
        """What arms it on the device in use. A pad has no such button."""
        return "".join(self.app.controls.hint(ARMS[system], scope=self.scope))


def view_class(game: str) -> type[GameView[Any]]:
    found: type[GameView[Any]] = routes.game_screens(game).view.VIEW
    return found


def view_for(app: App, engine: Engine[S], as_in_editor: bool = False) -> GameView[S]:
    """The editor lays out its board as a game's first view does, so that a test moves nothing."""
    first = view_class(engine.map.game)
    return (first if as_in_editor else first.suited_to(engine.map))(app, engine)
