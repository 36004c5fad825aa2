"""Locates the files that `clubrank add` writes. docs/adding-results.md promises this layout."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from generator.config.own_files import RESULTS_FOLDER, own_path
from generator.config.paths import files_under, natural_order, read_text, shown_path
from generator.model.problems import InputError
from generator.readers.containers.sheets import split_text

ADDED_FOLDER = "results/added"
GAMES_FILE = "games.csv"
NIGHT_FILE = "games-night.csv"
"""Each of its days is an event, named after the file."""
ADDED_FORMATS = {GAMES_FILE: "games", NIGHT_FILE: "finishing-order"}

_draft: ContextVar[tuple[Path, Path] | None] = ContextVar("draft", default=None)


def _added_folder(folder: Path) -> Path:
    return own_path(folder, RESULTS_FOLDER) / "added"


def added_path(folder: Path, lists: Sequence[str], name: str) -> Path:
    """Returns the path of the added file that feeds these lists, or with none the first list."""
    return _added_folder(folder) / "+".join(lists) / name


def lists_named_by(folder: Path, path: Path) -> list[str]:
    """Returns the lists that an added file's folder is named after."""
    return [] if path.parent == _added_folder(folder) else path.parent.name.split("+")


def added_files(folder: Path) -> dict[Path, Path]:
    """Maps each added file's path to the file to read: itself, or the draft of `using_draft`."""
    top = _added_folder(folder)
    files = {
        path: path
        for path in files_under(top, folder)
        if path.name in ADDED_FORMATS and top in (path.parent, path.parent.parent)
    }
    if draft := _draft.get():
        files[draft[0]] = draft[1]
    return {path: files[path] for path in sorted(files, key=natural_order)}


@contextmanager
def using_draft(path: Path, draft: Path) -> Iterator[None]:
    """Makes the club be read, within the block, as if `draft` had replaced the file `path`."""
    token = _draft.set((path, draft))
    try:
        yield
    finally:
        _draft.reset(token)


def is_emptied(path: Path, folder: Path) -> bool:
    """Returns whether every result has been deleted from the file, leaving a header at most."""
    try:
        sheet = split_text(read_text(path, folder).split("\n"), shown_path(path))
    except InputError:  # Reading it for its results reports that.
        return False
    return all("date" in map(str.lower, row.cells) for row in sheet) and len(sheet) < 2
