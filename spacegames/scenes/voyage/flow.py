"""Which screen a voyage is on: a choice of course, a leg, or its summary."""

from spacegames.scenes import routes
from spacegames.scenes.app import App
from spacegames.scenes.play import starting
from spacegames.scenes.voyage.course import CourseScene
from spacegames.scenes.voyage.summary import SummaryScene
from spacegames.session.leg import LegSession
from spacegames.session.voyage import Voyage


def go_on(app: App, voyage: Voyage) -> None:
    app.scenes.to_title()
    if voyage.save.finished:
        app.scenes.open(SummaryScene(app, voyage))
    elif voyage.in_flight:
        starting.play(app, LegSession(voyage))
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
        routes.SET_OUT.open(app)
