"""Replaces one of the club's own files in one step, with one writer at a time."""

import os
import shutil
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from generator.config.paths import read_bytes, shown_path
from generator.model.problems import InputError, Origin, input_error
from generator.output.failures import Writing
from generator.output.lock import locked
from generator.output.stubborn_files import patiently

_LOCK = ".clubrank-add.lock"
CHECK_ACCESS = (
    "Check that you may write here, that the file isn't read-only, and that no spreadsheet "
    "program has it open."
)


def content_lock(folder: Path, writing: Writing) -> AbstractContextManager[bool]:
    """Returns a context that waits for the content folder's lock, and holds it."""
    return locked(folder / _LOCK, folder, writing, wait=True)


def current_bytes(path: Path, folder: Path) -> bytes:
    """Returns the file's bytes, empty if it isn't there. Raises `InputError` for a link."""
    if any(place.is_symlink() for place in (path, *path.parents) if folder in place.parents):
        message = "this file is a link, or lies behind one, and clubrank won't write through it"
        raise input_error("link", Origin(shown_path(path)), message, "Put the file itself here.")
    return read_bytes(path, folder) if os.path.lexists(path) else b""


def changed_error(path: Path, writing: Writing) -> InputError:
    """Returns the error for a file that is no longer as it was read."""
    message, hint = "another program changed this file meanwhile", f"{writing.again.capitalize()}."
    return input_error("changed", Origin(shown_path(path)), message, hint)


def write_new(draft: Path, data: bytes) -> None:
    """Writes a file that isn't there yet, all the way to the disk."""
    with draft.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def replace_with(draft: Path, path: Path, check_unchanged: Callable[[], object]) -> None:
    """Moves the draft to `path`, unless `check_unchanged` raises: an editor knows no lock of ours.

    Each try checks anew, as the program that has the file open may be saving it.
    """

    def replace() -> None:
        if path.exists():
            # Renaming would get round a file's being read-only, which someone has chosen.
            path.open("r+b").close()
            shutil.copymode(path, draft)
        check_unchanged()
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.replace(path)

    patiently(replace)
    _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    """Syncs the folder, where the system can, so that the renaming outlasts a power cut."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
