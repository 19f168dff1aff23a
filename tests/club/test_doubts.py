"""A result counts only while no sheet stands against it."""

import json
import random
import shutil

import pytest
from support import ROOT
from support.events import Cup, every_table, finish

from referee.club.event.folder import Event
from referee.web import create_app

WON, LOST = "Result: P1 21, P2 9\n", "Result: P1 9, P2 21\n"


@pytest.fixture
def cup(tmp_path):
    made = Cup(tmp_path / "cup")
    finish(made.folder, 1, but=["board-1"])
    return made


@pytest.fixture
def counts(cup, casino):
    def look():
        found = json.loads(casino("standings", cup.folder, "--format", "json")[1])
        assert cup.director().json["rounds"][0]["out"] == [1] * (found["games"] == 1)
        return found["games"] == 2

    return look


def edit(cup, text):
    cup.event.board_path(1, 1).write_bytes(text.encode())


def penalty(cup, side=0, award=-2):
    return cup.amend("ruling", action="points", side=side, award=award, reason="")


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("honest", ["mid-game", "a slip", "a slip and no sums"])
def test_a_bare_result_does_not_count_against_a_sheet_of_moves(cup, counts, order, honest):
    texts = cup.game()
    slipped = texts[-1].replace("Table: ", "Table: KD ", 1)
    own = {"mid-game": texts[30], "a slip": slipped}.get(honest, slipped.rpartition("Result")[0])
    for text, sheet in [(own, "a"), (cup.pairing + "Result: P1 21, P2 0\n", "b")][::order]:
        cup.put(text, sheet, 1)
    assert not counts() and cup.director("/pair", round=2).status_code == 409
    assert cup.put(own, "a", 1).json["in_doubt"]


def test_sheets_that_mean_the_same_are_no_doubt(cup, counts):
    whole, (one, other) = cup.game()[-1], cup.board()["sides"]
    cup.put(whole, "a", 1)
    scores = [line.split()[1].split("-") for line in whole.splitlines() if line.startswith("Score")]
    by_deal = [f"Deal {n}\nScore: {b}-{a}\n" for n, (a, b) in enumerate(scores, 1)]
    turned = cup.pairing.replace(f"{one}, {other}", f"{other}, {one}")
    for sheet, text in enumerate(
        [
            turned + "".join(by_deal),
            turned + by_deal[0],
            cup.game()[20].replace("takes", "x").replace("\n", "\r\n"),
            f"{cup.pairing}Winner: {cup.board()['winner']}\n",
        ]
    ):
        assert not cup.put(text, f"s{sheet}", 1).json["in_doubt"], text
    assert counts() and cup.text() == whole
    cup.put(turned + "Deal 1\nScore: 11-0\n", "s1", 2)
    assert not counts()


def test_a_reversed_result_stays_in_doubt_and_the_true_game_is_kept(cup, counts, casino):
    whole = cup.game()[-1]
    cup.put(whole, "a", 1)
    for revision in range(2, 130):
        cup.put(f"{cup.pairing}Result: P1 21, P2 0\n# {revision}\n", "a", revision)
    assert not counts() and whole in cup.kept()
    assert casino("event", "pair", cup.folder)[0] == 1
    assert "--use 2: The table has changed" in casino("event", "decide", cup.folder)[1]
    assert casino("event", "decide", cup.folder, 1, "--use", 2)[0] == 0
    assert counts() and cup.text() == whole


def test_one_sheet_cannot_fill_the_disk_with_results(cup):
    sent = (f"{cup.pairing}Result: P1 {21 + n % 5}, P2 {n // 5}\n" for n in range(22))
    statuses = [cup.put(text, "a", n).status_code for n, text in enumerate(sent)]
    assert (
        statuses == [200] * 20 + [409] * 2
        and cup.put(cup.pairing + LOST, "b", 1).status_code == 202
    )


def test_a_sheet_that_is_turned_down_is_heard_again_with_a_new_result(cup):
    true, false = cup.game(1), cup.game(2)
    cup.put(true[5], "a", 1), cup.put(false[5], "b", 1), cup.amend("keep")
    assert cup.put(false[9], "b", 2).json["state"] == "overruled" and cup.notices() == []
    cup.put(true[-1], "a", 2), cup.put(false[-1], "b", 3)
    assert cup.notices() == ["disputed"]
    cup.amend("keep"), cup.put(false[-1] + "# again\n", "b", 4)
    assert cup.notices() == [] and cup.text() == true[-1]


