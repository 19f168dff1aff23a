"""The catalogues, the tool that keeps them, and what becomes of a volunteer's work."""

import re
import struct
from gettext import GNUTranslations
from pathlib import Path

import pytest
from click.testing import CliRunner
from support import ROOT, SAMPLES
from support.pseudo import catalogues_in

from casino_notation.messages.catalogue import IN_CONTEXT, fits, marks_in
from casino_notation.messages.language import LOCALES, _, languages, ngettext, number, speaking
from referee.web import create_app
from referee.web.page_words import PAGE_SENTENCES, locale_files, page_catalogue
from tools import catalogues, sentences

FOLDER = Path(LOCALES)
CODES = [path.parts[-3] for path in sorted(FOLDER.glob("*/LC_MESSAGES/casino.po"))]
STALE = "run python tools/catalogues.py"
GAMES = "{count:,} game", "{count:,} games"


def test_the_template_is_up_to_date(extracted, tmp_path):
    catalogues.write_template(tmp_path, *extracted)
    for name in "casino.pot", PAGE_SENTENCES:
        is_same = (tmp_path / name).read_bytes() == (FOLDER / name).read_bytes()
        assert is_same, STALE


def test_norwegian_lacks_no_sentence(extracted):
    norwegian = catalogues.read(catalogues.po_path(FOLDER, "nb"))
    found = ((m.id, norwegian.get(m.id, m.context)) for m in extracted[0] if m.id)
    missing = [english for english, own in found if not (own and catalogues.is_translated(own))]
    assert not missing, f"{len(missing)} are missing"


@pytest.mark.parametrize("code", CODES)
def test_fields_and_plural_forms_agree(code):
    assert catalogues.faults(catalogues.read(catalogues.po_path(FOLDER, code))) == []


@pytest.mark.parametrize("code", CODES)
def test_the_compiled_file_says_what_its_source_does(code):
    path, wanted = catalogues.po_path(FOLDER, code), {}
    source = catalogues.read(path)
    for m in (m for m in source if m.id and catalogues.is_translated(m)):
        key = (m.context + IN_CONTEXT if m.context else "") + catalogues.forms(m.id)[0]
        for index, form in enumerate(catalogues.forms(m.string)):
            wanted[(key, index) if m.pluralizable else key] = form
    with path.with_suffix(".mo").open("rb") as file:
        compiled = GNUTranslations(file)
    assert {key: said for key, said in compiled._catalog.items() if key} == wanted, STALE
    assert source.plural_expr in compiled.info()["plural-forms"]
    assert code in languages()


def test_every_call_in_the_page_is_extracted():
    call = re.compile(r"""(?<![\w$])(?:N?_|ngettext|pgettext)\(\s*(?://.*\s*)*["'`]""")
    for path in ROOT.glob(f"{sentences.STATIC}**/*.js"):
        text = path.read_text("utf-8")
        code = re.sub(r"^\s*(//|/\*|\* ).*", "", text, flags=re.M)
        assert len(list(sentences.in_script(text))) == len(call.findall(code)), path


def test_calls_are_found_wherever_they_stand():
    script = r"""
        const a = /["'`(]/.test(x) ? _("after a regex")
            : `${b ? `${_('nested')}` : ""} it's ${_("in a template")}`;
        // Translators: a comment
        // of two lines.
        _("outer {x}", { x: ngettext("one", "many", 2) }) + pgettext("noun", "draw");
        _("two " + "parts \u00e6\"\n"); _(variable); _(`not ${whole}`); other_("no");
    """
    found = list(sentences.in_script(script))
    assert [s.forms for s in found] == [
        ("after a regex",),
        ("nested",),
        ("in a template",),
        ("outer {x}",),
        ("one", "many"),
        ("draw",),
        ('two parts æ"\n',),
    ]
    assert (found[3].comment, found[5].context) == ("Translators: a comment of two lines.", "noun")
    python = "_(\n  # Translators: why\n  'outer {x}', x=_('inner'))\nf'{_(\"in a string\")}'"
    assert list(sentences.in_python(python)) == [
        (("outer {x}",), None, "Translators: why"),
        (("inner",), None, None),
        (("in a string",), None, None),
    ]
    template = '{# Translators: why #}\n{{ _("outer {x}", x=1) }}\n{{ pgettext("noun", "draw") }}'
    assert list(sentences.in_template(template)) == [
        (("outer {x}",), None, "Translators: why"),
        (("draw",), "noun", None),
    ]


