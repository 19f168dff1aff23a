"""The page's share of each catalogue, as the JSON files under static/locale/."""

import json
from pathlib import Path

from casino_notation.json.writer import Json
from casino_notation.messages.language import catalogue, folders, languages

from ..reports.plain import dumps

#: In the folder of catalogues. It lists each of the page's sentences, or its two forms.
PAGE_SENTENCES = "page-sentences.json"
#: `plural[n]` is the index of the form for n. From 200 on it is `plural[100 + n % 100]`.
_COUNTS = range(200)


def page_catalogue(code: str) -> Json:
    """It leaves out what is untranslated or faulty, and the page says that in English."""
    found = catalogue(code)
    listing = next(filter(Path.is_file, (Path(folder, PAGE_SENTENCES) for folder in folders())))
    plural = list(map(found.index, _COUNTS))
    messages: dict[str, object] = {}
    for key, *several in json.loads(listing.read_bytes()):
        if not several:
            messages[key] = found.sentence(key)
        elif min(plural) >= 0 and all(found.form(key, several[0], at) for at in set(plural)):
            messages[key] = [found.form(key, several[0], at) or "" for at in range(max(plural) + 1)]
    return {
        "language": code,
        "plural": plural,
        "messages": {key: said for key, said in messages.items() if said},
    }


def locale_file(name: str) -> bytes | None:
    """`languages.json`, or one language's file, such as `nb.json`."""
    code = name.removesuffix(".json")
    if code == name or code not in ("languages", *languages()):
        return None
    return dumps(languages() if code == "languages" else page_catalogue(code)).encode()


def locale_files() -> dict[str, bytes]:
    """All of them, by their paths from the page."""
    names = (f"{code}.json" for code in ("languages", *languages()))
    return {f"static/locale/{name}": locale_file(name) or b"" for name in names}
