"""One game's card on the page of records: its medals by chapter, and its puzzles."""

from pygame import FRect, Vector2

from spacegames.analysis.generator import DIFFICULTIES
from spacegames.engine.maps import KINDS
from spacegames.scenes.play.light import chapter_light
from spacegames.scenes.play.view import view_class
from spacegames.session import campaign, puzzles
from spacegames.session.campaign import Entry
from spacegames.storage.records import Records
from spacegames.ui import art, theme, widgets
from spacegames.ui.canvas import Canvas

# In a full window and in a compact one.
PADDING, HEAD = (18, 10), (96, 34)
POSTER_WIDTH, NAME_WIDTH, MEDAL_PITCH = 176, 164, 25


def draw(canvas: Canvas, card: FRect, records: Records, game: str) -> None:
    small, entries = canvas.compact, campaign.entries(records, game)
    widgets.panel(canvas, card, view_class(game).accent)
    column = widgets.Column(canvas, card.inflate(-2 * PADDING[small], 0))
    head, foot = column.take(HEAD[small]), column.take_foot(42 if small else 36)
    if small:
        canvas.caps(KINDS[game].title, head.move(0, 3).midleft, 12)
        tally = f"{campaign.won(entries)} of {len(entries)}"
        canvas.caps(tally, head.move(0, 3).midright, 12, view_class(game).accent, "midright")
    else:
        _draw_head(canvas, card, head, entries)
    chapters = campaign.by_chapter(entries)
    pitch = (column.rest.height - 4) / len(chapters)
    column.take(4)
    for chapter in chapters:
        _draw_chapter(canvas, column.take(pitch), chapter)
    solved = puzzles.solved(records, game)
    counts = (", " if small else " · ").join(f"{solved[one]} {one}" for one in DIFFICULTIES)
    if small:
        widgets.Column(canvas, foot).heading("Puzzles solved")
        canvas.text(counts, (foot.left, foot.bottom - 13), 14, theme.DIM)
    else:
        canvas.fill(FRect(foot.topleft, (foot.width, 1)), theme.LINE)
        canvas.text("Puzzles solved", foot.midleft)
        canvas.text(counts, foot.midright, 14, theme.DIM, "midright")


def _draw_head(canvas: Canvas, card: FRect, head: FRect, entries: list[Entry]) -> None:
    game = entries[0].map.game
    place = FRect(card.right - POSTER_WIDTH - 1, card.top + 1, POSTER_WIDTH, head.height)
    canvas.blit(art.vignette(f"poster_{game}", canvas.pixels(place).size), place.topleft, "topleft")
    canvas.caps(KINDS[game].title, head.move(0, -16).midleft, 17)
    line = head.centery + 22
    right = canvas.caps(
        str(campaign.won(entries)), (head.left, line), 28, view_class(game).accent
    ).right
    canvas.caps(f"of {len(entries)} won", (right + 8, line + 8), 12, theme.DIM)


def _draw_chapter(canvas: Canvas, row: FRect, chapter: list[Entry]) -> None:
    """A compact window has room for the medals, and not for the name."""
    tint, left = chapter_light(chapter[0].chapter).tint, row.left + 10
    canvas.fill(FRect(row.left, row.centery - 7, 3, 14), tint)
    if not canvas.compact:
        ink = theme.TEXT if any(entry.is_open for entry in chapter) else theme.DIM
        canvas.text(chapter[0].map.chapter, (left, row.centery), 14, ink, room=NAME_WIDTH - 10)
        left = row.left + NAME_WIDTH
    pitch = min(MEDAL_PITCH, row.height, (row.right - left) / max(8, len(chapter)))
    for number, entry in enumerate(chapter):
        at = Vector2(left + pitch * (number + 0.5), row.centery)
        if entry.medal:
            canvas.sprite(f"medal_{entry.medal}", at, pitch)
        elif entry.is_open:
            canvas.circle(at, pitch * 0.38, tint, 2)
        else:
            canvas.sprite("lock", at, pitch * 0.7, tint=theme.BORDER)
