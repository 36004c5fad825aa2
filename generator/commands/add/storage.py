"""Replaces a file of added results with a draft that has been checked."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from generator.output import club_files
from generator.output.failures import Writing, explaining_failure
from generator.output.stubborn_files import discard, unused_path

# Builds pass over a name that begins with a dot, so one that a killed run leaves does no harm.
_DRAFT = ".clubrank-add"
_RESULT = Writing("the result", "add the result again", club_files.CHECK_ACCESS)


def lock(folder: Path) -> AbstractContextManager[bool]:
    """Returns a context that waits for the content folder's lock, and holds it."""
    return club_files.content_lock(folder, _RESULT)


@contextmanager
def replacing(path: Path, old: bytes, new: bytes, folder: Path) -> Iterator[Path]:
    """Yields a draft with the `new` bytes, which replaces the file unless the block raises.

    Raises `InputError` if the file no longer has the `old` bytes.
    """

    def check_unchanged() -> None:
        if club_files.current_bytes(path, folder) != old:
            raise club_files.changed_error(path, _RESULT)

    discard(*folder.glob(f"{_DRAFT}*.csv"), wait=False)
    draft = unused_path(folder / f"{_DRAFT}.csv")
    try:
        with explaining_failure(path, _RESULT):
            club_files.write_new(draft, new)
        yield draft
        with explaining_failure(path, _RESULT):
            club_files.replace_with(draft, path, check_unchanged)
    finally:
        discard(draft)
