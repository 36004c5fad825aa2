"""One build at a time for each site."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from generator.model.problems import Origin, refusal
from generator.output.failures import explaining_failure


@contextmanager
def holding(work: Path, target: Path) -> Iterator[None]:
    """Have the work folder to ourselves, by a lock that the system frees if we are killed."""
    path = work / "lock"
    with explaining_failure(target):
        _require_no_links(work)
        work.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):  # exist_ok fails if another build removes it meanwhile.
            work.mkdir()
        descriptor = _lock(path)
    if descriptor is None:
        raise refusal(
            "output-in-use",
            Origin(str(target)),
            "another build is writing this site",
            "Wait for it to finish and build again.",
        )
    try:
        yield
    finally:
        # Windows can't delete an open file; elsewhere it must go while we still hold it.
        if sys.platform == "win32":
            os.close(descriptor)
        with suppress(OSError):
            path.unlink()
            work.rmdir()
        if sys.platform != "win32":
            os.close(descriptor)


def _require_no_links(work: Path) -> None:
    """Clearing up through one would move files from elsewhere into the site."""
    with suppress(FileNotFoundError):
        for path in [work] if work.is_symlink() else work.iterdir():
            if path.is_symlink():
                message = "this link is where the build keeps its own files"
                hint = "Remove the link and build again."
                raise refusal("output-not-ours", Origin(str(path)), message, hint)


def _lock(path: Path) -> int | None:
    """The open, locked file; None if another build has it, or has only just removed it."""
    try:
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    except FileNotFoundError:
        return None
    with suppress(BlockingIOError, PermissionError, FileNotFoundError):
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        if os.path.samestat(os.fstat(descriptor), path.stat()):
            return descriptor
    os.close(descriptor)
    return None
