"""Records as people type and paste them."""

import os
import re
from random import Random

import pytest
from support import OPENING, codes, games_in, gist, simulated, text_of, verdict_of
from support.habits import retyped

from casino_notation import parse, to_text
from casino_notation.typed.grammar import TYPED
from referee import Board, dispute, judge, standings

SEEDS = range(*map(int, os.environ.get("CASINO_SEEDS", "0-60").split("-")))


def without_comments(text):
    text = re.sub(r"Anna (\d+), Bjørn (\d+)", r"\1-\2", text)  # points by label stay so
    return [said for line in text.splitlines() if (said := line.partition("#")[0].strip())]


@pytest.mark.parametrize("seed", SEEDS)
def test_any_mix_of_habits_keeps_the_game(seed):
    random = Random(seed)
    rules = random.choice(["standard", "finnish", "royal"]) + ", deals=1"
    true = simulated(seed % 12, rules, random.choice([2, 2, 3, 4]), hands=seed % 5 == 0)
    typed = retyped(true, random)
    [game] = parse(typed)
    assert gist(judge(game)) == gist(judge(parse(true)[0])), typed
    assert without_comments(to_text([game])) == without_comments(true)
    assert codes(judge(game)).count("unwrapped") <= 1


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("Anna takes KD with KS", "Anna: KS takes KD"),
        ("Anna plays the 9 ♠ and takes 7❤️ & 2 of spades.", "Anna: 9S takes 7H+2S"),
        ("Anna (dealer): 4D (slowly) # sic", "Anna: 4D # dealer; slowly; sic"),
        ("(they had coffee)", "# they had coffee"),
        ("2;Anna;4D;;", "Anna: 4D"),
        ("Anna,9S,takes,7H+2S", "Anna: 9S takes 7H+2S"),
        ("[19:02] <Gro> Anna: 9S takes ....", "Anna: 9S takes ..."),
        ("\u200e[19:02, 12/03/2026] Gro: 4D", "4D"),
        ("19:02 Anna: 4D", "Anna: 4D"),
        ("1\tKS takes KD", "KS takes KD"),
        ("Score: 7-4 (agreed)", "Score: 7-4 # agreed"),
        ("Bjoern: 4D", "Bjørn: 4D"),
        ("Ruling Anna - -2", "Ruling Anna: -2"),
        ("Score;7;4", "Score: 7-4"),
        ("Winner: Anna (at last)", "Winner: Anna # at last"),
    ],
)
def test_a_line_with_one_meaning(typed, canonical):
    assert to_text(parse(text_of(f"{OPENING} / {typed}"))).splitlines()[-1] == canonical


