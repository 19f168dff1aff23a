"""Puts the page's site into a folder."""

from pathlib import Path

from ..folders.archives import Files
from ..folders.sites import put_site, refuse_to_overwrite
from .assembly import ENTRANCES

LIST = ".casino-site.json"


def check_entrances(folder: Path) -> None:
    refuse_to_overwrite(folder, ENTRANCES, LIST)


def write_site(folder: Path, files: Files) -> None:
    put_site(folder, files, ENTRANCES, LIST)
