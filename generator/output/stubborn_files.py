"""Renames and deletes files that are read-only, or that another program has open for a moment.

Windows refuses to delete or replace what is read-only, as OneDrive's folders are. It also refuses
to rename or delete an open file, or a folder with one in it, and a virus scanner opens every new
file.
"""

import os
import shutil
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

_PAUSES = (0.05, 0.1, 0.2, 0.4, 0.8, 1.6, 1.6)
"""The seconds between tries: about five in all."""
_PAUSES_FOR_LEFTOVERS = _PAUSES[:4]
_JUNCTION = 0xA0000003
"""Windows's IO_REPARSE_TAG_MOUNT_POINT. OneDrive's own files are reparse points with other tags."""


def patiently(action: Callable[[], object]) -> None:
    """Runs the action, and again for a few seconds while it raises `PermissionError`."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            action()
            return
        time.sleep(pause)
    action()


def move(source: Path, target: Path) -> None:
    """Renames a file or folder in one step. It replaces a file at `target`, even a read-only one.

    Raises `OSError` if that is still refused after a few seconds, and then both are in place.
    """

    def rename() -> None:
        try:
            source.replace(target)
        except PermissionError:
            clear_read_only(target)
            raise

    patiently(rename)


def discard(*paths: Path, wait: bool = True) -> None:
    """Deletes as much as it can of these files and folders, and never raises.

    If `wait`, it keeps trying for under a second. A link is deleted, never followed.
    """
    left = [path for path in paths if not _delete(path)]
    for pause in (0, *_PAUSES_FOR_LEFTOVERS) if wait else (0,):
        if not left:
            return
        time.sleep(pause)
        for path in left:
            _clear_read_only_within(path)
        left = [path for path in left if not _delete(path)]


def unused_path(path: Path) -> Path:
    """Returns the path, with a number after its stem if a leftover has its place."""
    numbers, free = count(2), path
    while os.path.lexists(free):
        free = path.with_stem(f"{path.stem}-{next(numbers)}")
    return free


def is_link(path: Path) -> bool:
    """Tells whether the path is a symbolic link, or one of Windows's junctions."""
    try:
        status = os.lstat(path)
    except OSError:
        return False
    return stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", 0) == _JUNCTION


def clear_read_only(path: Path) -> None:
    """Lets the owner change a file or folder, if it can. It leaves any kind of link alone."""
    with suppress(OSError):
        status = os.lstat(path)
        if is_link(path):
            return
        if stat.S_ISDIR(status.st_mode):
            path.chmod(stat.S_IMODE(status.st_mode) | stat.S_IRWXU)
        elif status.st_nlink <= 1:  # A hard link shares its flag with a file elsewhere.
            path.chmod(stat.S_IMODE(status.st_mode) | stat.S_IWUSR)


def _is_folder(path: Path) -> bool:
    with suppress(OSError):
        return path.is_dir() and not is_link(path)
    return False


def _clear_read_only_within(path: Path) -> None:
    clear_read_only(path)
    if _is_folder(path):
        with suppress(OSError):
            for entry in list(path.iterdir()):
                _clear_read_only_within(entry)


def _delete(path: Path) -> bool:
    """Tries once, and returns whether the path is gone."""
    if _is_folder(path):
        shutil.rmtree(path, ignore_errors=True)
    else:
        with suppress(OSError):
            path.unlink()
    return not os.path.lexists(path)
