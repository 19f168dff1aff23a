import json
from random import Random

import pytest
from support import ROOT, SAMPLES, conforms, sample, simulated, text_of

from casino_notation import parse, read_games, to_text
from referee import dispute, standings
from referee.disputes.case import DISPUTE, cases
from referee.disputes.sheets import pairing

GAME = sample("sheet-anna")
ANOTHER = simulated(1, "deals=1").replace("Anna", "Eva")


def path_of(name):
    folder = SAMPLES if name.startswith("sheet-") else ROOT / "tests/fixtures/sheets"
    return folder / f"{name}.casino"


def report_on(*sheets):
    games = (parse(s)[0] if "\n" in s else next(read_games(path_of(s))) for s in sheets)
    return conforms(DISPUTE | {"games": [dispute(*games)]}, "dispute")["games"][0]


def blame(report):
    return [(d["move"], d["legal"]) for d in report["differences"]]


@pytest.mark.parametrize("kind", ["spades", "result"])
def test_two_valid_sheets_with_other_winners_blame_neither(kind):
    report = report_on(f"{kind}-1", f"{kind}-2")
    assert "The sheets disagree on the result" in report["answer"]
    assert blame(report) == [(None, [True, True])] * 2
    assert (report["possible_winners"], report["merged"]) == ([0, 1], None)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "other",
    ["Kari beat Ola 22-11\n", "Players: Kari, Ola\nDeal 1: 7-4\nDeal 2: 8-3\nDeal 3: 7-4\n"],
)
def test_a_sentence_with_another_winner_is_not_outvoted(other, order):
    report = report_on(*["Ola beat Kari 22-11\n", other][::order])
    assert "The sheets disagree on the result" in report["answer"]
    assert (report["possible_winners"], report["merged"]) == ([0, 1], None)


def test_opposite_claims():
    report = report_on("sheet-anna", "other-claim")
    assert report["answer"].endswith("They claim different winners, and the second claim is wrong.")
    assert blame(report) == [(None, [True, False])] * 2


def test_a_slip_in_each_sheet():
    report = report_on("own-slip", "sheet-bjorn")
    assert report["answer"].startswith("Together the two sheets make one valid game: Bjørn Dahl w")
    assert blame(report) == [(5, [False, True]), (24, [True, False])]
    assert report["merged"].split("Deal 1")[1] == to_text(parse(GAME)).split("Deal 1")[1]
    assert report["possible_winners"] == [1]


@pytest.mark.parametrize(
    ("other", "said"),
    [
        ("name-and-order", "One name is spelt in two ways: Bjørn Dahl and Bjorn Dahl."),
        ("two-trails-swapped", "Moves 4 and 6 have changed places. Either could be right."),
    ],
)
def test_one_difference(other, said):
    report = report_on("sheet-anna", other)
    assert [d["message"] for d in report["differences"]] == [said]
    assert report["answer"] == "Bjørn Dahl wins 10-1. The sheets differ, but not on the result."


def test_a_sheet_of_other_players_is_not_compared():
    report = report_on(GAME, ANOTHER)
    assert (report["differences"], report["merged"]) == ([], None)
    assert "another game" in report["comparison"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ruling Anna: wins", "Ruling Bjørn: wins"),
        ("Ruling Anna: loses", "Ruling: draw"),
        ("Winner: Anna", "Winner: Bjørn"),
        ("Deal 1 / Ruling: score 7-4", "Deal 1 / Ruling: score 4-7"),
        ("Start: 20-14 / Deal 4 / Score: 2-9", "Start: 14-10 / Deal 4 / Score: 2-9"),
        ("Rules: deals=1 / Deal 1 / Score: 2-9", "Deal 1 / Score: 2-9"),
    ],
)
def test_other_outcomes_are_never_called_the_same(one, other):
    report = report_on(text_of(one), text_of(other))
    assert report["differences"]
    assert "say the same" not in report["answer"] and "not on the result" not in report["answer"]


def test_games_are_paired_in_any_order_with_few_looks(monkeypatch):
    games = [parse(simulated(seed, "deals=1"))[0] for seed in range(60)]
    looks = []
    monkeypatch.setattr(pairing, "seats_in_common", lambda *pair: looks.append(pair) or (0, 1))
    assert all(a is b for a, b in pairing.paired(games, Random(1).sample(games, 60)))
    assert len(looks) == 60


def test_a_game_in_one_file_only_is_reported():
    other = ANOTHER
    reports = [case.report for case in cases(parse(GAME), parse(other + GAME))]
    assert [bool(report["other_verdict"]) for report in reports] == [True, False]


