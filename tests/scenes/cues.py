"""Plays a turn, and watches what its cues draw."""

from spacegames.engine.actions import Warp
from spacegames.view.motion import animation, motions
from spacegames.view.motion.animation import Stage

KIT = "hull: 3\nenergy: 4\nsystems: torpedo jump cloak pulse\n"
PASS, EAST = Warp(3, 3), Warp(3, 4)


def galaxy(*rows):
    """The ship is in the third row and column."""
    return KIT + "\n".join(row.ljust(9, "-") for row in (*rows, *[""] * (8 - len(rows)), "D-----E"))


def trench(*rows):
    return KIT + "\n".join(row.ljust(40, "-") for row in (*rows, "-" * 38 + "v"))


def play(player, actions):
    """Make the moves. Gives the view as the last one begins, and a list for what it sounds."""
    for action in actions:
        heard = []
        player.app.audio.play = heard.append
        player.scene.act(action)
    return player.scene.view, heard


def frames(view):
    while not view.animation.settled:
        yield Stage(view.app.window.canvas, view.board, view.tokens(view.animation.state), 0)
        view.update(0.02)


def places_drawn(view, monkeypatch, piece):
    """The squares on which a piece is drawn, frame by frame."""
    drawn = []

    def record(canvas, token, centre, *args, **kwargs):
        if token.piece is piece:
            drawn[-1].append(view.board.square_at(centre))

    for module in (animation, motions):
        monkeypatch.setattr(module, "draw_token", record)
    for stage in frames(view):
        drawn.append([])
        view.animation.draw(stage)
    return drawn
