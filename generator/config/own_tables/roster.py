"""Reads players.csv: what the club knows of its members that the results don't tell."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from generator.config.csv_files import CsvRow, read_rows
from generator.config.own_tables.roster_columns import check_own_column, unread_handles
from generator.config.own_tables.roster_dates import DATE_COLUMNS, RosterDates
from generator.config.source_addresses import HANDLE, SourceAddress
from generator.model import limits
from generator.model.dates import Date
from generator.model.federations import federation_key
from generator.model.problems import Origin, Problem, Problems, input_error
from generator.model.sides import PARTNERS
from generator.text.calendar_dates import is_date
from generator.text.entrants import federation_ids
from generator.text.numbers import means_unrated, parse_number, parse_rating
from generator.text.slugs import slugify
from generator.text.spellings import name_key

COLUMNS = ("name", "aliases", "ids", "start", "hidden", "display", "slug")
"""The columns that say who someone is and how to show them. Any other may be private."""
_SERVER = re.compile(
    r"(lichess(\.org)?|chess\.?com)\s*:\s*"
    r"|(https?://)?(www\.)?(lichess\.org/@|chess\.com(/[a-z-]{2,5})?/member)/",
    re.IGNORECASE,
)
_ID = re.compile(r"(?:([a-z][a-z ]*?)\s*:\s*|(fide|uscf|ecf)\s*)?([0-9][0-9a-z.]*)")
_YES, _NO = {"yes", "y", "true", "1", "x"}, {"", "no", "n", "false", "0"}


@dataclass(frozen=True, slots=True)
class Member:
    """One row of players.csv."""

    origin: Origin
    name: str
    aliases: tuple[str, ...] = ()
    """Other spellings, and online handles."""
    ids: tuple[str, ...] = ()
    """As `Entrant.ids`, but the federation may be left out."""
    start: float | None = None
    hidden: bool = False
    display: str = ""
    slug: str = ""
    born: Date = ""
    """Never published."""
    left: Date = ""
    row: CsvRow = field(default_factory=CsvRow)
    """The row as the file has it, with the club's own columns."""
    accounts: tuple[SourceAddress, ...] = ()
    """The handles whose server is named, in lower case."""

    @property
    def is_withheld(self) -> bool:
        """Whether the row keeps the member's name off the site."""
        return self.hidden or name_key(self.display or self.name) != name_key(self.name)


def read_roster(
    path: Path, within: Path, problems: Problems, *, hides_by_age: bool = False
) -> list[Member]:
    """Returns the members of the valid rows, and adds the file's mistakes to `problems`.

    If the club `hides_by_age`, a `born` that is no date is an error.
    """
    members = []
    with problems.catching():
        rows = read_rows(
            path,
            within,
            (*COLUMNS, *DATE_COLUMNS),
            problems,
            check_unknown=check_own_column,
            quoting=False,
        )
        dates = RosterDates([cells for _, cells in rows], problems, hides_by_age=hides_by_age)
        for origin, cells in rows:
            with problems.catching():
                members.append(_member(origin, cells, dates))
    _check_slugs(members, problems)
    _check_handles(members, problems)
    return members


def _member(origin: Origin, cells: CsvRow, dates: RosterDates) -> Member:
    def require(condition: object, column: str, hint: str) -> None:
        if not condition:
            # In a row whose cells have slipped, this one may be the date of birth.
            text = "" if "born" in cells and is_date(cells[column]) else cells[column]
            raise input_error("roster", origin, f"this is not a valid `{column}`", hint, text)

    limits.NAME_LENGTH.check(max(len(cells["name"]), len(cells["display"])), origin)
    require(cells["name"], "name", "Give every row a name.")
    require(PARTNERS not in cells["name"], "name", "Give each member of a team a row of their own.")
    start = parse_rating(cells["start"]) or parse_number(cells["start"])
    hint = "Write a rating such as 1500, or nothing."
    require(start is not None or means_unrated(cells["start"]), "start", hint)
    require(cells["hidden"].lower() in _YES | _NO, "hidden", "Write yes, or nothing.")
    slug = cells["slug"].lower()
    hint = "Write it as ann-ash." if is_date(slug) else f"Write it as {slugify(slug)}."
    require(not slug or slug == slugify(slug), "slug", hint)
    aliases = _split_at_semicolons(cells["aliases"])
    ids: list[str] = []
    accounts = []
    for text in _split_ids(cells["ids"]):
        if account := _account(text):
            aliases.append(account.key)
            accounts.append(account._replace(key=account.key.lower()))
            continue
        found = None if _SERVER.match(text) else _ID.fullmatch(text.lower())
        if found:
            federation = (found[1] or found[2] or "").replace(" ", "")
            ids += federation_ids(federation_key(federation), found[3])
        if not found or not (found[1] or found[2] or found[3].isdigit()):
            aliases.append(_SERVER.sub("", text).rstrip("/"))
    hidden = cells["hidden"].lower() in _YES
    return Member(
        origin,
        cells["name"],
        (*aliases,),
        (*ids,),
        start,
        hidden,
        cells["display"],
        slug,
        born=dates.born(cells, origin),
        left=dates.left(cells, origin),
        row=cells,
        accounts=(*accounts,),
    )


def _account(text: str) -> SourceAddress | None:
    """Returns the account that an id names together with its server. A tab may follow it."""
    server = _SERVER.match(text)
    handle = server and re.fullmatch(rf"@?({HANDLE})(?:[/?#].*)?", text[server.end() :], re.ASCII)
    if not (server and handle):
        return None
    is_lichess = "lichess" in server[0].lower()
    return SourceAddress("lichess-user" if is_lichess else "chesscom-member", handle[1])


def _split_at_semicolons(cell: str) -> list[str]:
    return [part.strip() for part in cell.split(";") if part.strip()]


def _split_ids(cell: str) -> list[str]:
    """Commas part ids too, where one of the parts says whose id it is."""
    return _split_at_semicolons(cell.replace(",", ";") if ":" in cell else cell)


def _check_slugs(members: list[Member], problems: Problems) -> None:
    holders: dict[str, Member] = {}
    for member in members:
        if member.slug and (holder := holders.setdefault(member.slug, member)) is not member:
            message = f"the slug {member.slug} is {holder.name}'s already"
            problems.error("roster", member.origin, message, "Give each player their own.")


def _check_handles(members: list[Member], problems: Problems) -> None:
    """Reports each column once, at the first row where it is an error, or else a warning."""
    first: dict[str, Problem] = {}
    for member in sorted(members, key=lambda member: not (member.is_withheld or member.born)):
        names, is_at_risk = (member.name, *member.aliases), member.is_withheld or bool(member.born)
        first = unread_handles(member.row, names, member.origin, may_be_withheld=is_at_risk) | first
    problems.extend(first.values())
