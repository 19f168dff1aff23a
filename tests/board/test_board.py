"""The public board, and that it agrees with the judge."""

import copy
import pickle
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import NAMES, OPENING, SAMPLES, any_rules, conforms, sample, simulated, text_of

import referee
from casino_notation import parse, read_games, to_dict, to_text
from casino_notation.model import Dealing
from casino_notation.model.findings import errors_in
from casino_notation.text.writer import game_text
from referee import Board, IllegalMoveError, judge
from referee.board.simulate import simulate_game
from referee.judging import judge_by
from referee.judging.rules_tag import read_rules

PACK = [rank + suit for rank in ["A", *map(str, range(2, 11)), *"JQK"] for suit in "SHDC"]
tables = st.sampled_from([(2, False), (3, False), (4, False), (4, True)])


def board_after(lines):
    return Board.from_game(parse(text_of(lines))[0])


def seen_of(board):
    hands = [board.hand(seat) for seat in range(len(board.players))]
    return board.turn, board.table, hands, board.totals, board.finished, board.winner


def any_move(board, random):
    """A legal move with something changed, or anything at all."""
    lying = [*board.table.loose, *(card for build in board.table.builds for card in build.cards)]
    held = [card for card in board.hand(board.turn) if card != "??"]
    card = random.choice(held if held and random.random() < 0.9 else PACK)
    items = [*lying, *(f"[{build.value}]" for build in board.table.builds), random.choice(PACK)]
    some = " ".join(random.sample(items, min(len(items), random.choice([1, 1, 2, 2, 3]))))
    legal = str(random.choice(board.legal_moves(card)[:30] or [card]))
    built = f"{card} builds {random.randint(1, 16)} with {some}"
    moves = [card, f"{card} takes {some}", f"{card} takes {some} sweep", built, legal]
    moves += [f"{legal.removesuffix(' sweep')} {some}"] * (" " in legal)
    return random.choice(["", "", "", f"{random.choice(board.players)}: "]) + random.choice(moves)


def check_one_move(board, text):
    """The board, its list of moves and the judge say the same of it."""
    record = to_text([board.to_game()])
    errors = errors_in(judge(parse(f"{record}{text}\n")[0]).findings)
    finding, trial = board.why_not(text), board.copy()
    if finding:
        assert (finding.code, finding.message) in [(error.code, error.message) for error in errors]
        with pytest.raises(IllegalMoveError) as refused:
            trial.push(text)
        assert refused.value.finding == finding and seen_of(trial) == seen_of(board)
    else:
        trial.push(text)
        move = trial.pop()
        assert not errors and move in board.legal_moves(move.card)


@settings(max_examples=15)
@given(any_rules, tables, st.integers())
def test_the_board_its_moves_and_the_judge_agree(rules, table, seed):
    """One board deals, and another that cannot see the hands logs the same game."""
    names, random = NAMES[: table[0]], Random(seed)
    dealer, logger = (Board(names, rules.name, table[1], s) for s in (seed, None))
    for _ in range(100):
        if dealer.finished:
            break
        if logger.turn is None:
            logger.deal(dealer.table.loose)
        move = random.choice(dealer.legal_moves()[:50])
        assert dealer.why_not(str(move)) is None and move in logger.legal_moves(move.card)
        for board in dealer, logger:
            if random.random() < 0.4:
                check_one_move(board, any_move(board, random))
            board.push(move)
        assert (logger.totals, logger.winner) == (dealer.totals, dealer.winner)
    for board in dealer, logger:
        verdict = judge(board.to_game())
        assert verdict.status == "valid" or (board is logger and verdict.status == "unverified")
        assert (verdict.totals, verdict.finished, verdict.winner) == seen_of(board)[3:]


@pytest.mark.parametrize("name", ["two-players", "teams", "finnish", "danish", "norwegian"])
def test_a_recorded_game_is_logged_move_by_move(name):
    [game] = parse(sample(name))
    board = Board(game.players, game.tag("Rules") or "standard", len(game.sides[0]) == 2)
    for deal in to_dict(parse(sample(name)))["games"][0]["deals"]:
        board.deal(deal["entries"][0]["cards"])
        for entry in (entry for entry in deal["entries"] if "card" in entry):
            groups = ", ".join(map("+".join, entry.get("groups", ())))
            verb = {"trail": "", "capture": "takes", "build": f"builds {entry.get('value')} with"}
            board.push(f"{entry['player']}: {entry['card']} {verb[entry['type']]} {groups}")
    assert (board.totals, board.winner) == (judge(game).totals, judge(game).winner)
    assert (board.turn, list(board.legal_moves()), judge(board.to_game()).findings) == (
        None,
        [],
        (),
    )
    assert board.why_not("4D").code == "play-after-end"


