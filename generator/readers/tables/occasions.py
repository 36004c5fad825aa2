"""Reads when and where a table's games were played, from columns, titles and sub-headings."""

import re
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import NamedTuple

from generator.model.problems import Problems
from generator.model.results import Result
from generator.readers.containers.sheets import Row
from generator.readers.file_dates import HEADING_HINT, settle_dates, warn_of_lone_numbers
from generator.readers.source import Source
from generator.readers.tables.cells import Holding, kind_of
from generator.readers.tables.columns import Column, with_noun
from generator.readers.tables.dittos import dittos
from generator.readers.tables.plan import Plan
from generator.text.calendar_dates import (
    find_date,
    is_date,
    is_date_number,
    is_yearless,
    parse_time,
)
from generator.text.headers import ROUND_WORD, parse_heading
from generator.text.numbers import parse_whole

_ROUND = re.compile(
    rf"\b(?:{ROUND_WORD})\.? ?(?:no\.? ?|#)?([0-9]{{1,3}})\b"
    rf"|\b([0-9]{{1,3}})(?:\.|st|nd|rd|th|e|ª)?(?!rd) ?(?:{ROUND_WORD})\b"
    r"|^((?:semi|quarter)?[- ]?finals?|(?:halb|viertel)?finale)$",
    re.IGNORECASE,
)
_NOT_PLAYED_THEN = re.compile(r"updat|creat|print|export|generat|stand\b|aktualis|as of", re.I)
_TEAMS = re.compile(
    r"(.+?) (?:vs?\.?|[-–]|[0-9½.,]+ ?[-–:] ?[0-9½.,]+) (.+?)(?: [0-9½.,]+ ?[-–:] ?[0-9½.,]+)?"
)
DASH = re.compile(" [-–] ")
_AGAINST = re.compile(r" vs?\.? |[0-9½] ?[-–:] ?[0-9½]")
_COMPETITION = re.compile(
    r"\b(?:championships?|tournament|open|cup|swiss|blitz|rapid(?:play)?|results|pairings|season"
    r"|congress|championnat|tournoi|campeonato|torneo)\b|(?:meisterschaft|turnier|pokal)\b",
    re.IGNORECASE,
)
_LONGEST_TITLE = 200


class Titles(NamedTuple):
    """What the titles and sub-headings above a row say."""

    date: str = ""
    """As it is written."""
    round: str = ""
    title: str = ""
    """The latest that gives neither a date nor a round."""
    teams: tuple[str, ...] = ()
    month: str = ""
    """A sheet's name, if that is a month such as `Oct 2026`."""

    def under(self, text: str) -> "Titles":
        """Returns what holds below one more heading."""
        if len(text) > _LONGEST_TITLE or _NOT_PLAYED_THEN.search(text):
            return self
        date, found = find_date(text), _ROUND.search(text)
        teams = None if _is_two_part_title(text) else _TEAMS.fullmatch(text)
        if found:
            number = found[1] or found[2]
            return self._replace(round=str(int(number)) if number else found[3], date=date)
        if date:
            return self._replace(date=date)
        return self._replace(teams=teams.groups()) if teams else self._replace(title=text, teams=())


def _is_two_part_title(text: str) -> bool:
    """Returns whether a dash parts a title, as in `Saltby - Club Championship`, and no teams."""
    return bool(DASH.search(text) and _COMPETITION.search(text) and not _AGAINST.search(text))


def date_number(cells: list[str]) -> str:
    """Returns a heading's date if it is a bare number: alone, or beside a round or `Date:`."""
    text = " ".join(filter(None, cells))
    if len(text) > _LONGEST_TITLE:
        return ""
    words = [word.strip(",") for word in re.findall(r"[^\s:()–-]+", _ROUND.sub("", text))]
    number = next(filter(is_date_number, words), "")
    labels = (word for word in words if word not in (number, ""))
    return number if number and all(parse_heading(word).noun == "date" for word in labels) else ""


