"""Opening the club's files, with a message when that fails."""

import os
from pathlib import Path

from generator.model.problems import Origin, refusal
from generator.readers.decoding import decode


def shown_path(path: Path) -> str:
    """A path as the user would type it, so that an editor can open it from a message."""
    if path.is_absolute() and path.is_relative_to(Path.cwd()):
        path = path.relative_to(Path.cwd())
    return os.fsencode(path.as_posix()).decode(errors="replace")


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise refusal(
            "unreadable",
            Origin(shown_path(path)),
            f"this file can't be opened ({error.strerror})",
            "Check that it exists, that you may read it and that no other program has locked it.",
        ) from None


def read_text(path: Path) -> str:
    return decode(read_bytes(path), shown_path(path))
