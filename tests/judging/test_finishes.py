"""Who won, where the record has less than every move, and what the report then says."""

import pytest
from support import ROOT, codes, sample, text_of, verdict_of
from support.irregular import judged, parse_one

from casino_notation import parse, to_text
from casino_notation.model.findings import errors_in
from referee import Board, dispute, judge, standings
from referee.board.recording import Recording
from referee.board.sums import settled
from referee.disputes.case import cases, with_the_merge
from referee.disputes.report import case_text
from referee.web.recorder.view import recorder_view

SHEETS = ROOT / "tests" / "fixtures" / "sheets"
FINNISH = "Rules: finnish / Start: 14-14 / Deal 4"
PILES = "Pile Anna: most cards, 10D AS / Pile Bjørn: most spades, 2S AH AD AC"
COUNT_OUT = f"Rules: finish=count-out / Start: 18-20 / Deal 4 / {PILES}"
THREE = "Players: Anna, Bjørn, Carl"
LEFT = f"{THREE} / Deal 1 / Score: 5-2-4 / Ruling Carl: leaves"
MAY_CARRY = f"Rules: finnish / Deal 1 / Score: 6-4 / Deal 2 / {PILES}"
ASKED = "asked"


def report_on(lines):
    return dispute(parse_one(text_of(lines)))


def sheets(*names):
    return [parse_one((SHEETS / f"{name}.casino").read_text("utf-8")) for name in names]


@pytest.mark.parametrize(
    ("lines", "winner"),
    [
        # Bjørn's one point cannot be the two for spades.
        ("Rules: swedish / Start: 6-15 / Deal 3 / Score: 10-1", 0),
        # Bjørn's seven hold a casino or an ace, or he would have three at most.
        ("Rules: finnish / Start: 6-15 / Deal 3 / Score: 3-7", 1),
        # Won in mid-deal.
        (f"{FINNISH} / Pile Anna: 10D / Pile Bjørn: AS", 0),
        (f"{FINNISH} / Score: 1-2", 1),
        (f"{FINNISH} / Score: 2-2", ASKED),
        ("Rules: finnish / Start: 14-5 / Deal 3 / Pile Anna: AS AH", 0),
        # Her most cards won it, and one point cannot be those.
        (f"{COUNT_OUT} / Score: 5-6 / Ruling: stands", 0),
        (f"{COUNT_OUT} / Score: 7-5 / Ruling: stands", 0),
        (f"{COUNT_OUT} / Score: 3-8 / Ruling: stands", ASKED),
        (f"{COUNT_OUT} / Ruling: score 2-9", 1),
        (f"{COUNT_OUT} / Ruling: ends", 0),
        (f"{COUNT_OUT} / Ruling Anna: loses", 1),
        (f"{FINNISH} / Pile Anna: AS AH / Pile Bjørn: 0 cards", 0),
        (
            "Rules: finnish / Start: 13-13 / Deal 5 / Pile Anna: AH AD AC AS 2S 10D"
            " / Pile Bjørn: most cards, most spades / Score: 7-4 / Ruling: stands",
            0,
        ),
        # Only 20-20 and 10-1 give these totals, and his one point is not most cards.
        ("Rules: finish=count-out / Result: Anna 30, Bjørn 21", 0),
        ("Rules: finish=count-out / Result: Anna 27, Bjørn 22", ASKED),
        (f"{THREE} / Ruling Carl: leaves / Result: Anna 21, Bjørn 8", 0),
        (f"{THREE} / Start: 18-10-19 / Deal 5: 2-4-5 / Ruling Carl: leaves", 2),
        (f"{THREE} / Start: 18-10-19 / Deal 5 / Ruling Carl: leaves / Score: 5-6", 0),
        ("Rules: ties=carry / Deal 1: 4-3 / Ruling: score 4-4 / Deal 2: 10-4", None),
        (
            f"{THREE} / Rules: finnish, target=11, finish=higher / Deal 1: 6-4-0 / Deal 2 / {PILES}"
            " / Winner: Anna / Ruling Carl: loses",
            0,
        ),
        (f"{FINNISH} / Score: 3-7 / Ruling: ends", ASKED),
        (f"{FINNISH} / Score: 3-7 / Winner: Anna / Winner: Bjørn", ASKED),
        (f"{FINNISH} / Score: 3-7 / Ruling Anna: wins", 0),
        (f"{FINNISH} / Score: 3-7 / Deal 5 / Ruling: void / Winner: Anna", 0),
        ("Rules: finnish / Result: Anna 16, Bjørn 18 / Ruling: ends", ASKED),
        ("Rules: finnish / Result: Anna 16, Bjørn 18 / Winner: Anna", 0),
        ("Rules: norwegian / Result: 17-17", ASKED),
        ("Rules: finnish, target=11, finish=higher / Deal 1 / Score: 6-4", None),
        (MAY_CARRY.replace("finnish", "finnish, target=11, finish=higher"), ASKED),
        (f"{LEFT} / Deal 2 / Score: 7-4 / Deal 3 / Score: Bjørn 2, Anna 9 / Result: 21-8", 0),
        (f"{THREE} / Rules: deals=2 / Deal 1: 1-2-8 / Ruling Carl: leaves / Deal 2: 6-5-0", None),
    ],
)
def test_who_won(lines, winner):
    verdict = verdict_of(lines)
    errors = [error.code for error in errors_in(verdict.findings)]
    assert (verdict.winner, errors) == (
        (None, ["count-needed"]) if winner == ASKED else (winner, [])
    )


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("Deal 1: 6-3", "this adds up to 9, and the deal gives out 11 or 8 points"),
        ("Rules: swedish / Deal 1: 5-4", "gives out at least 10 points"),
        ("Rules: ties=carry / Deal 1: 4-4 / Deal 2: 7-4", "gives out 14 or 8 points"),
        ("Rules: finnish / Start: 5-5 / Deal 2: 2-1", "gives out at least 9 points"),
        (f"{LEFT} / Deal 2: 5-5-1", "no way of sharing out the cards gives 5-5-1"),
        ("Deal 1 / Score: 7-4 / Score: 4-7", "another line gives this deal as 7-4"),
        (f"{FINNISH} / Pile Anna: AS AH", "which aces and casinos Bjørn had taken"),
        (f"{THREE} / Ruling Carl: leaves / Winner: Carl", "Carl did not win"),
        (f"{LEFT} / Deal 2 / Dealer: Carl", "Carl has left"),
        (f"{LEFT} / Deal 2 / {PILES} / Pile Carl: most cards", "Carl has left"),
        ("Deal 1: 7-4 / Ruling Anna: leaves", "cannot play on alone"),
    ],
)
def test_what_cannot_be(lines, said):
    [error] = errors_in(verdict_of(lines).findings)
    assert said in error.message


