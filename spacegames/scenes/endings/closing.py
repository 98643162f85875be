"""The end of a chapter. That of the last chapter is the campaign's finale."""

from functools import partial

from pygame import FRect, Vector2

from spacegames.games import GAMES
from spacegames.resources import mission_note
from spacegames.scenes import chart
from spacegames.scenes.app import App
from spacegames.scenes.endings.layers import SEEN_FROM, STILL
from spacegames.scenes.endings.screen import EndingScreen, draw_scores
from spacegames.scenes.play import next_steps
from spacegames.scenes.play.light import chapter_light
from spacegames.scenes.play.view import view_class
from spacegames.session import campaign
from spacegames.session.session import Session
from spacegames.ui import effects, theme, widgets
from spacegames.ui.box import Box
from spacegames.ui.canvas import Canvas
from spacegames.ui.effects import ease_in_out, part
from spacegames.ui.menu import Button

# The ship's lap of a chapter, in degrees from the left and over the top.
LAP_BEGINS, FIRST_MEDAL, LAST_MEDAL, LAP_ENDS = -60, -20, 200, 250
# As shares of the picture's size.
ORBIT, EMBLEM, MEDAL, SHIP = 0.38, 0.6, 0.045, 0.17


class ClosingScene(EndingScreen):
    """It opens over the final board of the mission that earned it."""

    def __init__(self, app: App, session: Session, chapter: int) -> None:
        super().__init__(app, SEEN_FROM)
        self.session, self.game, self.light = session, session.game.name, chapter_light(chapter)
        everything = campaign.entries(app.store.records, self.game)
        self.is_finale = chapter == everything[-1].chapter
        self.clouds = view_class(self.game).clouds if self.is_finale else self.light.clouds
        self.entries = [one for one in everything if self.is_finale or one.chapter == chapter]

    def choices(self) -> list[Button]:
        found = [
            next_steps.after_a_mission(self.app, self.session),
            next_steps.missions_button(self.app, self.game),
            Button("final_board", "Final board", self.close),
        ]
        if not self.app.settings.reduced_motion:
            found.append(Button("replay", "Replay", partial(self.play_from, 0)))
        return found

    def draw_picture(self, canvas: Canvas, area: FRect, seconds: float) -> None:
        if self.is_finale:
            view_class(self.game).draw_finale(canvas, area, seconds)
        else:
            self._draw_lap(canvas, area, ease_in_out(part(seconds, SEEN_FROM, STILL)))

    def _draw_lap(self, canvas: Canvas, area: FRect, flown: float) -> None:
        """The ship goes once round the chapter's emblem, and lights each medal as it passes."""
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
                spread = part(reached, degrees, degrees + LAP_ENDS - LAST_MEDAL)
                effects.firework(canvas, on_orbit(degrees), size * MEDAL * 3, tint, spread)
        ship = GAMES[self.game].kind.player.sprite
        canvas.sprite(ship, on_orbit(reached), size * SHIP, round((90 - reached) / 3) * 3)

    def draw_words(self, column: Box) -> None:
        canvas, small, last = column.canvas, column.canvas.compact, self.entries[-1]
        game, words = GAMES[self.game], last.map.chapter.split()
        label = f"Chapter {last.chapter + 1} complete"
        heading = (" ".join(words[: len(words) // 2]), " ".join(words[len(words) // 2 :]))
        if self.is_finale:
            whole = campaign.won(self.entries) == len(self.entries)
            label = f"{game.kind.title} {'complete' if whole else 'finale'}"
        canvas.fill(
            FRect(column.take(8 if small else 40).move(0, -6).bottomleft, (96, 3)), theme.RISK
        )
        canvas.caps(label, column.take(22 if small else 38).midleft, 12, theme.RISK, spacing=1)
        for line in game.words.finale if self.is_finale else heading:
            canvas.caps(line, column.take(38 if small else 62).midleft, 28 if small else 46)
        column.take(4 if small else 12)
        column.paragraph(mission_note(last.map, "closing"), 14 if small else 16)
        column.take(8 if small else 24)

    def draw_figures(self, column: Box) -> None:
        canvas, small = column.canvas, column.canvas.compact
        box = column.inflate(0, -8 if small else -24)
        Box(canvas, box).panel()
        inside = Box(canvas, box.inflate(-40, -12 if small else -24))
        won, pitch = [entry for entry in self.entries if entry.medal], inside.height / 9
        scores = [
            ("Missions", str(len(won))),
            (f"{GAMES[self.game].words.unit}s", str(sum(entry.best or 0 for entry in won))),
            ("Total par", str(sum(entry.par for entry in won))),
        ]
        draw_scores(canvas, inside.take(4 * pitch), scores, 21 if small else 28)
        canvas.fill(inside.take(1), theme.LINE)
        for medal, place in zip(
            (3, 2, 1), widgets.side_by_side(inside.take(3 * pitch), 3), strict=True
        ):
            canvas.sprite(f"medal_{medal}", place.move(-18, 2).center, 32)
            count = sum(entry.medal == medal for entry in won)
            canvas.caps(str(count), place.move(6, 2).center, 21)
        canvas.text(self._still_to_do(), inside.center, 14, theme.DIM, "center")

    def _still_to_do(self) -> str:
        unwon = len(self.entries) - campaign.won(self.entries)
        stars = sum(entry.medal < 3 for entry in self.entries)
        count, thing = (unwon, "mission") if unwon else (stars, "star")
        if not count:
            return "Every star is yours."
        return f"{count} {thing}{' is' if count == 1 else 's are'} still out there."
