from spacegames.analysis.jobs import finish
from spacegames.analysis.solver import NoSolution
from spacegames.cli import main as cli
from spacegames.maptext.one_map import read_map
from spacegames.session.judging import greedy_wins, idle_piece, solve_map
from spacegames.storage.resources import ASSETS
from tests.engine.boards import galaxy_text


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
        code, (out, error) = cli.main(["check", str(tmp_path / "map.txt")]), capsys.readouterr()
        return code, out.partition("board: ")[0], error

    assert check(galaxy_text("UD-E")) == (0, "par: 2\nsolution: E E\n", "")
    assert check("X*-\n--v\n---")[:2] == (0, "par: 1\nsolution: vf\n")
    assert check("X*-\n-*v\n---")[0] == 1
    code, _, error = check("X*-\n-?v\n---")
    assert code == 2 and error.startswith("map.txt: Line 2, column 2: '?' is not a piece")
    code, out, _ = check((ASSETS / "maps/trek.txt").read_text())
    assert code == 3 and out.startswith("par: unknown")