def test_a_doubtful_carry_is_settled_by_any_later_claim():
    assert "doubtful-score" in codes(verdict_of(MAY_CARRY))
    for later, totals in ("Total: 11-10", (11, 10)), ("Score: 4-6", (10, 10)):
        verdict = verdict_of(f"{MAY_CARRY} / {later}")
        assert (verdict.totals, set(codes(verdict))) == (totals, {"deal-unrecorded"})


@pytest.mark.parametrize(
    ("points", "is_doubted"), [("31, Bjørn 20", 0), ("32, Bjørn 20", 1), ("38, Bjørn 28", 0)]
)
def test_a_result_out_of_reach(points, is_doubted):
    games = parse(text_of(f"Result: Anna {points}"))
    assert codes(judge(games[0])).count("doubtful-result") == is_doubted
    remarks = [warning["code"] for warning in standings(games)["warnings"]]
    assert remarks.count("doubtful-result") == is_doubted


def test_two_play_on_move_by_move_when_the_third_has_left():
    game = parse_one(text_of(f"{LEFT.replace('Deal 1', 'Rules: danish / Deal 1')}"))
    board = Board.from_game(game)
    dealer = Board(["Bjørn", "Anna"], "danish", seed=3)
    board.deal(dealer.table.loose)
    for _ in range(48):
        assert board.players[board.turn] == dealer.players[dealer.turn]
        move = dealer.legal_moves()[0]
        board.push(str(move))
        dealer.push(move)
    verdict = judged(to_text([board.to_game()]))
    assert verdict.deals[1].points == (*dealer.totals[::-1], 0)
    assert (errors_in(verdict.findings), verdict.to_dict()["losers"]) == ([], [2])


def test_the_recorder_asks_and_each_answer_settles_it():
    text = text_of(
        f"{FINNISH} / Pile Anna: most cards, AS AH / Pile Bjørn: most spades, 10D 2S AD AC"
    )
    advice = recorder_view(settled(Recording(text)))
    assert (advice["errors"], advice["recount"]) == ([], None)
    answered = (advice["text"] + each["line"] for each in advice["question"]["answers"])
    assert [recorder_view(settled(Recording(text)))["result"] for text in answered] == [
        "Anna wins 17-21, by reaching 16 first",
        "Bjørn wins 21-17",
    ]


def test_the_recorder_writes_no_score_that_a_carry_leaves_open():
    text = text_of(MAY_CARRY)
    advice = recorder_view(settled(Recording(text)))
    assert advice["text"] == text
    assert [each["line"] for each in advice["question"]["answers"]] == ["Score: 4-6", "Score: 5-6"]


def test_the_report_says_which_ruling_was_made():
    text = sample("miscount")
    upheld = dispute(parse_one(text + "Ruling: score 3-5\n"))
    assert upheld["answer"] == (
        "Bjørn Dahl wins 21-20. The arbiter set deal 4 to 3-5, in place of the claimed 6-5. "
        "The cards give 3-5."
    )
    marks = {fault["details"][-1] for fault in upheld["faults"] if fault["severity"] == "warning"}
    assert marks == {'the arbiter has overruled it: "Ruling: score 3-5"'}
    stands = dispute(parse_one(text.replace("Result:", "Ruling: stands\nResult:")))
    assert stands["answer"] == (
        "Anna Berg wins 23-21. The arbiter let the claimed 6-5 stand in deal 4. The cards give 3-5."
    )


