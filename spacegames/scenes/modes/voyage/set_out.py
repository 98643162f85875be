"""The screen before a voyage, where the player picks a rank, a first system and perhaps a seed."""

from datetime import date
from functools import partial

from pygame import Vector2

from spacegames.engine.equipment.kit import SYSTEMS, Module, System
from spacegames.engine.voyage.ranks import RANKS, Rank
from spacegames.games import VOYAGE_GAMES
from spacegames.scenes.boards import guide_cards
from spacegames.scenes.modes.voyage import pictures, report
from spacegames.session import voyage_records
from spacegames.session.voyage import Voyage, VoyagePlan
from spacegames.shell import sharing, to
from spacegames.shell.app import App
from spacegames.shell.dialog import Dialog, Prompt
from spacegames.shell.screen import Key, Screen
from spacegames.storage.voyages import system_on
from spacegames.ui import clipboard, theme, widgets
from spacegames.ui.box import REST, Box
from spacegames.ui.buttons import ARROWS, Button
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import SYSTEM_KEYS, Command
from spacegames.ui.inputs import Input, Press
from spacegames.view.hud import kit_widgets
from spacegames.wording import shared_voyage
from spacegames.wording import voyage as words
from spacegames.wording.guide import diagram_of, system_at_work
from spacegames.wording.shared_voyage import LONGEST_SEED

LADDER, FIRST_GAME = list(Rank), VOYAGE_GAMES[0]
SET_OUT = "set_out"


def begin(app: App, plan: VoyagePlan, system: System) -> None:
    """Begin a voyage. If another is under way, ask before giving that one up."""

    def start() -> None:
        app.go(to.Onward(Voyage.begin(app.store, plan, system)))

    old = Voyage.resumed(app.store)
    if old is None or old.save.finished:
        start()
        return
    text = [f"Your voyage at leg {old.save.leg + 1} would end now, with your score so far."]
    if old.settled:
        text = ["Your last voyage is over and scored, but you have not seen its summary."]
    choices = [
        Button("continue", "Continue that one", partial(app.go, to.SavedVoyage())),
        Button("abandon", "Abandon it", start, final=True),
    ]
    app.scenes.open(Dialog(app, "One voyage at a time", text, choices))


