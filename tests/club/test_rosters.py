"""Rosters, and the names that they merge."""

import json

import pytest
from support import ROOT, SAMPLES
from support.spreadsheets import PLAYERS, RESULTS, workbook

from referee.club.event.errors import EventError
from referee.club.event.founding import entries_in
from referee.club.players.alphabet import in_alphabet
from referee.club.players.register import Register
from referee.club.players.roster import RosterError, roster_of, season_roster
from referee.club.players.roster_file import is_roster, read_roster

TABLES = ROOT / "tests/fixtures/tables"
FOUR = ["Ada Holm", "Bjørn Lind", "Cy Moe", "Di Nes"]


@pytest.mark.parametrize(
    ("games", "roster", "names", "merges"),
    [
        ("games", "with-club-and-rating.csv", FOUR, 0),
        ("first-names", "two-columns.csv", ["Ada Holm", "Bo Holm", "Cy Moe"], 3),
        ("games", "surname-first.txt", FOUR, 4),
    ],
)
def test_what_directors_bring(casino, games, roster, names, merges):
    command = "standings", TABLES / f"{games}.casino", "--roster", TABLES / roster, "--format"
    table = json.loads(casino(*command, "json")[1])
    assert sorted(row["name"] for row in table["standings"]) == names
    remarks = [item for item in table["warnings"] if item["code"] != "unverified-game"]
    assert [item["code"] for item in remarks] == ["merged-name"] * merges
    for form in "text", "html":
        assert all(item["message"][-30:] in casino(*command, form)[1] for item in remarks)
    assert is_roster((TABLES / roster).read_bytes())


def seated(roster, *names):
    players = Register(read_roster(roster.encode()))
    return players.in_one_game(names), " ".join(said for _, said in players.remarks())


@pytest.mark.parametrize(
    ("roster", "written", "names", "said"),
    [
        ("Anna Berg\nAnna Moe", ["Anna"], ["Anna"], "could be Anna Berg or Anna Moe"),
        ("Anna Berg", ["Anna", "Anna Berg"], ["Anna", "Anna Berg"], "Anna is not on"),
        ('Name;Club\n"Holm, Ada";Oslo', ["Ada Holm"], ["Holm, Ada"], "another order"),
        ("Cup\nNavn;Fornavn\nHolm;Ada", ["Ada"], ["Ada Holm"], "counted as Ada Holm"),
        ("Holm, Ada\nHolm, Bo", ["Bo Holm"], ["Bo Holm"], "in two parts"),
        ("Ada Holm (Oslo)", ["Ada Holm (Oslo)"], ["Ada Holm"], "as the roster says"),
        ("Ada\nAda", ["Ada"], ["Ada"], "on line 1 too"),
        ("Players\nAnna Berg = AB", ["AB"], ["Anna Berg"], "as the roster says"),
        ("# name, alias\nRobert = Bob", ["Bob"], ["Robert"], "as the roster says"),
        ("Name, Alias\nAnna Berg, AB, Nan", ["Nan"], ["Anna Berg"], "as the roster says"),
    ],
)
def test_who_is_who(roster, written, names, said):
    found, remarks = seated(roster, *written)
    assert found == names and said in remarks


def test_a_workbook_with_results_and_players():
    both = workbook(("Results", RESULTS), ("Players", PLAYERS))
    assert read_roster(both) == read_roster(PLAYERS.encode())
    assert read_roster(both)["b. dahl"] == "Bjørn Dahl"
    assert is_roster(workbook(("Players", PLAYERS))) and not is_roster(both)
    with pytest.raises(RosterError, match="holds games"):
        read_roster(RESULTS.encode())


def test_only_a_roster_is_known_as_one(casino):
    assert is_roster((SAMPLES / "tournament/roster.txt").read_bytes())
    written = casino("standings", SAMPLES / "tournament", "--format", "csv")[1]
    others = ["", RESULTS, written, "Buy coffee\nBook the hall", "Anna: 4D\nBo: 5D", "{}", "%PDF"]
    records = [path.read_bytes() for path in SAMPLES.rglob("*.casino")]
    assert not any(map(is_roster, [*map(str.encode, others), *records]))


HOLMS = ["Ada Holm", "Bo Holm", "Cleo Moe", "Dag Lind"]


