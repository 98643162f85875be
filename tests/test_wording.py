"""A new system or pickup needs no words of its own."""

from types import SimpleNamespace

from spacegames import System, TrekEngine
from spacegames.engine.events import Collected, Pulsed, Pushed, Used
from spacegames.engine.grid import Square
from spacegames.engine.pieces import Piece
from spacegames.games import TREK
from spacegames.wording import radio, words

HERE = Square(4, 5)


def told(*events):
    return [message.text for message in TREK.words.tell([(TrekEngine.classic(1).state, events)])]


def test_a_system_with_no_sentence_of_its_own_is_named(monkeypatch):
    monkeypatch.delitem(words._USED, System.CLOAK)
    assert told(Used(HERE, System.CLOAK)) == ["You use the cloak."]


def test_only_the_pulse_is_called_the_pulse():
    push = Pushed(HERE, Piece.MARAUDER, Square(4, 4))
    assert told(Pulsed(HERE), push) == ["The pulse shoves a marauder to 4,5."]
    assert told(push) == ["Your ship shoves a marauder to 4,5."]


def test_base_takes_only_dilithium_for_the_crystal():
    def remark(piece):
        history = [SimpleNamespace(events=events) for events in ([], [Collected(HERE, piece)])]
        return radio.line(SimpleNamespace(history=history), 0)

    assert "dilithium" in remark(Piece.DILITHIUM).lower()
    assert remark(Piece.DEBRIS) == ""
