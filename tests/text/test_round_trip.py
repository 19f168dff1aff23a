"""Text to JSON to text is fmt, and fmt is idempotent and keeps the verdict."""

import json

from hypothesis import assume, given, settings
from hypothesis import strategies as st
from support import NAMES, any_rules, conforms, text_of
from support.invariants import check_round_trip
from support.mutations import WORDS

from casino_notation import from_dict, parse, to_dict, to_text
from casino_notation.model.findings import errors_in
from referee import judge
from referee.board.simulate import simulate_game

words = st.lists(st.sampled_from([*WORDS, " "]) | st.text(max_size=4), min_size=1, max_size=3).map(
    "".join
)


@settings(max_examples=20)
@given(any_rules, st.integers(2, 4), st.booleans(), st.integers())
def test_whole_games(rules, players, hands, seed):
    [game] = parse(to_text([simulate_game(rules, NAMES[:players], str(seed), hands=hands)]))
    check_round_trip(game, judge(game))
    assert from_dict(conforms(json.loads(json.dumps(to_dict([game]))), "record")) == [game]


@settings(max_examples=400)
@given(st.lists(words, min_size=2, max_size=2), words, words)
def test_any_names_are_kept_or_refused(names, tag, remark):
    entries = [
        {"type": "table", "cards": ["7H", "2S", "KD", "6C"], "comment": remark},
        {"type": "trail", "player": names[1], "card": "4D"},
        {"type": "total", "points": [0, 0], "players": names},
        {"type": "ruling", "action": "wins", "player": names[1]},
    ]
    data = {
        "players": names,
        "tags": [{"name": "Event", "value": tag}],
        "deals": [{"entries": entries}],
    }
    [game] = from_dict({"format": "casino-record", "version": 1, "games": [data]})
    assume(not errors_in(game.findings))
    verdict = judge(game)
    assert (verdict.status, verdict.winner, game.tag("Event")) == ("valid", 1, tag)
    check_round_trip(game, verdict)


def test_canonical_form():
    written = text_of(
        "A title / players : “Berg, Anna” ; Bjørn  Dahl / table: 4 "
        "# by the door / RULES: Sweeps = 1 "
        "/ deal 1 / table: ♥7, s2, KD, 6c / 1. p1: 3d+6c=9#! / bj: ks x kd / ANNA: 9S×B9 7H+2S! "
        "/ TD trails / Bjørn: ?? / score: Dahl 4, Berg 7"
    )
    assert to_text(parse(written.removeprefix("Players: Anna, Bjørn\n"))).split("\n") == [
        "# A title",
        "Game",
        'Players: "Berg, Anna", Bjørn Dahl',
        "# by the door",
        "Board: 4",
        "Rules: sweeps=1",
        "",
        "Deal 1",
        "Table: 7H 2S KD 6C",
        "Berg: 3D builds 9 with 6C # !",
        "Bjørn: KS takes KD",
        "Berg: 9S takes [9], 7H+2S sweep",
        "10D",
        "Bjørn: ?",
        "Score: Berg 7, Bjørn 4",
        "",
    ]