def each(line, above="", below=""):
    lines = (
        line.format(n=n, name=name, mail=f"{name[0]}@example.org")
        for n, name in enumerate(HOLMS, 1)
    )
    return above + "\n".join(lines) + below


def entered(text, teams=False):
    return list(entries_in(text if isinstance(text, bytes) else text.encode(), teams)[0])


@pytest.mark.parametrize(
    "text",
    [
        each("{n}. {name}", "Autumn cup 2027\n\n"),
        each("{n}) {name}", "Torsdag på Grand\n12. mars\n", "\n5)\n6)"),
        each("{n} {name}"),
        each("#{n} {name}"),
        each("{n} - {name}"),
        each("{n}.\t{name}\t"),
        each("- {name}", "Members:\n").replace("Holm", "Holm (chair)", 1),
        each("• {name} <{mail}>", "Who is coming\n"),
        each("[x] {name}"),
        each("{name}", "Participants\n"),
        each("{name}", "DELTAKERE (4)\n", "\nSum: 4"),
        each("{name}", "Høstcupen\n\n"),
        each("{name}", "Oslo Kortklubb\nSpillere 2027\n"),
        each("{name}", "Påmeldte til torsdag:\n"),
        each("{name}", "Our spring meeting\nName\n"),
        each("{name}\n"),
        each("{name}_x000D_"),
        each("{name}", below="\n#N/A\n#I/T\n#REF!"),
        each("{n};{name}", below="\n5;\n6;#I/T"),
        each("{n};{name};", "Autumn cup;;\n;;\n"),
        each('"{n}","{name}"'),
        each("{name};18{n}0;+47 400 00 00{n}"),
        each("3/4/2027 9:1{n}:02 PM CET,{name},{mail}"),
        each("3/4/2027 21:1{n}:02,{name},{mail}", "Timestamp,Your name,Email\n"),
        each("04.03.2027 kl. 21.1{n}.02;{mail};{name}", "Tidsmerke;E-post;Hva heter du?\n"),
        each("{n},anonymous,,{name}", "ID,Email,Name,What is your name?\n", "\n5,anonymous,,#N/A"),
        each("{name},{mail}", "Name,Email\n", "\nada holm,a@example.org"),
        each("{name}\n{mail}"),
        each("{name} ({mail})"),
        each("{name} - {mail}"),
        each("{name} 9123456{n}"),
        each("{name} (+47 944 55 66{n})"),
        each("18:0{n}:22 {name}"),
        each("{name}", below="\nTotalt 4 st"),
        each(",{name}", "Name,Your name\n"),
        each("{n};{name};", "Nr;Fornavn;Etternavn\n", "\n;I alt;4"),
        each("{name}", "Casino night 2026-10-12\n"),
        each("{name} 070-123 45 6{n}"),
        each("{name}", below="\n#5 Eva Gran\n#6 Finn Holm"),
        each("{name},{name},3", "Player,Name,Wins\n"),
    ],
)
def test_a_list_as_people_type_it(text):
    assert entered(text) == HOLMS
    assert entered(text.replace("\n", "\r\n").encode("utf-16")) == HOLMS
    assert [name.title() for name in entered(text.upper())] == HOLMS
    assert is_roster(text.encode())


def test_a_workbook_is_read_as_a_list_is():
    assert entered(workbook(("Ark1", each("{n};{name}_x000D_", "Høstcup 2027\n")))) == HOLMS


@pytest.mark.parametrize(
    "names",
    [
        ["4 Aces", "Night Owls", "3 Musketeers"],
        ["Ada Spiller", "Bo Holm"],
        ["Player 1", "Player 2"],
        ["Oslo Kortklubb", "Bergen Kortklubb", "Night Owls"],
        ["Night Owls", "Sharks", "Aces"],
        ["Ada Holm (Oslo)", "Ada Holm (Bergen)", "Bo", "Bo (junior)"],
        ["1", "2", "3"],
        ["10000001", "10000002"],
        ["Class 2019-2020", "Class 2021-2022"],
        ["jan van der berg", "Salt og Pepper"],
    ],
)
def test_names_that_only_look_like_something_else(names):
    assert entered("\n".join(names)) == names


@pytest.mark.parametrize("sign", [",", ";", ":", "\t"])
def test_parts_that_are_plainly_one_name_need_no_equals_sign(sign):
    roster = read_roster(sign.join(["Bjørn Dahl", "B. Dahl", "Bjorn Dahl", "BD", "Bjørn"]).encode())
    assert set(roster.values()) == {"Bjørn Dahl"} and len(roster) == 5


