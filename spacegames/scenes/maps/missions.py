"""The mission screen: a chapter at a time, with thumbnails and medals."""

from functools import partial
from itertools import groupby

from pygame import FRect

from spacegames.engine.maps import GameMap
from spacegames.modes import MISSION
from spacegames.resources import missions
from spacegames.scenes.app import App
from spacegames.scenes.maps.cards import draw_card, grid_of_cards
from spacegames.scenes.page import Page
from spacegames.scenes.play import starting
from spacegames.session.progress import MEDAL_NAMES, crates, medals, open_missions
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import Canvas
from spacegames.ui.menu import Button

PER_SHEET = 8


class MissionsScene(Page):
    more = "Chapter"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game, self.missions = game, missions(game)
        chapters = (list(group) for _, group in groupby(self.missions, lambda one: one.chapter))
        self.pages = [
            chapter[first : first + PER_SHEET]
            for chapter in chapters
            for first in range(0, len(chapter), PER_SHEET)
        ]
        self.sheets = len(self.pages)
        self.medals = medals(app.store.records, game, MISSION)
        self._turn_to_next()

    def _turn_to_next(self) -> None:
        upcoming = next(
            (one for one in self.missions if one.id not in self.medals), self.missions[0]
        )
        self.sheet = next(number for number, page in enumerate(self.pages) if upcoming in page)
        self.menu.reset(upcoming.id)

    def uncovered(self) -> None:
        before, self.medals = self.medals, medals(self.app.store.records, self.game, MISSION)
        if self.medals.keys() != before.keys():
            self._turn_to_next()

    def heading(self) -> tuple[str, str]:
        cleared = sum(mission.id in self.medals for mission in self.missions)
        chapter = self.pages[self.sheet][0].chapter or "Missions"
        return chapter, f"{cleared} of {len(self.missions)} won"

    def buttons(self) -> list[Button]:
        return [Button("earlier", "Earlier", partial(self.turn_sheet, -1))] if self.sheet else []

    def start(self, mission: GameMap) -> None:
        starting.new_game(self.app, mission, MISSION, favour_resume=True)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        column = widgets.Column(canvas, body)
        self._draw_medal_key(canvas, column.take_foot(26 if canvas.compact else 40))
        unlocked = open_missions(self.missions, self.medals)
        taken = crates(self.app.store.records, self.game, MISSION)
        for mission, card in zip(self.pages[self.sheet], grid_of_cards(column.rest), strict=False):
            number = f"{self.missions.index(mission) + 1:02}"
            if mission in unlocked:
                focused = self.menu.add(mission.id, card, partial(self.start, mission))
                medal, crate = self.medals.get(mission.id, 0), mission.id in taken
                draw_card(canvas, card, mission, focused, number, medal, crate)
            else:
                canvas.plate(card, theme.faded(theme.VOID, 0.4), theme.LINE, cut=12)
                canvas.caps(number, card.move(0, -14).center, 21, theme.DIM, "center")
                canvas.text("Win more to open", card.move(0, 18).center, 14, theme.DIM, "center")

    def _draw_medal_key(self, canvas: Canvas, row: FRect) -> None:
        x, y = row.left, row.bottom - 10
        for medal, name in MEDAL_NAMES.items():
            canvas.sprite(f"medal_{medal}", (x + 11, y), 22)
            x = canvas.text(name, (x + 28, y), 14, theme.DIM).right + 24