@pytest.mark.parametrize(
    ("typed", "underlined", "said"),
    [
        ("Anna;4D;Bjørn;KS takes KD", "Bjørn", '"Anna: 4D" and "Bjørn: KS takes KD", each on'),
        ("1;4D;5D", "5D", "one move a line"),
        ("Anna: 4D (4H?)", "4H?", "puts the line in doubt"),
        ("Anna: 3D (builds 9)", "builds 9", "puts the line in doubt"),
        ("Score: 7-4 (to Bjørn)", "to Bjørn", "puts the line in doubt"),
        ("Score: 7-4 (or 4-7)", "or 4-7", "puts the line in doubt"),
        ("(Ruling Anna: -5)", "Ruling Anna: -5", "what counts goes outside brackets"),
        ("Result: 21-14 to Bjørn", "Result: 21-14 to Bjørn", '"Result: Bjørn 21, Anna 14"'),
        ("Result: Bjørn 21 - 14", "Bjørn 21 -", "whose points are whose"),
        ("Bjørn forfeits", "Bjørn forfeits", '"Ruling Bjørn: loses, gave up"'),
        ("misdeal", "misdeal", '"Ruling: void, misdeal"'),
        ("4D 5H", "5H", "one move a line"),
        ("9S takes 7H+2S\t4D", "4D", "one move a line"),
        ("6C+3D=9", "6C", 'the card from the hand comes first: "3D builds 9 with 6C"'),
        ("> Anna: KD captures KS", "KD", 'the card from the hand comes first: "KS takes KD"'),
        ("9 takes 7+2", "9", 'the card "9" has no suit'),
        ("9S takes 7+2", "7", "a card needs its suit"),
        ("Anna: 4D?", "4D?", 'if it is right, write "Anna: 4D"'),
        ("Anna: 4D (or 4H)", "or 4H", "puts the line in doubt"),
        ("Anna: 4D (not sure)", "not sure", "puts the line in doubt"),
        ("Anna: 4D (tror jeg)", "tror jeg", "puts the line in doubt"),
        ("Anna: 4D (kanskje)", "kanskje", "puts the line in doubt"),
        ("Score: 7-4 (annullert)", "annullert", "puts the line in doubt"),
        ("Anna: 9S (takes 7H+2S)", "takes 7H+2S", "puts the line in doubt"),
        ("[19:02] Gro: Anna: 9S taeks 7H", "taeks", 'did you mean "Anna: 9S takes 7H"?'),
        ("• Anna: 1OC", "1OC", 'did you mean "Anna: 10C"?'),
        ("> Ana 4D", "Ana", 'did you mean "Anna"?'),
        ("Ruling: Anna wins, late", "Anna", 'did you mean "Ruling Anna: wins, late"?'),
        ("Scor: 7-4", "Scor", 'did you mean "Score: 7-4"?'),
        ("Ruling: void misdeal", "misdeal", '"Ruling: void, misdeal"'),
        ("Ruling Anna - 2", "2", "points need their sign"),
        ("? / Score: 7-4 / Deal 2: 12-10", "12-10", 'write "Score: 5-6", and "Total: 12-10"'),
        ("19:02 Anna: nine of spades → 7H and 3S", "3S", "3♠ is not on the table"),
    ],
)
def test_a_refusal_names_the_cause_in_the_users_own_line(typed, underlined, said):
    [error] = [f for f in verdict_of(f"{OPENING} / {typed}").findings if f.severity == "error"]
    assert error.source == typed.split(" / ")[-1]
    assert error.source[error.column - 1 : error.span[1]] == underlined
    assert said in f"{error.message} {error.hint}"


@pytest.mark.parametrize(
    ("line", "never"),
    [("Score: 7-4 wins", '"wins"'), ("4D stand", '"stands"'), ("Table: 7H wit", '"with"')],
)
def test_nothing_is_suggested_that_cannot_stand_there(line, never):
    [error] = [f for f in verdict_of(f"Deal 1 / {line}").findings if f.code == "syntax"]
    assert never not in f"{error.message.partition(':')[2]} {error.hint}"


@pytest.mark.parametrize(
    ("last", "status"),
    [
        *((text, "valid") for text in ("Regards, / Anna", "Tel 555-1234", "Round 4", "From: Gro")),
        *((text, "invalid") for text in ("Bjørn gives up", "Bjørn: hello", "Bjørn 5", "Reslt 7-4")),
        ("hello there / Bjørn: 5D", "invalid"),
    ],
)
def test_text_after_a_game_is_a_warning_unless_it_may_be_a_statement(last, status):
    verdict = verdict_of(f"{OPENING} / Anna: 4D / {last}")
    assert (verdict.status, "stray-text" in codes(verdict)) == (status, status == "valid")


def test_a_title_that_looks_like_a_statement_stays_a_title():
    title = "Ace of Spades / Round 3 / Cy vs Di / Start 19:00"
    [game] = parse(text_of(f"{title} / Players: Anna, Bo / Prize: ace of spades"))
    assert (game.players, game.start, game.tag("Round")) == (("Anna", "Bo"), None, None)
    assert (len(game.preface), game.tag("Prize")) == (4, "ace of spades")