def test_a_remark_after_a_dash_is_no_part_of_a_name():
    assert entered("Ada Holm – owes the fee\nTeam A - Oslo\nBo - jr\nBo") == [
        "Ada Holm",
        "Team A - Oslo",
        "Bo - jr",
        "Bo",
    ]


def test_the_director_is_told_of_parts_that_are_taken_for_one_name():
    lines, remarks = entries_in(b"Anne, Anne Marie\nBo Dahl = Bo\nCy", teams=False)
    assert list(lines) == ["Anne", "Bo Dahl", "Cy"]
    assert remarks == [
        '"Anne, Anne Marie" is taken for one player; for several, use a line for each'
    ]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (", ".join(HOLMS), "one name on each line"),
        ("Holm;Ada\nHolm;Bo", "Last name; First name"),
        ("Ada Holm;Oslo\nBo Holm;Oslo", "Name; Club"),
        ("Robert, Bob\nAda", "Robert = Bob"),
        ("Jan Holm, Janne Holm\nAda", "more than one way"),
        ("Name;Club\nAda;Oslo\nAda;Bergen", "if they are two people"),
        ("Ada Holm\n2. Bo Holm\n3. Cleo Moe", "lacks the number"),
        (each("{n}. {name}", below="\nBring a cake"), "lacks the number"),
        ("1. Ada Holm\n2. Bo Lie\n\nMvh\nKari Moe\nOslo", "lacks the number"),
        ("#1 Ada Holm\n#2 Bo Lie\nCato\nDina", "lacks the number"),
        ("1. Ada Holm   3. Cato Moe\n2. Bo Lie   4. Dina Eng", "one name on each line"),
        ("Ada (91234567)\nAda (91234568)", "if they are two people"),
        ("Per Holm;Per Holm jr.\nAda", "more than one way"),
        ("[03.10.2026, 18:01:52] Bo Lie: Jeg kommer\nAda", "more than one way"),
    ],
)
def test_two_readings_are_refused_everywhere(casino, tmp_path, text, said):
    with pytest.raises(EventError, match=said):
        entered(text)
    (tmp_path / "roster.txt").write_text(text, "utf-8")
    (tmp_path / "games.csv").write_text("Player 1,Player 2,Result\nAda,Bo,21-12\n")
    for command in ["standings"], ["publish", "-o", tmp_path / "site"]:
        status, out, err = casino(
            *command, tmp_path / "games.csv", "--roster", tmp_path / "roster.txt"
        )
        assert (status, out) == (2, "") and said in err


def test_an_event_asks_about_a_name_that_is_listed_twice():
    with pytest.raises(EventError, match=r"line 3 .* on line 1 too"):
        entered("1. Ada\n2. Bo\n3. Ada")


def test_a_team_may_be_written_with_a_word():
    assert entered("Ada og Bo\nCleo/Dag", teams=True) == ["Ada & Bo", "Cleo & Dag"]


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("nb", "Ada Émile Nr2 Nr10 Zara Ærle Øyvind Åse"),
        ("en", "Zara Ærle Øyvind Åse"),
        ("sv", "Aaro Zara Åsa Ärla Örjan"),
    ],
)
def test_the_alphabet(language, names):
    assert sorted({*names.split()}, key=lambda name: in_alphabet(name, language)) == names.split()


@pytest.mark.parametrize(
    ("evenings", "spelling", "name"),
    [
        ([{"Ana B": []}, {"Anna Berg": ["Ana B"]}], "ana b", "Anna Berg"),
        ([{"A": []}, {"B": ["A"]}, {"C": ["B"]}], "a", "C"),
        ([{"A": ["B"]}, {"B": ["A"]}], "b", "A"),
        ([{"Anna": []}, {"Anna Berg": ["Anna"]}, {"Anna Moe": ["Anna"]}], "anna", "Anna"),
        ([{"Anna": [], "Anna Berg": []}, {"Anna Berg": ["Anna"]}], "anna", "Anna"),
    ],
)
def test_an_alias_holds_for_the_season_unless_the_evenings_disagree(evenings, spelling, name):
    for order in evenings, evenings[::-1]:
        assert season_roster(list(map(roster_of, order)))[spelling] == name