def test_an_edit_decides_only_with_another_result_or_a_ruling(cup, counts, casino):
    cup.put(cup.pairing + WON, "a", 1), cup.put(cup.pairing + LOST, "b", 1)
    casino("fmt", "--write", cup.folder)
    assert not counts()
    edit(cup, cup.text().replace("\n", "\r\n") + "Note: seen\r\n")
    assert not counts()
    cup.put(cup.pairing, "c", 1)
    assert not counts()
    edit(cup, cup.pairing + LOST)
    assert counts()


@pytest.mark.parametrize("added", ["", "Ruling P1: -2\n"])
@pytest.mark.parametrize("by", ["phone", "director"])
def test_an_old_copy_over_a_finished_game_is_noticed(cup, counts, by, added):
    texts = cup.game()
    cup.put(texts[-1], "a", 1) if by == "phone" else cup.amend("text", text=texts[-1])
    edit(cup, texts[9] + added)
    assert not counts() and cup.notices()
    cup.amend("take", version=2)
    assert cup.event.record(1, 1).moves > 40 and cup.notices() == []


def test_the_director_s_penalty_holds_on_every_sheet_and_reaches_the_phones(cup):
    true, other = cup.game(1), cup.game(2)
    cup.put(true[9], "a", 1), penalty(cup, award=+1)
    answer = cup.put(true[12], "a", 2)
    assert answer.status_code == 200 and answer.json["amended"] == cup.text()
    assert cup.put(cup.text(), "a", 3).json["amended"] is None
    cup.put(other[-1], "b", 1)
    taken = cup.amend("take", version=cup.board()["notices"][0]["version"]).json
    plain = cup.event.record_of(1, 1, other[-1].encode()).verdict.totals
    assert taken["state"] == "done" and taken["points"] == [plain[0] + 1, plain[1]]
    cup.amend("restore", version=2)
    assert cup.text() == true[9]


def test_a_forfeit_in_mid_game_ends_it_on_the_phone(cup, counts):
    texts = cup.game()
    cup.put(texts[9], "a", 1), cup.amend("ruling", action="loses", side=0, award=0, reason="")
    assert cup.put(texts[10], "a", 2).json["amended"].endswith("loses\n") and counts()


@pytest.mark.parametrize(
    ("awards", "points", "winner"),
    [([(1, -2)], [21, 17], 0), ([(0, -1)], [20, 19], 0), ([(0, -1), (0, -2)], [18, 19], 1)],
)
def test_a_penalty_on_a_typed_result_is_applied(cup, awards, points, winner):
    cup.amend("result", points=[21, 19], winner=None, stopped=False)
    for side, award in awards:
        found = penalty(cup, side, award).json
    assert (found["points"], found["winner"]) == (points, found["sides"][winner])
    assert not any("ruling" in line for line in cup.director().json["remarks"])


def test_a_penalty_after_a_whole_game_renews_its_result(cup):
    cup.put(cup.game()[-1], "a", 1)
    before = cup.board()
    loser = 1 - before["sides"].index(before["winner"])
    assert penalty(cup, loser).json["points"][loser] == before["points"][loser] - 2
    assert cup.put(cup.game()[-1], "a", 1).status_code == 200 and cup.notices() == []


@pytest.mark.parametrize("winner", [None, 1])
def test_a_stopped_game_keeps_its_moves(cup, counts, winner):
    cup.put(text := cup.game()[70], "a", 1)
    found = cup.amend("result", points=[12, 5], winner=winner, stopped=True).json
    assert found["points"] == [12, 5] and found["winner"] == found["sides"][winner or 0]
    assert cup.text().startswith(text) and counts()


def test_a_no_show_with_the_bye_forfeits_and_stays_out(tmp_path):
    cup = Cup(tmp_path / "cup", ["Ada", "Bo", "Cleo"])
    found = cup.amend("ruling", board=2, action="no-show", side=0, award=0, reason="").json
    assert (found["state"], found["leaders"]) == ("bye", [])
    for round in 2, 3:
        finish(cup.folder, round - 1)
        boards = cup.director("/pair", round=round).json["rounds"][-1]["boards"]
        assert [len(board["sides"]) for board in boards] == [2]


def test_a_new_pairing_starts_with_no_sheets(tmp_path):
    cup = Cup(tmp_path / "cup")
    for n in range(12):
        cup.put(cup.pairing, f"s{n}", 1)
    cup.director("/swap", one=cup.board(1)["sides"][0], other=cup.board(2)["sides"][0], round=1)
    found = cup.board()
    assert (found["sheets"], found["heard"], found["notices"]) == (0, None, [])
    assert cup.put(cup.text() + WON, "s1", 1).status_code == 200


