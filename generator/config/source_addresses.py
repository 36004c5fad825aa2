"""Tells what an address, as a person copies it from the browser, points to."""

import re
from hashlib import sha256
from typing import NamedTuple
from urllib.parse import SplitResult, urlsplit

THIS_COMPUTER = "127.0.0.1"
"""The one host that may be asked in plain http."""
HANDLE = r"[A-Za-z0-9][\w-]{1,49}"


class SourceAddress(NamedTuple):
    """What a source is, whichever way its address was written."""

    kind: str
    """A key of `generator.fetching.kinds.KINDS`."""
    key: str = ""
    """A handle or an id; for a plain file, its whole address."""
    part: str = ""
    """A sheet's tab."""

    @property
    def folder(self) -> str:
        """The name of its folder in results/fetched/. It never gives away a secret link."""
        if self.kind in ("file", "sheet"):
            return f"{self.kind}-{sha256(f'{self.key} {self.part}'.encode()).hexdigest()[:8]}"
        return f"{self.kind}-{self.key.lower()}".rstrip("-")


class _Website(NamedTuple):
    """A service's pages: a pattern for each kind, whose group is the key."""

    pages: dict[str, str]
    examples: str
    files: str = r"(?!)"
    """The paths that are plain files."""


_LICHESS = _Website(
    {
        "lichess-user": rf"/@/({HANDLE})(?:/.*)?",
        "lichess-team": r"/team/([\w-]{1,100})(?:/.*)?",
        "lichess-arena": r"/tournament/([A-Za-z0-9]{8})(?:/.*)?",
        "lichess-swiss": r"/swiss/([A-Za-z0-9]{8})(?:/.*)?",
    },
    "lichess.org/@/NAME, /team/ID, /tournament/ID or /swiss/ID",
    files=r"/api/.*|.*\.(pgn|trf)",
)
_CHESS_COM = _Website(
    {"chesscom-member": rf"(?:/[a-z-]{{2,5}})?/(?:member|games/archive)/({HANDLE})(?:/.*)?"},
    "chess.com/member/NAME",
)
_US_CHESS = _Website(
    {
        "uschess-event": r"/event/(\d{1,20})(?:/.*)?",
        "uschess-affiliate": r"/affiliate/([A-Za-z]\d{1,20})(?:/.*)?",
    },
    "ratings.uschess.org/event/ID or /affiliate/ID",
)
_OLD_US_CHESS = _Website(
    {
        "uschess-event": r"/msa/XtblMain\.php\?(\d{1,20})(?:[.-].*)?",
        "uschess-affiliate": r"/msa/AffDtl\w+\.php\?([A-Za-z]\d{1,20})",
    },
    _US_CHESS.examples,
)
_SITES = {
    "lichess.org": _LICHESS,
    "chess.com": _CHESS_COM,
    "ratings.uschess.org": _US_CHESS,
    "uschess.org": _OLD_US_CHESS,
}
_SHEET = re.compile(r"/spreadsheets(?:/u/\d+)?/d/(e/[\w-]+|[\w-]{2,})(?:/.*)?", re.ASCII)
_KINDS_BY_ADDRESS = dict.fromkeys(kind for site in _SITES.values() for kind in site.pages)
FOLDER_NAME = re.compile(rf"(file|sheet)-[0-9a-f]{{8}}|({'|'.join(_KINDS_BY_ADDRESS)})-.+|roster")
"""Matches every `SourceAddress.folder` that may hold results."""


def parse_address(url: str) -> SourceAddress:
    """Returns what an address points to. Raises `ValueError` with what it must be instead."""
    parts = _split(url.strip())
    host = (parts.hostname or "").removeprefix("www.")
    if host == "docs.google.com":
        return _sheet(parts)
    site = _SITES.get(host)
    if site is None or re.fullmatch(site.files, parts.path):
        return SourceAddress("file", parts._replace(fragment="").geturl())
    page = f"{parts.path}?{parts.query}" if site is _OLD_US_CHESS else parts.path
    for kind, pattern in site.pages.items():
        if found := re.fullmatch(pattern, page, re.ASCII):
            return SourceAddress(kind, found[1])
    raise ValueError(f"is no page that can be fetched from {host}: use {site.examples}")


def _split(url: str) -> SplitResult:
    try:
        parts = urlsplit(url)
        is_whole = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_whole = False
    if not is_whole or not url.isprintable():
        raise ValueError("must be a whole address as the browser shows it, from https:// on")
    if "@" in parts.netloc:
        raise ValueError("must not hold a user's name or password: use a link that needs none")
    if parts.scheme == "http" and parts.hostname != THIS_COMPUTER:
        raise ValueError("must begin with https://, as plain http can be altered on its way")
    return parts


def _sheet(parts: SplitResult) -> SourceAddress:
    found = _SHEET.fullmatch(parts.path)
    if not found:
        raise ValueError("is no Google Sheet: open the sheet's tab, and copy the address again")
    # On a change of tab the browser renews the fragment, and may leave the query as it was.
    tab = re.search(r"(?:^|&)gid=([0-9]+)", f"{parts.fragment}&{parts.query}")
    return SourceAddress("sheet", found[1], tab[1] if tab else "")