def test_the_merged_game_is_saved(casino, tmp_path):
    merged = tmp_path / "game.casino"
    casino("dispute", path_of("own-slip"), path_of("sheet-bjorn"), "--merged", merged)
    status, out, _ = casino("check", merged, "--format", "json")
    assert (status, json.loads(out)["games"][0]["totals"]) == (0, [1, 10])


def test_no_file_is_written_when_the_sheets_make_two_games(casino, tmp_path):
    merged = tmp_path / "game.casino"
    status, _, err = casino("dispute", path_of("spades-1"), path_of("spades-2"), "--merged", merged)
    assert (status, merged.exists()) == (1, False) and "no single valid game" in err


@pytest.mark.parametrize(
    ("name", "opening"),
    [
        ("card-on-the-floor", "Bjørn wins 22-17, since no point of deal 4 is in doubt."),
        ("five-cards", "this line shows 5 cards in Anna's hand, where 4 are due."),
        (
            "house-rule-and-miscount",
            "The play is legal under this house rule: “An owner may trail.” "
            "The claimed points are wrong either way.",
        ),
    ],
)
def test_openings(name, opening):
    assert opening in report_on(name)["answer"]


def test_a_game_stopped_on_time_is_told_what_the_ruling_gives():
    assert report_on(sample("on-time"))["answer"] == (
        "The game is not over at 15-12: nobody has 21. "
        "If the arbiter ends it there, it goes to Anna Berg."
    )
    assert "goes to" not in report_on(text_of("Result: 15-12"))["answer"]


def test_a_rule_that_fits_a_miscount_by_chance_is_not_offered():
    assert report_on(sample("miscount"))["house_rules"] == []


@pytest.mark.parametrize(
    ("written", "repaired"),
    [
        ("10H x 1OC  # he objected", "10H x 10C  # he objected"),
        ("  a:  th x ts # sic", "  a:  th x tc # sic"),
        ("25. Anna: 10♥ takes 10♠", "25. Anna: 10♥ takes 10♣"),
        ("Anna: H10 takes C10 , KC # why", "Anna: H10 takes C10 # why"),
    ],
)
def test_a_repair_changes_only_the_slip(written, repaired):
    [edit] = report_on(GAME.replace("Anna: 10H takes 10C", written))["repairs"][0]["edits"]
    assert edit["text"] == repaired


def test_the_page_to_sign_names_its_files_and_other_rules(casino):
    sheets = path_of("sheet-anna"), path_of("sheet-bjorn")
    page = casino("dispute", *sheets, "--format", "html", "--rules", "royal")[1]
    assert all(sheet.name in page for sheet in sheets)
    assert "It is judged by royal, and not by the record" in page


def test_a_valid_sheet_is_not_blamed_for_a_deal_line_that_the_other_lacks():
    report = report_on(GAME.replace("Deal 1\n", ""), GAME)
    assert all(difference["legal"][1] for difference in report["differences"])
    assert report["merged"] == to_text(parse(GAME))


def test_a_slip_in_a_short_name_is_no_other_game():
    report = report_on(*(GAME.replace("Anna", name) for name in ("Jan", "Jon")))
    assert [d["message"] for d in report["differences"]] == [
        "One name is spelt in two ways: Jan Berg and Jon Berg."
    ]


def test_a_merge_never_drops_the_result():
    stopped = text_of("Result: Anna 15, Bjørn 12 / Ruling: ends")
    report = report_on(stopped, text_of("Winner: Anna"))
    assert (report["possible_winners"], "0-0" in report["answer"]) == ([0], False)
    report = report_on(stopped, text_of("Winner: Bjørn"))
    assert (report["possible_winners"], report["merged"]) == ([0, 1], None)


def test_an_impossible_score_is_named_and_fits_no_rule_by_chance():
    report = report_on(text_of("Start: 18-18 / Deal 4 / Score: 8-4"))
    assert "at most 11 points" in report["answer"] and report["house_rules"] == []


def test_a_penalty_that_would_decide_a_stopped_game_is_not_passed_over():
    text = text_of("Result: Anna 15, Bjørn 14 / Ruling Anna: -2 / Ruling: ends")
    assert standings(parse(text))["games"] == 0
    assert standings(parse(text.replace("Result", "Total")))["standings"][0]["name"] == "Bjørn"


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("ruling", ["Ruling: void, misdeal", "Ruling Nora: -2"])
@pytest.mark.parametrize("end", ["", "Result: 22-11\n"])
def test_no_merge_drops_a_ruling(ruling, end, order):
    pad = "Nora vs Tom\nRound 1: 7-4\nRound 2: 8-3\nRound 3: 7-4\n"
    merged = report_on(*[f"{pad}{ruling}\n{end}", pad + end][::order])["merged"]
    assert merged is None or ruling in merged
