"""Reading records in Norwegian, Swedish, Danish and Finnish. More are in cases/nordic.casino."""

import subprocess
import sys
import unicodedata
from random import Random

import pytest
from support import ROOT, SAMPLES
from support.cases import CASES
from support.mutations import damaged_line
from test_shapes import assert_the_inner_loop_agrees, by_lark, outcome

from casino_notation import from_dict, parse, to_dict, to_text
from casino_notation.model.cards import ALPHABETS, card_named
from casino_notation.model.findings import errors_in
from casino_notation.text.card_words import RANK_WORDS
from casino_notation.text.sayings import read_line
from casino_notation.text.shapes import tokens_of
from casino_notation.text.words import LANGUAGES, nordic_words, vocabulary
from casino_notation.text.writer import translated
from casino_notation.typed.extent import CUE
from referee import judge
from referee.judging.rules_tag import read_rules

NORDIC = [case.text for case in CASES if case.name.startswith("nordic")]
#: For each English word, a line that holds it.
LINES = {
    "moves": {
        "trails": "4H {}",
        "takes": "9S {} 9H",
        "builds": "3H {} 9 with 6S",
        "with": "3H builds 9 {} 6S",
        "sweep": "9S takes 9H {}",
    },
    "rulings": dict.fromkeys(("stands", "void", "ends", "draw"), "Ruling: {}, why")
    | dict.fromkeys(("wins", "loses", "leaves"), "Ruling Anna: {}")
    | {"move": "Ruling: {} 3 stands", "back": "Ruling: {} 3", "score": "Ruling: {} 7-4"},
    "piles": {
        word: "Pile Anna: {}, AS" if word == "last" or " " in word else "Pile Anna: 6 {} AS"
        for word in vocabulary()["piles"]
    },
    "heads": dict.fromkeys(vocabulary()["heads"], "{}: Anna")
    | dict.fromkeys(("game", "deal"), "{} 2")
    | dict.fromkeys(("start", "score", "total", "result"), "{}: 7-4")
    | dict.fromkeys(("hand", "pile"), "{} Anna: 2S 3S")
    | {
        "teams": "{}: A & B, C & D",
        "position": "{}",
        "table": "{}: 2S 3S",
        "build": "{} 5 Anna: AS+4H",
        "ruling": "{}: void",
    },
}


def one(lines):
    [game] = parse(lines.replace(" / ", "\n"))
    return game


def spellings(section, english):
    for words in vocabulary()[section][english].values():
        for word in words:
            yield from {word, word.upper(), word.lower(), unicodedata.normalize("NFD", word)}


@pytest.mark.parametrize("section", LINES)
def test_every_word_means_what_its_english_one_does(section):
    for english in vocabulary()[section]:
        line = LINES[section][english]
        meant = read_line("english", line.format(english))
        for word in spellings(section, english):
            assert read_line("english", line.format(word)) == meant, word


def test_every_name_of_a_rule_set_or_an_alphabet():
    for english in vocabulary()["settings"]:
        for word in spellings("settings", english):
            if english in ALPHABETS:
                assert one(f"Players: A, B / Kort: {word}").tag("Cards") == english
            else:
                assert read_rules(f"{word}, target=9") == read_rules(f"{english}, target=9")


@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_a_card_in_words_is_the_same_in_either_alphabet(alphabet):
    ranks = {
        w: RANK_WORDS[rank] for rank in vocabulary()["ranks"] for w in nordic_words("ranks", rank)
    }
    ranks |= {"E": "A", "9": "9", "10": "10", "Kn": "J", "B": "J", "D": "Q", "K": "K"}
    for english in vocabulary()["suits"]:
        for suit in nordic_words("suits", english):
            for word, rank in ranks.items():
                line = read_line(alphabet, f"Table: {suit} {word}, {suit}{word}")
                assert line.statement.cards == (card_named(rank + english[0]),) * 2


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_what_is_written_in_a_language_reads_back(language):
    for game in (game for case in CASES[::3] for game in parse(case.text)):
        if not errors_in(game.findings):
            text = to_text([translated(game, language)])
            [again] = parse(text)
            assert to_text([again]) == text
            was, now = judge(game), judge(again)
            assert (now.status, now.totals, now.winner) == (was.status, was.totals, was.winner)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_player_may_be_called_any_nordic_keyword(language):
    for name in map(str.title, nordic_words("heads")):
        game = one(
            f"Players: {name}, AS / Date: ? / Position / Table: 2H / Hand {name}: 2S / "
            f"{name}: 2S takes 2H / AS: 4H / Note: 5H / Ruling {name}: wins / Winner: {name}"
        )
        assert (game.language, judge(game).winner, game.findings) == ("en", 0, ())
        [again] = parse(to_text([translated(game, language)]))
        assert list(again.entries()) == list(game.entries()), name


