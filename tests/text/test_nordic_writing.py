"""What is written for a game is written in its language, and means what it did in English."""

import json
import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from support import SAMPLES, conforms, gist, sample, text_of
from support.cases import CASES

from casino_notation import from_dict, parse, to_dict, to_text
from casino_notation.model.findings import errors_in
from casino_notation.text.words import LANGUAGES, vocabulary
from casino_notation.text.writer import translated
from referee import dispute, judge, standings
from referee.board.listing import moves_json
from referee.board.recording import Recording
from referee.board.sums import settled
from referee.cli import run
from referee.messages import explanations
from referee.reports.summary import result_text
from referee.web.merging import edited_alone, merge_edits
from referee.web.recorder.offers import offers
from referee.web.recorder.position import position_json

NORDIC = LANGUAGES[1:]
#: Only KR shows that these letters are Scandinavian, and so that KD is a queen.
INFERRED = "Spillere: Anna, Bo\nGiv 1\nBord: 7H 2S KD 6H\nAnna: KR\n"


def into(language, text):
    return to_text(translated(game, language) for game in parse(text))


@cache
def readable_cases():
    alone = [games[0] for case in CASES if len(games := parse(case.text)) == 1]
    texts = [to_text([g]) for g in alone if g.language == "en" and not errors_in(g.findings)]
    # A tag of the user's own that is a Nordic keyword is renamed in a translation.
    return [text for text in texts if into("nb", text).count("X-") == text.count("X-")]


def said(game):
    return [e for e in game.entries() if getattr(e.statement, "name", "") != "Cards"]


def through_json(game):
    [game] = from_dict(conforms(json.loads(json.dumps(to_dict([game]))), "record"))
    return game


@pytest.mark.parametrize("language", NORDIC)
def test_a_translation_keeps_every_line_and_the_verdict(language):
    for english in [*readable_cases(), *map(sample, ["teams", "piles", "finnish", "position"])]:
        text = into(language, english)
        [game], [original] = parse(text), parse(english)
        assert said(game) == said(original), text
        assert gist(judge(game)) == gist(judge(original)), text
        assert to_text([game]) == text


@pytest.mark.parametrize("language", NORDIC)
def test_the_language_survives_json(language):
    [game] = parse(into(language, sample("piles")))
    assert to_dict([game])["games"][0]["language"] == game.language == language
    assert through_json(game) == game
    assert "language" not in to_dict(parse(sample("piles")))["games"][0]


def test_an_inferred_alphabet_survives_json_and_formatting():
    [game] = parse(INFERRED)
    assert game.alphabet == "scandinavian"
    assert to_dict([game])["games"][0]["deals"][0]["entries"][0]["cards"][2] == "QC"
    assert through_json(game) == game == parse(to_text([game]))[0]
    assert "Kort" not in to_text([game])


@pytest.mark.parametrize(
    ("text", "language", "tag"),
    [
        (INFERRED, "en", "Cards: scandinavian"),
        (text_of("Deal 1 / Table: 7H 2S KD 6H"), "nb", "Kort: engelsk"),
        ("Spillere: Anna, Bo\nGiv 1\nBord: 7H 2S ruter konge 6H\n", "nb", "Kort: engelsk"),
    ],
)
def test_a_cards_tag_is_added_where_the_cards_would_not_decide(text, language, tag):
    written = into(language, text)
    assert tag in written.split("\n")
    assert said(parse(written)[0]) == said(parse(text)[0])
    assert parse(written)[0].findings == ()


def test_json_that_names_an_alphabet_keeps_its_cards():
    deals = [{"number": 1, "entries": [{"type": "table", "cards": ["QC", "7H", "2S", "6H"]}]}]
    game = {"players": ["Anna", "Bo"], "alphabet": "scandinavian", "deals": deals}
    read = from_dict({"format": "casino-record", "version": 1, "games": [game]})
    assert to_dict(read)["games"][0]["deals"] == deals


@pytest.mark.parametrize("language", NORDIC)
def test_a_player_may_have_any_keyword_for_a_name(language):
    lines = (
        "Event: ? / Rules: danish / Start: 1-2 / Deal 1 / Dealer: P2 / Table: 5D / Hand P1: 4C / "
        "P1: 4C / P2: 5S takes 5D / Pile P1: most cards, last / Leftovers: P1 / Note: 4D / "
        "Score: P1 7, P2 4 / Ruling P1: +2 / Ruling: score P1 1, P2 2 / Ruling: void, 4D / "
        "Total: 7-4 / Result: P1 7, P2 4 / Winner: P1"
    )
    sections = (
        vocabulary()[section].values() for section in ("heads", "moves", "piles", "rulings")
    )
    for word in {words[language][0].title() for section in sections for words in section}:
        for name in word, f"Eva {word}":
            [game] = parse(text_of(f"Players: {name}, Bo / {lines}"))
            text = to_text([translated(game, language)])
            assert said(parse(text)[0]) == said(game), text


def results(report):
    """A report without its words."""
    rulings = [(r["totals"], r["winner"]) for fault in report["faults"] for r in fault["rulings"]]
    repairs = sorted(
        ([e["line"] for e in r["edits"]], r["totals"], str(r["winner"])) for r in report["repairs"]
    )
    differences = [(d["move"], d["legal"]) for d in report["differences"]]
    return report["possible_winners"], report["fits"], rulings, repairs, differences


