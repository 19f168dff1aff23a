"""Brings the catalogues under casino_notation/locale/ up to date with the code.

python tools/catalogues.py            extract the sentences, update each .po and compile it
python tools/catalogues.py --new sv   the same, and start a Swedish catalogue
"""

import io
import json
import re
import sys
from datetime import UTC, datetime
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import click
from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po
from babel.numbers import format_decimal

from casino_notation.messages.catalogue import IN_CONTEXT, fields_of, fits
from casino_notation.messages.language import LOCALES
from referee.web.page_words import PAGE_SENTENCES
from tools.sentences import sentences

#: The same sources give the same files, so the headers hold no real date.
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)
_UNUSED_HEADERS = re.compile(
    rb'^"(?:POT-Creation-Date|PO-Revision-Date|Generated-By|Report-Msgid-Bugs-To): .*\n'
    rb'|^"(?:Last-Translator: FULL NAME|Language-Team: .*LL@li).*\n',
    re.M,
)
_HEADING = (
    "# The sentences of casino-notation. Keep each {field} as it is, in any order.\n"
    '# {result}, {error}, {why} and {however} are clauses, such as "Anna wins 21-14".'
)
#: What translators are told of each sentence that matches, besides its own comment in the code.
_FIELD_NOTES = {
    "{by_rules}": '{by_rules} is "in Finnish Kasino" or "with aces=high".',
    "{in_rules}": '{in_rules} is a phrase such as "in Finnish Kasino".',
    "{prize}": '{prize} is a card, or a prize such as "most cards".',
    "(no|other|second|only|take) {rank}": "{rank} is the name of a rank, or a card such as 10♦.",
    "{it_is_high}": '{it_is_high} is a clause, such as "an ace from the hand is 14".',
    "{it_went_to}": '{it_went_to} is a clause, such as "10♦ went to Anna at move 5".',
    "{at_moves}": '{at_moves} is "at move 5" or "at moves 5 and 9".',
    "{number} to {others}": '{others} is a list such as "Bo\'s 25".',
    "{fault}": "{fault} is a clause that says what is wrong.",
}


def forms(text: object) -> tuple[str, ...]:
    """A message's id or translation, which Babel gives as one string or as several."""
    return tuple(text) if isinstance(text, list | tuple) else (str(text or ""),)


def empty(code: str | None = None) -> Catalog:
    return Catalog(
        code,
        header_comment=_HEADING,
        project="casino-notation",
        version="1",
        creation_date=_NO_DATE,
        revision_date=_NO_DATE,
        fuzzy=False,
    )


def extracted() -> tuple[Catalog, list[list[str]]]:
    """The template of every catalogue, and the sentences that the page needs."""
    template, of_page = empty(), set()
    for file, (texts, context, comment), on_page in sentences():
        known = template.get(texts[0], context)
        if known and forms(known.id) != texts:
            raise click.ClickException(f"{file}: {texts} is also said as {forms(known.id)}")
        notes = [note for pattern, note in _FIELD_NOTES.items() if re.search(pattern, texts[0])]
        template.add(
            texts if len(texts) > 1 else texts[0],
            locations=[(file, None)],
            auto_comments=[comment, *notes] if comment else notes,
            context=context,
        )
        if on_page:
            of_page.add((context + IN_CONTEXT + texts[0] if context else texts[0], *texts[1:]))
    return template, sorted(map(list, of_page))


def po_bytes(catalogue: Catalog) -> bytes:
    for message in filter(lambda message: message.id, catalogue):
        message.flags &= {"fuzzy"}  # Babel takes "50% of" for a field
        if any(map(fields_of, forms(message.id))):
            message.flags.add("python-brace-format")
    file = io.BytesIO()
    write_po(file, catalogue, width=100, include_lineno=False)
    return _UNUSED_HEADERS.sub(b"", file.getvalue()).rstrip() + b"\n"


def is_translated(message: Message) -> bool:
    return all(forms(message.string)) and not message.fuzzy