@pytest.mark.parametrize(
    ("lines", "players"),
    [
        ("Players;Anna Berg;Bo Dahl;; / Winner;Bo", ("Anna Berg", "Bo Dahl")),
        ("Players,Anna,Bo, / Winner,Bo,,", ("Anna", "Bo")),
        ("Players:\tAnna Berg\tBo / Winner: Bo", ("Anna Berg", "Bo")),
        ("Players: Anna & Bo / Deal 1: 7-4", ("Anna", "Bo")),
        ("Players: Anna & Bo / Ruling Anna: wins", ("Anna & Bo",)),
        ('> Players: "Berg, Anna", "Dahl, Bo" / > Winner: Bo', ("Berg, Anna", "Dahl, Bo")),
        ('"Players: ""Berg, Anna"", Bo" / Winner: Bo', ("Berg, Anna", "Bo")),
        ("Anna vs Bo (friendly) / Winner: Bo", ("Anna", "Bo")),
        ("Anna B. vs Bo. / Winner: Bo", ("Anna B.", "Bo")),
    ],
)
def test_players(lines, players):
    [game] = parse(lines.replace(" / ", "\n"))
    assert (game.players, judge(game).status == "invalid") == (players, False)


def test_a_player_who_sends_the_whole_record_is_not_the_mover():
    lines = ["Players: Anna, Bo", "Deal 1", "Table: 7H 2S KD 6C", "4D", "5D"]
    text = "".join(f"12/03/2026, 19:02 - Anna: {line}\n" for line in lines)
    assert to_text(parse(text)).endswith("\n4D\n5D\n")
    own = text.replace("Anna: 5D", "Bo: 5D") + "12/03/2026, 19:03 - Anna: 6D\n"
    assert to_text(parse(own)).endswith("\n4D\nBo: 5D\nAnna: 6D\n")


def test_games_in_one_quoted_mail():
    text = (
        "Hi!\n> Game\n> Players: Åse, Bo\n>\n> Winner: Ase\n> Game 2\n> Åse vs Bo\n> Winner: Bo\n"
    )
    assert [judge(game).winner for game in parse(text)] == [0, 1]


def test_a_clean_file_never_loads_the_typed_grammar(monkeypatch):
    asked, lark = [], TYPED.lark
    monkeypatch.setattr(TYPED, "lark", lambda nordic: asked.append(nordic) or lark(nordic))
    assert judge(parse("# a comment\n" + simulated(77))[0]).status == "valid"
    assert not asked


def test_a_repair_keeps_the_wrapping():
    text = simulated(1, "deals=1")
    line = next(line for line in text.splitlines() if line.startswith("Score"))
    [game] = parse(text.replace(line, "> Score – 30-30 (agreed)"))
    [edit] = dispute(game)["repairs"][0]["edits"]
    assert edit["text"] == f"> Score – {line[7:]} (agreed)"


def test_two_sheets_with_a_deal_on_a_line():
    first, second = (
        parse(text_of(f"Deal 1: 7-4 / Deal 2: {score} / Deal 3: 9-2 / Result: 21-12"))[0]
        for score in ("6-5", "5-6")
    )
    report = dispute(first, second)
    assert [difference["legal"] for difference in report["differences"]] == [[False, True]]
    assert "Deal 2\nScore: 5-6\n" in report["merged"]


def test_a_board_takes_a_typed_move():
    board = Board(["Anna", "Bo"])
    board.deal("7H 2S KD 6C")
    board.push("Anna captures KD with KS")
    assert to_text([board.to_game()]).endswith("Anna: KS takes KD\n")


@pytest.mark.parametrize("own", ["19:00 Round 2", "19:00 Game", "19:02 Anna: 4D"])
def test_a_tag_of_the_users_own_stays_one(own):
    [game] = parse(text_of(f"Players: Anna, Bo / {own} / Round: 3 / Winner: Bo"))
    assert (judge(game).winner, game.tag("Round"), game.tag("19")) == (1, "3", own[3:])


