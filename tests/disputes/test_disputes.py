import json
import re

import pytest
from support import OPENING, SAMPLES, conforms, sample, simulated, text_of

from casino_notation import from_dict, parse, to_dict
from referee import judge
from referee.disputes.case import DISPUTE, cases

GAME = sample("sheet-anna")


def report_on(text, other="", **options):
    [case] = cases(parse(text), parse(other) if other else (), **options)
    return conforms(DISPUTE | {"games": [case.report]}, "dispute")["games"][0]


def applied(text, repair):
    new = {edit["line"]: edit["text"] for edit in repair["edits"]}
    lines = (new.get(number, line) for number, line in enumerate(text.split("\n"), 1))
    return "\n".join(line for line in lines if line is not None)


def test_a_miscount_is_traced():
    report = report_on(sample("miscount"))
    assert report["answer"] == (
        "As played, Bjørn Dahl wins 21-20. The claimed result "
        "(Anna 23, Bjørn 21) is wrong, and that changes who won."
    )
    assert report["causes"][0]["explanations"] == [
        "Anna claims most cards, but has 26 to Bjørn's 26"
    ]


def test_a_card_that_went_with_the_leftovers():
    report = report_on(sample("miscount").replace("Score: 8-3", "Score: 9-2"))
    assert any(
        "2♠ went to Bjørn with the leftovers" in text
        for text in report["causes"][0]["explanations"]
    )


SLIPS = {
    "a wrong suit": ("Anna: 7H\n", "Anna: 7S\n"),
    "a wrong rank": ("Table: AC 7C", "Table: AC 8C"),
    "a card left out": ("5H+AS", "5H"),
    "a card too many": ("9D takes 9H", "9D takes 9H, KC"),
    "a wrong build value": ("builds 10 with 9S", "builds 9 with 9S"),
    "a wrong label": ("Anna: 6S takes", "Bjørn: 6S takes"),
    "two moves swapped": ("Anna: QC\nBjørn: 7S takes 7H", "Bjørn: 7S takes 7H\nAnna: QC"),
    "a line dropped": ("Bjørn: 10D takes [10]\n", ""),
    "a line written twice": ("Anna: 4C\n", "Anna: 4C\nAnna: 4C\n"),
    "a line misspelt": ("8H takes 8C", "8H taeks 8C"),
    "a wrong Score": ("Score: 1-10", "Score: 10-1"),
    "a wrong deal number": ("Deal 1", "Deal 7"),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_each_kind_of_slip_is_found(slip):
    text = GAME.replace(*SLIPS[slip])
    report = report_on(text)
    best = report["repairs"][0]
    assert (report["verdict"]["status"], applied(text, best), best["slips"]) == (
        "invalid",
        GAME,
        [slip],
    )
    assert (best["totals"], best["winner"], best["message"][:18]) == (
        [1, 10],
        1,
        "If this was a slip",
    )
    assert all(
        judge(parse(applied(text, repair))[0]).status == "valid" for repair in report["repairs"]
    )


def test_a_slip_in_each_of_several_deals():
    true = simulated(2)
    text = re.sub(r"(Table: .*\n)(.*\n)", r"\1\2\2", true)
    assert applied(text, report_on(text)["repairs"][0]) == true


def test_two_slips_in_one_deal():
    text = GAME.replace(*SLIPS["a wrong suit"]).replace(*SLIPS["a line written twice"])
    assert applied(text, report_on(text)["repairs"][0]) == GAME


def test_a_repair_keeps_the_spelling_and_json_gets_a_pointer():
    assert report_on(sample("sheet-bjorn"))["repairs"][0]["edits"][0]["text"] == "B: 6H x 5H+AS"
    [case] = cases(from_dict(to_dict(parse(sample("sheet-bjorn")))))
    [edit] = case.report["repairs"][0]["edits"]
    assert (edit["line"], edit["pointer"]) == (None, "/games/0/deals/0/entries/24")


def test_the_search_says_when_its_budget_runs_out():
    report = report_on(sample("sheet-bjorn"), budget=400)
    assert report["budget_exhausted"] and "ran out" in report["repairs_summary"]
    assert not report_on(sample("sheet-bjorn"))["budget_exhausted"]


@pytest.mark.parametrize(
    "rules", ["standard, sweeps=1", "finnish", "standard, target=11", "danish, target=11"]
)
def test_the_rules_that_were_played_are_named(rules):
    text = re.sub("Rules: .*\n", "", simulated(3, rules))
    assert rules in report_on(text)["fits"]


def test_no_rules_mend_the_books():
    assert report_on(sample("sheet-bjorn"))["fits"] == report_on(GAME)["fits"] == []
    assert report_on(sample("position"))["fits"][0] == "standard, loose-raises=yes"


def test_sheets_that_differ_only_in_spelling():
    other = (
        sample("sheet-bjorn")
        .replace("5H+AH", "AS 5H")
        .replace("A: 6S", "Hand A: 6S 7H KC 2D\nA: 6S")
    )
    other = other.replace("Anna Berg, Bjørn Dahl", "Bjørn, Anna").replace("1-10", "10-1")
    assert report_on(GAME, other)["differences"] == []


@pytest.mark.parametrize("slip", [slip for slip in SLIPS if "number" not in slip])
def test_one_slip_is_one_difference(slip):
    [difference] = report_on(GAME, GAME.replace(*SLIPS[slip]))["differences"]
    assert difference["legal"] == [True, False]


def test_two_legal_sheets_with_different_results():
    sheets = (text_of(f"Start: 17-17 / Deal 4 / Score: {score}") for score in ("7-4", "4-7"))
    report = report_on(*sheets)
    assert [(d["deal"], d["lines"]) for d in report["differences"]] == [(4, [4, 4])]
    assert "disagree on the result" in report["answer"]


def test_the_command_in_each_form(casino, record):
    sheets = SAMPLES / "sheet-anna.casino", SAMPLES / "sheet-bjorn.casino"
    status, out, _ = casino("dispute", *sheets, "--format", "json")
    [difference] = conforms(json.loads(out), "dispute")["games"][0]["differences"]
    assert (status, difference["move"], difference["lines"]) == (1, 24, [33, 31])
    hostile = record(text_of(f"Players: <script>x</script>, Bo / {OPENING} / 9S takes 9D # <b>"))
    page = casino("dispute", hostile, "--format", "html")[1]
    assert "&lt;script&gt;" in page and "<script" not in page and page.count("Signature") == 3


def test_sheets_that_differ_on_a_ruling_or_a_hand():
    foul = sample("false-build")
    [difference] = report_on(foul + "Ruling: move 1 stands\n", foul)["differences"]
    assert difference["legal"] == [True, False]
    held = (
        text_of(f"Position / Table: 6C / Hand Anna: 3D {card} / 3D+6C=9") for card in ("9S", "8S")
    )
    [difference] = report_on(*held)["differences"]
    assert (difference["lines"], difference["legal"]) == ([4, 4], [True, False])


def test_a_wrong_winner_line_is_told_apart_from_the_totals():
    assert report_on(GAME + "Winner: Anna\n")["answer"].endswith(
        "The claim that Anna Berg won does not stand."
    )


def test_a_smudge_that_was_misread():
    [repair] = report_on(GAME.replace("Anna: KC", "Anna: ?S"))["repairs"]
    assert repair["edits"][0]["text"] == "Anna: ?? trails"
