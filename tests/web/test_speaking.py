"""How the command, the service and an event choose the language that they speak."""

import gettext
import io
import json
import os
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor

import click
import pytest
from support import ROOT, SAMPLES, sample, simulated
from support.pseudo import accented
from support.served_events import Hall, new_event

from casino_notation import parse, to_text
from casino_notation.messages.language import language_named, spoken
from casino_notation.text.writer import translated
from referee.club.event import amending
from referee.sifting.kinds import kind_of
from referee.web import create_app

TEAMS = SAMPLES / "teams.casino"
VALID = accented("valid")


@pytest.mark.parametrize("name", ["nb", "no", "nn", "NB", "nb-NO", "nb_NO.UTF-8", "no_NO@euro"])
def test_the_names_of_norwegian(name):
    assert language_named(name) == "nb"


def test_the_option_may_stand_anywhere(casino, pseudo, monkeypatch):
    said = casino("--lang", pseudo, "check", TEAMS)
    assert VALID in said[1]
    assert casino("check", TEAMS, f"--lang={pseudo}") == said
    for name in "LANG", "LANGUAGE", "LC_ALL":
        monkeypatch.setenv(name, pseudo)
    english = casino("check", TEAMS)
    assert "1 valid" in english[1]
    monkeypatch.setenv("CASINO_LANG", pseudo)
    assert casino("check", TEAMS) == said and casino("check", TEAMS, "--lang", "en") == english
    assert spoken() == "en"


def test_an_unknown_language_is_refused(casino, monkeypatch):
    for arguments in ("--lang", "xx", "rules"), ("rules", "--lang", "xx"):
        status, out, err = casino(*arguments)
        assert (status, out) == (2, "") and '"xx"' in err and "nb (Norsk" in err
    monkeypatch.setenv("CASINO_LANG", "xx")
    status, _out, err = casino("rules")
    assert status == 2 and "CASINO_LANG" in err


def test_help_keeps_no_words_from_the_last_language(casino, pseudo):
    english = casino("check", "--help")
    assert accented("Show this message") in casino("check", "--help", "--lang", pseudo)[1]
    assert casino("check", "--help") == english


def test_spawned_workers_speak_it(casino, pseudo):
    program = (
        "import multiprocessing, referee.cli as c; "
        "multiprocessing.set_start_method('spawn'); c.main()"
    )
    arguments = ["check", "--lang", pseudo, SAMPLES / "false-build.casino", TEAMS]
    command = [sys.executable, "-c", program, *arguments, "--jobs", "2"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=ROOT)
    assert done.stdout == casino(*arguments)[1]


@pytest.mark.parametrize("command", ["check", "score", "replay", "dispute", "standings"])
def test_our_own_reports_are_known_in_every_language(casino, pseudo, command):
    for language in "en", "nb", pseudo:
        out = casino(command, SAMPLES / "miscount.casino", "--lang", language)[1]
        assert kind_of(out.encode()) == "report"
    assert kind_of(b"spillere: Anna, Bo\nregler: norsk\nresultat: 21-14\n") == "games"


def test_decimals_have_the_languages_mark_only_for_people(casino, pseudo):
    def table(form):
        given = "--points", "1.5,0.5,0", "--lang", pseudo, "--format", form
        return casino("standings", TEAMS, *given)[1]

    assert all("1,5" in table(form) and "1.5 " not in table(form) for form in ("text", "html"))
    assert json.loads(table("json"))["standings"][0]["match_points"] == 1.5
    assert ",1.5," in table("csv") and '"match_points"' in table("csv")


def test_a_request_is_english_unless_it_asks(pseudo):
    client = create_app().test_client()
    plain = client.get("/nowhere", headers={"Accept-Language": pseudo})
    assert plain.headers["Content-Language"] == "en" and "nothing here" in plain.text
    asked = client.get(f"/nowhere?lang={pseudo}")
    assert asked.headers["Content-Language"] == pseudo and accented("nothing here") in asked.text
    refused = client.get("/v1/rules?lang=xx")
    assert refused.status_code == 400 and '"xx"' in refused.json["detail"]


def test_two_languages_at_once_do_not_mix(pseudo):
    app = create_app()

    def check(language):
        return app.test_client().post(f"/v1/check?lang={language}", data=sample("miscount")).text

    alone = {language: check(language) for language in ("en", pseudo)}
    assert alone["en"] != alone[pseudo]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(check, [*alone] * 8)) == [*alone.values()] * 8


def test_long_answers_that_one_thread_streams_in_turn_do_not_mix(pseudo):
    client, games = create_app().test_client(), "Game\nPlayers: A, B\nDeal\nA: x\n" * 1500
    answers = [client.post(f"/v1/check?lang={code}", data=games) for code in ("en", pseudo)]
    rows = list(zip(*(answer.iter_encoded() for answer in answers), strict=False))
    assert len(rows) > 10 and spoken() == "en"
    for english, other in rows[1:-1000] or rows[1:10]:
        assert "é".encode() not in english and "é".encode() in other


