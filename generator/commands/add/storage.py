"""Replaces a file of results atomically, with one writer at a time."""

import os
import shutil
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from generator.config.paths import read_bytes, shown_path
from generator.model.problems import Origin, input_error
from generator.output.failures import Writing, explaining_failure
from generator.output.lock import locked
from generator.output.stubborn_files import discard, patiently, unused_path

# Builds pass over a name that begins with a dot, so one that a killed run leaves does no harm.
_DRAFT = ".clubrank-add"
_LOCK = ".clubrank-add.lock"
_RESULT = Writing(
    "the result",
    "add the result again",
    "Check that you may write here, that the file isn't read-only, and that no spreadsheet "
    "program has it open.",
)


def lock(folder: Path) -> AbstractContextManager[bool]:
    """Returns a context that waits for the content folder's lock, and holds it."""
    return locked(folder / _LOCK, folder, _RESULT, wait=True)


def current_bytes(path: Path, folder: Path) -> bytes:
    """Returns the file's bytes, empty if it isn't there. Raises `InputError` for a link."""
    if any(place.is_symlink() for place in (path, *path.parents) if folder in place.parents):
        message = "this file is a link, or lies behind one, and clubrank won't write through it"
        raise input_error("link", Origin(shown_path(path)), message, "Put the file itself here.")
    return read_bytes(path, folder) if os.path.lexists(path) else b""


@contextmanager
def replacing(path: Path, old: bytes, new: bytes, folder: Path) -> Iterator[Path]:
    """Yields a draft with the `new` bytes, which replaces the file unless the block raises.

    Raises `InputError` if the file no longer has the `old` bytes.
    """
    discard(*folder.glob(f"{_DRAFT}*.csv"), wait=False)
    draft = unused_path(folder / f"{_DRAFT}.csv")
    try:
        with explaining_failure(path, _RESULT), draft.open("xb") as file:
            file.write(new)
            file.flush()
            os.fsync(file.fileno())
        yield draft
        with explaining_failure(path, _RESULT):
            patiently(lambda: _replace_if_unchanged(path, old, draft, folder))
        _sync_folder(path.parent)
    finally:
        discard(draft)


def _replace_if_unchanged(path: Path, old: bytes, draft: Path, folder: Path) -> None:
    """Each try compares the bytes anew: the program that has the file open may be saving it."""
    if path.exists():
        # Renaming would get round a file's being read-only, which someone has chosen.
        path.open("r+b").close()
        shutil.copymode(path, draft)
    # An editor knows nothing of our lock.
    if current_bytes(path, folder) != old:
        message = "another program changed this file meanwhile"
        raise input_error("changed", Origin(shown_path(path)), message, "Add the result again.")
    path.parent.mkdir(parents=True, exist_ok=True)
    draft.replace(path)


def _sync_folder(folder: Path) -> None:
    """Syncs the folder, where the system can, so that the renaming outlasts a power cut."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
