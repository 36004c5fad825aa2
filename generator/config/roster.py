"""players.csv: what the club knows of its members that the results don't tell."""

import re
from dataclasses import dataclass
from pathlib import Path

from generator.config.files import read_text, shown_path
from generator.config.toml import nearest
from generator.model.problems import Origin, Problems, refusal
from generator.model.slugs import slugify
from generator.readers.numbers import means_unrated, parse_number, parse_rating
from generator.readers.people import federation_ids
from generator.readers.sheets import Row, Sheet, split_text

COLUMNS = ("name", "aliases", "ids", "start", "hidden", "display", "slug")
FEDERATIONS = {"fide": "fide", "uscf": "uscf", "uschess": "uscf"}
_SERVER = re.compile(r"(lichess(\.org)?|chess\.?com)\s*:\s*", re.IGNORECASE)
_ID = re.compile(r"(?:([a-z][a-z ]*?)\s*:\s*|(fide|uscf)\s*)?([0-9][0-9a-z.]*)")
_YES, _NO = {"yes", "y", "true", "1", "x"}, {"", "no", "n", "false", "0"}


@dataclass(frozen=True, slots=True)
class Member:
    origin: Origin
    name: str
    aliases: tuple[str, ...] = ()
    """Online handles too."""
    ids: tuple[str, ...] = ()
    """As `Entrant.ids`, but the federation may be left out."""
    start: float | None = None
    hidden: bool = False
    display: str = ""
    slug: str = ""


def read_roster(path: Path, within: Path, problems: Problems) -> list[Member]:
    members = []
    with problems.catching():
        sheet = split_text(read_text(path, within).split("\n"))
        for origin, cells in records(sheet, shown_path(path), COLUMNS, problems):
            with problems.catching():
                members.append(_member(origin, cells))
    _check_slugs(members, problems)
    return members


def records(
    sheet: Sheet, path: str, columns: tuple[str, ...], problems: Problems
) -> list[tuple[Origin, dict[str, str]]]:
    """The rows under a header that has the first of `columns`, each by column name."""
    if not sheet:
        return []
    headers = (n for n, row in enumerate(sheet) if columns[0] in map(str.lower, row.cells))
    top = next(headers, None)
    if top is None:
        hint = f"Begin the file with a line of column names: {','.join(columns)}"
        message = f"there is no `{columns[0]}` column"
        raise refusal("no-header", Origin(path, sheet[0].line), message, hint, sheet[0].text)
    header, rows = sheet[top], sheet[top + 1 :]
    names = [cell.lower() for cell in header.cells]
    _check_header(header, rows, path, columns, problems)
    blank = dict.fromkeys(columns, "")
    return [(Origin(path, r.line), blank | dict(zip(names, r.cells, strict=True))) for r in rows]


def _check_header(
    header: Row, rows: Sheet, path: str, columns: tuple[str, ...], problems: Problems
) -> None:
    names, origin = [cell.lower() for cell in header.cells], Origin(path, header.line)
    for index, name in enumerate(names):
        if not name:
            for row in (row for row in rows if row.cells[index]):
                hint = 'Put a name that holds a comma in quotes: "Hua, Gary".'
                message = f"`{row.cells[index]}` stands under no column"
                problems.error("stray-cell", Origin(path, row.line), message, hint, row.text)
        elif name in names[:index]:
            problems.error("column", origin, f"there are two `{name}` columns", "Keep one.")
        elif name not in columns:
            # A misspelt `hidden` would publish a name, so a near miss stops the build.
            if guess := nearest(name, [c for c in columns if c not in names], listing=False):
                problems.error("column", origin, f"unknown column `{name}`", guess)
            else:
                hint = f"The columns that are read: {', '.join(columns)}."
                problems.warning("column", origin, f"the column `{name}` is not used", hint)


def _member(origin: Origin, cells: dict[str, str]) -> Member:
    def require(condition: object, column: str, hint: str) -> None:
        if not condition:
            raise refusal("roster", origin, f"this is no good as `{column}`", hint, cells[column])

    require(cells["name"], "name", "Give every row a name.")
    require(" + " not in cells["name"], "name", "Give each member of a team a row of their own.")
    start = parse_rating(cells["start"]) or parse_number(cells["start"])
    hint = "Write a rating such as 1500, or nothing."
    require(start is not None or means_unrated(cells["start"]), "start", hint)
    require(cells["hidden"].lower() in _YES | _NO, "hidden", "Write yes, or nothing.")
    slug = cells["slug"].lower()
    require(not slug or slug == slugify(slug), "slug", f"Write it as {slugify(slug)}.")
    aliases = _several(cells["aliases"])
    ids: list[str] = []
    for text in _several(cells["ids"]):
        found = None if _SERVER.match(text) else _ID.fullmatch(text.lower())
        if found:
            federation = (found[1] or found[2] or "").replace(" ", "")
            ids += federation_ids(FEDERATIONS.get(federation, federation), found[3])
        if not found or not (found[1] or found[2] or found[3].isdigit()):
            aliases.append(_SERVER.sub("", text))
    hidden = cells["hidden"].lower() in _YES
    return Member(
        origin, cells["name"], (*aliases,), (*ids,), start, hidden, cells["display"], slug
    )


def _several(cell: str) -> list[str]:
    return [part.strip() for part in cell.split(";") if part.strip()]


def _check_slugs(members: list[Member], problems: Problems) -> None:
    holders: dict[str, Member] = {}
    for member in members:
        if member.slug and (holder := holders.setdefault(member.slug, member)) is not member:
            message = f"the slug {member.slug} is {holder.name}'s already"
            problems.error("roster", member.origin, message, "Give each player their own.")
