"""A knock-out's bracket as JSON, and in the words that the screens, the paper and the site show."""

from collections.abc import Iterator

from casino_notation.json.writer import Json
from casino_notation.messages.language import _

from ..pairing.bracket import Bracket, Match
from .standings_json import BracketJson, MatchJson


def _match(match: Match) -> MatchJson:
    last = match.games[-1] if match.games else None
    is_played = last and len(last.sides) > 1 and not last.is_given_away
    return {
        "sides": match.sides,
        "wins": list(map(match.wins, match.sides)),
        "winner": match.winner,
        "walkover": bool(match.winner) and not is_played,
    }


def bracket_json(bracket: Bracket) -> BracketJson:
    return {
        "best_of": bracket.rules.best_of,
        "stages": [list(map(_match, stage)) for stage in bracket.stages],
        "third_place": _match(bracket.third) if bracket.third else None,
        "champion": bracket.champion,
    }


def stage_name(matches: int) -> str:
    names = {1: _("Final"), 2: _("Semi-finals"), 4: _("Quarter-finals")}
    return names.get(matches) or _("Last {count}", count=2 * matches)


def how_far(bracket: BracketJson) -> dict[str | None, str]:
    """For each side, how far it has got."""
    found = {
        side: stage_name(len(stage))
        for stage in bracket["stages"]
        for m in stage
        for side in m["sides"]
    }
    if third := bracket["third_place"]:
        found[third["winner"]] = _("Third place")
    return found | {bracket["champion"]: _("Champion")}


def _lines(match: MatchJson, is_first: bool) -> list[Json]:
    has_begun = any(match["wins"])
    return [
        {
            "name": side,
            "said": side or (_("bye") if is_first else ""),
            "wins": str(wins) if has_begun and side else "",
            "has_won": bool(side) and side == match["winner"],
        }
        for side, wins in zip(match["sides"], match["wins"], strict=True)
    ]


def bracket_shown(bracket: BracketJson) -> Json:
    """A column for each stage. Each of its matches is two lines."""
    third, champion = bracket["third_place"], bracket["champion"]
    return {
        "champion": champion and _("Champion: {name}", name=champion),
        "stages": [
            {"title": stage_name(len(stage)), "matches": [_lines(m, not number) for m in stage]}
            for number, stage in enumerate(bracket["stages"])
        ],
        "third": third and {"title": _("Third place"), "matches": [_lines(third, False)]},
    }


def bracket_text(shown: Json) -> Iterator[str]:
    for stage in filter(None, [*shown["stages"], shown["third"]]):
        yield stage["title"]
        for match in stage["matches"]:
            sides = (f"{line['said'] or '?'} {line['wins']}".strip() for line in match)
            yield "  " + " – ".join(sides)
    yield from filter(None, [shown["champion"]])
