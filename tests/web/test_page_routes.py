"""What the page's own routes tell it."""

import io
import re

import pytest
from support import SAMPLES, sample

from casino_notation import parse
from referee import judge
from referee.web import create_app

CLIENT = create_app().test_client()


@pytest.mark.parametrize(
    ("path", "body"), [("/ui/record", {"actions": []}), ("/ui/gone", {}), ("/ui/setup", {})]
)
def test_a_page_of_another_version_is_told_to_reload(path, body):
    assert "reload the page" in CLIENT.post(path, json=body).json["detail"]


def test_the_samples_are_the_same_games_in_norwegian():
    samples = CLIENT.get("/ui/setup?lang=nb").json["samples"]
    assert len(samples) == len(list(SAMPLES.glob("*.casino")))
    for each in samples:
        [one], [other] = (map(judge, parse(text)) for text in (each["text"], sample(each["name"])))
        assert (one.status, one.totals, one.game.language) == (other.status, other.totals, "nb")
        assert [f.code for f in one.findings] == [f.code for f in other.findings]


@pytest.mark.parametrize(
    ("first", "second", "twin"),
    [
        (sample("sheet-anna"), sample("sheet-bjorn"), 1),
        (sample("sheet-anna"), sample("two-players"), None),
        ("Players: A, B\nRound: 1\nWinner: A", "Players: B, A\nRound: 01\nWinner: B", 1),
        ("Players: A, B\nRound: 1\nWinner: A", "Players: A, B\nRound: 2\nWinner: A", None),
        ("Players: A, B\nWinner: A", "Players: A, B\nWinner: B", None),
    ],
)
def test_another_sheet_of_the_game_is_known(first, second, twin):
    text = "".join(f"Game\n{each.removeprefix('Game')}\n" for each in (first, second))
    assert CLIENT.post("/ui/view", json={"text": text}).json["twin"] == twin


def test_the_page_is_told_of_no_command():
    texts = ["> Players: A, B\n> Rules: standard, zzz=1", "Player 1;Player 2;Result\nA;B;11-4"]
    texts += [f"Players: A, B\nRound: 1\nWinner: {name}" for name in "AB"]
    files = [(io.BytesIO(text.encode()), f"{at}.txt") for at, text in enumerate(texts)]
    said = CLIENT.post("/ui/standings", data={"file": files}).text
    said += CLIENT.post("/ui/dispute", json={"text": texts[0]}).text
    said += CLIENT.post("/ui/view", json={"text": texts[0]}).text
    assert all(words in said for words in ("with Judge by", "with Check", "the options are"))
    assert not re.search("casino [a-z]|--[a-z]", said)


@pytest.mark.parametrize(
    ("was", "mended"),
    [
        ("6H takes 5H and ace of hearts", "6H takes 5H and ace of spades"),
        (
            "Six of hearts takes 5 of hearts + A of hearts",
            "Six of hearts takes 5 of hearts + A of spades",
        ),
        ("hjerter 6 tar hjerter fem + hjerteress", "hjerter 6 tar hjerter fem + sparess"),
    ],
)
def test_a_repair_keeps_a_card_in_words(was, mended):
    text = sample("sheet-bjorn").replace("6H x 5H+AH", was)
    [repair] = CLIENT.post("/ui/dispute", json={"text": text}).json["repairs"]
    assert [edit["text"] for edit in repair["edits"]] == [f"B: {mended}"]