def may_be_date(cell: str) -> bool:
    """Returns whether the cell is a date as a bare number, or with no year."""
    return is_date_number(cell) or (kind_of(cell) is Holding.DATE and is_yearless(cell))


def find_occasion(plan: Plan) -> None:
    """Gives the plan its columns of dates, times, events, sections, rounds and game titles."""
    if not plan["date"]:
        plan.give("date", _date_columns(plan))
    times = [
        c for c in plan.unused if c.noun in ("time", "") and c.holds(Holding.TIME, Holding.RESULT)
    ]
    if not plan["time"]:
        plan.give("time", [c for c in times if c.noun or c.holds(Holding.TIME)][:1])
    for noun in ("event", "section", "round", "game", "guest", "order"):
        said = [
            c for c in with_noun(plan.unused, noun) if c.heading.known and not c.heading.qualifiers
        ]
        said = sorted((c for c in said if not c.heading.set_number), key=lambda c: not c.kinds)
        named = [column for column in said if not column.is_id or noun == "round"]
        if not plan[noun]:
            plan.give(noun, named[:1])
    plan.give("notes", [column for column in plan.unused if column.pinned == "notes"])


def _date_columns(plan: Plan) -> list[Column]:
    """The date played comes before any other date, and that before a form's timestamp."""
    unused = plan.unused
    said = with_noun(unused, "date")
    years, months = with_noun(unused, "year"), with_noun(unused, "month")
    if years and months and not any(column.holds_dates for column in said):
        return [years[0], months[0], *said[:1]]
    dated = [column for column in unused if column.holds_dates and column.noun != "notes"]
    # Under a plain header, even what is no date is meant for one, and is worth a message.
    meant = [c for c in said if c.pinned or c in dated or (_is_called_date(c))]
    meant.sort(key=lambda column: ("play" not in column.header.lower(), not column.heading.known))
    others = sorted(dated, key=lambda column: column.noun in ("timestamp", "time"))
    empty = [column for column in said if not column.kinds and column.heading.known]
    return (meant or [c for c in others if c.noun not in ("year", "rating", "score")] or empty)[:1]


def _is_called_date(column: Column) -> bool:
    """Under `Day` there may be a weekday or a number."""
    is_plain = column.stem in ("date", "datum") and bool(column.kinds)
    return is_plain or (
        column.heading.known and column.holds(Holding.TEXT, Holding.RESULT, Holding.FIGURES)
    )


def cells_getter(indexes: Sequence[int]) -> Callable[[list[str]], tuple[str, ...]]:
    """Returns a quick function from a row's cells to those at these places."""
    if len(indexes) > 1:
        return itemgetter(*indexes)
    return (lambda cells: (cells[indexes[0]],)) if indexes else (lambda cells: ())


