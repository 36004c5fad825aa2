"""Gives a preview a temporary folder, and clears away those that earlier previews left."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from generator.model.problems import InputError
from generator.output.failures import SITE
from generator.output.lock import locked
from generator.output.stubborn_files import discard, is_link

_PREFIX = "clubrank-preview-"
_LOCK = "lock"
_BUILDS = "builds"


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Yields an empty folder for builds, which is locked for the block and deleted after it."""
    folder = Path(tempfile.mkdtemp(prefix=_PREFIX))
    try:
        with locked(folder / _LOCK, folder, SITE, wait=True):
            (folder / _BUILDS).mkdir()
            for other in folder.parent.glob(f"{_PREFIX}*"):
                if other != folder and _is_abandoned(other):
                    discard(other, wait=False)
            yield folder / _BUILDS
    finally:
        discard(folder)


def _is_abandoned(folder: Path) -> bool:
    """Tells whether a preview of this user's has left the folder, as closing its window does."""
    with suppress(OSError, InputError):
        if is_link(folder) or (sys.platform != "win32" and folder.stat().st_uid != os.getuid()):
            return False
        # Without its builds, it may be that of a preview that is just about to take its lock.
        if (folder / _BUILDS).is_dir():
            with locked(folder / _LOCK, folder, SITE, wait=False) as is_free:
                return is_free
    return False
