"""What a published site leaves out."""

import random
import re
import stat
import sys

import pytest
from support import SAMPLES, simulated, text_of
from support.events import Cup, finish

from casino_notation import parse, to_text
from referee import judge

PRIVATE = [
    "# {}",
    "Note: {}",
    "Phone: {}",
    "{} Street 12",
    "Hello {}, it is me.",
    "Ruling: {} 7",
    "Anna: {}",
]
#: In these, a # starts no comment.
FREE_TEXT = re.compile("Event|Round|Date|Board|Ruling.*,")
MAIL = """Hello, here is last night's game. Bo was in a foul mood.

Game
Event: Club night
Round: 1
Players: Ada Holm, Bo Lind
Ruling Ada: wins, Bo went home

Ada Holm
1 Example Street
ada@example.org
"""


def published(casino, source, site, *options):
    casino("publish", source, "-o", site, *options)
    return {p.relative_to(site).as_posix(): p.read_text("utf-8") for p in site.rglob("*.*")}


def test_a_remark_after_a_tag_is_private_and_makes_no_other_game(casino, tmp_path):
    game = "Event: Cup #2{0} / Round: 2{0} / Date: 3 May{0} / Players: Ada, Bo / Winner: Ada"
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "1.casino").write_text(text_of(game.format(" # secret")))
    (tmp_path / "in" / "2.casino").write_text(text_of(game.format("")))
    (tmp_path / "in" / "secret.pdf").write_bytes(b"%PDF-1.7")
    site = published(casino, tmp_path / "in", tmp_path / "site")
    assert [path for path, text in site.items() if "secret" in path + text] == []
    for said in "Cup #2", "1 game counted", "1 file that might hold a game":
        assert said in site["index.html"]


def test_a_game_from_a_mail(casino, tmp_path):
    (tmp_path / "mail.txt").write_text(MAIL)
    site = published(casino, tmp_path / "mail.txt", tmp_path / "site")
    assert (
        site["games/1-ada-holm-bo-lind.casino"].split() == "\n".join(MAIL.split("\n")[2:7]).split()
    )
    assert not any(
        word in text for text in site.values() for word in ("foul", "Street", "@example")
    )
    kept = published(casino, tmp_path / "mail.txt", tmp_path / "site", "--comments")
    assert "Example Street" in kept["games/1-ada-holm-bo-lind.casino"]


@pytest.mark.parametrize("seed", range(4))
def test_no_private_word_gets_out_wherever_it_stands(casino, tmp_path, seed):
    chance, folder = random.Random(seed), tmp_path / "secret"
    folder.mkdir()
    texts = [
        text_of(simulated(seed)),
        *(p.read_text("utf-8") for p in SAMPLES.glob("tournament/*.casino")),
    ]
    for number in range(25):
        lines = chance.choice(texts).replace("Round: ", f"Round: {number}").split("\n")
        lines = [
            line if FREE_TEXT.match(line) or chance.random() < 0.5 else f"{line} # secret"
            for line in lines
        ]
        for form in chance.sample(PRIVATE, 2):
            lines.insert(chance.choice([0, 2, chance.randrange(len(lines))]), form.format("Secret"))
        gone = chance.randrange(len(lines) * 2)
        del lines[gone : gone + 1]
        (folder / f"secret-{number}.casino").write_text("\n".join(lines), "utf-8")
    site = published(casino, folder, tmp_path / "site")
    assert sum("games/" in path for path in site) > 10
    assert [path for path, text in site.items() if "secret" in text.lower()] == []


def test_a_download_is_judged_as_its_record_was(casino, tmp_path):
    [game] = parse(
        "# Composed.\n" + text_of(simulated(2)).replace("Deal 1", "Deal 1 # late\nNote: tea")
    )
    (tmp_path / "game.casino").write_text(to_text([game]), "utf-8")
    site = published(casino, tmp_path / "game.casino", tmp_path / "site")
    [download] = parse(next(text for path, text in site.items() if path.endswith(".casino")))
    assert (judge(download).status, judge(download).totals) == ("valid", judge(game).totals)


@pytest.mark.parametrize("fault", ["", "P1: trails nothing\n"])
def test_an_events_unfinished_game_has_no_page(casino, tmp_path, fault):
    cup = Cup(tmp_path / "cup")
    cup.event.board_path(1, 1).write_text(cup.game()[12] + fault, "utf-8")
    finish(cup.folder, 1, but=["board-1"])
    site = published(casino, cup.folder, tmp_path / "site", "--comments")
    assert sum(path.startswith("games/") for path in site) == 2
    assert "the game is not finished" in site["rounds/1.html"] and "♠" not in site["index.html"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_files_with_codes_are_for_their_owner(casino, tmp_path):
    cup = Cup(tmp_path / "cup")
    casino("event", "print", cup.folder, "slips", "-o", tmp_path / "slips.html")
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    holders = [path for path in files if cup.code().encode() in path.read_bytes()]
    assert {stat.S_IMODE(path.stat().st_mode) for path in holders} == {0o600} and len(holders) > 1