def served(folder, **settings):
    new_event(folder, **settings)
    hall = Hall(folder, "")
    client = create_app(event=folder).test_client()
    client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {hall.key}"
    return hall, client


def test_an_events_caches_carry_no_words_across(pseudo, tmp_path):
    hall, client = served(tmp_path)
    hall.amend(amending.rewrite, hall.text() + "Deal 1\nTable: 7H 7H 2S 3S\n")
    hall.amend(amending.enter_result, [21, 3], None, False, board=2)
    for route in "", "/director", "/director/rounds/1/boards/1":
        for language in "en", pseudo, "en":
            fresh = create_app(event=tmp_path).test_client()
            fresh.environ_base = client.environ_base
            views = [c.get(f"/ui/event{route}?lang={language}").text for c in (client, fresh)]
            assert all(("é" in view) == (language == pseudo) for view in views)


@pytest.mark.parametrize("language", ["nb", "sv", "da", "fi"])
def test_an_events_records_are_in_its_language(language, tmp_path):
    players = "Anna", "Bjørn", "Carl", "Dina", "Even"
    hall, client = served(tmp_path, players=players, language=language, rules="standard")
    hall.amend(amending.rule, "points", 0, 2, "")
    hall.amend(amending.enter_result, [9, 3], 0, True, board=2)
    for board in 1, 2, 3:
        text = hall.text(board)
        assert text == to_text(translated(game, language) for game in parse(text))
    assert [hall.board(board).state for board in (2, 3)] == ["done", "bye"]
    code = {"Authorization": f"Bearer {hall.code()}"}
    views = [client.get("/ui/event"), client.get("/ui/event/director")]
    views.append(client.get("/ui/event/table", headers=code))
    assert [view.json["language"] for view in views] == [language] * 3


@pytest.mark.parametrize(("event", "sheet"), [("nb", "nb"), ("nb", "en"), ("en", "fi")])
def test_a_record_in_any_language_is_handed_in(event, sheet, tmp_path):
    hall, client = served(tmp_path, players=("Anna", "Bjørn"), language=event)
    text = to_text(translated(game, sheet) for game in parse(simulated(1)))
    code = {"Authorization": f"Bearer {hall.code()}"}
    assert client.put("/v1/event/rounds/1/boards/1", data=text, headers=code).status_code == 200
    [game] = parse(hall.text())
    assert hall.board().state == "done" and game.tag("Round") == "1"
    assert sorted(hall.text().split("\n")) == sorted(to_text([translated(game, sheet)]).split("\n"))


def test_an_events_paper_and_site_are_in_its_language(pseudo, tmp_path, casino):
    folder, site = tmp_path / "cup", tmp_path / "site"
    hall, client = served(folder, players=("Anna", "Bjørn"))
    hall.amend(amending.enter_result, [21, 3], None, False)
    refused = client.post("/ui/event/director/settings", json={"language": "xx"})
    assert refused.status_code == 422 and "sv" in refused.json["detail"]
    view = client.post("/ui/event/director/settings", json={"language": pseudo}).json
    assert view["language"] == view["settings"]["language"] == pseudo
    mark = f'<html lang="{pseudo}">'
    for page in "pairings", "slips", "moves", "standings", "report":
        assert mark in client.get(f"/ui/event/paper/{page}?lang=en").text
    packed = zipfile.ZipFile(io.BytesIO(client.get("/ui/event/paper/site.zip").data))
    assert mark in packed.read("index.html").decode()
    assert mark in casino("event", "print", folder, "slips")[1]
    assert mark not in casino("event", "print", folder, "slips", "--lang", "en")[1]
    _status, out, err = casino("publish", folder, "-o", site)
    assert "Wrote the site" in out and "é" not in err
    [game] = site.glob("games/*.html")
    assert game.read_bytes() == packed.read(game.relative_to(site).as_posix())
    casino("publish", folder, "-o", site, "--lang", "en")
    assert "é" not in game.read_text("utf-8")


@pytest.mark.parametrize(("given", "kept"), [("sv", "sv"), ("nb_NO", "nb"), (None, "en")])
def test_a_new_event_takes_its_language_from_the_command(given, kept, casino, tmp_path, record):
    roster, option = record("Anna\nBo\n", "players.txt"), ["--lang", given] * bool(given)
    status, *_said = casino(
        "event", "new", tmp_path / "cup", "--roster", roster, "--rounds", 1, *option
    )
    assert status == 0 and f'language = "{kept}"' in (tmp_path / "cup/event.toml").read_text()


def test_click_speaks_what_is_asked_for_and_not_the_machines_language(casino, monkeypatch):
    for variable in "LANGUAGE", "LC_ALL", "LANG":
        monkeypatch.setenv(variable, "nb_NO.UTF-8")
    for language, usage, error in [("--lang", "nb"), "Bruk:", "Feil:"], [(), "Usage:", "Error:"]:
        assert casino(*language, "--help")[1].startswith(usage)
        assert error in casino(*language, "check", "--jobs", "many", TEAMS)[2]
    assert os.environ["LANGUAGE"] == "nb_NO.UTF-8" and click.core._ is gettext.gettext
