"""Reads a download by itself, and refuses it if it is no successor to the stored file."""

import re
from pathlib import Path
from typing import NamedTuple

from generator import readers
from generator.club.reading import source_of
from generator.config.content import Content
from generator.config.finding.result_files import fetched_file
from generator.config.settings import SourceEntry
from generator.fetching.answers import FetchError
from generator.fetching.losses import count_lost, games_in, is_many
from generator.fetching.refusals import SHARE_IT
from generator.model.problems import InputError
from generator.model.results import Reading
from generator.readers.containers.archives import is_archive
from generator.readers.containers.web_pages import is_web_page
from generator.readers.source import Source

_PASSWORD_FIELD = re.compile(rb"""type\s*=\s*["']?password""", re.IGNORECASE)
_MAY_BE_PAGES = (".html", ".htm", ".xls", ".md")
"""Some programs export a web page under the name of a workbook."""


class Comparison(NamedTuple):
    """How a download differs from the stored file, in games or in official ratings."""

    before: int = 0
    after: int = 0
    lost: int = 0


def opens_as_html(data: bytes) -> bool:
    """Returns whether the bytes begin as a web page does."""
    return is_web_page(data[:4096].decode("utf-8-sig", "replace"))


def compare_results(
    path: Path, old: bytes, new: bytes, entry: SourceEntry, content: Content
) -> Comparison | None:
    """Returns how the games differ, or None if only their wrapping does.

    Raises `FetchError` for a page that came in the file's place, and `InputError` for mistakes.
    """
    file = fetched_file(content.folder or Path(), path, entry, content.settings)
    source = source_of(file, content, new)
    is_page = opens_as_html(new)
    if is_page and path.suffix.lower() not in _MAY_BE_PAGES:
        raise _page_error(new)
    reading = readers.read(source)
    if is_page and not reading.results and (_PASSWORD_FIELD.search(new) or b"<table" not in new):
        raise _page_error(new)
    if reading.problems.has_errors:
        raise InputError(problem for problem in reading.problems if problem.severity == "error")
    stored = readers.read(source_of(file, content, old)) if old else Reading(reading.path)
    if old and _may_hold_the_time(source, is_page) and _as_text(stored) == _as_text(reading):
        return None
    before, after = games_in(stored), games_in(reading)
    return Comparison(len(before), len(after), count_lost(before, after))


def check_loss(comparison: Comparison, name: str, noun: str) -> None:
    """Raises `FetchError` if many of the stored file's `noun` would be lost."""
    if is_many(comparison.lost, comparison.before):
        message = f"the download lacks {comparison.lost:,} of the {comparison.before:,} {noun}"
        hint = (
            "Restore them at the source. If they are meant to go, run clubrank fetch "
            "--allow-smaller; to keep them too, first copy the file out of results/fetched/."
        )
        raise FetchError(f"{message} in {name}", hint)


def _page_error(page: bytes) -> FetchError:
    if _PASSWORD_FIELD.search(page) or re.search(rb"(?i)(sign|log)[ -]?in", page):
        return FetchError("the address leads to a sign-in page", SHARE_IT)
    hint = "Use the address of the file itself, such as that of the page's Download link."
    return FetchError("the address leads to a web page, and not to the results", hint)


def _may_hold_the_time(source: Source, is_page: bool) -> bool:
    """Servers make these anew for each request, with its time or a visitor's number in them."""
    return is_page or source.is_workbook or is_archive(source)


def _as_text(reading: Reading) -> str:
    return repr((reading.results, reading.start_lists, reading.problems))