class Occasions:
    """Gives the results of one file their date, event, section, round and game title."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self.headings = Titles()
        self._dates: dict[str, int] = {}
        """Each date in a column, as it is written, with its first line."""
        self._heading_dates: dict[str, int] = {}
        self._lone_numbers: dict[str, int] = {}
        """Those of them that have no word beside them, and may be any number."""
        self._in_large_numbers: list[int] = []
        """The columns in which a lone number may be a total or an id."""
        self._unread: Row | None = None
        """A heading that may be a date, until a game needs its date."""
        self._problems = Problems()
        self._titled: list[tuple[str, Result]] = []
        self._known: dict[tuple[str, ...], tuple[str, ...]] = {}
        self._roles: list[tuple[str, int]] = []
        self._cells = cells_getter([])
        self._dittos: dict[int, dict[str, str]] = {}

    def begin(self, plan: Plan) -> None:
        """Starts on a table, below its titles."""
        roles = ("date", "time", "event", "section", "round", "game")
        self._roles = [(role, index) for role in roles for index in plan.indexes(role)]
        self._cells = cells_getter([index for _, index in self._roles])
        self._known, self._in_large_numbers = {}, []
        for title in plan.region.titles:
            self.take_heading(title)
        self._dittos = dittos(plan)
        self._in_large_numbers = [
            column.index
            for column in plan.columns
            if column not in plan["date"]
            and column.holds(Holding.NUMBER)
            and max(column.numbers, default=0) >= 1000
        ]

    def begin_sheet(self, name: str) -> None:
        """Takes note of a sheet's name, which may give a date or a round but is no title."""
        self.take_heading(Row(0, [name]))
        is_month = not self.headings.date and not name.isdigit() and is_date(name)
        self.headings = self.headings._replace(title="", teams=(), month=name * is_month)
        self._heading_dates.setdefault(self.headings.month, 0)

    def take_heading(self, row: Row) -> None:
        """Takes note of a title or a sub-heading."""
        for text in filter(None, row.cells):
            self.headings = self.headings.under(text)
        in_column = [cell for at, cell in enumerate(row.cells) if ("date", at) in self._roles]
        number = date_number(row.cells) or date_number(in_column)
        if number and not any(row.cells[at : at + 1] == [number] for at in self._in_large_numbers):
            self.headings, self._unread = self.headings._replace(date=number), None
            if row.text == number:
                self._lone_numbers.setdefault(number, row.line)
        elif any(map(find_date, row.cells)):
            self._unread = None
        elif row.line and any(map(may_be_date, row.cells)):
            self._unread = row
        self._heading_dates.setdefault(self.headings.date, row.line)
        self._known = {}

    def describe(self, result: Result, cells: list[str]) -> None:
        """Sets what the row and its headings say. The date stays as written until `finish`."""
        key = self._cells(cells)
        if self._dittos and (above := self._dittos.get(id(cells))):
            key = tuple(above.get(role, cells[index]) for role, index in self._roles)
        facts = self._known.get(key) or self._known.setdefault(key, self._facts(key, result))
        result.date, result.time, result.event, result.section, result.round, result.game_title = (
            facts
        )
        if self.headings.title and not result.section:
            self._titled.append((self.headings.title, result))

    def _facts(self, cells: tuple[str, ...], result: Result) -> tuple[str, ...]:
        said: dict[str, str] = {}
        for (role, _), cell in zip(self._roles, cells, strict=True):
            said[role] = f"{said[role]} {cell}".strip() if role in said else cell
        if date := said.get("date", ""):
            self._dates.setdefault(date, result.origin.line)
        elif self._unread and not self._source.options.is_dated:
            self._report_unread(self._unread)
        round_, game = said.get("round", "") or self.headings.round, said.get("game", "")
        number = parse_whole(round_)
        above = self.headings.date or ("" if "date" in said else self.headings.month)
        return (
            date or ("" if self._source.options.is_dated else above),
            parse_time(said.get("time", "")) or "",
            said.get("event", ""),
            said.get("section", ""),
            round_ if number is None else str(number),
            game if parse_whole(game) is None else "",  # A number is no title.
        )

    def _report_unread(self, heading: Row) -> None:
        in_force = f'still of "{self.headings.date}"' if self.headings.date else "undated"
        message = f"this may be a date but isn't read as one, so the games below are {in_force}"
        origin, self._unread = self._source.at(heading.line), None
        self._problems.warning("unread-date", origin, message, HEADING_HINT, heading.text)

    def finish(self, results: list[Result], problems: Problems, *, of_page: bool) -> None:
        """Settles the file's dates, and makes sections of tables that their titles tell apart."""
        used = {result.date for result in results} if self._heading_dates else set()
        in_titles = {
            text: line for text, line in self._heading_dates.items() if text and text in used
        }
        moments = settle_dates(self._dates, self._source, problems, in_titles=in_titles)
        warn_of_lone_numbers(self._lone_numbers, moments, self._source, problems)
        problems.extend(self._problems)
        for result in results:
            if result.date:
                result.date, time = moments[result.date]
                result.time = result.time or time
        titles = {title for title, _ in self._titled}
        sections = {t for t in titles if of_page or parse_heading(t).noun == "section"}
        for title, result in self._titled if len(sections) > 1 else ():
            result.section = title if title in sections else ""
