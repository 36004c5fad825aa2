"""What the system says when it can't write, as a problem with a remedy."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from generator.model.problems import InputError, Origin, refusal

ELSEWHERE = "Choose a new or empty folder with -o."
_REMEDIES = {
    **dict.fromkeys(
        (errno.ENOSPC, errno.EDQUOT, errno.EFBIG), "Free some space on the disk and build again."
    ),
    errno.EBUSY: "The folder can't be renamed, as a mounted disk can't: give -o one inside it.",
    errno.ENAMETOOLONG: "Shorten the name, or choose a folder with a shorter path with -o.",
}


@contextmanager
def explaining_failure(target: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _failure(target, error) from error


def _failure(target: Path, error: OSError) -> InputError:
    return refusal(
        "cannot-write",
        Origin(str(target)),
        f"the site can't be written: {error.strerror or error}",
        _REMEDIES.get(
            error.errno or 0,
            "Check that you may write in this folder and the one above it, and that no other "
            f"program has it open. {ELSEWHERE}",
        ),
        str(error.filename or ""),
    )