def mo_bytes(catalogue: Catalog) -> bytes:
    """Babel would fill an empty plural form with English, so only whole entries go in."""
    whole = empty()
    whole.mime_headers = [(k, v) for k, v in catalogue.mime_headers if "Date" not in k]
    for message in catalogue:
        if message.id and is_translated(message):
            whole[message.id] = message
    file = io.BytesIO()
    write_mo(file, whole)
    return file.getvalue()


def faults(catalogue: Catalog) -> list[str]:
    """The translations that cannot be used, and why."""
    found = []
    for message in catalogue:
        english, given = forms(message.id), forms(message.string)
        if not message.id or not any(given) or message.fuzzy:
            continue
        if message.pluralizable and (len(given) != catalogue.num_plurals or not all(given)):
            found.append(f"{english[0]!r} needs {catalogue.num_plurals} plural forms")
        elif not all(fits(form, *english) for form in given):
            found.append(f"{english[0]!r} has other fields than its translation")
    return found


def po_path(folder: Path, code: str) -> Path:
    return folder / code / "LC_MESSAGES" / "casino.po"


def read(path: Path) -> Catalog:
    try:
        with path.open("rb") as file:
            return read_po(file, abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise click.ClickException(f"{path}: {error}") from None


def update(catalogue: Catalog, template: Catalog) -> None:
    """A translation whose sentence is gone stays at the end of the file, to be used again."""
    catalogue.update(template, no_fuzzy_matching=True)
    catalogue.obsolete = {k: m for k, m in catalogue.obsolete.items() if any(forms(m.string))}
    for message in catalogue:
        if not any(forms(message.string)):  # Babel doubts it if the language has other plurals
            message.flags.discard("fuzzy")


def started(code: str, template: Catalog) -> Catalog:
    """A new catalogue, which knows its language's plurals, its name and how it writes numbers."""
    locale, catalogue = Locale.parse(code), empty(code)
    update(catalogue, template)
    name = locale.get_display_name() or code
    for key, context, said in (
        ("English", "this language", name[0].upper() + name[1:]),
        ("12,345.6", "number", format_decimal(12345.6, locale=locale)),
    ):
        if message := catalogue.get(key, context):
            message.string = said
    return catalogue


def write_template(folder: Path, template: Catalog, of_page: list[list[str]]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "casino.pot").write_bytes(po_bytes(template))
    lines = ",\n".join(json.dumps(texts, ensure_ascii=False) for texts in of_page)
    (folder / PAGE_SENTENCES).write_bytes(f"[\n{lines}\n]\n".encode())


def write(path: Path, catalogue: Catalog) -> None:
    text, compiled = po_bytes(catalogue), mo_bytes(catalogue)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text)
    path.with_suffix(".mo").write_bytes(compiled)


def _new_code(name: str, folder: Path) -> str:
    try:
        code = str(Locale.parse(name.replace("-", "_")))
    except (UnknownLocaleError, ValueError):
        raise click.BadParameter(f"{name} is not a language's code", param_hint="--new") from None
    if code == "en" or po_path(folder, code).exists():
        raise click.BadParameter(f"{code} is there already", param_hint="--new")
    return code


@click.command()
@click.option("--new", metavar="CODE", help="Start a catalogue for this language, such as sv.")
@click.option("--folder", type=click.Path(file_okay=False, path_type=Path), default=LOCALES)
def main(new: str | None, folder: Path) -> None:
    """Extract the sentences, update each .po and compile it. Exits 1 if a translation is faulty."""
    template, of_page = extracted()
    catalogues = {path: read(path) for path in sorted(folder.glob("*/LC_MESSAGES/casino.po"))}
    if new:
        code = _new_code(new, folder)
        catalogues[po_path(folder, code)] = started(code, template)
    write_template(folder, template, of_page)
    for path, catalogue in catalogues.items():
        update(catalogue, template)
        write(path, catalogue)
        done = sum(is_translated(message) for message in catalogue if message.id)
        click.echo(f"{path}: {done} of {len(template)} sentences are translated")
        for fault in faults(catalogue):
            click.echo(f"{path}: {fault}", err=True)
    sys.exit(any(map(faults, catalogues.values())))


if __name__ == "__main__":
    main()
