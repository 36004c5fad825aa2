"""The lock that lets one process at a time change a site or a file of results."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from generator.output.failures import Writing, explaining_failure
from generator.output.stubborn_files import clear_read_only


@contextmanager
def locked(path: Path, target: Path, writing: Writing, *, wait: bool) -> Iterator[bool]:
    """Holds a lock on the file `path`, which the system frees if we are killed.

    Yields False if another process has it and `wait` is false. A failure is reported at `target`.
    The file is gone afterwards.
    """
    clear_read_only(path)  # A killed process leaves the file.
    lock = FileLock(path, timeout=-1 if wait else 0)
    # A missing folder means that the last holder has only just removed it.
    with explaining_failure(target, writing), suppress(Timeout, FileNotFoundError):
        lock.acquire()
    if not lock.is_locked:
        yield False
        return
    try:
        yield True
    finally:
        # It must go while we still hold it. Windows forbids that, and there filelock removes it.
        with suppress(OSError):
            path.unlink()
        lock.release()