@pytest.mark.parametrize(
    ("lines", "language"),
    [
        ("Players: A, B / Regler: norsk / Deal 1", "en"),
        ("Players: A, B / Regler: norsk", "en"),
        ("Players: Jako, Bord / Deal 1 / Jako: 4D / Bord: spar 9", "en"),
        ("Spillere: A, B / Giv 1", "nb"),
        ("A mot B / Resultat: 21-14", "nb"),
        ("Spelare: A, B / Giv 1", "sv"),
        ("Spillere: A, B / Giv 1 / Point: 7-4", "da"),
        ("Players: A, B / Jako 1 / 9S ottaa 9H", "fi"),
    ],
)
def test_the_language_is_the_one_that_most_keywords_fit(lines, language):
    assert one(lines).language == language


@pytest.mark.parametrize(
    ("cards", "alphabet", "codes"),
    [
        ("KD 2S", "english", ["doubtful-letters"]),
        ("KD 2C", "english", []),
        ("K♦ 2S", "english", []),
        ("kløver dame 2S", "english", []),
        ("KD 2R", "scandinavian", []),
        ("KD D♠", "scandinavian", []),
        ("2C 2R", "english", ["syntax"]),
    ],
)
def test_the_alphabet_of_a_game_with_no_tag_for_it(cards, alphabet, codes):
    game = one(f"Spillere: A, B / Posisjon / Bord: {cards}")
    assert (game.alphabet, [finding.code for finding in game.findings]) == (alphabet, codes)


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("Reglr: norsk", 'did you mean "Regler"?'),
        ("Regler: norks", 'did you mean "norsk"?'),
        ("Giv 1 / Poegn: 7-4", 'did you mean "Poeng: 7-4"?'),
        ("Giv 1 / Bord: 2R / 9S bygger med 7H", '"3R bygger 9 med 6K"'),
        ("Giv 1 / Bord: 2R 3R / 4R / 5D", "5D is in English letters"),
        ("Giv 1 / Bord: KD", '"Kort: skandinavisk"'),
        ("Giv 1 / 9S vekk / Poeng: 7-4", '"3R bygger 9 med 6K"'),
        ("Giv 1 / Bord: 7H 2S 3D 6C / 9S vekk / 4H", '"3D bygger 9 med 6C"'),
        ("Giv 1 / Poeng: 7-4 / B taper", "Avgjørelse Bjørn: taper"),
        ("Giv 1 / Runde: 2", "put a Parti line"),
    ],
)
def test_findings_quote_the_language_of_the_game(lines, words):
    findings = judge(one(f"Spillere: A, B / {lines}")).findings
    assert any(words in f"{finding.message} {finding.hint}" for finding in findings)


@pytest.mark.parametrize(
    ("name", "value", "kept_as"),
    [
        ("Runde", "2", "Runde"),
        ("Regler", "husets egne", "Regler"),
        ("Lag", "Oslo", "Lag"),
        ("Resultat", "21-14", "Resultat"),
        ("Regler", "norsk", "Rules"),
        ("Kort", "skandinavisk", "Kort"),
    ],
)
def test_stored_json_with_a_tag_that_is_now_a_keyword(name, value, kept_as):
    game = one("Players: A, B / Round: 3 / Deal 1 / Table: 7H 2S KD 6C")
    data = to_dict([game])
    data["games"][0]["tags"].append({"name": name, "value": value})
    [stored] = from_dict(data)
    assert stored.tag(kept_as) and stored.deals == game.deals and stored.tag("Round") == "3"
    assert not errors_in(stored.findings)
    assert not errors_in(parse(to_text([translated(stored, "nb")]))[0].findings)


def test_a_stored_king_of_diamonds_stays_one_under_a_tag_that_now_counts():
    game = one("Players: A, B / Deal 1 / Table: 7H 2S KD 6H")
    data = to_dict([game])
    data["games"][0]["tags"].append({"name": "Kort", "value": "skandinavisk"})
    [stored] = from_dict(data)
    assert stored.deals == game.deals and "KR" in to_text([stored])


def test_the_short_cuts_agree_with_lark_on_nordic_lines():
    random = Random(1)
    lines = sorted({line for text in NORDIC for line in text.split("\n") if line})
    for _ in range(2500):
        text = random.choice(lines)
        for _ in range(random.randrange(3)):
            text = damaged_line(text, random)
        assert outcome(tokens_of, text) == outcome(by_lark, text), text
    for text in NORDIC:
        if text.startswith(("Spillere:", "Spelare:", "Pelaajat:")):
            assert_the_inner_loop_agrees(text)


def test_an_english_record_is_read_without_the_table_of_words():
    program = (
        "import sys, casino_notation as c; list(c.read_games(sys.argv[1])); print(*sys.modules)"
    )
    command = [sys.executable, "-c", program, SAMPLES / "teams.casino"]
    done = subprocess.run(command, capture_output=True, text=True, check=True, cwd=ROOT)
    assert "tomllib" not in done.stdout.split()


@pytest.mark.parametrize(("section", "english"), [("heads", "game"), ("pads", "beat")])
def test_each_word_that_may_start_a_game_has_a_cue(section, english):
    words = [word for words in vocabulary()[section][english].values() for word in words]
    assert [word for word in [english, *words] if not CUE.search(word.lower())] == []
