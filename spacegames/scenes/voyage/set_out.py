"""The screen before a voyage, where the player picks a rank and a first system."""

from datetime import date
from functools import partial

from spacegames.engine.kit import SYSTEMS, System
from spacegames.engine.voyage import RANKS, Rank
from spacegames.games import VOYAGE_GAMES
from spacegames.scenes import routes
from spacegames.scenes.app import App
from spacegames.scenes.dialog import Dialog
from spacegames.scenes.page import Page
from spacegames.scenes.screen import Key
from spacegames.session import voyage_records
from spacegames.session.voyage import Voyage, VoyagePlan
from spacegames.ui import theme, widgets
from spacegames.ui.box import REST, Box
from spacegames.ui.commands import SYSTEM_KEYS, Command
from spacegames.ui.inputs import Input, Press
from spacegames.ui.menu import Button
from spacegames.wording import voyage as words

LOCKED = "Win a voyage as Captain first."


def begin(app: App, plan: VoyagePlan, system: System) -> None:
    """Begin a voyage. If another is under way, ask before giving that one up."""

    def start() -> None:
        routes.VOYAGE_ON.open(app, Voyage.begin(app.store, plan, system))

    old = Voyage.resumed(app.store)
    if old is None or old.save.finished:
        start()
        return
    text = [f"Your voyage at leg {old.save.leg + 1} would end now, with your score so far."]
    if old.settled:
        text = ["Your last voyage is over and scored, but you have not seen its summary."]
    choices = [
        Button("continue", "Continue that one", partial(routes.RESUME_VOYAGE.open, app)),
        Button("abandon", "Abandon it", start, final=True),
    ]
    app.scenes.open(Dialog(app, "One voyage at a time", text, choices))


class SetOutScene(Page):
    """Choosing a system begins the voyage."""

    title = "Set out"

    def __init__(self, app: App, rank: Rank = Rank.CAPTAIN, seed: int | None = None) -> None:
        super().__init__(app, next(iter(System)).value)
        self.plan = VoyagePlan(rank, own_seed=seed)
        if self.is_locked(self.plan):
            app.notices.add(LOCKED)
            self.plan = VoyagePlan(Rank.CAPTAIN)

    def is_locked(self, plan: VoyagePlan) -> bool:
        records = self.app.store.records
        return plan.own_seed is None and not voyage_records.is_open(records, plan.rank)

    def heading(self) -> tuple[str, str]:
        hull, energy = RANKS[self.plan.rank].hull, RANKS[self.plan.rank].energy
        return self.title, f"You start with {hull} hull, {energy} energy and one system."

    def choices(self) -> dict[VoyagePlan, Button]:
        records, seed, today = self.app.store.records, self.plan.own_seed, date.today()
        found = {}
        for rank in (Rank.CAPTAIN, Rank.ADMIRAL):
            plan, best = VoyagePlan(rank, own_seed=seed), voyage_records.best(records, rank)
            note = "Not yet flown" if best is None else f"Best {best}"
            action = partial(self.choose, plan)
            if seed is not None:
                note = f"Practice, on seed {str(seed)[:10]}"
            elif self.is_locked(plan):
                note, action = "Win as Captain first", partial(self.app.notices.add, LOCKED)
            found[plan] = Button(rank.value, rank.value, action, note=note)
        if seed is None:
            plan, score = VoyagePlan(day=today), voyage_records.score_on(records, today)
            note = "Only your first try is scored"
            if voyage_records.has_tried(records, today):
                note = (
                    "Practice: not scored"
                    if score is None
                    else f"Scored {score}. Now practice only"
                )
            found[plan] = Button("today", "Today's", partial(self.choose, plan), note=note)
        return found

    def choose(self, plan: VoyagePlan) -> None:
        self.plan = plan

    def start(self, system: System) -> None:
        begin(self.app, self.plan, system)

    def update(self, seconds: float) -> bool:
        """Move today's voyage on to the new day at midnight."""
        before = self.plan
        if self.plan.day:
            self.plan = VoyagePlan(day=date.today())
        return self.plan != before

    def buttons(self) -> list[Button]:
        show = partial(routes.HELP.open, self.app, VOYAGE_GAMES[0].name, page="voyage")
        return [Button("help", "Help", show)]

    def keys(self) -> list[Key]:
        return [Key(Command.HELP, partial(self.menu.press, "help")), *super().keys()]

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.place in SYSTEM_KEYS:
            self.menu.press(SYSTEM_KEYS[event.place].value)
        else:
            super().handle(event)

    def draw_body(self, body: Box) -> None:
        body.paragraph(" ".join(words.RUN[1:]), (16, 14))
        body.heading("The voyage")
        places = body.take((70, 50), gap=(8, 0)).grid(len(Rank) + 1, 1, gap=12)
        for (plan, button), box in zip(self.choices().items(), places, strict=False):
            self.menu.draw_button(box, button)
            focused, mark = (
                self.menu.focus == button.id,
                box.part(44, REST, "midright").shift(0, -8),
            )
            if plan == self.plan:
                box.plate(None, theme.YOU, cut=(12, 10), weight=2)
                mark.sprite("tick", 18, theme.VOID if focused else theme.YOU)
            elif self.is_locked(plan):
                mark.sprite("lock", 22, theme.VOID if focused else theme.DIM)
        body.heading("Your first system")
        for system, card in body.each_col(System, 12):
            self._draw_system(card, system)

    def _draw_system(self, card: Box, system: System) -> None:
        focused = self.menu.add(system.value, card, partial(self.start, system), final=True)
        inside = widgets.list_row(card, focused).pad((18, 8), (14, 5))
        picture, name, rule, button = inside.rows((96, 34), (34, 22), REST, (38, 26))
        widgets.button(button, "Set out", focused)
        card.canvas.glow(picture.center, picture.height * 1.8, theme.YOU, 0.35 if focused else 0.12)
        picture.sprite(f"system_{system.value}", picture.height * 0.8, theme.YOU)
        name.caps(system.value, (17, 12))
        name.part(14, REST, "midright").sprite("energy_pip", 18, theme.RISK)
        name.shift(-17).caps(str(SYSTEMS[system].price), 12, theme.RISK, "midright")
        rule.paragraph(SYSTEMS[system].rule, (16, 14), theme.TEXT if focused else theme.DIM)
