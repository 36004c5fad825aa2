"""Finds which of the members' official ratings official.csv lacks."""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence

from generator.club.privacy.juniors import may_be_under
from generator.config.own_files import OFFICIAL_FILE, own_path
from generator.config.own_tables.official_file import read_official
from generator.config.own_tables.roster import Member
from generator.fetching.answers import FetchError
from generator.fetching.job import Download, FetchJob
from generator.fetching.kinds.official.official_table import OfficialTable
from generator.fetching.kinds.official.rating_lists import ecf_ratings, fide_ratings
from generator.fetching.kinds.official.supplements import us_chess_ratings
from generator.model.dates import Date
from generator.model.federations import OfficialRating, federation_title
from generator.model.problems import Problems
from generator.model.seasons import last_day
from generator.text.spellings import name_key

_LISTS = {"ecf": ecf_ratings, "fide": fide_ratings}
_Known = dict[str, list[OfficialRating]]
"""The file's ratings, by the key of their `player`."""


def fetch_official(job: FetchJob) -> Iterator[Download]:
    """Yields official.csv with a row for each rating that has changed, if one has."""
    table = OfficialTable(job.stored.read(OFFICIAL_FILE))
    names = Counter(key for member in job.roster for key in _name_keys(member))
    known: _Known = {}
    path = own_path(job.folder, OFFICIAL_FILE)
    for row in read_official(path, job.folder, Problems()) if path.exists() else ():
        if names[name_key(row.player)] < 2:
            known.setdefault(name_key(row.player), []).append(row.rating)
    rows = []
    for federation in job.entry.official or ():
        job.progress.begin(f"Fetching ratings from {federation_title(federation)}")
        try:
            for member, own_id, ratings in _published(job, federation, known):
                is_plain = names[name_key(member.name)] == 1 and not member.is_withheld
                player = member.name if is_plain and table.can_hold(member.name) else own_id
                rows += [(player, new) for new in _changes(_known_of(member, known), ratings)]
        except FetchError as error:
            job.fail(error)
    if rows:
        rows.sort(key=lambda row: row[1].date)
        yield Download(OFFICIAL_FILE, table.with_rows(rows))


def today() -> Date:
    """Returns the date to give a list, which has none of its own."""
    return datetime.date.today().isoformat()


def _name_keys(member: Member) -> set[str]:
    return set(map(name_key, (member.name, *member.aliases)))


def _known_of(member: Member, known: _Known) -> list[OfficialRating]:
    keys = sorted({*_name_keys(member), *map(name_key, member.ids)})
    return [rating for key in keys for rating in known.get(key, ())]


def _holders(job: FetchJob, federation: str) -> dict[str, Member]:
    """Returns the members by their number there. The site has no use for a hidden member's."""
    holders = {}
    for member in job.roster:
        numbers = [own.partition(":")[2] for own in member.ids if own.startswith(f"{federation}:")]
        has_left = member.left and last_day(member.left) < today()
        age, born = job.hide_under, member.born
        is_junior = age and born and may_be_under(age, born, today())
        if numbers and not (member.hidden or is_junior or has_left):
            holders[numbers[0]] = member
    return holders


def _published(
    job: FetchJob, federation: str, known: _Known
) -> Iterator[tuple[Member, str, list[OfficialRating]]]:
    """Yields each member whom the federation knows, with their id and their ratings."""
    holders, title = _holders(job, federation), federation_title(federation)
    if not holders:
        hint = f"In `ids` in players.csv, write {federation}:NUMBER."
        job.warn(f"no present member who is shown has an id for {title}", hint)
        return
    listed = _LISTS[federation](job, holders.keys()) if federation in _LISTS else {}
    for number, member in holders.items():
        ratings: list[OfficialRating] | None = None
        if federation not in _LISTS:
            ratings = _supplements(job, number, member, known)
        elif number in listed:
            ratings = [OfficialRating(today(), r, federation, k) for k, r in listed[number].items()]
        if ratings is not None:
            current = [own for own in ratings if job.entry.since <= own.date <= today()]
            yield member, f"{federation}:{number}", current
        elif federation != "fide":  # Its lists leave out everyone who is unrated.
            message = f"{title} has no player with this row's id"
            job.problems.warning("fetch", member.origin, message, "Correct it, or take it out.")


def _supplements(
    job: FetchJob, number: str, member: Member, known: _Known
) -> list[OfficialRating] | None:
    """Returns a member's US Chess ratings since the file's newest, or None for an unknown id."""
    dates = [own.date for own in _known_of(member, known) if own.federation == "uscf"]
    try:
        return us_chess_ratings(job.client, number, max([job.entry.since, *dates]))
    except FetchError as error:
        if error.status == 404:
            return None
        if error.is_refusal:
            raise
        job.problems.error("fetch", member.origin, error.message, error.hint)
        return []


def _changes(
    known: Sequence[OfficialRating], published: Sequence[OfficialRating]
) -> list[OfficialRating]:
    """Returns the ratings that differ from the one before. A day that has a row keeps it."""
    daily = {(own.federation, own.kind, own.date): own for own in (*published, *known)}
    stored, new = set(known), []
    latest: dict[tuple[str, str], float] = {}
    for key in sorted(daily):
        if daily[key] not in stored and daily[key].rating != latest.get(key[:2]):
            new.append(daily[key])
        latest[key[:2]] = daily[key].rating
    return new