class SetOutScene(Screen):
    """The arrows pick the rank and the system, and Enter sets out. Tab goes through the buttons."""

    music = "title"

    def __init__(
        self,
        app: App,
        rank: Rank | None = None,
        seed: int | None = None,
        system: System | None = None,
    ) -> None:
        """With no rank or system, it offers those of the last voyage, or Cadet to a newcomer."""
        super().__init__(app, SET_OUT)
        last, records = app.store.voyage, app.store.records
        self.won, self.open = voyage_records.won_ranks(records), voyage_records.open_ranks(records)
        self.plan, self.system = VoyagePlan(own_seed=seed), system or System.TORPEDO
        has_flown = last or any(map(voyage_records.is_voyage, records.values()))
        if last:
            self.system = system or last.first_system
            rank = rank or (last.rank if last.rank in self.open else None)
        self.choose_plan(
            self.plan._replace(rank=rank or (Rank.CAPTAIN if has_flown else Rank.CADET))
        )
        if self.is_locked(self.plan.rank):
            app.notices.add(words.locked(self.plan.rank))
            self.plan = VoyagePlan()

    def is_locked(self, rank: Rank) -> bool:
        """Return whether a rank is shut. Practice on a seed may have any."""
        return rank not in self.open and self.plan.own_seed is None

    def choose_plan(self, plan: VoyagePlan) -> None:
        """Choose a voyage. Today's boards are not for practice until the scored try is taken."""
        self.plan = plan
        if plan.previews_today(self.app.store.records):
            self.choose_today()

    def choose_rank(self, rank: Rank) -> None:
        """Choose a rank. One that is locked can be looked at, but not flown."""
        self.choose_plan(self.plan._replace(rank=rank, day=None))
        self.buttons.focus = SET_OUT

    def choose_system(self, system: System) -> None:
        self.system, self.plan = system, self.plan._replace(day=None)
        self.buttons.focus = SET_OUT

    def step(self, across: int, down: int) -> None:
        self.app.audio.play("tick")
        if across:
            self.choose_rank(LADDER[(LADDER.index(self.plan.rank) + across) % len(LADDER)])
        else:
            self.choose_system(list(System)[(list(System).index(self.system) + down) % len(System)])

    def choose_today(self) -> None:
        self.plan, self.system = VoyagePlan(day=date.today()), system_on(date.today())
        self.buttons.focus = SET_OUT

    def choose_seed(self, text: str) -> None:
        """Take a typed seed or a copied result. With no text, go back to a fresh voyage."""
        self.buttons.focus = SET_OUT
        if not text.strip():
            self.plan = VoyagePlan(self.plan.rank)
            return
        try:
            found = shared_voyage.read_seed(text)
        except ValueError as fault:
            self.app.notices.add(str(fault))
            return
        self.system = found.system or self.system
        self.choose_plan(VoyagePlan(found.rank or self.plan.rank, own_seed=found.seed))
        if found.earlier_rules:
            self.app.notices.add(shared_voyage.EARLIER_RULES)

    def paste(self) -> None:
        if text := clipboard.get().strip():
            self.choose_seed(text)
        else:
            self.app.notices.add("The clipboard holds no text. Copy a seed or a result first.")

    def start(self) -> None:
        if self.is_locked(self.plan.rank):
            self.app.notices.add(words.locked(self.plan.rank))
        else:
            begin(self.app, self.plan, self.system)

    def update(self, seconds: float) -> bool:
        """Move today's voyage on to the new day at midnight."""
        if stale := self.plan.day not in (None, date.today()):
            self.choose_today()
        return stale

    def foot_buttons(self) -> list[Button]:
        app, today = self.app, Button("today", "Today's voyage", self.choose_today)
        if self.plan.day:
            today = Button("today", "Fresh voyage", partial(self.choose_seed, ""))
            if entry := voyage_records.entry_on(app.store, self.plan.day):
                copy = partial(sharing.copy_text, app, shared_voyage.shared(entry))
                today = Button("today", "Copy result", copy)
        return [
            Button("back", "Back", self.close),
            Button("logbook", "Logbook", partial(app.go, to.Logbook())),
            Button("seed", "Seed...", lambda: app.scenes.open(SeedPrompt(self))),
            today,
        ]

    def next_button(self) -> None:
        self.buttons.step_among([SET_OUT, *(button.id for button in reversed(self.foot_buttons()))])

    def keys(self) -> list[Key]:
        arrows = (
            Key(key, partial(self.step, *way), "Rank" if way[0] else "System")
            for key, way in ARROWS.items()
        )
        return [
            *arrows,
            Key(Command.NEXT, self.next_button, "Button"),
            Key(Command.CONFIRM, None, "Press"),
            Key(Command.PASTE, self.paste),
            Key(Command.LOGBOOK, partial(self.app.go, to.Logbook())),
            *super().keys(),
            Key(
                Command.HELP,
                partial(self.app.go, to.Help(FIRST_GAME.name, page="voyage")),
                "Help",
            ),
        ]

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.place in SYSTEM_KEYS:
            self.choose_system(SYSTEM_KEYS[event.place])
            return
        super().handle(event)
        # The pointer may rest on a rank or a system, and Enter must still set out.
        if self.buttons.focus not in [button.id for button in self.foot_buttons()]:
            self.buttons.focus = SET_OUT

    def draw(self, canvas: Canvas) -> None:
        canvas.cached_background("set out", partial(canvas.nebula, pictures.DEPARTURE_CLOUDS))
        art, body, buttons, foot = Box(canvas).rows(REST, (276, 222), (80, 48), (42, 28))
        pictures.draw_departure(art)
        title = art.pad((32, 12), (32, 10))
        title.take((66, 34)).caps("Voyage", (50, 28))
        title.take((30, 20)).text("Two ships. Nine legs. One try.", theme.YOU, size=(18, 14))
        ranks, systems = body.pad((32, 8)).cols((536, 320), REST, gap=(16, 6))
        self._draw_ranks(ranks.panel(theme.RISK).pad((20, 10), (4, 2)))
        self._draw_systems(systems.panel(theme.YOU).pad((20, 10), (4, 2)))
        others, go = buttons.pad((32, 8), (12, 6)).cols(REST, (320, 170), gap=(24, 8))
        focused = self.buttons.add(SET_OUT, go, self.start, final=True)
        go.plate(theme.YOU if focused else theme.RAISED, theme.YOU, cut=(16, 8), weight=2)
        label, icon = ("Locked", "lock") if self.is_locked(self.plan.rank) else ("Set out", "arrow")
        ink = theme.VOID if focused else theme.TEXT
        go.shift(-14).caps(label, (21, 14), ink, "center")
        go.shift((84, 52)).sprite(icon, (24, 16), ink)
        self.buttons.draw_row(
            others.part((648, others.width), (44, 34), "midleft"), self.foot_buttons()
        )
        self.draw_keys(foot.pad((32, 10)))

    def _draw_ranks(self, box: Box) -> None:
        rank = self.plan.rank
        box.heading("Rank", f"{len(self.won)} of {len(LADDER)} won", theme.RISK)
        steps = box.take((150, 94), gap=(12, 6))
        for number, column in steps.each_col(range(len(LADDER)), (8, 4)):
            height = steps.height * (0.5 + number * 0.065) + steps.pick((0, 6))
            self._draw_step(column.part(REST, height, "midbottom"), LADDER[number])
        box.take((28, 20)).caps(RANKS[rank].title, (21, 14))
        box.paragraph(RANKS[rank].adds, (16, 14))
        box.paragraph(self._note(), colour=theme.RISK)

    def _note(self) -> str:
        """Return what flying the chosen voyage would count for."""
        (rank, day, seed), records = self.plan, self.app.store.records
        if seed is not None:
            return f"Practice on seed {str(seed)[:LONGEST_SEED]}. It sets no record."
        if day and (score := voyage_records.score_on(records, day)) is not None:
            return f"You scored {score:,} today. Another try is practice."
        if day and voyage_records.has_tried(records, day):
            return "You have had today's first try. Another is practice."
        if day:
            return "The same for everyone today. Only your first try is scored."
        if self.is_locked(rank):
            return words.locked(rank)
        best = voyage_records.best(records, rank)
        goal = "" if rank in (*self.won, Rank.CADET, LADDER[-1]) else "Win to open the next rank."
        return goal if best is None else f"Your best is {best:,}. {goal}"

    def _draw_step(self, step: Box, rank: Rank) -> None:
        self.buttons.add(rank.value, step, partial(self.choose_rank, rank))
        won, chosen, locked = rank in self.won, rank is self.plan.rank, self.is_locked(rank)
        tint = theme.RISK if won else report.LOCKED if locked else theme.TEXT
        edge = theme.YOU if chosen else theme.mixed(theme.PANEL, tint, 0.5)
        step.plate(theme.mixed(theme.PANEL, edge, 0.22), edge, cut=(8, 5), weight=1 + chosen)
        if chosen:
            tip = [
                Vector2(step.midbottom) + way for way in ((-8, 0), (8, 0), (0, step.pick((8, 5))))
            ]
            step.canvas.polygon(tip, theme.YOU)
        inside, stars = step.pad(3, (6, 3)), report.stars_of(rank)
        inside.take((40, 26)).sprite(report.badge_of(rank), (40, 26), tint)
        for count in (stars,) if stars < 4 else (stars - 2, 2):
            report.draw_stars(inside.take((18, 11)), count, tint)
        if won or locked:
            mark = inside.part(REST, (18, 14), "midbottom")
            mark.sprite("tick" if won else "lock", (16, 12), theme.GOAL if won else tint)

    def _draw_systems(self, box: Box) -> None:
        choices, about = box.rows(REST, (16, 8))[0].cols((204, 142), REST, gap=(20, 8))
        choices.heading("Today's system" if self.plan.day else "First system")
        for system, row in choices.each_row(System, (6, 3)):
            self.buttons.add(system.value, row, partial(self.choose_system, system))
            chosen = system is self.system
            icon, name, pip = widgets.list_row(row, chosen).cols((54, 30), REST, (26, 16))
            icon.sprite(f"system_{system.value}", (32, 22), theme.TEXT if chosen else theme.YOU)
            name.caps(system.value, (14, 10))
            name.caps(str(SYSTEMS[system].price), (12, 10), theme.RISK, "midright")
            pip.shift(-3).sprite("energy_pip", (18, 14), theme.RISK)
        about.take((36, 26)).shift(0, (3, 2)).text(SYSTEMS[self.system].rule, size=(16, 14))
        card = system_at_work(self.system)
        board = guide_cards.board_in(about.take((102, 72)), card, FIRST_GAME.kind.first)
        guide_cards.draw_before(
            box.canvas, board, FIRST_GAME, diagram_of(card, FIRST_GAME.kind, FIRST_GAME.engine)
        )
        about.heading("Modules to find")
        for module, row in about.each_row(one for one in Module if one.system is self.system):
            socket, text = row.cols((30, 28), REST, gap=8)
            kit_widgets.draw_socket(socket, module.sprite, theme.YOU)
            about_it = f"{module.value.title()}: {module.rule}"
            height = box.canvas.paragraph_height(about_it, text.width)
            text.part(REST, height).paragraph(about_it, colour=theme.DIM)


