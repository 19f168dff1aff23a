"""Puts the page's site into a folder."""

from pathlib import Path

from referee.saving.archives import Files
from referee.saving.folders import put_in_folder, refuse_to_overwrite

from .assembly import ENTRANCES

LIST = ".casino-site.json"


def check_entrances(folder: Path) -> None:
    refuse_to_overwrite(folder, ENTRANCES, LIST)


def write_offline_page(folder: Path, files: Files) -> None:
    put_in_folder(folder, files, ENTRANCES, LIST)