def test_a_chat_keeps_its_times_unless_forced(casino, record):
    text = "[19:02] Gro: Players: Anna, Bo\n[19:40] Gro: Winner: Bo\n"
    path = record(text)
    assert casino("fmt", "--write", path)[0] == casino("convert", path, "-o", path)[0] == 2
    assert path.read_text("utf-8") == text
    assert casino("fmt", "--write", "--force", path)[0] == 0
    assert path.read_text("utf-8") == "Game\nPlayers: Anna, Bo\nWinner: Bo\n"


def test_the_standings_heed_a_quoted_ruling_that_cannot_be_read():
    games = parse("> Players: Anna, Bo\n> Ruling Anna: wins\n> Ruling Anna 2\n")
    assert standings(games)["games"] == 0


def test_the_standings_repeat_a_doubt_about_a_name():
    table = standings(parse("Players: Anna, Bo and Cy\nRuling Anna: wins\n"))
    assert [(w["line"], w["code"]) for w in table["warnings"]] == [(1, "doubtful-name")]


@pytest.mark.parametrize("title", ["Club night - Anna vs Bo", "Anna vs Bo, round 3"])
def test_a_title_gives_no_players(title):
    assert parse(f"{title}\nResult: Anna 21, Bo 3\n")[0].players == ()


def test_a_setting_above_the_players_needs_no_colon():
    verdict = verdict_of("Rules target=11 / Start 5-0 / Players: Anna, Bo / Deal 2: 7-4")
    assert (verdict.winner, verdict.totals) == (0, (12, 4))


@pytest.mark.parametrize("rows", ["Anna - Bo 21-14\nCy - Di 3-21\n", "Anna;Bo;21;14\nCy;Di;3;21\n"])
def test_a_list_of_results_is_neither_a_roster_nor_written_over(casino, record, rows):
    game, results = record(text_of("Winner: Anna")), record(rows, "results.txt")
    assert casino("standings", game, "-o", results)[0] == 2
    assert "needs headings" in casino("standings", game.parent)[2]


@pytest.mark.parametrize("lines", [f"{OPENING} / Berg: ?", "Berg: ?", "Winner: Anna / Berg: as"])
def test_a_last_move_by_nobody_is_no_signature(lines):
    assert verdict_of(lines).status == "invalid"


def test_every_game_in_a_list_of_sentences_counts_under_the_rules_above_it():
    sentences = "Aino beat Eero 16-9 / Eero beat Liisa 17-12 / Eero beat Aino 16-2"
    games = parse(f"Rules: finnish / {sentences} / Game / Aino beat Eero 22-9".replace(" / ", "\n"))
    rules = [judge(game).rules.name for game in games]
    assert rules == ["finnish", "finnish", "finnish", "standard"]
    assert [judge(game).rules.name for game in parse(to_text(games))] == rules


def test_a_heading_in_a_list_of_sentences_holds_until_another_comes():
    text = (
        "Turnering: Høst / Runde: 1 / Kari slo Ola 21-12 (jevnt) / Per slo Gro 21-3 / Runde 2 / "
        "Kari slo Per 21-2 / Bord 3 / Ola slo Gro 22-1 / # ny dag / Dato: 10.10 / Ola slo Per 21-3"
    )
    games = parse(text.replace(" / ", "\n"))
    tags = [tuple(map(game.tag, ["Event", "Round", "Board", "Date"])) for game in games]
    assert tags == [
        *[("Høst", "1", None, None)] * 2,
        ("Høst", "2", None, None),
        ("Høst", "2", "3", None),
        ("Høst", None, None, "10.10"),
    ]
    assert not any(game.findings for game in games[1:]) and parse(to_text(games)) == games


@pytest.mark.parametrize(
    ("between", "round"),
    [
        ("Round 2 / -------", "2"),
        ("# a pause", "1"),
        ("Final", None),
        ("Round 2 / Kari had a bye", None),
        ("Round: 7 / ", "7"),
        ("Eva had a bye", "1"),
    ],
)
def test_text_that_may_be_a_heading_ends_a_round(between, round):
    text = f"Club night 18-21 / Round 1 / Nora beat Tom 21-9 / {between} / Tom beat Nora 21-4"
    games = parse(text.replace(" / ", "\n"))
    assert [game.tag("Round") for game in games] == ["1", round]


