"""The themes of daring galaxies: which enemies each adds, and where they stand (V15)."""

from spacegames.analysis.voyage.legs import Choose, Theme
from spacegames.engine.grid import Grid, Square, distance, within
from spacegames.engine.trek.state import EARTH


def _cargo(grid: Grid) -> Square:
    """Return the sector of the dilithium, or of the flagship that holds it."""
    return grid.find("DB")[0]


def across_the_way(choose: Choose, grid: Grid) -> list[Square]:
    """Return a straight line that lies across the ship's way home, just past the dilithium."""
    ship, earth, cargo = grid.find("U")[0], grid.find(EARTH)[0], _cargo(grid)
    lines = [
        [
            at
            for at in within(cargo, 8, grid)
            if rows * (at.row - cargo.row) + cols * (at.col - cargo.col) == beyond
        ]
        for rows, cols in ((1, 0), (0, 1), (1, 1), (1, -1))
        for beyond in (-2, -1, 1, 2)
    ]
    return max(
        lines,
        key=lambda line: (
            sum(distance(at, ship) > 2 and at != earth for at in line)
            - min((distance(at, earth) for at in line), default=9) / 2
            + choose(range(2))
        ),
    )


def in_a_huddle(choose: Choose, grid: Grid) -> list[Square]:
    """Return a block of sectors between the dilithium and Earth."""
    cargo, earth = _cargo(grid), grid.find(EARTH)[0]
    centre = choose(
        [
            at
            for at in within(cargo, 2, grid)
            if distance(at, earth) <= max(2, distance(cargo, earth) - 1)
        ]
    )
    return [centre, *within(centre, 1, grid)]


def chequered_round_home(_: Choose, grid: Grid) -> list[Square]:
    """Return every other sector of the galaxy's corner that holds Earth."""
    return [at for at in within(grid.find(EARTH)[0], 4, grid) if (at.row + at.col) % 2]


def ring_round_the_cargo(_: Choose, grid: Grid) -> list[Square]:
    cargo = _cargo(grid)
    return [
        at for at in within(cargo, 3, grid) if distance(at, cargo) > 1 and (at.row + at.col) % 2
    ]


def ring_round_home(_: Choose, grid: Grid) -> list[Square]:
    earth = grid.find(EARTH)[0]
    return [at for at in within(earth, 2, grid) if distance(at, earth) == 2]


# The levels are for legs 4, 5, 7 and 8. A crowd gives much energy, so a jam needs fewer enemies.
THEMES = (
    Theme("Gun line", ("KKKKKZZ%%", "KKKKKKZZ%%", "KKKKKKZZZ%%", "KKK"), across_the_way),
    Theme(
        "Minefield",
        ("!!!!!!!ZKK%", "!!!!!!!!ZZKK%", "!!!!!!!!!ZZKK%", "!!!!"),
        chequered_round_home,
    ),
    Theme("Rift storm", ("%%%%%ZKK", "%%%%%%ZZKK", "%%%%%%%ZZKK", "%%"), ring_round_the_cargo),
    Theme("Wolf pack", ("ZZZ%", "ZZZK%", "ZZZK!%"), in_a_huddle, jammed=True),
    Theme("Dead air", ("KK!%", "ZKK!%", "ZKK!!%"), ring_round_the_cargo, jammed=True),
    Theme(
        "Blockade", ("ZZKK%", "ZZKK!%", "ZZKK!%"), ring_round_home, jammed=True, for_admirals=True
    ),
)
