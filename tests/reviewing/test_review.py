"""Reviews, and the move that `best_move` chooses."""

import io
import json
from random import Random
from xml.etree import ElementTree

import pytest
from support import ROOT, conforms
from support.events import Cup

from casino_notation import parse, read_games, to_dict, to_text
from referee import Board, best_move, judge, review
from referee.game.rulesets import RULE_SETS
from referee.reviewing import weighing
from referee.web import create_app


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr(weighing, "_HEATS", ((2, 1),))
    monkeypatch.setattr(weighing, "_TO_MEASURE", 3)


def played(board, moves=1000, seed=0):
    """Builds and captures are as likely as trails."""
    chance = Random(seed)
    for _move in range(moves):
        if not board.finished:
            board.push(chance.choice(board.legal_moves()[:50]))
    return board


def searched(board, seat):
    """The margin with best play, by trying every line on the public board."""
    if board.finished:
        return board.totals[seat] - board.totals[1 - seat]
    found = []
    for move in list(board.legal_moves()):
        board.push(move), found.append(searched(board, seat)), board.pop()
    return max(found) if board.turn == seat else min(found)


@pytest.mark.parametrize("rules", ["standard", "norwegian", "danish", "swedish"])
def test_the_last_hand_is_exact(quick, rules):
    board = played(Board(2, f"{rules}, deals=1", seed=3))
    moves = review(board.to_game())["moves"]
    assert [move["exact"] for move in moves] == [False] * 40 + [True] * 8
    for move in reversed(moves[-6:]):
        after = searched(board, move["seat"])
        board.pop()
        assert move["lost"] == searched(board, move["seat"]) - after
        board.push(move["best"])
        assert searched(board, move["seat"]) == after + move["lost"]
        board.pop()


def test_kari_is_told_of_the_deal_that_she_could_have_won(casino, record):
    first_deal = (ROOT / "samples/norsk.casino").read_text("utf-8").partition("Giv 2")[0]
    status, said, _ = casino("review", record(first_deal))
    assert status == 0 and "move 41: Kari builds 9" in said
    assert "It would have won Kari the deal, by 3 points." in " ".join(said.split())


@pytest.mark.parametrize("rules", [*RULE_SETS, "standard, partner-builds=yes, must-capture=yes"])
@pytest.mark.parametrize(("players", "teams"), [(2, False), (3, False), (4, False), (4, True)])
def test_every_game_can_be_reviewed(quick, rules, players, teams):
    board = played(Board(players, f"{rules}, deals=1", teams, seed=players))
    found = review(board.to_game())
    conforms({"format": "casino-review", "version": 1, "games": [found]}, "review")
    assert len(found["moves"]) == 48 and found["skipped"] == []
    for move in reversed(found["moves"]):
        board.pop()
        assert move["best"] in board.legal_moves() and move["seat"] == board.turn


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("players", [2, 4])
def test_the_hidden_cards_change_no_move_and_no_estimate(quick, players, seed):
    board = played(Board(players, "norwegian, deals=1", seed=seed), 9 + 5 * seed, seed)
    seat, made = board.turn, len(board.moves)
    other = board.view(seat).sample(seed=1)
    assert other.hand(seat) == board.hand(seat)
    move = best_move(board)
    assert str(move) == str(best_move(other)) == str(best_move(board.view(seat)))
    ours, theirs = (
        [m for m in review(played(each).to_game())["moves"][: made + 1] if m["seat"] == seat]
        for each in (board.push(move) or board, other.push(move) or other)
    )
    assert ours == theirs != [] and board.to_game() != other.to_game()