def test_no_sentence_is_built_before_it_is_looked_up():
    built = re.compile(r"""(?<![\w.])(?:N?_|ngettext)\(\s*f["']""")
    paths = [*ROOT.glob("referee/**/*.py"), *ROOT.glob("casino_notation/**/*.py")]
    assert [path for path in paths if built.search(path.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    "translation", ["{kort} mangler", "mangler", "{card", "{card.real}", "{card:d}", "{}", " "]
)
def test_a_translation_needs_its_sentences_fields(translation):
    assert not fits(translation, "{card} is missing")
    assert fits("det mangler {card}", "{card} is missing") and fits("ett parti", *GAMES)


@pytest.mark.parametrize(
    ("written", "marks"),
    [("12 345,6", ("\u00a0", ",")), ("12.345,6", (".", ",")), ("tolv", (",", "."))],
)
def test_a_languages_marks(written, marks):
    assert marks_in(written) == marks


@pytest.fixture
def tool(extracted, tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "extracted", lambda: extracted)
    return lambda *more: CliRunner().invoke(catalogues.main, ["--folder", tmp_path, *more])


def translate(path, said):
    """As a translation tool does: it saves the source and the compiled file."""
    catalogue = catalogues.read(path)
    for english, own in said.items():
        catalogue[english].string = own
    catalogues.write(path, catalogue)


def test_a_volunteers_language_shows_up_everywhere(tool, tmp_path, casino):
    assert tool("--new", "pl").exit_code == 0
    path = catalogues.po_path(tmp_path, "pl")
    forms = "{count:,} gra", "{count:,} gry", "{count:,} gier"
    translate(path, {GAMES[0]: forms, "Standings": "Tabela", "rules: {rules}": "zasady: {zasady}"})
    with catalogues_in(tmp_path):
        assert languages()["pl"] == "Polski"
        with speaking("pl"):
            said = [ngettext(*GAMES, count) for count in (1, 22, 12345)]
            assert said == ["1 gra", "22 gry", "12\u00a0345 gier"] and number(1.5) == "1,5"
        status, out, _err = casino("check", SAMPLES / "teams.casino", "--lang", "pl")
        assert status == 0 and "1 gra: 1 valid" in out and "rules: standard" in out
        client = create_app().test_client()
        assert client.get("/static/locale/languages.json").json["pl"] == "Polski"
        words = client.get("/static/locale/pl.json")
        assert words.data == locale_files()["static/locale/pl.json"]
        assert words.json["messages"] == {"Standings": "Tabela"}
        assert [words.json["plural"][n] for n in (1, 2, 5, 112, 122)] == [0, 1, 2, 2, 1]
        assert client.get("/static/locale/xx.json").status_code == 404
    done = tool()
    assert done.exit_code == 1 and "'rules: {rules}' has other fields" in done.output
    first = path.read_bytes(), path.with_suffix(".mo").read_bytes()
    tool()
    assert (path.read_bytes(), path.with_suffix(".mo").read_bytes()) == first
    assert tool("--new", "pl").exit_code == tool("--new", "elvish").exit_code == 2
    assert "Tabela" in path.read_text("utf-8")


def test_a_changed_sentence_gets_no_guess_and_its_translation_is_not_lost(tool, tmp_path):
    old = catalogues.empty("sv")
    old.add("Standing", "Tabell")
    catalogues.write(path := catalogues.po_path(tmp_path, "sv"), old)
    tool()
    assert catalogues.read(path)["Standings"].string == ""
    assert '#~ msgstr "Tabell"' in path.read_text("utf-8")


def compiled(plural, entries=()):
    header = f"Content-Type: text/plain; charset=utf-8\nPlural-Forms: nplurals=2; {plural}\n"
    pairs = [(k.encode(), v.encode()) for k, v in [("", header), *entries]]
    texts = [text for column in zip(*pairs, strict=True) for text in column]
    at, table = 28 + 8 * len(texts), b""
    for text in texts:
        table, at = table + struct.pack("<2I", len(text), at), at + len(text) + 1
    head = struct.pack("<7I", 0x950412DE, 0, len(pairs), 28, 28 + 8 * len(pairs), 0, 0)
    return head + table + b"\0".join(texts) + b"\0\0"


@pytest.mark.parametrize("rule", ["plural=n%0;", "plural=7;", "plural=n>1;"])
def test_a_faulty_plural_falls_back_on_english(rule, tmp_path):
    path = catalogues.po_path(tmp_path, "sv").with_suffix(".mo")
    path.parent.mkdir(parents=True)
    entries = [("\0".join(GAMES), "ett parti\0{antal} partier"), ("Standings", "Tabell")]
    path.write_bytes(compiled(rule, entries))
    with catalogues_in(tmp_path), speaking("sv"):
        assert (ngettext(*GAMES, 2), _("Standings")) == ("2 games", "Tabell")
        assert languages()["sv"] == "sv"
        assert page_catalogue("sv")["messages"] == {"Standings": "Tabell"}


@pytest.mark.parametrize(
    "data",
    [b"", b"junk" * 9, compiled("plural=n;")[:40], compiled("plural=EXPRESSION;"), compiled("")],
)
def test_a_damaged_catalogue_is_no_language(data, tmp_path):
    path = catalogues.po_path(tmp_path, "sv").with_suffix(".mo")
    path.parent.mkdir(parents=True)
    path.write_bytes(data)
    with catalogues_in(tmp_path), speaking("sv"):
        assert "sv" not in languages() and _("Standings") == "Standings"