def test_pop_goes_back_through_every_deal():
    board, random, earlier = Board(3, "swedish", seed=0), Random(1), []
    while not board.finished:
        earlier.append((seen_of(board), random.choice(board.legal_moves())))
        board.push(earlier[-1][1])
    end, continued = board.copy(), Board.from_game(board.to_game())
    for seen, move in reversed(earlier):
        assert (board.pop(), seen_of(board)) == (move, seen)
        assert (continued.pop(), seen_of(continued)) == (move, seen)
    for emptied in board, continued:
        with pytest.raises(IndexError):
            emptied.pop()
    for _, move in earlier:
        board.push(move)
    assert len(earlier) > 48 and board.to_game() == end.to_game()


def test_a_move_and_the_table():
    board = board_after(f"{OPENING} / 3D+6C=9 / KS x KD")
    assert board.table.loose == ("2S", "7H")
    assert board.table.builds[0]._asdict() == {
        "value": 9,
        "cards": ("3D", "6C"),
        "owner": 0,
        "multiple": False,
    }
    assert (board.turn, board.hand(0)) == (0, ("??",) * 3)
    move = board.legal_moves("9s")[1]
    assert (move.kind, move.card, move.cards) == ("capture", "9S", ("2S", "3D", "6C", "7H"))
    assert (str(move), move.sweep, move.value) == ("9S takes [9], 7H+2S sweep", True, None)
    assert "9s x 2S+7H b9" in board.legal_moves() and "9S" not in board.legal_moves()


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("9S takes 5D+4C", "not-on-table"),
        ("9S takes 7H", "bad-capture"),
        ("7H", "duplicate-card"),
        ("Bjørn: 4D", "out-of-turn"),
        ("Cy: 4D", "unknown-player"),
        ("9S taeks 7H+2S", "syntax"),
        ("4D\n5D", "syntax"),
        ("Score: 7-4", "syntax"),
        ("", "syntax"),
        ("?", "card-unreadable"),
        ("9? takes 7H+2S", "card-unreadable"),
    ],
)
def test_a_refused_move_changes_nothing(move, code):
    board = Board(NAMES[:2])
    board.deal("7H 2S KD 6C")
    before = board.to_game()
    with pytest.raises(ValueError) as refused:
        board.push(move)
    finding = refused.value.finding
    assert (finding.code, finding.line, str(refused.value)) == (code, None, finding.message)
    assert board.to_game() == before


def test_a_card_that_disproves_an_earlier_build_is_refused_for_that_build():
    board = board_after(f"{OPENING} / 3D+6C=9 / 9S x B9 / 7S x 7H / 4D / 4C x 4D / QH")
    finding = board.why_not("2H takes 2S")
    assert (finding.code, finding.move, finding.line) == ("build-without-card", 1, 4)
    assert {move.card for move in board.legal_moves()} == {"9H", "9D", "9C"}


def test_dealing():
    board = Board(NAMES[:2])
    assert (board.turn, board.why_not("4D").code) == (None, "wrong-card-count")
    for cards, code in (
        ("7H 2S KD", "wrong-card-count"),
        ("7H 7H KD 6C", "duplicate-card"),
        ("4", "syntax"),
    ):
        with pytest.raises(IllegalMoveError) as refused:
            board.deal(cards)
        assert (refused.value.finding.code, board.to_game().deals) == (code, ())
    board.deal("7H 2S KD 6D")
    board.deal(["7H", "2S", "KD", "6C"], dealer=0)
    board.push("4D # slowly")
    assert to_text([board.to_game()]).endswith(
        "Dealer: Anna\nTable: 7H 2S KD 6C\nBjørn: 4D # slowly\n"
    )
    with pytest.raises(IllegalMoveError, match="not over"):
        board.deal("AS AH AD AC")
    with pytest.raises(ValueError, match="by itself"):
        Board(2, seed=1).deal("AS AH AD AC")


@pytest.mark.parametrize("players", [["Anna"], ["Anna", "ANNA"], ["Anna", ""], NAMES * 2, 7])
def test_players_who_cannot_sit_down(players):
    with pytest.raises(ValueError, match=r"players|name"):
        Board(players)


def test_a_record_is_continued_with_all_that_it_holds():
    start = "Event: Cup / Rules: ties=carry / Start: 3-2 / Deal 2 / Score: 7-4 / Ruling Bjørn: -1"
    board = board_after(f"{start} / Deal 3 / Dealer: Anna")
    assert (board.totals, board.turn) == ((10, 5), None)
    board.deal("7H 2S KD 6C")
    board.push("4D")
    assert to_text([board.to_game()]) == to_text(
        parse(text_of(f"{start} / Deal 3 / Dealer: Anna / Table: 7H 2S KD 6C / Bjørn: 4D"))
    )