def test_the_same_record_gives_the_same_review_everywhere(quick, casino, record):
    text = to_text(played(Board(2, "standard, deals=1", seed=1)).to_game())
    [by_command] = json.loads(casino("review", record(text), "--format", "json")[1])["games"]
    [by_api] = conforms(create_app().test_client().post("/v1/review", data=text).json, "review")[
        "games"
    ]
    assert by_command["moves"] == by_api["moves"] == review(parse(text)[0])["moves"]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda lines: ["Deal 1", "Score: 7-4"], "were not recorded"),
        (lambda lines: [*lines[:8], "?", *lines[9:]], "not seen"),
        (lambda lines: lines[:20], "not played to its end"),
        (lambda lines: [*lines[:9], *lines[8:]], "breaks the rules"),
    ],
)
def test_a_deal_that_is_not_fully_known_is_named(change, why):
    text = to_text(played(Board(2, "standard, deals=1", seed=1)).to_game())
    tags, _, deal = text.partition("\n\n")
    lines = [line for line in deal.splitlines() if line and not line.startswith("Hand")]
    found = review(parse("\n".join([tags, *change(lines)]))[0])
    [skipped] = found["skipped"]
    assert found["moves"] == [] and skipped["deal"] == 1 and why in skipped["message"]


def test_a_table_that_is_never_cleared_is_bounded(monkeypatch):
    monkeypatch.setattr("referee.reviewing.game_review._MOST_STEPS", 100_000)
    board = Board(2, "royal, deals=1", seed=1)
    while not board.finished:
        board.push(board.hand(board.turn)[0])
    assert "too long" in review(board.to_game())["skipped"][0]["message"]


def test_an_event_s_game_is_not_reviewed_while_it_is_played(tmp_path, casino):
    cup = Cup(tmp_path / "cup")
    cup.put(text := cup.game()[70], "a", 1)
    bare = text[text.index("Players") :]
    assert "still being played" in cup.client.post("/v1/review", data=bare).text
    assert not cup.client.post("/ui/view", json={"text": text}).json["game"]["may_review"]
    assert cup.client.post("/ui/review", json={"text": text}).status_code == 409
    assert "still being played" in casino("review", cup.event.board_path(1, 1))[1]


@pytest.mark.parametrize("seed", range(12))
def test_a_sample_fits_all_that_was_seen(seed):
    players, teams = [(2, False), (3, False), (4, True)][seed % 3]
    board = Board(players, ["royal, deals=1", "danish, deals=1"][seed % 2], teams, seed)
    while not board.finished:
        view = played(board, 5, seed).view(seat := seed % players)
        if board.finished:
            break
        others = [card for each in range(players) if each != seat for card in board.hand(each)]
        assert view.hand(seat) == board.hand(seat) and set(others) <= set(view.unseen)
        assert not {*others} & {*to_text(view.to_game()).split()} and view.moves == board.moves
        sample = view.sample(seed)
        assert (sample.table, sample.totals, sample.turn) == (board.table, board.totals, board.turn)
        assert judge(played(sample).to_game()).status == "valid"


def test_what_a_bot_needs():
    board = Board(["Anna", "Bo"], "standard, sweeps=1")
    board.deal("7H 2S 4D 5C")
    board.push("9S takes 7H+2S, 4D+5C"), board.push("KD")
    assert (set(board.pile(0)), board.pile(1)) == ({"9S", "7H", "2S", "4D", "5C"}, ())
    assert (board.sweeps, board.last_capture, len(board.unseen)) == ((1, 0), 0, 46)
    assert [(move.seat, move.card) for move in board.moves] == [(0, "9S"), (1, "KD")]
    assert str(board) == "Anna 0, Bo 0\n  table: K♦\n> Anna: ?? ?? ??\n  Bo: ?? ?? ??"
    with pytest.raises(ValueError, match="not known"):
        best_move(board)


def test_taking_back_a_record_s_moves_shows_the_hands():
    dealt = played(Board(2, "standard, deals=2", seed=5))
    text = "\n".join(line for line in to_text(dealt.to_game()).splitlines() if "Hand" not in line)
    board = Board.from_game(parse(text)[0])
    for _move in range(61):
        assert board.pop() == dealt.pop()
        assert [board.hand(seat) for seat in (0, 1)] == [dealt.hand(seat) for seat in (0, 1)]
    assert best_move(board) == best_move(dealt) and "??" in board.view(0).hand(1)
    unplayed = next(card for card in board.unseen if not board.why_not(card))
    board.push(unplayed)  # a logger may still correct a card
    assert "??" in board.hand(board.turn)


