"""A whole game in a terminal.

a typed line -> action -> engine.step -> events -> words
"""

from functools import partial

from spacegames.engine.events import Refused
from spacegames.engine.history import Engine
from spacegames.engine.turn import S, Status
from spacegames.terminal import explaining
from spacegames.terminal.dialogue import Console, Dialogue, Quit
from spacegames.wording.debug import debug_lines
from spacegames.wording.words import Words


def play(engine: Engine[S], words: Words[S], dialogue: Dialogue[S], debug: bool) -> Status:
    """Until it is won or lost. After a quit it is still PLAYING, and has no last word (R12)."""
    console = Console(partial(explaining.explain, engine, words), debug)
    print(
        dialogue.how_to_play,
        "Type ? for the pieces and your moves in words, or q to quit.",
        sep="\n",
    )
    if engine.map.systems:
        print("Here a system has no number key. Type its name, a space, and then the move.")
    _tell(engine, words, console)
    try:
        while engine.status is Status.PLAYING:
            _show(engine, dialogue)
            _take_turn(engine, words, dialogue, console)
    except Quit:
        return engine.status
    _show(engine, dialogue)
    print(f"Game {engine.status.value}, in {words.count(engine.score)}.")
    return engine.status


def _take_turn(engine: Engine[S], words: Words[S], dialogue: Dialogue[S], console: Console) -> None:
    """A refusal spends no turn, so the question is asked again."""
    while action := dialogue.ask(console, engine.state):
        events = engine.step(action)
        if not any(isinstance(event, Refused) for event in events):
            _tell(engine, words, console)
            return
        print(*(message.text for message in words.tell([(engine.state, events)])))
    if console.debug:
        print(f"debug: {words.secrets(engine.state)}")


def _tell(engine: Engine[S], words: Words[S], console: Console) -> None:
    moment = engine.history[-1]
    for message in words.tell(moment.beats):
        print(message.text)
    if console.debug:
        for line in (*debug_lines(moment, words, in_full=True), words.secrets(moment.state)):
            print(f"debug: {line}")


def _show(engine: Engine[S], dialogue: Dialogue[S]) -> None:
    print(f"\nTurn {engine.turn}", engine, *dialogue.status(engine.state), sep="\n")
    kit = engine.state.kit
    if engine.map.equipment:
        systems = "".join(f" {one.word.title()} takes {one.price}." for one in kit.systems)
        print(f"Hull {kit.hull}. Energy {kit.energy}.{systems}")
    if kit.has_crate:
        print("The crate is aboard.")