@pytest.mark.parametrize("seed", range(6))
def test_a_result_counts_only_if_no_sheet_stands_against_it(cup, casino, seed):
    """Each text is one of three stories, told in full or in part. The model knows no more."""
    chance, games = random.Random(seed), {"true": cup.game(1), "false": cup.game(2)}
    stories = [
        (name, texts[at], at == -1) for name, texts in games.items() for at in (4, 9, -1, -1)
    ]
    stories.append(("bare", cup.pairing + "Result: P1 21, P2 0\n", True))
    latest, claimed, turned_down, counted = {}, set(), {}, 0

    def story_of(text):
        moves = cup.event.record_of(1, 1, text.encode())
        same = (s for s in stories if moves.says_the_same_as(moves.with_text(s[1])))
        return next(((name, is_over) for name, _text, is_over in same), (None, False))

    def decided():
        turned_down.update(latest), latest.clear(), claimed.clear()

    for step in range(40):
        name, text, is_over = chance.choice(stories)
        kind, sheet = (
            chance.choices(["sheet", "save", "edit", "keep"], [6, 1, 1, 2])[0],
            chance.choice("ab"),
        )
        if kind == "sheet":
            for _repeat in range(chance.randint(1, 2)):
                assert cup.put(text, sheet, step).status_code in (200, 202)
            if sheet not in turned_down or (is_over and turned_down[sheet] != (name, True)):
                turned_down.pop(sheet, None)
                latest[sheet] = name, is_over
                claimed.update([name] * is_over)
        elif kind == "save":
            edit(cup, cup.text().replace("\n", "\r\n") + f"# saved {step}\n")
        elif kind == "edit" and is_over and story_of(cup.text()) != (name, True):
            edit(cup, text), cup.put(cup.pairing, "watcher", step)
            assert cup.amend("keep").json["notices"] == []
            decided()
        elif kind == "keep":
            assert cup.amend("keep").json["notices"] == []
            decided()
        record, has_result = story_of(cup.text())
        is_counted = not cup.director().json["rounds"][0]["out"]
        against = ({story for story, _is_over in latest.values()} | claimed) - {record}
        assert not is_counted or (has_result and not against)
        assert is_counted or not has_result or against or turned_down
        counted += is_counted
        if step % 8 == 7:
            tables = every_table(cup, casino)
            assert all(table == tables["command"] for table in tables.values()), tables
            assert len(tables["command"]) == 2 + 2 * is_counted
    assert 0 < counted < 40


def test_a_doubt_is_told_everywhere_without_its_result(cup, casino, tmp_path):
    cup.put(cup.pairing + "Result: P1 21, P2 17\n", "a", 1), cup.put(cup.pairing + LOST, "b", 1)
    every_table(cup, casino)
    for shown in (
        cup.client.get("/ui/event").text,
        cup.client.get("/ui/event/paper/standings").text,
        casino("standings", cup.folder)[1],
        (tmp_path / "site/index.html").read_text("utf-8"),
        (tmp_path / "site/rounds/1.html").read_text("utf-8"),
    ):
        assert "the sheets give different results" in shown and ">17" not in shown
    assert len(list((tmp_path / "site/games").glob("*.html"))) == 1


def test_a_released_event_opens_in_mid_round(tmp_path, casino):
    folder = shutil.copytree(ROOT / "tests/fixtures/event-version1-mid-round", tmp_path / "cup")
    cup = Cup.__new__(Cup)
    cup.folder, cup.event, cup.client = (
        folder,
        Event(folder),
        create_app(event=folder).test_client(),
    )
    assert "ZFZT-86EH-5AQD" in casino("event", "codes", folder)[1]
    first, second = (each for each in cup.director("?round=1").json["rounds"])
    assert first["out"] == [] and second["out"] == [1, 2, 3]
    kinds = [[notice["kind"] for notice in board["notices"]] for board in second["boards"]]
    assert kinds == [[], ["disputed"], ["ruling"], [], []]
    undone = cup.text(1, 2).rstrip().rpartition("\n")[0] + "\n"
    assert cup.put(undone, "a", 6, round=2, code="B665-RVDS").status_code == 200
    names = [row[1] for row in every_table(cup, casino)["command"]]
    assert len(names) == 9 and "Karl Eng *" in names


