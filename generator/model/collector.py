"""Python's search for cycles, which would double the time of a build and find next to nothing."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            # All that was made counts as old, or the next allocation would set off a search of it.
            gc.freeze()
            gc.unfreeze()
            gc.enable()
