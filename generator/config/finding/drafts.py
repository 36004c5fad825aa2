"""Lets `add` and `fetch` read the club as it would be, before they change a file."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from generator.config.paths import files_under, is_clutter, natural_order

_drafts: ContextVar[Mapping[Path, Path] | None] = ContextVar("drafts", default=None)


def files_and_drafts(top: Path, folder: Path) -> list[Path]:
    """Returns the paths of the files under `top`, and of those that only have a draft so far."""
    drafted = (path for path in _drafts.get() or () if top in path.parents and not is_clutter(path))
    return sorted({*files_under(top, folder), *drafted}, key=natural_order)


def draft_or_file(path: Path) -> Path:
    """Returns the file to read for a path: itself, or its draft in `using_drafts`."""
    return (_drafts.get() or {}).get(path, path)


@contextmanager
def using_drafts(drafts: Mapping[Path, Path]) -> Iterator[None]:
    """Makes the club be read, within the block, as if each draft had been put at its path."""
    token = _drafts.set(drafts)
    try:
        yield
    finally:
        _drafts.reset(token)
