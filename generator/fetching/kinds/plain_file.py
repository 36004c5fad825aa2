"""Fetches any file that has an https address."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from generator.fetching.inspecting import opens_as_html
from generator.fetching.job import Download, FetchJob
from generator.text.slugs import WINDOWS_DEVICE

USUAL_STEM = "results"
_FILE_NAME = re.compile(
    r"(.+?)(\.(?:csv|tsv|txt|pgn|trf|trfx|json|xml|ya?ml|md|html?|xlsx?|xlsm|ods|zip)(?:\.gz)?)",
    re.IGNORECASE,
)
_WORD = re.compile(r"([^\W\d_]{0,16})([0-9]{0,8})")
_SUFFIXES = {
    "text/csv": ".csv",
    "text/tab-separated-values": ".tsv",
    "text/markdown": ".md",
    "application/json": ".json",
    "application/x-chess-pgn": ".pgn",
    "application/vnd.chess-pgn": ".pgn",
}
_SIGNATURES = {b"PK\x03\x04": ".zip", b"\x1f\x8b": ".gz", b"\xd0\xcf\x11\xe0": ".xls"}


def fetch_file(job: FetchJob) -> Iterator[Download]:
    """Yields the file, unless the server says that it hasn't changed."""
    url = job.entry.address.key
    stem, suffix = name_in(url)
    # Where only the answer tells the suffix, the first answer decides it for good.
    known = (name for name in job.stored.names() if PurePosixPath(name).stem == stem)
    name = stem + suffix if suffix else next(known, "")
    answer = job.client.get(url, validators=job.stored.validators(name) if name else None)
    if not answer.is_unchanged:
        name = name or stem + _suffix_of(answer.body, answer.content_type)
        yield Download(name, answer.body, answer.validators)


def name_in(url: str) -> tuple[str, str]:
    """Returns the stem and the suffix to store a file under. The suffix may be unknown.

    The site shows a file's name, so a stem is kept only if it is plain words, and no secret.
    """
    found = _FILE_NAME.fullmatch(unquote(urlsplit(url).path.rpartition("/")[2]))
    if not found:
        return USUAL_STEM, ""
    words = re.split(r"[-_ .]+", found[1].strip("-_ ."))
    stem = "-".join(words)
    is_plain = all(map(_is_word, words)) and 0 < len(stem) <= 60
    is_usable = is_plain and not WINDOWS_DEVICE.fullmatch(stem.lower())
    return stem if is_usable else USUAL_STEM, found[2].lower()


def _is_word(text: str) -> bool:
    """`Spring`, `open2025` and `ECF` are words; `x7Gq2` and `kQzRfw` are not."""
    found = _WORD.fullmatch(text)
    return found is not None and found[1] in (found[1].lower(), found[1].upper(), found[1].title())


def _suffix_of(body: bytes, content_type: str) -> str:
    for signature, suffix in _SIGNATURES.items():
        if body.startswith(signature):
            kinds = {b"xl/workbook": ".xlsx", b"opendocument.spreadsheet": ".ods"}
            return next((own for mark, own in kinds.items() if mark in body), suffix)
    # A script sends anything as text/html, unless it is told otherwise.
    return ".html" if opens_as_html(body) else _SUFFIXES.get(content_type, ".txt")
