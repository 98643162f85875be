"""Half of a lost voyage's summary: the turn on which the leg could still have been won."""

from pygame import FRect, Vector2

from spacegames.analysis.jobs import Job
from spacegames.analysis.voyage.search import LastChance, last_chance
from spacegames.engine.actions import system_of
from spacegames.engine.grid import Square, distance
from spacegames.engine.maps import DECLARED
from spacegames.engine.turn import Status
from spacegames.games import game_of
from spacegames.scenes.boards import guide_cards
from spacegames.scenes.modes.voyage import course_card
from spacegames.scenes.play import starting
from spacegames.session.replaying import played
from spacegames.session.session import Session
from spacegames.session.voyage import Voyage
from spacegames.shell import to
from spacegames.shell.app import App
from spacegames.storage.modes import PRACTICE
from spacegames.ui import theme
from spacegames.ui.board import Board
from spacegames.ui.box import REST, Box
from spacegames.ui.buttons import Button, ButtonGroup
from spacegames.ui.canvas import Canvas
from spacegames.view.board import marks
from spacegames.wording import voyage as words

PLAY = "play_from_here"
# Of a long board, so many columns are shown, and so many of them lie behind the ship.
COLUMNS, BEHIND = 13, 3
# Where a tag may go, nearest first. 1 is just clear of its ring.
TAG_PLACES = (
    *((0, -1), (0, 1), (1, 0), (-1, 0), (0.7, -1), (-0.7, -1), (0.7, 1), (-0.7, 1)),
    *((0, -2), (0, 2)),
)


class LastChancePanel:
    """Shows the last board as it ended. Once `search` has found a chance, it shows that turn."""

    def __init__(self, app: App, voyage: Voyage) -> None:
        self.app, self.engine = app, voyage.engines[-1]
        self.game = game_of(self.engine.map)
        self.flown = tuple(moment.action for moment in self.engine.history if moment.action)
        read = map(self.engine.rules.read_action, voyage.save.legs[-1].clean_line.split())
        self._clean_line = tuple(move for move in read if move)
        self.chance: LastChance | None = None
        self.searching = self.lost = self.engine.status is Status.LOST

    def search(self) -> Job[None]:
        start = self.engine.history[0].state
        self.chance = yield from last_chance(self.game.legs, start, self.flown, self._clean_line)
        self.searching = False

    def play_from_here(self) -> None:
        """Open the leg for practice, at the turn of the chance."""
        assert self.chance
        before = self.flown[: self.chance.place]
        actions, win = self.engine.rules.write_actions(before), before + self.chance.line
        engine = played(self.engine.map, actions)
        session = Session(self.app.store, engine, PRACTICE, actions=actions, known_win=win)
        starting.play(self.app, session)

    def watch_the_win(self) -> None:
        assert self.chance
        moves = self.flown[: self.chance.place] + self.chance.line
        won = played(self.engine.map, self.engine.rules.write_actions(moves))
        self.app.go(to.Replay(won, "A win", try_it=self.play_from_here, position=self.chance.place))

    def draw(self, area: Box, buttons: ButtonGroup) -> None:
        chance, canvas = self.chance, area.canvas
        state = self.engine.history[chance.place if chance else -1].state
        inside = area.panel(theme.GOAL if chance else None).pad((20, 8), (10, 4))
        head = inside.take((34, 24))
        for label, sprite, colour, figure in (
            ("Energy", "energy_pip", theme.RISK, state.kit.energy),
            ("Hull", "hull_pip", theme.YOU, state.kit.hull),
        ):
            head, icon = head.caps(str(figure), (14, 12), colour, "midright").cols(REST, 24)
            icon.sprite(sprite, 18, colour)
            head = head.caps((label, ""), 12, theme.DIM, "midright").cols(REST, (16, 6))[0]
        head.title(self.engine.map.name, (17, 12))
        row, sentence, timeline = (
            inside.take_foot((54, 34)),
            inside.take_foot((44, 42)),
            inside.take_foot((56, 38)),
        )
        board = self._place_board(inside, state.player)
        lit = self.engine.rules.target(state, chance.line[0]) if chance else None
        marks.draw_numbers(canvas, board, lit, theme.GOAL)
        with canvas.clipped(board.rect):
            guide_cards.draw_ground(canvas, board, self.game, state)
            for lane in self.engine.rules.lanes(state) if chance else ():
                marks.draw_lane(canvas, board, lane)
            guide_cards.draw_tokens(canvas, board, self.engine.rules.tokens(state))
            if self.lost and not chance:
                canvas.glow(board.centre(state.player), board.cell * 4, theme.FATAL)
                canvas.sprite(
                    f"{self.game.kind.player.sprite}_wreck",
                    board.centre(state.player),
                    board.cell * 1.6,
                )
        if self.searching:
            course_card.draw_plotting(sentence.union(timeline).part(200, 42), 0)
        elif chance:
            self._draw_moves(canvas, board, chance)
            _draw_timeline(timeline, len(self.flown), chance)
            move = self.game.words.name_move(state, chance.line[0])
            _draw_sentence(sentence, words.chance_missed(chance.place + 1, chance.is_last, move))
            play = Button(
                PLAY, row.pick(("Play from here", "Play it")), self.play_from_here, final=True
            )
            watch = Button(
                "watch_the_win", row.pick(("Watch the win", "Watch it")), self.watch_the_win
            )
            for button, box in row.rows(REST, (10, 4))[0].each_col((play, watch), (8, 4)):
                buttons.draw_button(box, button)
        elif self.lost:
            _draw_sentence(sentence, words.NO_CHANCE_FOUND)

    def _place_board(self, area: Box, player: Square) -> Board:
        """Return a numbered board that fills the area. A long one shows the part round the ship."""
        grid, area = self.engine.map.grid, area.rows(30, REST)[1].cols(30, REST, (30, 0))[1]
        cols = min(grid.width, COLUMNS)
        cell = area.canvas.whole(min(area.width / cols, area.height / grid.height))
        left, top = map(area.canvas.whole, area.part(cell * cols, cell * grid.height).topleft)
        scroll = max(0, min(grid.width - cols, player.col - BEHIND))
        return Board(left, top, cell, grid.height, cols, grid.first, cols < grid.width, scroll)

    def _draw_moves(self, canvas: Canvas, board: Board, chance: LastChance) -> None:
        """Ring the saving move in green and the move that was made in red, each with its tag."""
        state, rules = self.engine.history[chance.place].state, self.engine.rules
        saving, made = chance.line[0], self.flown[chance.place]
        good, bad = rules.target(state, saving), rules.target(state, made)
        pieces, ships = [], []
        for token in rules.tokens(state):
            pieces.append(board.box(token.square).inflate(-board.cell / 3, -board.cell / 3))
            if token.square == state.player or DECLARED[token.piece].enemy:
                ships.append(pieces[-1])
        rings = [board.box(good), board.box(bad)]
        radius, system = board.cell * 0.48, system_of(saving)
        for square, colour, sign in ((bad, theme.FATAL, "cross"), (good, theme.GOAL, "tick"))[
            good == bad :
        ]:
            centre = board.centre(square)
            if square == good:
                canvas.circle(centre, radius, colour, 3.5)
            for dash in range(0, 360 * (square != good), 30):
                start, end = (centre + Vector2(radius, 0).rotate(dash + turn) for turn in (0, 17))
                canvas.line(start, end, colour, 2)
            if distance(square, state.player) > 1:
                marks.draw_arc(canvas, board, state.player, square)
            elif square != state.player:
                marks.draw_step(canvas, board, state.player, square, colour)
            if square != state.player:
                canvas.sprite(sign, centre, board.cell * 0.4, tint=colour)
        tags = [
            (
                good,
                system.value if system else "Go here" if good != state.player else "Pass",
                theme.GOAL,
                theme.VOID,
            )
        ]
        tags += [(bad, "You went here", theme.VOID, marks.WARPING)] * (good != bad)
        for square, text, fill, ink in tags if board.cell >= 30 else ():
            tag = FRect(0, 0, canvas.caps_width(text, 12) + 12, 22)
            reach = (Vector2(tag.size) + Vector2(board.cell + 6)) / 2
            places = [
                tag.move_to(center=board.centre(square) + reach.elementwise() * Vector2(way)).clamp(
                    board.rect
                )
                for way in TAG_PLACES
            ]
            # It matters most not to hide a ring or the other tag, then a ship, then any piece.
            tag = min(
                places,
                key=lambda one: [len(one.collidelistall(kind)) for kind in (rings, ships, pieces)],
            )
            rings.append(tag)
            marks.draw_tag(
                canvas,
                text,
                Vector2(tag.center),
                fill,
                ink,
                theme.FATAL if fill == theme.VOID else None,
            )


