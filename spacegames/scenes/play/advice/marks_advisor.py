"""What the board tells with no dice: the mark of each move, and the scan of each piece."""

import math

from spacegames.engine.forecast import Fate, Forecast, forecast
from spacegames.engine.maps import DECLARED
from spacegames.engine.pieces import Token, Tone
from spacegames.scenes.play import marks
from spacegames.scenes.play.advice import preview
from spacegames.scenes.play.advice.advisor import Advisor, Shortcuts
from spacegames.scenes.play.hud import Note
from spacegames.ui import theme
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.wording.forecast import VERDICTS, foretell, heading, intent
from spacegames.wording.words import Message


class MarksAdvisor(Advisor):
    """It looks one turn ahead, and no further."""

    def on_position_changed(self) -> None:
        super().on_position_changed()
        rules, state = self.engine.rules, self.engine.state
        self.forecasts = {move: forecast(rules, state, move) for move in rules.legal_moves(state)}

    def listed_keys(self) -> list[tuple[Command, str]]:
        return [(Command.ODDS, "Scan")]

    def shortcuts(self) -> Shortcuts:
        return {} if self.session.finished else {Command.ODDS: self._point_at_next_piece}

    def _point_at_next_piece(self) -> None:
        """In place of a pointer: each enemy, nearest first, and then one of each other piece."""
        player = self.engine.state.player
        near_first = sorted(self.tokens, key=lambda token: math.dist(token.square, player))
        others = {token.piece: token.square for token in reversed(near_first)}
        enemies = [token.square for token in near_first if DECLARED[token.piece].enemy]
        stops = [*dict.fromkeys([*enemies, *others.values()]), None]
        stops.remove(player)
        here = stops.index(self.view.pointed) if self.view.pointed in stops else -1
        self.view.pointed = stops[(here + 1) % len(stops)]
        self.app.audio.play("tick")

    def _aimed(self) -> Forecast | None:
        move = self.view.aimed_move()
        return self.forecasts.get(move) if move else None

    def pointed_token(self) -> Token | None:
        square, state = self.view.pointed, self.engine.state
        if square is None or square == state.player:
            return None
        ground = self.session.game.kind.terrain.get(state.terrain.at(square))
        there = [token for token in self.tokens if token.square == square]
        return there[-1] if there else ground and Token(ground, square)

    def note(self) -> Note | None:
        words, rules, state = self.view.words, self.engine.rules, self.engine.state
        aimed, token = self._aimed(), self.pointed_token()
        if token:
            declared = DECLARED[token.piece]
            if aimed and aimed.square == token.square:
                told = foretell(aimed)
                return Note(
                    declared.name, f"{declared.rule} {told}", VERDICTS[aimed.fate], token.piece
                )
            coming = aimed or forecast(rules, state, rules.steady(state))
            told = intent(words, state, token, coming, rules.tokens(coming.beats[-1][0]))
            return Note(declared.name, f"{declared.rule} {told}".strip(), piece=token.piece)
        if aimed:
            title = heading(words, state, aimed.move)
            if warning := self.view.warning(aimed):
                return Note(title, warning, Message("Dead end", Tone.RISK))
            return Note(title, foretell(aimed), VERDICTS[aimed.fate])
        return None

    def draw_under_pieces(self, canvas: Canvas) -> None:
        for square, move in self.view.targets().items():
            fate = self.forecasts[move].fate
            marks.draw_move(canvas, self.view.board, square, fate, square == self.view.aim)

    def draw_over_pieces(self, canvas: Canvas) -> None:
        board, aimed = self.view.board, self._aimed()
        if aimed:
            preview.draw(canvas, board, self.tokens, aimed.events)
        for stuck in aimed.stuck if aimed else self.engine.rules.stuck(self.engine.state):
            marks.draw_stuck(canvas, board, stuck)
        previewed = {event.square for event in aimed.events} - {aimed.square} if aimed else set()
        for square, move in self.view.targets().items():
            coming = self.forecasts[move]
            if square in previewed:
                marks.draw_corner_sign(canvas, board, square, coming.fate, coming.blows)
            elif coming.fate is Fate.SAFE and self.view.warning(coming):
                canvas.sprite("warning", board.centre(square), board.cell * 0.5, tint=theme.RISK)
            else:
                self.draw_sign(canvas, square, coming.fate, coming.blows)
        if token := self.pointed_token():
            marks.draw_cursor(canvas, board, token.square)
        self.draw_hint(canvas)
