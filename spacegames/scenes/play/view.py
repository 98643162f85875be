"""A game as it is seen and heard: its board, its animation and its log. It takes no input."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from itertools import islice
from math import inf
from typing import Any, Generic

from pygame import FRect

from spacegames.engine.actions import Action, Fly, Use, Warp, system_of
from spacegames.engine.events import Event, ModuleActed, Won
from spacegames.engine.forecast import Forecast
from spacegames.engine.grid import Grid, Square
from spacegames.engine.history import Engine, Moment
from spacegames.engine.kit import SYSTEMS, Module, System
from spacegames.engine.maps import GameMap
from spacegames.engine.pieces import Token, Tone
from spacegames.engine.ship import cannot_pay
from spacegames.engine.turn import Beat, S, Status
from spacegames.games import game_of
from spacegames.scenes import routes
from spacegames.scenes.app import App
from spacegames.scenes.play import cues, kit_panel, marks, panel
from spacegames.scenes.play.animation import SPEEDS, Animation, Cue, Stage
from spacegames.scenes.play.loss import Loss
from spacegames.scenes.play.panel import Card, Hud, Note
from spacegames.ui import theme
from spacegames.ui.art import Cloud
from spacegames.ui.board import Board
from spacegames.ui.box import REST, Box
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import ARMS, Command, Scope
from spacegames.wording.debug import debug_lines
from spacegames.wording.words import JAM, Message, Words

# When a game is loaded, the log is written again for so many of its last moves.
MOVES_RETOLD = 20
JAM_BUTTON = "jammed"


class GameView(ABC, Generic[S]):
    """What both games show. A subclass draws one game's ground and its part of the panel."""

    accent: str
    clouds: tuple[Cloud, ...]
    # The picture at the end of its campaign's chart, before and after the campaign is won.
    goal_sprite: str
    finished_goal_sprite: str
    # How the game is steered, and the commands that Help lists for that.
    scope: Scope
    move_commands: tuple[Command, ...]
    # Whether the marks of safe moves have arrows, and how many cells wide a lane of fire is.
    arrows_on_marks = False
    lane_width = 0.2
    # Placed by `draw_ground`, which always comes before any input.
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
        # The name of the module that the player is asking about by keys.
        self.scanned = ""
        self.armed: System | None = None
        self.load(engine)

    # What each game supplies

    @classmethod
    def suited_to(cls, game_map: GameMap) -> "type[GameView[S]]":
        """Return the view for this map, in a game that has more than one."""
        return cls

    @staticmethod
    def beside_legend(area: Box) -> tuple[Box, Box | None]:
        """Split an area into the board's part and the legend's, if there is a legend."""
        return area, None

    @staticmethod
    def draw_grid(canvas: Canvas, board: Board) -> None:
        """Draw the part of the ground that is the same on every map."""

    @staticmethod
    @abstractmethod
    def draw_terrain(canvas: Canvas, board: Board, terrain: Grid) -> None:
        """Draw the part of the ground that depends on the map."""

    @staticmethod
    @abstractmethod
    def draw_finale(canvas: Canvas, area: FRect, seconds: float) -> None:
        """Draw the picture that follows a win of the whole game, as it is after so long."""

    @abstractmethod
    def draw_ground(self, canvas: Canvas) -> None:
        """Place `self.board`, and draw all that lies beneath the pieces."""

    @abstractmethod
    def draw_path(self, canvas: Canvas) -> None:
        """Draw the path flown."""

    @abstractmethod
    def cards(self, compact: bool) -> list[Card]:
        """Return the game's own parts of the side panel, from the top down."""

    @abstractmethod
    def ending(self, goal: Square) -> Cue:
        """Return the animation of a win."""

    # Moves and systems

    def tokens(self, state: S) -> list[Token]:
        return self.engine.rules.tokens(state)

    def target(self, move: Action) -> Square:
        return self.engine.rules.target(self.engine.state, move)

    def targets(self) -> dict[Square, Action]:
        """Return the legal moves with the armed system, by the square that chooses each."""
        moves = self.engine.rules.legal_moves(self.engine.state)
        return {self.target(move): move for move in moves if system_of(move) is self.armed}

    def with_armed(self, move: Warp | Fly) -> Action:
        return Use(self.armed, move) if self.armed else move

    def is_hopeless(self, move: Action) -> bool:
        """Return whether a move loses whatever the dice do."""
        return self.engine.rules.crashes(self.engine.state, move)

    def warning(self, forecast: Forecast) -> str:
        """Return why a move that survives its turn still loses the game, or ""."""
        return ""

    def aimed_move(self) -> Action | None:
        return self.targets().get(self.aim) if self.aim else None

    def arm(self, system: System | None) -> None:
        """Arm a system if it can be paid for. None, or the system that is armed, disarms."""
        system = None if system is self.armed else system
        usable = system in self.engine.rules.usable(self.engine.state)
        if system and (refused := cannot_pay(self.engine.state, system, free=usable)):
            self.show_refusal([refused])
        else:
            self.armed, self.aim = system, None
            self.app.audio.play("confirm" if system else "tick")

    def arm_next(self, step: int) -> None:
        """Step through the systems that can be paid for, with one stop for none."""
        state = self.engine.state
        stops = [None, *(self.engine.rules.usable(state) or [state.kit.systems[0].system])]
        self.arm(stops[(stops.index(self.armed) + step) % len(stops)])

    def module_note(self, button: str | None) -> Note | None:
        """Return the rule of the module or the jam that has this button."""
        if button == JAM_BUTTON:
            return Note("Jammed", JAM, Message("No energy", Tone.FATAL))
        for module in self.engine.state.kit.modules:
            if module.value == button:
                owner = module.system.value if module.system else "ship"
                return Note(module.value, module.rule, Message(f"{owner} module", Tone.YOU))
        return None

    def system_note(self, button: str | None) -> Note | None:
        """Return the rule of the system that has this button, or else of the armed one."""
        system = next((system for system in System if system.value == button), self.armed)
        verdict = Message("Armed", Tone.YOU) if system is self.armed else Message("")
        return Note(system.value, SYSTEMS[system].rule, verdict) if system else None

    def key_of(self, system: System) -> str:
        """Return the key that arms a system, or "" on a pad."""
        return "".join(self.app.controls.hint(ARMS[system], scope=self.scope))

    # The log and the animation

    def load(self, engine: Engine[S]) -> None:
        """Show a game as it stands, with no motion."""
        self.engine = engine
        self.log = panel.Log()
        # Newest first, so that a crowded game is told only as far back as the log keeps.
        for moment in reversed(engine.history[-MOVES_RETOLD:]):
            if not (room := panel.LOG_LENGTH - len(self.log.lines)):
                break
            messages = reversed(self._messages(moment.beats))
            self.log.lines.extend((moment.turn, message) for message in islice(messages, room))
        self.animate(engine.state, [])

    def say(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        self.log.add(self.engine.turn, Message(text, tone))

    def show(self, moment: Moment[S]) -> None:
        self._log_turn(moment.turn, moment.beats)
        self.log_debug(moment)
        self.animate(moment.before, moment.beats)

    def show_refusal(self, events: list[Event]) -> None:
        beats = [(self.engine.state, events)]
        self._log_turn(self.engine.turn, beats)
        self.animate(self.engine.state, beats)

    def _log_turn(self, turn: int, beats: list[Beat[S]]) -> None:
        for message in self._messages(beats):
            self.log.add(turn, message)

    def _messages(self, beats: list[Beat[S]]) -> list[Message]:
        return [message for message in self.words.tell(beats) if self.debug or not message.routine]

    def log_debug(self, moment: Moment[S]) -> None:
        if self.debug:
            secrets = self.words.secrets(moment.state)
            for line in (*debug_lines(moment, self.words), secrets):
                self.say(line, Tone.WORMHOLE)
            if self.app.debug:
                for line in (secrets, *debug_lines(moment, self.words, in_full=True)):
                    print(f"turn {moment.turn}: {line}", file=sys.stderr, flush=True)

    def animate(self, before: S, beats: list[Beat[S]]) -> None:
        turn = [events for _, events in beats]
        self.animation = Animation(before, beats, lambda event: self.cue_for(event, turn))
        lost = self.engine.status is Status.LOST
        self.loss = Loss(self.engine, self.words) if lost else None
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

    # Drawing

    def draw_board(
        self, canvas: Canvas, under_pieces: Callable[[Canvas], None] | None = None
    ) -> None:
        self.draw_ground(canvas)
        state = self.animation.state
        tokens, loss = self.tokens(state), self.loss if state.status is Status.LOST else None
        age = inf if self.app.settings.reduced_motion else self.animation.since_last_beat
        with canvas.clipped(self.board.in_view):
            if loss:
                loss.draw_ground(canvas, self.board, age)
                # Over the red ground, so that it stays blue.
                self.draw_path(canvas)
                loss.draw_wreck(canvas, self.board, tokens, age)
            elif state.status is Status.PLAYING and self.animation.settled:
                for lane in self.engine.rules.lanes(state):
                    marks.draw_lane(canvas, self.board, lane, self.lane_width)
            if under_pieces:
                under_pieces(canvas)
            if self.debug:
                marks.draw_dice_choices(canvas, self.board, self.engine.history[-1].events)
            stage = Stage(canvas, self.board, tokens, self.app.clock)
            self.animation.draw(stage, loss.takes if loss else ())
        if loss:
            loss.draw_band(canvas, self.board, age)

    def draw_hud(self, canvas: Canvas, hud: Hud) -> None:
        engine, column = self.engine, panel.layout(canvas)[1].pad(panel.PADDING)
        panel.draw_head(column, hud.name, hud.setting, f"{engine.turn:02}", "Turn", self.accent)
        panel.draw_keys(column, hud.keys, hud.buttons)
        panel.draw_progress(column, hud, engine.score)
        cards = self.cards(canvas.compact)
        if engine.map.equipment:
            cards.append(partial(self._draw_kit, hud))
        panel.draw_body(column, hud, cards, self.log, canvas.compact or bool(engine.map.systems))

    def _draw_kit(self, hud: Hud, column: Box) -> None:
        kit = self.engine.map.kit
        count = len(kit.systems)
        if column.compact:
            self.draw_gauges(hud, *column.take(24).grid(2, 1, gap=12))
            rows = (count + 1) // 2 if kit.modules else min(1, count)
            boxes = column.take(28 * rows).grid(2 if kit.modules else max(2, count), rows, gap=3)
        else:
            column.take(4)
            self.draw_gauges(hud, column.take(28), column.take(28 if count else 0))
            if count:
                column.heading("Systems")
            boxes = [column.take(40 if count < 3 else 36).pad(0, 2) for _ in kit.systems]
        self.draw_systems(hud, boxes)
        if self.has_ship_modules or kit.jammed:
            roomy = count < 3 and self.has_ship_modules and not column.compact
            if roomy:
                column.heading("Ship modules")
            self.draw_ship_modules(hud, column.take((34, 27)).pad(0, 2))

    @property
    def has_ship_modules(self) -> bool:
        return any(module.system is None for module in self.engine.map.kit.modules)

    def draw_gauges(self, hud: Hud, hull: Box, energy: Box) -> None:
        kit = self.animation.state.kit
        kit_panel.draw_hull(hull, kit.hull, hud.most_hull or self.engine.map.kit.hull)
        if kit.systems:
            kit_panel.draw_energy(energy, kit.energy)

    def draw_systems(self, hud: Hud, boxes: list[Box]) -> None:
        rules, state, aimed = self.engine.rules, self.animation.state, self.aimed_move()
        usable = rules.usable(state)
        for fitted, box in zip(state.kit.systems, boxes, strict=False):
            system, price = fitted.system, fitted.price
            if aimed and system is self.armed:
                price = rules.price(self.engine.state, aimed)
            elif system in usable and price > state.kit.energy:
                price = 0
            key = self.key_of(system) if hud.arm else ""
            armed, pointed = system is self.armed, hud.buttons.focus == system.value
            sockets = kit_panel.draw_system(box, fitted, state.kit, price, key, armed, pointed)
            # The sockets are listed first, so that the pointer finds them before the button.
            self._draw_modules(hud, sockets)
            if hud.arm:
                hud.buttons.add(system.value, box, partial(hud.arm, system))

    def draw_ship_modules(self, hud: Hud, row: Box) -> None:
        """Draw the ship's own modules, and the jam at their right."""
        if self.has_ship_modules:
            sockets = kit_panel.sockets(row, None)
            self._draw_modules(hud, sockets)
            row = row.cols(sockets[-1][1].right - row.left, REST)[1]
        if self.engine.map.kit.jammed:
            kit_panel.draw_jam(row)
            if hud.arm:
                hud.buttons.add(JAM_BUTTON, row, partial(self.say, JAM))

    def _draw_modules(self, hud: Hud, sockets: list[tuple[Module, Box]]) -> None:
        """Light the modules that the aimed move would use, or else those that last acted."""
        told = self.engine.history[-1].events if hud.coming is None else hud.coming
        acting = {event.module for event in told if isinstance(event, ModuleActed)}
        for module, box in sockets:
            if module not in self.engine.state.kit.modules:
                kit_panel.draw_socket(box, module, None)
                continue
            colour = theme.RISK if module in acting else theme.YOU
            if hud.arm:
                press = partial(hud.arm, module.system) if module.system else lambda: None
                if hud.buttons.add(module.value, box, press) or module.value == self.scanned:
                    colour = theme.TEXT
            kit_panel.draw_socket(box, module, colour, module in acting)


def view_class(game: str) -> type[GameView[Any]]:
    found: type[GameView[Any]] = routes.game_screens(game).view.VIEW
    return found


def view_for(app: App, engine: Engine[S], as_in_editor: bool = False) -> GameView[S]:
    """Return a view of a game. A test from the editor keeps the editor's layout of the board."""
    first = view_class(engine.map.game)
    return (first if as_in_editor else first.suited_to(engine.map))(app, engine)