@pytest.mark.parametrize("name", ["Jag Singh", "Du Wei", "Vi", "meg", "You Chen"])
def test_a_name_is_no_pronoun_of_another_language(name):
    assert parse(f"{name} beat Tom 21-9")[0].players == (name, "Tom")


def test_numbered_games_of_one_sentence_all_count():
    games = parse("Spill 1\nPer slo Gro 21-3\nSpill 2\nGro slo Per 21-3")
    assert [game.players for game in games] == [("Per", "Gro"), ("Gro", "Per")]


@pytest.mark.parametrize("is_first", [True, False])
@pytest.mark.parametrize(
    "line",
    [
        "Kari vann mot Ola med 21-12",
        "Eva vant 21-3 mot Lise",
        "Anna lost to Bo 12-21",
        "Kari - Ola 21-12",
        "Kari slo Ola 21-12 på bord 2",
        "Eva beat Finn 21-1o",
        "Anna 21 Bo 12",
        "Anna slo Bo",
        "Omkamp Ola slo Kari 21-4",
        "Gro slo Kari 21-7 (feil, Kari vant)",
        "Tor beat Jon 21-4 (does not count)",
        "Jeg slo Kari 21-3",
        "Og Eva slo Kari 21-5",
        "Kari slo meg 21-4",
        "We beat Anna 21-4",
    ],
)
def test_no_result_in_a_list_is_passed_over(line, is_first):
    games = parse("\n".join([line, "Meg slo Gro 21-3"][:: 1 if is_first else -1]))
    assert games[0].players == ("Meg", "Gro")
    assert [(f.line, f.severity, f.code) for game in games for f in game.findings] == [
        (1 if is_first else 2, "error", "syntax")
    ]


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("Rettelse: Bo 21, Anna 12", "invalid"),
        ("Corrected result: bo 21 anna 12", "invalid"),
        ("Mvh Anna, Storgata 12, 0155 Oslo", "unverified"),
        ("Tlf 91 23 45 67", "unverified"),
        ("Tel 22-33 44 55", "unverified"),
        ("Kasinoklubben, Storgata 12, Oslo 3", "unverified"),
        ("Round 12, Table 14", "unverified"),
    ],
)
def test_a_correction_below_a_game_is_no_signature(line, status):
    assert verdict_of(f"Players: Anna, Bo / Result: Anna 21, Bo 12 / {line}").status == status


def test_a_sentence_above_a_game_of_others_is_a_game():
    games = parse("Nora beat Tom 21-9\nGame\nPlayers: Gro, Per\nWinner: Gro")
    assert [game.players for game in games] == [("Nora", "Tom"), ("Gro", "Per")]


@pytest.mark.parametrize(
    "text",
    [
        "Anna Berg beat Bo Dahl 21-9 / Game / Players: Anna, Bo / Winner: Anna",
        "Anna slo Bo 21-9 / Spillere: Anna, Bo / Vinner: Anna",
        "Anna beat Bo 21-9 / Anna vs Bo / Winner: Anna",
        "Oslo beat Bergen 3-1 / Players: Anna, Bo / Winner: Anna",
        "Round robin 3-5 / Game / Players: Anna, Bo / Winner: Anna",
        "Players: Anna, Bo / Winner: Anna / First time Anna beat Bo!",
    ],
)
def test_a_headline_or_a_cheer_is_no_game(text):
    [game] = parse(text.replace(" / ", "\n"))
    assert (judge(game).status, judge(game).winner) == ("unverified", 0)


PAD = "Nora vs Tom / Round 1: 7-4 / Round 2: 8-3 / Round 3: 7-4"


@pytest.mark.parametrize(
    "below",
    [
        " / Gro vs Per / Gro 21 / Per 9",
        " / Gro mot Per / Gro: 7 8 7 / Per: 4 3 4",
        " / (round 3 should be 4-7)",
        " / (correction: Tom beat Nora 21-9)",
        " (misdeal, does not count)",
    ],
)
def test_points_below_a_pad_are_never_passed_over(below):
    assert [judge(game).status for game in games_in(PAD + below)] == ["invalid"]


