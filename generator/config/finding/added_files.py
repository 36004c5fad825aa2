"""Locates the files that `clubrank add` writes. docs/adding-results.md promises this layout."""

from collections.abc import Sequence
from pathlib import Path

from generator.config.finding.drafts import draft_or_file, files_and_drafts
from generator.config.own_files import RESULTS_FOLDER, own_path
from generator.config.paths import read_text, shown_path
from generator.model.problems import InputError
from generator.readers.containers.sheets import split_text

ADDED_FOLDER = "results/added"
GAMES_FILE = "games.csv"
NIGHT_FILE = "games-night.csv"
"""Each of its days is an event, named after the file."""
ADDED_FORMATS = {GAMES_FILE: "games", NIGHT_FILE: "finishing-order"}


def _added_folder(folder: Path) -> Path:
    return own_path(folder, RESULTS_FOLDER) / "added"


def added_path(folder: Path, lists: Sequence[str], name: str) -> Path:
    """Returns the path of the added file that feeds these lists, or with none the first list."""
    return _added_folder(folder) / "+".join(lists) / name


def lists_named_by(folder: Path, path: Path) -> list[str]:
    """Returns the lists that an added file's folder is named after."""
    return [] if path.parent == _added_folder(folder) else path.parent.name.split("+")


def added_files(folder: Path) -> dict[Path, Path]:
    """Maps each added file's path to the file to read: itself, or its draft in `using_drafts`."""
    top = _added_folder(folder)
    return {
        path: draft_or_file(path)
        for path in files_and_drafts(top, folder)
        if path.name in ADDED_FORMATS and top in (path.parent, path.parent.parent)
    }


def is_emptied(path: Path, folder: Path) -> bool:
    """Returns whether every result has been deleted from the file, leaving a header at most."""
    try:
        sheet = split_text(read_text(path, folder).split("\n"), shown_path(path))
    except InputError:  # Reading it for its results reports that.
        return False
    return all("date" in map(str.lower, row.cells) for row in sheet) and len(sheet) < 2
