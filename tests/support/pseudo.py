"""A pseudo-language, made from the sentences in the code as it is now.

It is English with every letter accented, so a plain word in its output has bypassed the catalogue.
"""

import os
import re
from contextlib import contextmanager
from string import ascii_letters

import pytest

from casino_notation.messages import language
from support import serving
from tools import catalogues

#: A code that ISO 639 keeps for private use.
PSEUDO = "qaa"
_ACCENTED = str.maketrans(ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")


def accented(sentence):
    """What the pseudo-language says for an English sentence. Fields stay as they are."""
    pieces = re.split(r"(\{\{|\}\}|\{[^{}]*\})", sentence)
    return "".join(p if at % 2 else p.translate(_ACCENTED) for at, p in enumerate(pieces))


def plain_words(text, allowed=()):
    """The words of two letters or more that are not in the pseudo-language, nor `allowed`."""
    known = {word.lower() for item in allowed for word in re.findall(r"[^\W\d_]+", item)}
    words = re.findall(r"[^\W\d_]{2,}", text)
    return sorted({word for word in words if word.isascii() and word.lower() not in known})


@contextmanager
def catalogues_in(folder):
    """This process, and each that it starts, finds the catalogues of a folder first."""

    def forget():
        language.catalogue.cache_clear()
        language.languages.cache_clear()

    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(os.environ, "CASINO_LOCALES", str(folder))
        forget()
        yield
    forget()


@pytest.fixture(scope="session")
def extracted():
    return catalogues.extracted()


@pytest.fixture(scope="session")
def pseudo_folder(extracted, tmp_path_factory):
    folder, catalogue = tmp_path_factory.mktemp("locale"), catalogues.empty("nb")
    for message in filter(lambda message: message.id, extracted[0]):
        said = tuple(map(accented, catalogues.forms(message.id)))
        said = ("12 345,6",) if (message.context, message.id) == ("number", "12,345.6") else said
        catalogue.add(message.id, said if said[1:] else said[0], context=message.context)
    catalogues.write_template(folder, *extracted)
    catalogues.write(catalogues.po_path(folder, PSEUDO), catalogue)
    return folder


@pytest.fixture
def pseudo(pseudo_folder):
    """The pseudo-language's code. A server that the test starts speaks it too."""
    with catalogues_in(pseudo_folder):
        yield PSEUDO


@pytest.fixture
def pseudo_address(pseudo):
    """The address of a `casino serve` that has the pseudo-language."""
    with serving() as port:
        yield f"http://127.0.0.1:{port}/"