@pytest.mark.parametrize(
    "lines",
    [
        f"Start: 9-9 / Deal 2 / {PILES} / Score: 4-7 / Total: 13-16 / Deal 3: 6-5 / Result: 19-21"
        " / Winner: Bjørn",
        f"Start: 15-14 / Deal 4 / {PILES} / Result: 19-21",
        f"Start: 15-14 / Deal 4 / {PILES} / Winner: Bjørn",
        "Result: Anna 21, Bjørn 19 / Winner: Bjørn",
        f"Start: 15-14 / Deal 4 / {PILES} / Score: 5-6 / Deal 5: 4-7 / Result: 24-27",
        "Start: 9-9 / Deal 2: 6-5 / Total: 14-14 / Deal 3: 6-5 / Total: 20-19 / Result: 20-19",
    ],
)
def test_one_ruling_upholds_the_count(lines):
    offered = [ruling for fault in report_on(lines)["faults"] for ruling in fault["rulings"]]
    assert ("unverified", 0, [21, 19]) in [(r["status"], r["winner"], r["totals"]) for r in offered]


def test_a_sheet_of_scores_hears_nothing_of_slips_and_is_not_offered_more_deals():
    lines = "Deal 1: 11-0 / Deal 2: 10-1 / Deal 3: 4-7 / Result: 25-8"
    [case] = cases(parse(text_of(lines)))
    text = case_text(case)
    assert (text.count("not recorded"), "slip" in text, "deals=" in text) == (1, False, False)


def test_a_stopped_result_shows_no_totals_of_nothing(casino, record):
    for command in "check", "score", "dispute":
        out = casino(command, record(sample("on-time")))[1]
        assert "15-12" in out and " 0" not in out


def test_five_cards_and_three_may_be_a_misdeal():
    hand = "Anna: 4D / Bjørn: 5D / Anna: 8D / Bjørn: 9D / Anna: JD / Bjørn: QD / Anna: 4C"
    lines = f"Deal 1 / Table: 7H 2S KD 6C / {hand} / Anna: 5C"
    assert "may be a misdeal" in report_on(f"{lines} / Anna: 8C")["answer"]
    assert "misdeal" not in report_on(f"{lines} / Bjørn: 8C")["answer"]


@pytest.mark.parametrize(
    ("names", "winners", "is_merged", "said"),
    [
        (["missing-deal"], [0, 1, None], False, "Deal 2 is missing, so Anna or Bo could have won"),
        (["two-scores"], [0, 1], False, "It matters: with the 3 open points of deal 4, Anna or Bo"),
        (["other-start-1", "other-start-2"], [1, None], False, "The sheets disagree"),
        (["gap-1", "gap-2"], [1], True, "Together the two sheets make one valid game: Bo wins"),
        (["same-winner"], [1], False, "is wrong, but the winner is the same"),
        (["extra-card"], [0, 1], False, "It may matter"),
    ],
)
def test_sheets(names, winners, is_merged, said):
    report = dispute(*sheets(*names))
    assert (report["possible_winners"], bool(report["merged"])) == (winners, is_merged)
    assert said in report["answer"]


def test_after_a_merge_the_report_says_how_each_difference_was_settled():
    first, second = sheets("gap-1", "gap-2")
    [case] = cases(parse(dispute(first, second)["merged"]), [second])
    report = with_the_merge(case, first, None).report
    assert report["answer"].endswith("from two sheets, which differed in 2 places.")
    followed = [difference["message"].split()[-2] for difference in report["differences"]]
    assert followed == ["second", "first"]


@pytest.mark.parametrize(
    ("row", "winner"),
    [("16,18,,", None), ("16,18,Anna,", "Anna"), ("15,12,,forfeit", None), ("16,0,,wo", "Anna")],
)
def test_a_row_of_results(row, winner):
    games = parse(f"Player 1,Player 2,Points 1,Points 2,Winner,Ending\nAnna,Bo,{row}\n")
    table = standings(games, rules="finnish")
    assert [side["name"] for side in table["standings"] if side["won"]] == [winner] * bool(winner)
    assert bool(winner) or '"Winner"' in table["excluded"][0]["message"]


@pytest.mark.parametrize("end", ["Ruling: ends", "Ruling: draw", "Deal 3: 11-0 / Deal 4: 4-7"])
def test_a_player_who_has_left_loses_in_a_spreadsheet_too(casino, record, end):
    text = text_of(f"{THREE} / Deal 1: 1-1-9 / Ruling Carl: leaves / Deal 2: 7-4 / {end}")
    rows = casino("convert", record(text), "--to", "csv", "--rows", "games")[1]
    there, back = (judge(parse(each)[0]) for each in (text, rows))
    assert (back.status, back.leaders, back.losers) == ("unverified", there.leaders, [2])


def test_a_win_by_the_cards_is_not_credited_to_the_arbiter():
    answer = report_on(f"{COUNT_OUT} / Ruling: ends")["answer"]
    assert answer == "Anna wins 24-25, by reaching 21 first."
