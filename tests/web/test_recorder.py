"""The referee's advice to the recorder, as the page asks for it."""

import pytest
from support import OPENING, sample, simulated, text_of

from casino_notation import parse
from casino_notation.model.cards import cards_in, spell
from referee import judge
from referee.game.rulesets import OPTIONS
from referee.game.state import cards_moved
from referee.web import create_app

CLIENT = create_app().test_client()
PILES = "Pile Anna: 27 cards, 6 spades, 10D AH AS / Pile Bjørn: 25 cards, 7 spades, 2S AD AC"


def advice(text, **more):
    response = CLIENT.post("/ui/record", json={"text": text, **more})
    assert response.status_code == 200, response.json
    return response.json


def offered(lines, **more):
    return [(offer["move"], offer["foul"]) for offer in advice(text_of(lines), **more)["offers"]]


def without_sums(text):
    sums = ("Score", "Total", "Result", "Winner")
    return [line for line in text.splitlines() if line and not line.startswith(sums)]


@pytest.mark.parametrize(("rules", "players"), [("target=11", 2), ("danish, target=6", 4)])
def test_a_whole_game_is_recorded_from_offers(rules, players):
    [true] = parse(simulated(5, rules, players))
    text = f"Players: {', '.join(true.players)}\nRules: {rules}\n"
    for deal in judge(true).deals:
        text += f"Deal\nTable: {' '.join(map(spell, cards_in(deal.replay.states[0].loose)))}\n"
        for index in range(48):
            move = deal.record.move_at(index)
            picked = list(map(spell, cards_in(cards_moved(deal.replay.states[index], move))))
            offers = advice(text, card=spell(move.card), picked=picked)["offers"]
            [offer] = [o for o in offers if (o["kind"], o["value"]) == (move.kind, move.value)]
            assert offer["foul"] is None
            text += f"{offer['move']}\n"
    over = advice(text)
    verdict = judge(parse(over["text"])[0])
    assert (over["phase"], verdict.status) == ("over", "valid")
    assert verdict.claimed_totals == judge(true).totals
    assert [deal.claimed_points for deal in verdict.deals] == [d.points for d in verdict.deals]
    assert without_sums(over["text"]) == text.splitlines()
    assert advice(over["text"]) == over


def test_offers_come_likeliest_first():
    assert offered(OPENING, card="9S")[:2] == [("9S takes 7H+2S", None), ("9S", None)]


def test_a_foul_can_be_recorded_anyway():
    assert offered(OPENING, card="9S", picked=["7H"]) == [("9S takes 7H", "7♥ is 7, not 9")]


def test_every_offer_to_a_player_out_of_turn_is_a_foul():
    assert all(foul for _, foul in offered(f"{OPENING} / 4D", card="9S", seat=0))


def test_a_false_build_is_flagged_when_it_is_proved():
    text = text_of(f"{OPENING} / 3D+6C=9 / KS x KD / 7S x 7H / 4D / 4C x 4D / QH")
    assert advice(text)["errors"] == []
    [error] = advice(f"{text}2H x 2S\n")["errors"]
    assert (error["code"], error["move"]) == ("build-without-card", 1)


def test_an_offer_names_the_foul_that_it_would_prove():
    lines = f"{OPENING} / 3D+6C=9 / QS x KD / 7S x 7H / 4D / 4C x 4D / QH"
    foul = "at move 1, Anna built 9 but held no nine"
    assert offered(lines, card="2H")[0] == ("2H takes 2S", foul)


def test_after_a_missed_move_the_score_is_asked_for():
    text = text_of(OPENING + " / ?" * 48)
    assert advice(text)["phase"] == "score"
    for count in "Score: 7-4", PILES.replace(" / ", "\n"):
        said = advice(f"{text}{count}\n")
        assert (said["phase"], said["totals"], said["recount"]) == ("table", [7, 4], None)


@pytest.mark.parametrize(
    ("lines", "numbers"),
    [
        (f"Deal 1 / Score: 20-20 / Deal 2 / {PILES}", [3]),
        (f"Deal 1 / {PILES.replace('27', '28')}", [3, 4]),
        ("Result: Anna 14, Bjørn 12", [2]),
    ],
)
def test_an_impossible_count_is_to_be_made_again(lines, numbers):
    said = advice(text_of(lines))
    assert (said["recount"]["lines"], said["text"]) == (numbers, text_of(lines))


def test_a_ruling_after_the_end_rewrites_the_referees_own_result():
    over = advice(text_of("Start: 14-16 / Deal 4 / Score: 7-4"))
    assert over["text"].endswith("Result: 21-20\n")
    said = advice(over["text"] + "Ruling Anna: -2\n")
    assert said["phase"] == "table" and "Result" not in said["text"]


@pytest.mark.parametrize("text", [sample("miscount"), text_of("Result: Anna 14, Bjørn 21")])
def test_the_players_own_result_is_never_rewritten(text):
    text += "Ruling Anna: -1\n"
    assert advice(text)["text"] == text


@pytest.mark.parametrize("line", ["Ruling: back 20", "Ruling: stands", "Game", "9X", "Position"])
def test_a_line_that_spoils_the_record_stays_and_is_named(line):
    text = text_of(f"{OPENING} / 4D / {line}")
    said = advice(text)
    assert said["text"] == text and (said["errors"] or said["idle_rulings"])


def test_moves_after_a_win_in_mid_deal_are_kept():
    lines = "Rules: finnish / Start: 15-0 / Deal 3 / Table: AH 2S KD 6C / 7S x AH+6C / 4D"
    said = advice(text_of(lines))
    assert "won at move 1" in said["overrun"]["message"] and "\n4D\n" in said["text"]


def test_each_option_and_each_choice_has_words_of_its_own():
    options = [o for group in CLIENT.get("/ui/rules").json["groups"] for o in group["options"]]
    assert sorted(option["name"] for option in options) == sorted(OPTIONS)
    for option in options:
        words = [sentence for _, sentence in option.get("choices", ())]
        assert all(words) and len(set(words)) == len(OPTIONS[option["name"]].choices)
