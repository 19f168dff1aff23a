"""Counts a season's games together, and gives each evening its share."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.judging.verdict import Verdict

from ..players.roster import Roster
from ..standings.counting import Count, Heap, count_games
from .evenings import Evening, in_order, names_of


class Season(NamedTuple):
    #: Each evening with its name, and its games. One that holds only copies is gone.
    evenings: list[tuple[Evening, Count]]
    #: All the records, by the `source` of their results.
    verdicts: list[Verdict]
    whole: Count


def season_of(found: Sequence[Evening], roster: Roster | None = None) -> Season:
    evenings = in_order(found)
    whole = count_games([Heap(e.verdicts, True, e.roster, e.withdrawn) for e in evenings], roster)
    shares = [Count([], [], [], evening.withdrawn) for evening in evenings]
    for result in whole.counted:
        shares[result.evening or 0].counted.append(result)
    for result, fault in whole.left_out:
        shares[result.evening or 0].left_out.append((result, fault))
    kept = [at for at, share in enumerate(shares) if share.counted or share.left_out]
    names = names_of([evenings[at] for at in kept])
    return Season(
        [
            (evenings[at]._replace(name=name), shares[at])
            for at, name in zip(kept, names, strict=True)
        ],
        [verdict for evening in evenings for verdict in evening.verdicts],
        whole,
    )