@pytest.mark.parametrize(
    "lines", [f"{OPENING} / ?", f"{OPENING} / 9S x 9D", "Rules: x", "Players: A"]
)
def test_a_record_that_leaves_the_table_unknown_is_not_continued(lines):
    with pytest.raises(ValueError, match="cannot be continued"):
        board_after(lines)


def test_a_full_table_gives_its_moves_lazily():
    board = board_after(f"Rules: danish / Position / Table: {' '.join(PACK[:-1])} / Hand Anna: KC")
    moves = board.legal_moves()
    assert moves and len(set(moves[:500])) == 500 and repr(moves).endswith("...>")


def test_boards_and_verdicts_pass_between_processes():
    board = Board(2, seed=3)
    board.push(board.legal_moves()[0])
    for twin in copy.copy(board), copy.deepcopy(board), pickle.loads(pickle.dumps(board)):
        assert twin.legal_moves() == board.legal_moves()
        twin.pop()
        assert twin.turn != board.turn
    verdict = judge(parse(text_of("Deal 2 / Ruling: back 9"))[0])
    assert pickle.loads(pickle.dumps(verdict)).to_dict() == verdict.to_dict()


def test_the_size_of_a_hand_and_the_points_of_an_ace_are_data():
    rules = replace(read_rules("deals=1"), dealing=Dealing(hand=5, table=2), ace=3)
    text = game_text(simulate_game(rules, NAMES[:2], "1", hands=True), rules.dealing)
    verdict = judge_by(parse(text)[0], rules)
    assert (verdict.status, text.count("Hand Anna"), text.count("\n\nHand")) == ("valid", 5, 4)
    assert verdict.to_dict()["deals"][0]["moves"] == 50 and sum(verdict.totals) >= 16


def test_deals_disputes_and_standings_as_calls():
    [game] = parse(sample("miscount"))
    deal = judge(game).deals[3]
    assert (deal.number, deal.basis, deal.points, deal.claimed_points) == (
        4,
        "moves",
        (3, 5),
        (6, 5),
    )
    assert referee.dispute(game)["verdict"] == judge(game).to_dict()
    sheets = (parse(sample(f"sheet-{name}"))[0] for name in ("anna", "bjorn"))
    assert [difference["move"] for difference in referee.dispute(*sheets)["differences"]] == [24]
    games = [game for path in SAMPLES.glob("tournament/*.casino") for game in read_games(path)]
    table = conforms(referee.standings(games, (1, 0.5, 0), {"Anna Berg": ["Anna B."]}), "standings")
    assert (table["standings"][0]["name"], table["standings"][0]["match_points"]) == (
        "Anna Berg",
        3,
    )
    assert referee.standings(parse(simulated(1)), rules="swedish")["games"] == 0


def test_a_partner_may_add_to_a_build_whose_owner_is_not_known():
    board = Board(list("NESW"), "partner-builds=yes", teams=True)
    board.deal("6C 5C 4C KD")
    moves = "3D+6C=9/QH/4D+B9+5C=9/JH/9S+B9=9/QS x QH/KS x KD/JS x JH/5D+B9+4C=9/2H/2S x 2H/3H/10H"
    for move in moves.split("/"):
        board.push(move)
        assert judge(board.to_game()).status != "invalid"


def test_a_move_that_is_taken_back_keeps_its_player():
    for board in board_after(f"{OPENING} / Bjørn: 9S"), board_after(OPENING):
        if not board.turn and board.table.loose == ("2S", "6C", "7H", "KD"):
            board.push("Bjørn: 9S")
        board.push(board.pop())
        assert to_text([board.to_game()]).endswith("Bjørn: 9S\n")


def test_pop_takes_no_ruling_and_no_score_with_it():
    for rest in "Ruling Anna: +2", "Ruling: void / Deal":
        board = board_after(f"{OPENING} / 9S / {rest}")
        with pytest.raises(IndexError, match="ruling"):
            board.pop()


def test_a_mistyped_table_is_dealt_again_after_a_pop_or_a_reload():
    board = board_after(f"{OPENING} / 9S")
    board.pop()
    board.deal("AS AH AD AC")
    assert board.table.loose == ("AS", "AH", "AD", "AC") and len(board.to_game().deals) == 1


def test_a_deal_that_is_won_can_be_played_out_after_a_reload():
    board = board_after(f"Rules: finnish / Start: 15-0 / {OPENING} / 9S x 7H+2S / Result: 16-0")
    assert (board.finished, board.turn, board.table.loose) == (True, None, ("6C", "KD"))
    board.push("KS takes KD")
    assert judge(board.to_game()).status == "valid"


def test_a_move_that_was_listed_for_another_moment_is_checked_again():
    board = Board(2, seed=1)
    move = board.legal_moves()[0]
    board.push(move)
    board.push(board.legal_moves()[0])
    with pytest.raises(IllegalMoveError) as refused:
        board.push(move)
    assert refused.value.finding.code == "duplicate-card"