def test_one_game_and_an_open_file_will_do():
    path = ROOT / "samples/norsk.casino"
    [game] = read_games(path)
    assert (to_text(game), to_dict(game)) == (to_text([game]), to_dict([game]))
    with path.open("rb") as binary, path.open(encoding="utf-8") as text:
        for file in binary, text, io.StringIO(to_text(game)):
            assert list(read_games(file)) == [game]


def words_in(svg):
    return [each.text for each in ElementTree.fromstring(svg).iter() if each.tag.endswith("text")]


def test_a_position_is_drawn(casino, record):
    board = Board(["<b>&Anna", "Bo"])
    board.deal("7H 2S KD 6C"), board.push("3D builds 9 with 6C")
    assert "9 · <b>&Anna" in words_in(board.svg()) and board._repr_svg_() == board.svg()
    path = ROOT / "samples/norsk.casino"
    words = words_in(casino("replay", path, "--format", "svg", "--deal", 1, "--move", 41)[1])
    assert "move 41: Kari builds 9" in words[0] and "multiple 9 · Kari" in words
    assert casino("replay", record("Players: A, B\nWinner: A"), "--format", "svg")[0] == 1


def test_the_page_to_sign_shows_the_table_at_the_disputed_move(casino, record):
    foul = record("Players: Anna, Bo\nDeal 1\nTable: 7H 2S KD 6C\nAnna: 3D\nBo: 9S takes 6C\n")
    page = casino("dispute", foul, "--format", "html")[1]
    words = words_in(page[page.index("<svg") : page.index("</svg>") + 6])
    assert words[0] == "The table before deal 1, move 2" and {"3", "6", "9"} <= set(words)


def continued(text):
    return Board.from_game(parse(f"Players: Anna, Bo\n{text}".replace(" / ", "\n"))[0])


def test_a_sample_never_has_the_board_s_own_later_deals():
    board = Board(2, seed=0)
    sample = board.view(0).sample(0)
    assert played(board, 48).hand(0) != played(sample, 48).hand(0)


def test_a_sample_deals_on_after_a_pop_and_into_a_deal_that_is_begun():
    sample = played(Board(2, "standard, deals=1", seed=3), 6).view(0).sample(1)
    sample.push(sample.pop())
    assert (
        "??" not in played(sample, 2).hand(0) and judge(played(sample).to_game()).status == "valid"
    )
    begun = continued("Rules: standard, deals=1 / Deal 1 / Dealer: Anna").sample()
    assert begun.turn == 1 and judge(played(begun).to_game()).status == "valid"


def test_a_position_has_views_and_samples():
    board = continued("Position / Table: 2C KD / Hand Anna: 4D 9C / Hand Bo: 3H 8D KS")
    board.push("Bo: 3H")
    assert board.view(0).table == board.table and board.view(0).hand(0) == board.hand(0)
    built = continued("Position / Table: 2C / Build 5 Anna: AS+4D / Hand Bo: 3H 8D 10S")
    assert all(any(c[0] == "5" for c in built.sample(seed).hand(0)) for seed in range(20))


def test_a_move_that_wins_the_game_is_chosen_and_never_marked():
    opening = "Rules: finnish / Start: 15-0 / Deal 1 / Table: AD 4D KS QS"
    board = continued(f"{opening} / Hand Anna: 5H KH 9C 9D")
    assert str(best_move(board)) == "5H takes 4D+AD"
    board.push(best_move(board))
    assert [move["lost"] for move in review(board.to_game())["moves"]] == [0]


def test_the_whole_hands_of_a_deal_that_was_won_in_the_middle_are_reviewed(quick):
    boards = (played(continued("Rules: finnish / Start: 12-12").sample(seed)) for seed in range(50))
    board = next(
        each for each in boards if 9 < len(each.moves) < 40 and len(each.moves) % 8 in (2, 3)
    )
    text = "\n".join(line for line in to_text(board.to_game()).splitlines() if "Hand" not in line)
    found = review(parse(text)[0])
    assert len(found["moves"]) == len(board.moves) // 8 * 8 and len(found["skipped"]) == 1