@pytest.mark.parametrize("language", NORDIC)
def test_the_arbiter_finds_the_same_in_every_language(language):
    invalid = [text for text in readable_cases() if judge(parse(text)[0]).status == "invalid"]
    for english in Random(language).sample([t for t in invalid if len(t) < 1500], 8):
        english = english if "Cards:" in english else english.replace("\n", "\nCards: english\n", 1)
        [original] = parse(english)
        if errors_in(original.findings):
            continue
        [game] = parse(into(language, english))
        report = dispute(game)
        assert results(report) == results(dispute(original)), english
        lines = [r["text"] for fault in report["faults"] for r in fault["rulings"]]
        lines += [e["text"] or "" for r in report["repairs"] for e in r["edits"]]
        assert not re.search(r"\b(Ruling|takes|builds|Score|Deal|Table)\b", "\n".join(lines))


@pytest.mark.parametrize("language", NORDIC)
def test_sheets_in_two_languages_and_alphabets_merge_by_meaning(language):
    first, second = sample("sheet-anna"), sample("sheet-bjorn")
    english = dispute(parse(second)[0], parse(first)[0])
    [game], [other] = parse(into(language, second)), parse(first)
    [other] = parse(to_text([replace(other, language="fi", alphabet="scandinavian")]))
    report = dispute(game, other)
    assert results(report)[4] == results(english)[4] != []
    assert report["merged"] == into(language, english["merged"])
    edited = edited_alone(game, merge_edits(game, report["merged"]))
    assert (edited.language, judge(edited).status) == (language, "valid")


@pytest.mark.parametrize("language", NORDIC)
def test_the_standings_are_the_same(language):
    def table_of(write):
        paths = sorted((SAMPLES / "tournament").glob("round?.casino"))
        games = [game for path in paths for game in parse(write(path.read_text("utf-8")))]
        return standings(games)["standings"]

    assert table_of(lambda text: into(language, text)) == table_of(str)


def test_a_repair_that_removes_the_only_scandinavian_card_adds_the_tag():
    text = "Spillere: Anna, Bo\nGiv 1\nBord: 7H 2S KD 6H\nAnna: 7S tar 7R\nBo: QS tar KD\n"
    [game] = parse(text)
    repairs = dispute(game)["repairs"]
    assert any("Kort: skandinavisk" in (e["text"] or "") for r in repairs for e in r["edits"])
    for repair in repairs:
        lines = text.split("\n")
        for edit in repair["edits"]:
            lines[edit["line"] - 1] = edit["text"] or ""
        [mended] = parse("\n".join(lines))
        assert (mended.alphabet, judge(mended).status) == ("scandinavian", "valid")


def test_no_finding_quotes_an_english_keyword_in_a_finnish_record():
    heads = "|".join(head.title() for head in vocabulary()["heads"])
    for english in readable_cases():
        if len(english) < 1500:
            for finding in judge(parse(into("fi", english))[0]).findings:
                if finding.code not in ("unknown-tag", "stray-text"):  # they quote the user
                    words = " ".join([finding.message, finding.hint or ""])
                    assert not re.search(rf"\b({heads})\b", words), words


def test_the_recorder_and_the_list_of_moves_write_the_games_language():
    recording = Recording("Pelaajat: Anna, Bo\nJako 1\nPöytä: 7H 2S KD 6C\n")
    assert position_json(recording)["language"] == "fi"
    assert offers(recording, 32, 0)[0]["move"] == "9S ottaa 7H+2S"
    moves = moves_json(recording.verdict, 1 << 32, 0, 10)["moves"]
    assert "9S ottaa 7H+2S" in [move["text"] for move in moves]
    lines = into("fi", sample("sheet-anna")).split("\n")
    bare = "\n".join(line for line in lines if not line.startswith(("Pisteet", "Tulos")))
    assert "\nPisteet: " in settled(Recording(bare)).text


@pytest.mark.parametrize("language", NORDIC)
def test_the_examples_of_explain_give_their_finding_in_every_language(language, monkeypatch):
    monkeypatch.setattr(explanations, "spoken_notation", lambda: language)
    for code, (_rule, wrong, right) in explanations.explanations().items():
        if code not in ("encoding", "bad-json"):  # they are no text in the notation
            found = [[f.code for f in judge(parse(text)[0]).findings] for text in (wrong, right)]
            assert code in found[0] and code not in found[1], wrong
            assert parse(right)[0].language != "en"


def test_a_loss_against_a_bye_is_no_win_for_it():
    verdict = judge(parse(text_of("Players: Anna, BYE / Ruling Anna: loses"))[0])
    assert result_text(verdict) == "Anna loses by the arbiter's ruling"


def test_rule_sets_are_named_as_the_record_would_name_them():
    [finding] = judge(parse("Spillere: Anna, Bo\nRegler: nordisk")[0]).findings
    assert "norsk" in finding.hint and "svensk" in finding.hint


def test_fmt_translates_only_when_it_is_asked_to(tmp_path, monkeypatch, capfd):
    path = tmp_path / "game.casino"
    english = to_text(
        parse(text_of("Rules: danish, target=11 / Ruling Anna: wins, Bjørn takes ill"))
    )
    path.write_text(english, "utf-8")
    monkeypatch.setenv("CASINO_LANG", "nb")
    assert run(["fmt", "--check", str(path)]) == 0
    assert run(["fmt", "--check", "--lang", "sv", str(path)]) == 1
    assert run(["fmt", "--write", "--lang", "no", str(path)]) == 0
    assert path.read_text("utf-8").split("\n")[2:4] == [
        "Regler: dansk, target=11",
        "Avgjørelse Anna: vinner, Bjørn takes ill",
    ]
    assert run(["fmt", "--check", str(path)]) == 0
    assert run(["fmt", "--write", "--lang", "de", str(path)]) == 2
    assert run(["fmt", "--write", "--lang", "en", str(path)]) == 0
    assert path.read_text("utf-8") == english
