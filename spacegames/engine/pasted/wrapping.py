"""Briefs that mail has broken over several lines."""

import re
from itertools import pairwise

from spacegames.engine.grid import EMPTY
from spacegames.engine.mapkeys import key_of
from spacegames.engine.maplines import ERASED, FENCE, Line
from spacegames.engine.maps import KINDS
from spacegames.engine.pasted import talk

# Mail breaks no line that is shorter.
_WRAPS_AT = 60


def with_whole_briefs(lines: list[Line]) -> list[Line]:
    whole = lines[:1]
    for before, line in pairwise(lines):
        text = line.text.replace(ERASED, "").strip()
        was_full = len(before.text) + len(text.partition(" ")[0]) >= _WRAPS_AT
        if key_of(whole[-1]) == "brief" and was_full and _is_prose(line.saying(text)):
            whole[-1] = whole[-1].saying(f"{whole[-1].text} {text}")
        else:
            whole.append(line)
    return whole


def _is_prose(line: Line) -> bool:
    could_be_a_row = (
        talk.is_clearly_a_row(line)
        or re.search(r"[-*]{2}", line.text)
        or any(set(line.letters) <= {EMPTY, *kind.letters} for kind in KINDS.values())
    )
    could_be_a_key = talk.could_be_a_key(line) or re.match(r'"|\w+:', line.text)
    has_words = re.search("[a-z]{2}", line.text) and not FENCE.match(line.text)
    return bool(has_words) and not (could_be_a_row or could_be_a_key or line.is_comment)