@pytest.mark.parametrize(
    ("title", "is_told"),
    [("Gro vs Per 21-9", True), ("Gro and Per / 7-4", True), ("Club night 3-5", False)],
)
def test_the_standings_tell_of_a_title_that_may_be_a_game(title, is_told):
    warnings = standings(games_in(f"{title} / {PAD}"))["warnings"]
    assert ("stray-text" in [each["code"] for each in warnings]) == is_told


@pytest.mark.parametrize(
    ("lines", "hint"),
    [
        (f"{PAD} / Gro beat Per 21-9", "start another game"),
        (f"{PAD} / Nora won (wrong)", "outside brackets"),
        (PAD.replace("Nora vs", "Nora & Al vs Gro &") + " / Nora & Al won", "one of the partners"),
    ],
)
def test_a_line_that_names_a_winner_gets_its_own_cure(lines, hint):
    [game] = games_in(lines)
    assert hint in game.findings[0].hint


@pytest.mark.parametrize("ruling", ["Ruling Nora: -1", "Ruling: score 8-3"])
@pytest.mark.parametrize("tag", ["", "Round: 1 / "])
def test_a_copy_with_a_ruling_is_the_same_game(ruling, tag):
    table = standings(games_in(f"Game / {PAD} / Game / {tag}{PAD} / {ruling}"))
    assert (table["games"], len(table["excluded"])) == (0, 2)


@pytest.mark.parametrize(("deal", "is_doubted"), [("deal 1", True), ("giv 3", False)])
def test_a_ruling_whose_reason_names_another_deal(deal, is_doubted):
    [game] = games_in(f"{PAD} / Ruling: void, {deal} was a misdeal")
    assert ("idle-ruling" in [finding.code for finding in judge(game).findings]) == is_doubted


def test_the_standings_tell_of_each_line_in_a_list_that_is_passed_over():
    table = standings(games_in("Torsdag / Kari slo Ola 21-12 / Eva har fri / Per slo Gro 21-3"))
    assert [each["line"] for each in table["warnings"] if each["code"] == "stray-text"] == [3]


def test_a_result_that_cannot_be_read_costs_only_itself():
    unread = "Per tapte mot Gro 14-21 / Eva vant mot Bo 21-3"
    games = games_in(f"Runde 1 / Kari slo Ola 21-12 / {unread} / Liv slo Jon 21-4")
    table = standings(games)
    assert (table["games"], [each["line"] for each in table["excluded"]]) == (2, [3, 4])
    assert games[-1].tag("Round") == "1"
    for correction in "Nei, Ola vant 21-12", "Nei, han vant 21-12", "Rettelse: Det ble 21-13":
        assert standings(games_in(f"Kari slo Ola 21-12 / {correction}"))["games"] == 0


def test_a_tag_below_its_result_is_not_given_to_the_next():
    first, second = games_in("Nora beat Tom 21-9 / Date: 2026-10-03 /  / Tom beat Nora 21-12")
    assert (judge(first).status, second.tag("Date")) == ("invalid", None)


@pytest.mark.parametrize("remark", [" / (Nora leads the match 2-1)", " (corrected)"])
def test_a_remark_that_changes_nothing(remark):
    assert [judge(game).winner for game in games_in(PAD + remark)] == [0]


def test_a_ruled_score_and_a_corrected_one_are_copies():
    corrected = PAD.replace("3: 7-4", "3: 8-3")
    assert (
        standings(games_in(f"Game / {PAD} / Ruling: score 8-3 / Game / {corrected}"))["games"] == 1
    )


def test_games_from_other_starts_are_two():
    games = (
        f"Game / Players: Al, Bo / Start: {start} / Deal 1: 7-4" for start in ("18-17", "10-19")
    )
    assert standings(games_in(" / ".join(games)))["games"] == 2
