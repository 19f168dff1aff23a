"""The manual's examples run, and say what the program says."""

import doctest
import re
import shlex
import shutil
import subprocess

import pytest
from support import ROOT, serving

from casino_notation import parse
from casino_notation.text.words import LANGUAGES, written
from referee import judge
from referee.game.rulesets import OPTIONS
from referee.messages.explanations import explanations

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(*languages):
    pattern = rf"(?ms)^```(?:{'|'.join(languages)})\n(.*?)^```"
    found = (
        (page, block) for page in PAGES for block in re.findall(pattern, page.read_text("utf-8"))
    )
    return [pytest.param(block, id=page.stem) for page, block in found]


@pytest.fixture(autouse=True)
def in_the_checkout(monkeypatch):
    monkeypatch.chdir(ROOT)


@pytest.mark.parametrize("block", blocks("casino", "json"))
def test_records(block):
    assert {judge(game).status for game in parse(block)} <= {"valid", "unverified"}


@pytest.mark.parametrize("block", blocks("console"))
def test_commands(block, casino):
    command, _, shown = block.partition("\n")
    out = casino(*shlex.split(command)[2:])[1]
    assert doctest.OutputChecker().check_output(shown, out, doctest.ELLIPSIS), out


@pytest.mark.parametrize("block", blocks("pycon"))
def test_python(block):
    failed, tried = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(block, {}, "", "", 0)
    )
    assert tried and not failed


@pytest.mark.parametrize("block", blocks("python"))
def test_programs(block, capsys):
    exec(block, {})
    printed = f"{block}```\n\n```text\n{capsys.readouterr().out}```"
    assert any(printed in page.read_text("utf-8") for page in PAGES), printed


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_curl():
    lines = re.findall("(?m)^curl .*", (ROOT / "docs/service.md").read_text("utf-8"))
    with serving() as port:
        for line in lines:
            command = [*shlex.split(line.replace(":8000", f":{port}")), "--fail", "--noproxy", "*"]
            assert subprocess.run(command, capture_output=True, check=True).stdout
    assert len(lines) == 9


def test_links_lead_somewhere():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / (path or page.name)
            assert target.exists(), f"{page.name} links to {path}"
            headings = re.findall("(?m)^#+ (.*)", target.read_text("utf-8")) if anchor else [""]
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


@pytest.mark.parametrize(("page", "names"), [("command", explanations()), ("rules", OPTIONS)])
def test_every_code_and_option_is_described(page, names):
    assert set(names) <= set(
        re.findall("`([a-z-]+)`", (ROOT / f"docs/{page}.md").read_text("utf-8"))
    )


def test_the_table_of_words_is_that_of_the_grammar():
    page = (ROOT / "docs/languages.md").read_text("utf-8")
    rows = [re.findall("`(.*?)`", row) for row in re.findall(r"(?m)^(?:\| `\w+` ){5}\|$", page)]
    for english, *others in rows:
        section = "heads" if english.istitle() else "moves"
        assert others == [written(section, english, language) for language in LANGUAGES[1:]]
    assert len(rows) > 10


def test_ci_runs_the_readmes_test_command():
    [command] = re.findall("(?m)^python3 .*pytest$", (ROOT / "README.md").read_text("utf-8"))
    assert command in (ROOT / ".ci/run").read_text("utf-8")