def _draw_sentence(box: Box, text: str) -> None:
    size = 17 if box.canvas.text_width(text, 17) < box.width else 14
    lines = box.canvas.wrap(text, box.width, size)
    for line, row in box.part(REST, 19 * len(lines)).each_row(lines):
        row.text(line, at="center", size=size)


def _draw_timeline(box: Box, turns: int, chance: LastChance) -> None:
    """Draw a segment for each turn, with a tick on the chance and a cross on the loss."""
    bar, labels = box.pad(0, (4, 0)).rows(REST, 18)
    segments = bar.part(REST, 4).grid(turns, 1, gap=4 if turns < 30 else 0)
    for turn, segment in enumerate(segments):
        later = theme.mixed(theme.PANEL, theme.FATAL, 0.5)
        segment.fill(
            theme.GOAL if turn == chance.place else later if turn > chance.place else theme.YOU
        )
    size = box.pick((26, 18))
    cross = segments[-1].part(size, size).clamp(bar.inflate(0, size))
    # The chance may be on the very turn of the loss.
    tick = segments[chance.place].part(size, size)
    tick.right = max(min(tick.right, cross.left), bar.left + size)
    cross.sprite("badge_fatal", size)
    box.canvas.circle(tick.center, size * 0.45, theme.PANEL)
    box.canvas.circle(tick.center, size * 0.45, theme.GOAL, 2)
    tick.sprite("tick", size * 0.5, theme.GOAL)
    rest = labels.caps(f"{turns} · lost", 10, marks.WARPING, "midright").cols(REST, 16)[0]
    text = f"{chance.place + 1} · {'last chance' if chance.is_last else 'a chance'}"
    width = box.canvas.caps_width(text, 10)
    place = rest.move_to(width=width, centerx=tick.centerx).clamp(rest)
    place.caps(text, 10, theme.GOAL)
    if place.left > labels.left + 70:
        labels.caps("Turn 1", 10, theme.DIM)
