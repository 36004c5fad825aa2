"""Tells the Markdown files and scripts that hold results from those that only lie among them."""

from contextlib import suppress
from pathlib import Path

from generator import readers
from generator.config.paths import read_bytes, shown_path
from generator.model import limits
from generator.model.problems import InputError
from generator.readers.source import Source


def seldom_holds_results(path: Path) -> bool:
    """Returns whether the file is Markdown or a script, which is read only if it shows results."""
    return path.suffix.lower() in (".md", ".js")


def has_results(path: Path, within: Path) -> bool:
    """Returns whether a reader finds any result in the file."""
    with suppress(InputError):
        return bool(readers.read(Source(shown_path(path), read_bytes(path, within))).results)
    return False


def shows_results(path: Path, within: Path) -> bool:
    """Returns whether a post or a script has a table of results, or is mostly results.

    A result in passing, or as an example in a README, is not enough.
    """
    try:
        source = Source(shown_path(path), read_bytes(path, within))
        if source.suffix == ".js":
            return any(grid.has_keys for grid in source.grids) and bool(
                readers.read(source).results
            )
        reading = readers.read(source)
        places = [result.origin for result in reading.results]
        # A table that needs a setting or has a mistake is read too, so that this is told.
        places += [p.origin for p in reading.problems if p.severity == "error" and reading.format]
        in_tables = {row.line for grid in source.grids for row in grid.rows if any(row.cells[1:])}
        if reading.format != "lines" and any(place.line in in_tables for place in places):
            return True
        filled = sum(bool(line.strip()) and not line.startswith("#") for line in source.lines)
        return path.stem.lower() != "readme" and len(reading.results) * 2 > filled
    except InputError as error:
        # A table that is too large is read, so that this is told. A long line may be a picture.
        hints = {limits.COLUMNS.hint, limits.TABLE_CELLS.hint}
        return path.suffix.lower() == ".md" and error.problems[0].hint in hints
