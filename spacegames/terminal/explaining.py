"""The answer to "?": the whole position in words, for a player who does not see the grid."""

from typing import Any

from spacegames.engine.actions import Action
from spacegames.engine.forecast import Fate, forecast
from spacegames.engine.grid import COMPASS, heading_of
from spacegames.engine.history import Engine
from spacegames.engine.maps import DECLARED
from spacegames.engine.pieces import Declaration, Token
from spacegames.engine.turn import S
from spacegames.wording.forecast import VERDICTS, foretell
from spacegames.wording.words import Words

POINTS = {heading: point for point, heading in COMPASS.items()}


def explain(engine: Engine[S], words: Words[S]) -> None:
    tokens = engine.rules.tokens(engine.state)
    print("Pieces, at row,column:")
    for piece in dict.fromkeys((engine.map.kind.player.piece, *(one.piece for one in tokens))):
        places = "; ".join(_place(one, words) for one in tokens if one.piece is piece)
        _list(DECLARED[piece], places)
    _explain_ground(engine, words)
    print("Moves:")
    for move in engine.legal_moves():
        typed, name = engine.rules.write_action(move), words.name_move(engine.state, move)
        print(f"  Type {typed} to {name}.{_outlook(engine, move)}")


def _list(piece: Declaration, places: str) -> None:
    print(f"  {piece.name} ({piece.letters}) at {places}. {piece.rule}")


def _place(token: Token, words: Words[Any]) -> str:
    notes = [
        f"heading {POINTS[heading_of(token.angle)]}" * (len(DECLARED[token.piece].facings) > 1),
        "lying in wait" * token.asleep,
        f"with {token.countdown} to go" * bool(token.countdown),
    ]
    return " ".join(filter(None, [words.name(token.square), *notes]))


def _explain_ground(engine: Engine[S], words: Words[S]) -> None:
    """A row that is all wall is named as a whole."""
    terrain, kind = engine.state.terrain, engine.map.kind
    for letter in kind.ground:
        whole = [row for row, line in enumerate(terrain.rows, kind.first) if set(line) == {letter}]
        places = [words.name(at) for at in terrain.find(letter) if at.row not in whole]
        if whole:
            places.insert(0, f"the whole of rows {', '.join(map(words.label, whole))}")
        if places:
            _list(kind.by_letter[letter], "; ".join(places))


def _outlook(engine: Engine[S], move: Action) -> str:
    """With dice no move is sure to be safe, so only what is certain is said."""
    coming = forecast(engine.rules, engine.state, move)
    if engine.map.has_dice and coming.fate is Fate.SAFE:
        return ""
    return f" {VERDICTS[coming.fate].text}. {foretell(coming)}"