@pytest.mark.parametrize("names", [["Hanna", 0], ["X", 0, 1]])
def test_names_that_change_places_change_no_doubt(cup, counts, names):
    (one, other), texts = cup.board()["sides"], cup.game()
    cup.put(texts[9], "a", 1), cup.put(cup.pairing + "Result: P1 21, P2 0\n", "b", 1)
    for old, new in zip([one, other, "X"], names, strict=False):
        cup.director("/rename", name=old, to={0: one, 1: other}.get(new, new))
    assert cup.put(texts[-1], "a", 2).status_code == 200 and cup.notices() == ["disputed"]
    assert cup.board()["points"] is None and not counts()
    taken = cup.amend("take", version=cup.board()["notices"][0]["version"]).json
    assert (taken["sides"][1], taken["points"]) == (one, [21, 0])


def test_a_name_corrected_in_an_editor_decides_nothing(cup, counts):
    cup.put(cup.pairing + WON, "a", 1), cup.put(cup.pairing + LOST, "b", 1)
    name, roster = cup.board()["sides"][0], cup.folder / "roster.txt"
    roster.write_text(roster.read_text("utf-8").replace(name, "Hanna"), "utf-8")
    edit(cup, cup.text().replace(name, "Hanna"))
    assert not counts() and cup.notices() == ["disputed"]


def test_an_old_copy_does_not_overturn_a_decision(cup, counts):
    cup.put(cup.pairing + WON, "a", 1), cup.put(cup.pairing + LOST, "b", 1)
    cup.amend("take", version=3), edit(cup, cup.pairing + WON)
    assert not counts() and cup.notices() == ["changed"]


def test_a_typed_stopped_result_is_not_added_to_a_late_sheet(cup, counts):
    first = cup.pairing + "Deal 1\nScore: 11-0\n"
    cup.put(first, "a", 1), cup.amend("result", points=[12, 10], winner=None, stopped=True)
    cup.put(first + "Deal 2\nScore: 1-10\n", "a", 2)
    assert counts() and cup.board()["points"] == [12, 10]


def test_a_penalty_holds_on_a_sheet_with_an_alias(cup):
    name, roster = cup.board()["sides"][0], cup.folder / "roster.txt"
    roster.write_text(roster.read_text("utf-8").replace(name, f"{name} = Al"), "utf-8")
    penalty(cup)
    cup.put(cup.pairing.replace(name, "Al") + "Deal 1\nScore: 7-4\n", "a", 1)
    assert cup.board()["points"] == [5, 4]


def test_a_winner_alone_does_not_hide_the_points(cup, counts):
    cup.put(cup.pairing + "Winner: P1\n", "a", 1), cup.put(cup.pairing + WON, "b", 1)
    assert counts() and cup.board()["points"] == [21, 9]
    cup.put(cup.pairing + "Winner: P1\n", "b", 2)
    assert not counts()


def test_the_others_play_on_when_one_of_three_does_not_come(tmp_path):
    cup = Cup(tmp_path / "cup", ["Ada", "Bo", "Cleo"], seats=3)
    assert (
        cup.amend("ruling", action="no-show", side=2, award=0, reason="").json["state"] == "playing"
    )
    assert cup.put(cup.pairing + "Result: P1 21, P2 9, P3 0\n", "a", 1).status_code == 200
    assert (
        cup.amend("result", points=[9, 21, 0], winner=None, stopped=False).json["state"] == "done"
    )
    assert "leaves" in cup.text()


@pytest.mark.parametrize("is_alone", [False, True])
def test_a_ruling_that_is_taken_back_leaves_the_phone(cup, is_alone):
    text = cup.pairing + (WON if is_alone else "Deal 1\nScore: 7-4\n")
    cup.put(text, "a", 1), penalty(cup)
    ruled = cup.put(text, "a", 1).json["amended"]
    cup.put(ruled, "a", 2), cup.amend("restore", version=2)
    answer = cup.put(ruled, "a", 2)
    assert answer.status_code == 200 and "Ruling" not in answer.json["amended"]


def test_a_deal_that_was_won_in_the_middle_may_be_played_out(tmp_path):
    cup = Cup(tmp_path / "cup", rules="finnish")
    for revision, text in enumerate(cup.game(rules="finnish")[-45:]):
        assert not cup.put(text, "a", revision).json["in_doubt"]


def test_a_table_cannot_change_the_date(cup):
    cup.put(cup.pairing.replace("Date: 2", "Date: 1") + WON, "a", 1)
    assert "Date: 2" in cup.text()