class SeedPrompt(Prompt):
    """Asks for a seed. It has a button for each digit, so that a pad can give one too."""

    width = 520

    def __init__(self, scene: SetOutScene) -> None:
        text = ["Type a seed, or paste a friend's result. Leave it empty for a fresh voyage."]
        super().__init__(scene.app, "Fly a seed", text, scene.choose_seed, LONGEST_SEED)
        self.scene, self.buttons.focus = scene, "ok"

    def paste(self) -> None:
        self.choose(self.scene.paste)

    def erase(self) -> None:
        self.field.all_selected = True
        self.field.insert("")

    def handle(self, event: Input) -> None:
        match event:
            case Press(Command.PASTE):
                self.paste()
            case Press(command) if command in ARROWS and self.app.controls.using_pad:
                self.buttons.handle(event)
            case _:
                super().handle(event)

    def field_height(self) -> float:
        return self.field.height + 44

    def draw_field(self, box: Box) -> None:
        field, _, keypad = box.rows(self.field.height, 8, REST)
        self.field.draw(field)
        digits = (Button(one, one, partial(self.field.insert, one)) for one in "1234567890")
        others = Button("erase", "Clear", self.erase), Button("paste", "Paste", self.paste)
        self.buttons.draw_row(keypad, [*digits, *others], gap=3)
