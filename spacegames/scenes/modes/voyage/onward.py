"""Opens the screen that a voyage has reached."""

from spacegames.scenes.modes.voyage.course import CourseScene
from spacegames.scenes.modes.voyage.crate import CrateScene
from spacegames.scenes.modes.voyage.summary import SummaryScene
from spacegames.scenes.play import starting
from spacegames.session.leg import LegSession
from spacegames.session.voyage import Voyage
from spacegames.shell import to
from spacegames.shell.app import App


def go_on(app: App, voyage: Voyage) -> None:
    """Open the screen that the voyage is at: its summary, a leg, a crate or a choice of course."""
    app.scenes.to_title()
    if voyage.save.finished:
        app.scenes.open(SummaryScene(app, voyage))
    elif voyage.in_flight:
        starting.play(app, LegSession(voyage))
    elif voyage.save.crate_open:
        app.scenes.open(CrateScene(app, voyage))
    else:
        app.scenes.open(CourseScene(app, voyage))


def resume(app: App) -> None:
    if voyage := Voyage.resumed(app.store):
        go_on(app, voyage)


def resume_or_set_out(app: App) -> None:
    saved = app.store.stored_voyage()
    if saved and not saved.finished:
        resume(app)
    else:
        app.go(to.SetOut())
