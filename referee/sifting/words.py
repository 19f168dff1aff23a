"""Why a file is passed over, and why one is not written over."""

from casino_notation.messages.language import _
from casino_notation.text.examples import example, spoken_notation


def passed_over(file: str, reason: str) -> str:
    return _("passed over {file}: {reason}", file=file, reason=reason)


def holds_no_game(kind: str) -> str:
    return {
        "roster": _("it looks like a roster"),
        "results": _(
            "it seems to list results; a table of them needs headings, such as {example}",
            # Translators: headings that spreadsheets/words.py has; keep the semicolons.
            example=_("Player 1;Player 2;Result"),
        ),
        "report": _("it is a report that casino wrote"),
        "empty": _("it is empty"),
        "picture": _("it is a picture; if it shows a game, type the game in"),
        "document": _(
            "it is a document that cannot be read for games; "
            "save a record as plain text, and a table of results with its headings as CSV"
        ),
        "binary": _("it is not text"),
        "text": _(
            'no game was found in it; a record starts with a "{players}" line',
            players=example("Players:", spoken_notation()),
        ),
    }[kind]


def unused_roster() -> str:
    return _("it looks like a roster; to use it, give it with --roster")


def names_no_player() -> str:
    return _("it names none of the players in the games")


def system_file() -> str:
    return _("the system or an editor made it for its own use")


def backup(original: str) -> str:
    return _("it is a backup of {file}", file=original)


def hidden_folder() -> str:
    return _("it is a hidden folder; to have it read, name it in the command")


def in_hidden_folder() -> str:
    return _("it lies in a hidden folder")


def published_site() -> str:
    return _("casino publish wrote a site there, whose games are copies")


def linked_folder() -> str:
    return _("it is a link to a folder; to have it read, name it in the command")


def not_a_file() -> str:
    return _("it is a pipe or a device, not a file")


def same_file(other: str) -> str:
    return _("it is the same file as {file}", file=other)


def not_named_as_record() -> str:
    return _("in a folder, this command takes only .casino files")


def not_written(file: str, reason: str) -> str:
    return _(
        "{file} was not written, since {reason}; give another name, or --force to replace it",
        file=file,
        reason=reason,
    )


def is_input() -> str:
    return _("it is one of the files that this command reads")


def would_lose(kind: str) -> str:
    if kind in ("games", "results"):
        return _("it holds games that would be lost")
    if kind == "roster":
        return _("it looks like a roster")
    return _("it is a file of yours that casino did not write")
