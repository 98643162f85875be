"""Merging two sets of results, as two copies of the game do."""

import pytest

from spacegames.storage.records import Result, merged

SLOW = Result("trek", "daily", "2027-01-03", True, 20, 16, (), begun="2027-01-03")
QUICK = SLOW._replace(score=16, begun="2027-01-05")


def test_a_better_result_keeps_the_day_on_which_the_game_was_begun():
    assert merged({"id": SLOW}, {"id": QUICK}) == {"id": QUICK._replace(begun=SLOW.begun)}


@pytest.mark.parametrize("old_is_better", [False, True])
@pytest.mark.parametrize("with_crate", [0, 1])
def test_an_earned_crate_is_kept_whichever_result_had_it(old_is_better, with_crate):
    pair = [QUICK, SLOW] if old_is_better else [SLOW, QUICK]
    pair[with_crate] = pair[with_crate]._replace(crate=True)
    kept = merged({"id": pair[0]}, {"id": pair[1]})["id"]
    assert (kept.crate, kept.score) == (True, QUICK.score)
