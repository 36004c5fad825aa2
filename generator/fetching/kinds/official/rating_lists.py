"""Picks the members' ratings out of the whole lists that the ECF and FIDE publish.

Nothing else of a list is kept: no other player, and no name or year of birth.
"""

import csv
import io
import json
import re
import zipfile
import zlib
from collections.abc import Callable, Collection, Iterator
from functools import partial

from generator.fetching.answers import FetchError, Validators
from generator.fetching.job import FetchJob
from generator.fetching.kinds.json_shapes import MAY_HAVE_CHANGED
from generator.fetching.service import Service
from generator.model import limits

ECF = Service("ECF", "https://rating.englishchess.org.uk")
FIDE = Service("FIDE", "https://ratings.fide.com")
KINDS = ("standard", "rapid", "blitz")

Listed = dict[str, dict[str, int]]
"""The ratings by kind of each id that a list has. An unrated player has none."""

_PIECE_BYTES = limits.MEGABYTE
_FIDE_ID = re.compile(rb"<fideid>\s*([0-9]+)\s*</fideid>")
_FIDE_RATING = re.compile(rb"<rating>\s*([0-9]{0,4})\s*</rating>|<rating\s*/>")


def ecf_ratings(job: FetchJob, codes: Collection[str]) -> Listed:
    """Returns the ratings of these ECF codes, which may lack their letter."""
    return _from_list(job, ECF, "/api/rating-list/csv", codes, _in_ecf_list)


def fide_ratings(job: FetchJob, ids: Collection[str]) -> Listed:
    """Returns the ratings of these FIDE ids."""
    listed: Listed = {}
    for kind in KINDS:
        path = f"/download/{kind}_rating_list_xml.zip"
        for key, ratings in _from_list(job, FIDE, path, ids, partial(_in_fide_list, kind)).items():
            listed.setdefault(key, {}).update(ratings)
    return listed


def _from_list(
    job: FetchJob,
    service: Service,
    path: str,
    ids: Collection[str],
    pick: Callable[[bytes, Collection[str]], Listed],
) -> Listed:
    """Returns what `pick` finds in a list, or what it found before if the list hasn't changed."""
    key = json.dumps(["rating list", service.base + path, sorted(ids)]).encode()
    kept = job.cache.get(key) if job.cache else None
    validators, listed = json.loads(kept) if kept else ((), {})
    answer = job.client.get(path, service=service, validators=Validators(*validators))
    found: Listed = listed if answer.is_unchanged else pick(answer.body, ids)
    if job.cache and not answer.is_unchanged:
        job.cache.put(key, json.dumps([answer.validators, found]).encode())
    return found


def _in_ecf_list(data: bytes, codes: Collection[str]) -> Listed:
    lines = io.TextIOWrapper(io.BytesIO(data), "utf-8-sig", "replace", newline="")
    rows, listed = csv.DictReader(lines, strict=True), {}
    try:
        if not {"ECF_code", *(f"original_{kind}" for kind in KINDS)} <= set(rows.fieldnames or ()):
            raise FetchError("the ECF sent something other than its rating list", MAY_HAVE_CHANGED)
        for row in rows:
            if None in row.values():
                raise csv.Error
            code = row["ECF_code"].strip().upper().lstrip("0")
            for key in (key for key in (code, code[:-1]) if key in codes):
                listed[key] = {kind: own for kind in KINDS if (own := _ecf_rating(row, kind))}
    except csv.Error:
        raise FetchError("the ECF's rating list is cut short or damaged") from None
    return listed


def _ecf_rating(row: dict[str, str], kind: str) -> int:
    """Returns the month's published rating. The revised one may change every night."""
    for column in (f"original_{kind}", f"revised_{kind}"):
        if found := re.fullmatch(r"0*([1-9][0-9]{0,3})[A-Z*]?", row.get(column, "").strip()):
            return int(found[1])
    return 0


def _in_fide_list(kind: str, data: bytes, ids: Collection[str]) -> Listed:
    """Searches the XML as text, because parsing half a million players takes far longer."""
    wanted, listed = {key.encode() for key in ids}, {}
    for players in _whole_players(data):
        for found in (found for found in _FIDE_ID.finditer(players) if found[1] in wanted):
            start = players.rfind(b"<player>", 0, found.start())
            rating = _FIDE_RATING.search(players, start, players.find(b"</player>", found.end()))
            if not rating:
                raise FetchError("FIDE's list has a player with no `rating`", MAY_HAVE_CHANGED)
            number = int(rating[1] or 0)
            listed[found[1].decode()] = {kind: number} if number else {}
    return listed


def _whole_players(data: bytes) -> Iterator[bytes]:
    """Yields a zipped list in pieces, each of which ends with a player."""
    damaged = FetchError("FIDE's rating list is cut short or damaged, or is no list")
    rest, size = b"", 0
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        name = next((name for name in archive.namelist() if name.lower().endswith(".xml")), "")
        with archive.open(name) as file:
            while piece := file.read(_PIECE_BYTES):
                size += len(piece)
                if size > limits.UNPACKED_SIZE.most * limits.MEGABYTE:
                    message = f"FIDE's rating list is past the limit of {limits.UNPACKED_SIZE}"
                    raise FetchError(message, MAY_HAVE_CHANGED)
                players, end, rest = (rest + piece).rpartition(b"</player>")
                if len(rest) > _PIECE_BYTES:
                    raise damaged
                yield players + end
    except (zipfile.BadZipFile, zlib.error, KeyError, EOFError, RuntimeError, OSError):
        raise damaged from None
    if not re.fullmatch(rb"\s*</\w+>\s*", rest):
        raise damaged
