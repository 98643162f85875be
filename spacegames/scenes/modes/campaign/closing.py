"""The screen that ends a chapter. For the story's last chapter it shows the game's finale."""

from functools import partial

from pygame import Vector2

from spacegames.games import GAMES
from spacegames.scenes.boards.views import VIEWS
from spacegames.scenes.modes.campaign import chart
from spacegames.scenes.play import next_steps
from spacegames.scenes.play.ending import EndingScreen
from spacegames.session import campaign
from spacegames.session.session import Session
from spacegames.shell.app import App
from spacegames.storage.resources import mission_note
from spacegames.ui import effects, theme
from spacegames.ui.box import REST, Box
from spacegames.ui.buttons import Button
from spacegames.ui.canvas import Canvas
from spacegames.ui.effects import ease_in_out, fraction
from spacegames.view.board.light import chapter_light
from spacegames.view.finales.layers import SEEN_FROM, STILL

# The ship's lap of a chapter, in degrees from the left and over the top.
LAP_BEGINS, FIRST_MEDAL, LAST_MEDAL, LAP_ENDS = -60, -20, 200, 250
# As shares of the picture's size.
ORBIT, EMBLEM, MEDAL, SHIP = 0.38, 0.6, 0.045, 0.17


class ClosingScene(EndingScreen):
    """A chapter's picture, closing words and medals, shown over its final board."""

    def __init__(self, app: App, session: Session, chapter: int) -> None:
        super().__init__(app, SEEN_FROM)
        self.session, self.game, self.light = session, session.game.name, chapter_light(chapter)
        everything = campaign.entries(app.store.records, self.game)
        self.is_finale = chapter == campaign.FINALE
        self.clouds = VIEWS[self.game].clouds if self.is_finale else self.light.clouds
        its_own = [one for one in everything if one.chapter == chapter]
        self.entries = campaign.story(everything) if self.is_finale else its_own
        # The finale also points on to the missions that come after it.
        self.in_sight = everything if self.is_finale else its_own

    def choices(self) -> list[Button]:
        found = [
            next_steps.after_a_mission(self.app, self.session),
            next_steps.missions_button(self.app, self.game),
            Button("final_board", "Final board", self.close),
        ]
        if not self.app.settings.reduced_motion:
            found.append(Button("replay", "Replay", partial(self.play_from, 0)))
        return found

    def draw(self, canvas: Canvas) -> None:
        canvas.cached_background(self.clouds, partial(canvas.nebula, self.clouds))
        _, column, picture = Box(canvas).cols((56, 14), (470, 430), REST)
        self.draw_picture(picture, self.age)
        column = column.pad(0, (40, 8))
        self.draw_words(column)
        if self.age >= STILL:
            cells = column.take_foot((96, 64)).grid(2, 2)
            for choice, cell in zip(self.choices(), cells, strict=False):
                self.buttons.draw_button(cell.inflate(-6, -6), choice)
            self.draw_figures(column)

    def draw_picture(self, area: Box, seconds: float) -> None:
        if self.is_finale:
            VIEWS[self.game].draw_finale(area.canvas, area, seconds)
        else:
            self._draw_lap(area.canvas, area, ease_in_out(fraction(seconds, SEEN_FROM, STILL)))

    def _draw_lap(self, canvas: Canvas, area: Box, flown: float) -> None:
        """Draw the ship going round the chapter's emblem, lighting each medal as it passes."""
        size, centre, tint = min(area.size), Vector2(area.center), self.light.tint
        reached = LAP_BEGINS + (LAP_ENDS - LAP_BEGINS) * flown

        def on_orbit(degrees: float) -> Vector2:
            return centre + Vector2(-size * ORBIT, 0).rotate(degrees)

        canvas.glow(centre, size, tint, 0.5)
        canvas.sprite(chart.emblem_of(self.entries[0]), centre, size * EMBLEM)
        for behind in range(LAP_BEGINS, round(reached), 2):
            canvas.line(on_orbit(behind), on_orbit(behind + 2), tint, 3)
        pitch = (LAST_MEDAL - FIRST_MEDAL) / max(1, len(self.entries) - 1)
        for number, entry in enumerate(self.entries):
            degrees = FIRST_MEDAL + pitch * number
            canvas.circle(on_orbit(degrees), 4, tint)
            if reached > degrees:
                chart.draw_medal(canvas, on_orbit(degrees), size * MEDAL, entry)
                spread = fraction(reached, degrees, degrees + LAP_ENDS - LAST_MEDAL)
                effects.firework(canvas, on_orbit(degrees), size * MEDAL * 3, tint, spread)
        ship = GAMES[self.game].kind.player.sprite
        canvas.sprite(ship, on_orbit(reached), size * SHIP, round((90 - reached) / 3) * 3)

    def draw_words(self, column: Box) -> None:
        last = self.entries[-1]
        game, words = GAMES[self.game], last.map.chapter.split()
        label = f"Chapter {last.chapter + 1} complete"
        heading = (" ".join(words[: len(words) // 2]), " ".join(words[len(words) // 2 :]))
        if self.is_finale:
            whole = campaign.won(self.entries) == len(self.entries)
            label = f"{game.kind.title} {'complete' if whole else 'finale'}"
        column.take((40, 8)).part(96, 3, "bottomleft").shift(0, -3).fill(theme.RISK)
        column.take((38, 22)).caps(label, 12, theme.RISK, spacing=1)
        for line in game.words.finale if self.is_finale else heading:
            column.take((62, 38)).caps(line, (46, 28))
        column.take((12, 4))
        column.paragraph(mission_note(last.map, "closing"), (16, 14))
        column.take((24, 8))

    def draw_figures(self, column: Box) -> None:
        inside = column.pad(0, (12, 4)).panel().pad(20, (12, 6))
        figures, medals, foot = inside.rows(inside.height * 4 / 9 + 1, inside.height / 3, REST)
        won = [entry for entry in self.entries if entry.medal]
        scores = [
            ("Missions", str(len(won))),
            (f"{GAMES[self.game].words.unit}s", str(sum(entry.best or 0 for entry in won))),
            ("Total par", str(sum(entry.par for entry in won))),
        ]
        for (name, figure), cell in figures.each_col(scores):
            colour = theme.RISK if name == scores[-1][0] else theme.TEXT
            cell.shift(0, -10).caps(figure, (28, 21), colour, "center")
            cell.shift(0, (18, 14)).caps(name, 10, theme.DIM, "center")
        medals.shift(0, -1).rule()
        for medal, cell in medals.shift(0, 2).each_col((3, 2, 1), gap=12):
            cell.shift(-18).sprite(f"medal_{medal}", 32)
            cell.shift(cell.width / 2 + 6).caps(str(sum(one.medal == medal for one in won)), 21)
        foot.text(self._still_to_do(), theme.DIM, "center")

    def _still_to_do(self) -> str:
        unwon = len(self.in_sight) - campaign.won(self.in_sight)
        stars = sum(entry.medal < 3 for entry in self.in_sight)
        count, thing = (unwon, "mission") if unwon else (stars, "star")
        if not count:
            return "Every star is yours."
        return f"{count} {thing}{' is' if count == 1 else 's are'} still out there."
