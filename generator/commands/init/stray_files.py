"""Finds result files that lie outside a club's content folder."""

import mimetypes
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from generator import readers
from generator.config.content import Content
from generator.config.finding.posts import seldom_holds_results, shows_results
from generator.config.paths import files_under, read_bytes, shown_path
from generator.model.problems import InputError
from generator.output.ownership import MANIFEST
from generator.readers.source import Source

_GENERATED_FOLDER_MARKS = (MANIFEST, "pyvenv.cfg")
_NOT_RESULTS = (".toml", ".css", ".py")


def own_files(folder: Path) -> list[Path]:
    """Returns the files that people put in the folder: no built site, virtualenv or link."""
    files = [path for path in files_under(folder) if path.is_file() and not path.is_symlink()]
    inner = {parent for path in files for parent in path.relative_to(folder).parents[:-1]}
    generated = {
        parent
        for parent in inner
        if any((folder / parent / mark).exists() for mark in _GENERATED_FOLDER_MARKS)
    }
    return [path for path in files if generated.isdisjoint(path.relative_to(folder).parents)]


def may_hold_results(path: Path) -> bool:
    """Returns whether the file is likely to hold results, judging by its name alone."""
    if seldom_holds_results(path):
        return False
    kind = (mimetypes.guess_type(path.name)[0] or "").partition("/")[0]
    is_media = kind in ("image", "audio", "video")
    return not (is_media or path.suffix.lower() in _NOT_RESULTS or path.name == "requirements.txt")


def holds_results(path: Path) -> bool:
    """Returns whether a reader recognises the file, even if it has a mistake or needs a setting."""
    if seldom_holds_results(path):
        return shows_results(path, path)
    with suppress(InputError):
        if may_hold_results(path):
            reading = readers.read(Source(shown_path(path), read_bytes(path, path)))
            return bool(reading.results or reading.format)
    return False


def unread_results(paths: Iterable[Path], content: Content) -> list[Path]:
    """Returns those of `paths` that hold results, unless the club reads them or a copy."""
    by_size: dict[int, list[Path]] = {}
    for file in content.results:
        with suppress(OSError):
            by_size.setdefault(file.path.stat().st_size, []).append(file.path)

    def is_read(path: Path) -> bool:
        with suppress(OSError):
            alike = by_size.get(path.stat().st_size, [])
            return any(path.read_bytes() == other.read_bytes() for other in alike)
        return False

    return [path for path in paths if not is_read(path) and holds_results(path)]
