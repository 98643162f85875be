"""Before a voyage: which one to fly, and with which system (V13)."""

from datetime import date
from functools import partial

from pygame import FRect

from spacegames.engine.kit import SYSTEMS, System
from spacegames.engine.voyage import STARTS, Rank
from spacegames.games import VOYAGE_GAMES
from spacegames.scenes import routes
from spacegames.scenes.app import App
from spacegames.scenes.dialog import Dialog
from spacegames.scenes.page import Page
from spacegames.session import voyage_records
from spacegames.session.voyage import Plan, Voyage
from spacegames.ui import theme, widgets
from spacegames.ui.box import Box
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import SYSTEM_KEYS, Command
from spacegames.ui.inputs import Input, Press
from spacegames.ui.menu import Button
from spacegames.wording import voyage as words

LOCKED = "Win a voyage as Captain first."


def set_out(app: App, rank: Rank = Rank.CAPTAIN, seed: int | None = None) -> "SetOutScene":
    if seed is None and not voyage_records.is_open(app.store.records, rank):
        app.notices.add(LOCKED)
        rank = Rank.CAPTAIN
    return SetOutScene(app, Plan(rank, own_seed=seed))


def begin(app: App, plan: Plan, system: System) -> None:
    """A voyage that is under way is given up only after asking."""

    def start() -> None:
        routes.VOYAGE_ON.open(app, Voyage.begin(app.store, plan, system))

    old = Voyage.resumed(app.store)
    if old is None or old.save.finished:
        start()
        return
    text = [f"Your voyage at leg {old.save.leg + 1} would end here, with the score that it has."]
    if old.settled:
        text = ["Your voyage is over and its result stands, but you have not seen its summary."]
    choices = [
        Button("continue", "Continue that one", partial(routes.RESUME_VOYAGE.open, app)),
        Button("abandon", "Abandon it", start, final=True),
    ]
    app.scenes.open(Dialog(app, "One voyage at a time", text, choices))


class SetOutScene(Page):
    """Choosing a system begins the voyage."""

    title = "Set out"

    def __init__(self, app: App, plan: Plan) -> None:
        super().__init__(app, next(iter(System)).value)
        self.plan = plan

    def heading(self) -> tuple[str, str]:
        hull, energy = STARTS[self.plan.rank]
        return self.title, f"You start with hull {hull}, energy {energy} and one system."

    def choices(self) -> dict[Plan, Button]:
        records, seed, today = self.app.store.records, self.plan.own_seed, date.today()
        found = {}
        for rank in Rank:
            plan, best = Plan(rank, own_seed=seed), voyage_records.best(records, rank)
            note = "Not yet flown" if best is None else f"Best {best}"
            action = partial(self.choose, plan)
            if seed is not None:
                note = f"Seed {str(seed)[:10]}: no record"
            elif not voyage_records.is_open(records, rank):
                note, action = "Win as Captain first", partial(self.app.notices.add, LOCKED)
            found[plan] = Button(rank.value, rank.value, action, note=note)
        if seed is None:
            plan, score = Plan(day=today), voyage_records.score_on(records, today)
            note = "The first try counts"
            if voyage_records.has_tried(records, today):
                note = "Practice only" if score is None else f"Scored {score}: now practice"
            found[plan] = Button("today", "Today's", partial(self.choose, plan), note=note)
        return found

    def choose(self, plan: Plan) -> None:
        self.plan = plan

    def begin(self, system: System) -> None:
        begin(self.app, self.plan, system)

    def update(self, seconds: float) -> bool:
        """Today's voyage turns over at midnight."""
        before = self.plan
        if self.plan.day:
            self.plan = Plan(day=date.today())
        return self.plan != before

    def buttons(self) -> list[Button]:
        show = partial(routes.HELP.open, self.app, VOYAGE_GAMES[0].name, page="voyage")
        return [Button("help", "Help", show)]

    def handle(self, event: Input) -> None:
        match event:
            case Press(place=place) if place in SYSTEM_KEYS:
                self.menu.press(SYSTEM_KEYS[place].value)
            case Press(Command.HELP):
                self.menu.press("help")
            case _:
                super().handle(event)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        small, column, choices = canvas.compact, Box(canvas, body), self.choices()
        column.paragraph(" ".join(words.RUN[1:]), 14 if small else 16)
        column.heading("The voyage")
        places = widgets.side_by_side(column.take(50 if small else 70), len(Rank) + 1)
        for (plan, button), place in zip(choices.items(), places, strict=False):
            self.menu.draw_button(Box(canvas, place), button)
            focused, corner = self.menu.focus == button.id, place.move(-22, -8).midright
            if plan == self.plan:
                canvas.plate(place, None, theme.YOU, cut=min(12, place.height / 5), weight=2)
                canvas.sprite("tick", corner, 18, tint=theme.VOID if focused else theme.YOU)
            elif plan.own_seed is None and not voyage_records.is_open(
                self.app.store.records, plan.rank
            ):
                canvas.sprite("lock", corner, 22, tint=theme.VOID if focused else theme.DIM)
        column.take(0 if small else 8)
        column.heading("Your first system")
        for system, box in zip(System, widgets.side_by_side(column, len(System)), strict=True):
            self._draw_system(canvas, box, system)

    def _draw_system(self, canvas: Canvas, box: FRect, system: System) -> None:
        small, about = canvas.compact, SYSTEMS[system]
        focused = self.menu.add(system.value, box, partial(self.begin, system), final=True)
        widgets.list_row(Box(canvas, box), focused)
        column = Box(canvas, box.inflate((-16, -10) if small else (-36, -28)))
        button = column.take_foot(26 if small else 38)
        widgets.button(Box(canvas, button), "Set out", focused)
        picture = column.take(34 if small else 96)
        canvas.glow(picture.center, picture.height * 1.8, theme.YOU, 0.35 if focused else 0.12)
        canvas.sprite(
            f"system_{system.value}", picture.center, picture.height * 0.8, tint=theme.YOU
        )
        row = column.take(22 if small else 34)
        canvas.caps(system.value, row.midleft, 12 if small else 17)
        canvas.sprite("energy_pip", row.move(-7, 0).midright, 18, tint=theme.RISK)
        canvas.caps(str(about.price), row.move(-17, 0).midright, 12, theme.RISK, "midright")
        column.paragraph(about.rule, 14 if small else 16, theme.TEXT if focused else theme.DIM)
