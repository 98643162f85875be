from hypothesis import given, settings
from hypothesis import strategies as st

from spacegames import Status, cli
from spacegames.analysis.jobs import finish
from spacegames.analysis.judging import greedy_wins, idle_piece, solve_map
from spacegames.analysis.solver import NoSolution, futures
from spacegames.engine.maptext import read_map
from spacegames.games import engine_for
from spacegames.resources import ASSETS
from tests.engine.boards import galaxy_text


def cheapest_by_brute_force(game_map):
    engine = engine_for(game_map, 0)
    costs, todo = {engine.state: 0}, [engine.state]
    for state in todo:
        for move, after in futures(engine.rules, state):
            if (cost := costs[state] + engine.rules.cost(move)) < costs.get(after, 999):
                costs[after] = cost
                todo.append(after)
    return min((cost for state, cost in costs.items() if state.status is Status.WON), default=None)


@st.composite
def small_maps(draw):
    if draw(st.booleans()):
        cells = "".join(
            draw(st.permutations("UEDWW***" + draw(st.sampled_from(["M>", "R-", "MY"])) + "-" * 10))
        )
        return galaxy_text(*(cells[n : n + 5] + "*" for n in range(0, 20, 5)), "******")
    cells = "".join(draw(st.permutations("TTGS.*****" + "-" * 22)))
    return "\n".join(f"{'-X--'[n]}{cells[n * 8 : n * 8 + 8]}{'--v-'[n]}" for n in range(4))


@given(small_maps())
@settings(derandomize=True, database=None, deadline=None, max_examples=60)
def test_the_solver_agrees_with_brute_force(text):
    game_map = read_map(text)
    assert getattr(finish(solve_map(game_map)), "cost", None) == cheapest_by_brute_force(game_map)


def test_past_its_limit_it_does_not_know():
    assert finish(solve_map(read_map(galaxy_text("U-----D-E")), 3)) is NoSolution.UNKNOWN


def test_the_greedy_bot_walks_round_walls_but_sets_no_traps():
    assert greedy_wins(read_map("--*---\nX-*-v-\n------"))
    assert not greedy_wins(read_map("---*--\nX--*v-\n-S-*--"))


def test_a_piece_that_changes_nothing_is_found():
    assert "S" not in "".join(finish(idle_piece(read_map("-S--\nX-v-\n----"), 0)).rows)


def test_check_prints_par_and_a_solution_and_has_an_exit_code_for_each_case(tmp_path, capsys):
    def check(text):
        (tmp_path / "map.txt").write_text(text)
        return cli.main(["check", str(tmp_path / "map.txt")]), *capsys.readouterr()

    assert check(galaxy_text("UD-E")) == (0, "par: 2\nsolution: E E\n", "")
    assert check("X*-\n--v\n---")[:2] == (0, "par: 1\nsolution: vf\n")
    assert check("X*-\n-*v\n---")[0] == 1
    code, _, error = check("X*-\n-?v\n---")
    assert code == 2 and error.startswith("map.txt: Line 2, column 2: '?' is not a piece")
    code, out, _ = check((ASSETS / "maps/trek.txt").read_text())
    assert code == 3 and out.startswith("par: unknown")
