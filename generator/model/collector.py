"""Keeps Python's garbage collector out of a build, whose objects nearly all live to its end."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pauses the garbage collector, which would double the time of a build."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def older_objects_frozen() -> Iterator[None]:
    """Hides every existing object from the collector, whose walk takes time and unshares memory.

    It does nothing if a caller has frozen objects, as `gc.unfreeze` would release those too.
    """
    is_ours = not gc.get_freeze_count()
    if is_ours:
        gc.freeze()
    try:
        yield
    finally:
        if is_ours:
            gc.unfreeze()
