"""Tells whether the content has changed.

It compares listings, not the system's events: a listing taken before a build also catches a change
made during it, a file that doesn't exist yet, and a file on a network drive.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from generator.config.content import CONTENT_FOLDERS, content_folder
from generator.config.files import files_under, is_clutter

Listing = dict[Path, tuple[int, int]]


def listing(paths: Sequence[Path], elsewhere: Sequence[Path]) -> Listing:
    """Each file's time and size. `elsewhere` are further folders that club.toml reads from."""
    found: Listing = {}
    for path in _files(paths, elsewhere):
        with suppress(OSError):
            status = path.stat()
            found[path] = status.st_mtime_ns, status.st_size
    return found


def _files(paths: Sequence[Path], elsewhere: Sequence[Path]) -> Iterator[Path]:
    folder = content_folder(paths)
    for path in [folder / name for name in CONTENT_FOLDERS] if folder else paths:
        yield from files_under(path, folder) if path.is_dir() else [path]
    for parent in (folder, *elsewhere) if folder else ():
        with suppress(OSError):
            yield from (path for path in parent.iterdir() if not is_clutter(path))
