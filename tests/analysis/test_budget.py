"""Heavy boards are bounded by counted work. The times are in scripts/benchmarks/heavy.py."""

import sys

import pytest

from spacegames import Fly
from spacegames.analysis import jobs, solver
from spacegames.analysis.budget import TooBig
from spacegames.analysis.jobs import finish
from spacegames.analysis.odds import odds_of
from spacegames.analysis.positions import Graph
from spacegames.analysis.solver import NoSolution, Solver
from spacegames.analysis.trench.model import MODEL
from spacegames.cli import check
from spacegames.maptext.one_map import read_map
from tests.engine.boards import galaxy_text


def trench(letter):
    """The largest trench, full of one piece beyond Luke's corner."""
    rows = ["-" * 8 + letter * 52] * 15
    rows[7] = "X" + rows[7][1:-2] + "v-"
    return MODEL.rules.start(read_map("\n".join(rows)))


def steps(job):
    return sum(1 for _ in job)


def test_a_search_that_runs_out_of_work_does_not_know_and_is_not_repeated():
    search, start = Solver(MODEL, max_work=5000), trench("G")
    assert steps(search.solve(start)) < 100
    assert steps(search.solve(start)) == 0
    assert finish(search.solve(start)) is NoSolution.UNKNOWN


def test_the_same_work_buys_fewer_states_among_more_enemies():
    start = trench("G")
    hunted = start._replace(enemies=trench("T").enemies[-40:])
    light, heavy = (steps(Solver(MODEL, 1000, 20_000).solve(state)) for state in (start, hunted))
    assert heavy < light / 2


def test_a_dropped_search_is_freed_by_the_next_but_never_by_a_small_one(monkeypatch):
    monkeypatch.setattr(solver, "FEW_STATES", 50)
    jobs.unfreed.clear()
    dropped = Solver(MODEL).solve(trench("G"))
    for _ in range(100):
        next(dropped)
    dropped.close()
    finish(Solver(MODEL, max_states=50).solve(trench("-")))
    assert any(jobs.unfreed)
    next(Solver(MODEL).solve(trench("-")))
    assert not jobs.unfreed[0]


def surrounded():
    """Luke on the bottom row, under TIEs that can all knock each other out of his way."""
    rows = ["H" * 60] * 14 + ["-" * 30 + "X" + "-" * 27 + "v-"]
    return MODEL.rules.start(read_map("\n".join(rows)))


def test_odds_that_cannot_be_counted_are_given_up():
    with pytest.raises(TooBig):
        finish(odds_of(MODEL, surrounded(), Fly.STRAIGHT))


def test_a_table_yields_within_one_roll_of_many_ties():
    start, yields = surrounded(), []
    graph = Graph(MODEL.rules, start, MODEL.weight(start))
    with pytest.raises(TooBig):
        yields.extend(graph.explore())
    assert not graph.rolls and len(yields) > 100


@pytest.mark.parametrize(
    ("terminal", "steps_per_dot", "shown"), [(True, 1, True), (False, 1, False), (True, 99, False)]
)
def test_check_shows_a_long_search_on_a_terminal_only(
    tmp_path, capsys, monkeypatch, terminal, steps_per_dot, shown
):
    (tmp_path / "map.txt").write_text(galaxy_text("UD-E"))
    check._par_of.cache_clear()
    jobs.unfreed.clear()
    monkeypatch.setattr(check, "STEPS_PER_DOT", steps_per_dot)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    assert check.as_lines([tmp_path / "map.txt"]) == 0
    assert capsys.readouterr().err == ("Searching..\n" if shown else "")
