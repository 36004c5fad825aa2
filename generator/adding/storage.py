"""Changing a file of results, by one writer at a time and all or nothing."""

import errno
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from generator.config.files import read_bytes, shown_path
from generator.model.problems import Origin, refusal

# Builds pass over a name that begins with a dot, so one that a killed run leaves does no harm.
DRAFT = ".clubrank-add.csv"


@contextmanager
def holding(folder: Path) -> Iterator[None]:
    """Wait to have the content folder to ourselves. The system frees the lock if we are killed."""
    with _explaining_failure(folder):
        descriptor = _lock(folder)
    try:
        yield
    finally:
        os.close(descriptor)


def current_bytes(path: Path, folder: Path) -> bytes:
    """Empty if there is no file yet."""
    if any(place.is_symlink() for place in (path, *path.parents) if folder in place.parents):
        message = "this file is a link, or lies behind one, and clubrank won't write through it"
        raise refusal("link", Origin(shown_path(path)), message, "Put the file itself here.")
    return read_bytes(path, folder) if os.path.lexists(path) else b""


@contextmanager
def replacing(path: Path, old: bytes, new: bytes, folder: Path) -> Iterator[Path]:
    """A draft that takes the file's place on a clean exit; an exception leaves the file be."""
    draft = folder / DRAFT
    try:
        with _explaining_failure(path):
            draft.unlink(missing_ok=True)
            with draft.open("xb") as file:
                file.write(new)
                file.flush()
                os.fsync(file.fileno())
        yield draft
        # An editor knows nothing of our lock.
        if current_bytes(path, folder) != old:
            message = "another program changed this file meanwhile"
            raise refusal("changed", Origin(shown_path(path)), message, "Add the result again.")
        with _explaining_failure(path):
            if path.exists():
                # Renaming would get round a file's being read-only.
                path.open("ab").close()
                shutil.copymode(path, draft)
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.replace(path)
        _settle(path.parent)
    finally:
        with suppress(OSError):
            draft.unlink()


def _lock(folder: Path) -> int:
    if sys.platform == "win32":
        import msvcrt

        # Windows can't lock a folder, and gives up on a file after ten seconds.
        descriptor = os.open(folder / ".clubrank-add.lock", os.O_RDWR | os.O_CREAT)
        msvcrt.locking(descriptor, msvcrt.LK_LOCK, 1)
    else:
        import fcntl

        descriptor = os.open(folder, os.O_RDONLY)
        fcntl.flock(descriptor, fcntl.LOCK_EX)
    return descriptor


def _settle(folder: Path) -> None:
    """Have the renaming outlast a power cut, where the system offers that."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def _explaining_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        hint = "Check that you may write here, and that no spreadsheet program has the file open."
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            hint = "Free some space on the disk and add the result again."
        message = f"the result can't be written: {error.strerror}"
        raise refusal("cannot-write", Origin(shown_path(path)), message, hint) from error
