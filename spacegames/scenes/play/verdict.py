"""What the result panel says and offers."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from spacegames.engine.events import Lost, Won
from spacegames.engine.maps import GameMap
from spacegames.engine.turn import Status
from spacegames.resources import missions
from spacegames.scenes import routes
from spacegames.scenes.dialog import Choice
from spacegames.scenes.maps import sharing
from spacegames.scenes.play.advice.foresight import Foresight
from spacegames.storage import progress
from spacegames.storage.records import classic_tally
from spacegames.ui.commands import Command

if TYPE_CHECKING:
    from spacegames.scenes.play.scene import AnyPlayScene


class Verdict(NamedTuple):
    heading: str
    won: bool
    medal: int
    # The ending's message, and then the small print.
    lines: list[str]
    choices: list[Choice]


def on(scene: AnyPlayScene) -> Verdict:
    session, words = scene.session, scene.view.words
    won = scene.engine.status is Status.WON
    last = next(e for e in scene.engine.history[-1].events if isinstance(e, Won | Lost))
    ending = words.describe(last)
    assert ending
    medal = progress.medal(session.result()) if session.ranked else 0
    lines = [ending.text, *_small_print(scene), *filter(None, [progress.MEDAL_NAMES.get(medal)])]
    return Verdict(words.victory if won else "Game lost", won, medal, lines, _choices(scene, medal))


def _small_print(scene: AnyPlayScene) -> list[str]:
    session, engine = scene.session, scene.engine
    facts = [scene.view.words.count(engine.score)]
    if engine.map.has_dice:
        facts.append(f"seed {engine.seed}")
    elif session.par:
        facts.append(f"par {session.par}")
    if session.mode != "classic":
        return [" · ".join(facts)]
    assisted = bool(session.help)
    tally = classic_tally(scene.app.store.records, session.game, engine.map.id, assisted)
    record = f"{'Assisted: won' if assisted else 'Won'} {tally.won} of {tally.played}"
    return [" · ".join(facts), f"{record} · streak {tally.streak}"]


def _choices(scene: AnyPlayScene, medal: int) -> list[Choice]:
    app, advisor = scene.app, scene.advisor
    choices = [
        Choice("Play again", scene.restart),
        Choice("Debrief", partial(routes.debrief, app, scene.engine))
        if scene.engine.map.has_dice and scene.engine.turn
        else Choice("Replay", partial(routes.replay, app, scene.engine)),
        Choice("Editor", scene.leave)
        if scene.session.is_test
        else Choice("Title", app.scenes.to_title),
    ]
    if scene.session.mode == "daily" and medal:
        text = sharing.daily_result(app, scene.session.result())
        choices.insert(0, Choice("Copy result", partial(sharing.copy_text, app, text)))
    if scene.session.mode == "mission":
        choices.insert(1, Choice("Missions", partial(routes.missions, app, scene.session.game)))
        if medal and (following := _next_mission(scene)):
            choices.insert(0, Choice("Next mission", partial(_go_on, scene, following)))
    if isinstance(advisor, Foresight) and (label := advisor.rewind_label()):
        choices.insert(0, Choice(label, advisor.shortcuts()[Command.REWIND]))
    return choices


def _next_mission(scene: AnyPlayScene) -> GameMap | None:
    """The next that is open and not yet won, going round to any that were skipped."""
    campaign = missions(scene.session.game)
    won = progress.medals(scene.app.store.records, scene.session.game, "mission")
    waiting = [one for one in progress.open_missions(campaign, won) if one.id not in won]
    later = [one for one in waiting if campaign.index(one) >= scene.session.number]
    return next(iter(later or waiting), None)


def _go_on(scene: AnyPlayScene, mission: GameMap) -> None:
    scene.close()
    routes.new_game(scene.app, mission, "mission")
