"""What the director should hear of: the games left out, and doubts in and between evenings."""

from collections.abc import Hashable, Sequence

from casino_notation.json.writer import Json
from referee.messages import standings as say

from ..players.roster import Players
from ..season.evenings import Evening
from ..standings.counting import gather


def doubts_about(evenings: Sequence[Evening]) -> Json:
    """`excluded` and `warnings` as the standings have them, with the director's own paths."""
    excluded: list[Json] = []
    warnings: list[Json] = []
    players = Players({k: name for e in evenings for k, name in (e.roster or {}).items()} or None)
    places: dict[Hashable, str] = {}
    for evening in evenings:
        results = gather(evening.verdicts, evening.roster)
        excluded += results.excluded
        # In a season it is nothing to remark on that someone stayed at home.
        warnings += [w for w in results.warnings if w["code"] != "no-games" or len(evenings) == 1]
        own = {}
        for result in results.counted:
            players.in_one_game(tuple(result.points))
            if result.has_moves or result.occasion.day.day:
                key = frozenset(result.points), result.digest, result.has_moves or result.occasion
                own[key] = result.place
                if key in places:
                    warnings.append(result.remark("same-game", say.in_two_evenings(places[key])))
        places |= own.items()
    if len(evenings) > 1:
        warnings += [
            {"file": None, "line": None, "code": code, "message": message}
            for code, message in players.warnings()
            if code == "similar-names"
        ]
    once = {tuple(warning.values()): warning for warning in warnings}
    return {"excluded": excluded, "warnings": list(once.values())}
