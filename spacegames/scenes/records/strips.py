"""The two strips beneath the campaigns: the best voyage, and the Classic games."""

from pygame import FRect

from spacegames.engine.voyage import Rank, Score
from spacegames.games import GAMES
from spacegames.resources import classic_map
from spacegames.scenes.voyage import route
from spacegames.session import progress, voyage_records
from spacegames.storage.records import Records, Result, classic_tally
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import Canvas

BOARDS = [(game, board) for game in GAMES.values() for board in game.kind.classics]
# In a full window and in a compact one.
PADDING, SCORE_WIDTH = ((18, 14), (10, 5)), (200, 170)


def draw_voyage(canvas: Canvas, box: FRect, records: Records) -> None:
    small = canvas.compact
    widgets.panel(canvas, box, theme.WORMHOLE)
    inside = box.inflate(-2 * PADDING[small][0], -2 * PADDING[small][1])
    right = widgets.Column(canvas, widgets.take_right(inside, inside.width - SCORE_WIDTH[small], 0))
    flown = [result for rank in Rank for result in voyage_records.flown(records, rank)]
    best = max(flown, key=lambda result: result.score, default=None)
    score = Score(*best.parts) if best else Score()
    _draw_best(widgets.Column(canvas, inside), best)
    tallies = right.take_foot(22 if small else 26)
    if not small:
        _draw_parts(canvas, right.take_foot(34), score)
    route.draw_stops(
        canvas, right.rest, score.legs, 9 if small else 13, bool(best and not best.won)
    )
    for rank, place in zip(Rank, widgets.side_by_side(tallies, len(Rank), 0), strict=True):
        canvas.text(_tally(records, rank, small), place.center, 14, theme.DIM, "center")


def _draw_best(column: widgets.Column, best: Result | None) -> None:
    canvas, pitch = column.canvas, column.rest.height / 7
    canvas.caps("Best voyage", column.take(2 * pitch).midleft, 12 if canvas.compact else 14)
    figure = f"{best.score:,}" if best else "0"
    canvas.caps(
        figure, column.take(3 * pitch).midleft, 17 if canvas.compact else 28, theme.WORMHOLE
    )
    about = best.mode.title() if best else "None flown yet"
    if best and (day := progress.day_of(best.begun)):
        about += f" · {day.day} {day:%b}"
    canvas.text(about, column.rest.midleft)


def _draw_parts(canvas: Canvas, row: FRect, score: Score) -> None:
    counts = score.legs, score.crates, score.hull, score.turns
    places = widgets.side_by_side(row.inflate(-24, 0), len(counts), 0)
    for (label, points), count, place in zip(score.points.items(), counts, places, strict=True):
        right = canvas.caps(f"{points:+}" if points else "0", place.midleft, 14).right
        words = label.lower().removesuffix("s" * (count == 1))
        words = words if count == abs(points) else f"{count} {words}"
        canvas.text(words, (right + 7, place.centery), 14, theme.DIM)


def _tally(records: Records, rank: Rank, briefly: bool) -> str:
    flown, name = voyage_records.flown(records, rank), rank.value.title()
    if not flown:
        return f"{name}: {'not flown' if voyage_records.is_open(records, rank) else 'locked'}"
    best = f"best {voyage_records.best(records, rank):,}"
    wins = f"{sum(result.won for result in flown)} won of {len(flown)}"
    return f"{name}: {best}" if briefly else f"{name}: {wins} · {best}"


def draw_classic(canvas: Canvas, box: FRect, records: Records) -> None:
    small = canvas.compact
    widgets.panel(canvas, box)
    column = widgets.Column(canvas, box.inflate(-2 * PADDING[small][0], -4))
    column.heading("Classic", "Unaided games")
    for (game, board), place in zip(
        BOARDS, widgets.side_by_side(column.rest, len(BOARDS), 8), strict=True
    ):
        map_id = classic_map(game.name, board.ties).id
        unaided, assisted = (
            classic_tally(records, game.name, map_id, one) for one in (False, True)
        )
        if not small:
            canvas.sprite(board.sprite, (place.left + 18, place.centery - 8), 36)
            place = widgets.take_right(place, place.width - 44)
        lines = widgets.Column(canvas, place)
        canvas.caps(board.title, lines.take(16 if small else 20).midleft, 10 if small else 12)
        tally = f"{unaided.won} of {unaided.played}" if unaided.played else "None yet"
        if unaided.best is not None:
            tally += f" · best {unaided.best if small else game.words.count(unaided.best)}"
        canvas.text(tally, lines.take(20).midleft, 14, theme.DIM)
        bar = lines.take(10 if small else 14).inflate(0, -6 if small else -9)
        canvas.fill(bar, theme.LINE)
        if unaided.won:
            canvas.fill(bar.move_to(width=bar.width * unaided.won / unaided.played), theme.YOU)
        more = f"Assisted {assisted.won} of {assisted.played}"
        more = more if small else f"Streak {unaided.streak} · {more.lower()}"
        canvas.text(more, lines.take(20).midleft, 14, theme.DIM)
