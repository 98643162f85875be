"""What the result panel says and offers."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from spacegames.engine.turn import Status
from spacegames.scenes import routes
from spacegames.scenes.dialog import Choice
from spacegames.storage.records import classic_tally

if TYPE_CHECKING:
    from spacegames.scenes.play.scene import AnyPlayScene


class Verdict(NamedTuple):
    won: bool
    heading: str
    # The ending's message, and then the small print.
    lines: list[str]
    choices: list[Choice]


def on(scene: AnyPlayScene) -> Verdict:
    app, session, engine, words = scene.app, scene.session, scene.engine, scene.words
    won = engine.status is Status.WON
    ending = words.describe(engine.history[-1].events[-1])
    assert ending
    facts = [words.count(engine.score), f"seed {engine.seed}", *["assisted"] * bool(session.help)]
    lines = [ending.text, " · ".join(facts)]
    if session.mode == "classic":
        tally = classic_tally(app.store.records, session.game, engine.map.id, bool(session.help))
        lines.append(f"Won {tally.won} of {tally.played} · streak {tally.streak}")
    choices = [
        Choice("Play again", scene.restart),
        Choice("Replay", partial(routes.replay, app, engine)),
        Choice("Title", app.scenes.to_title),
    ]
    return Verdict(won, words.victory if won else "Game lost", lines, choices)
