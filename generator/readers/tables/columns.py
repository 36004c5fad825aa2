"""Describes each column of a table by what its cells hold, and by its header."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from generator.readers.containers.sheets import Row
from generator.readers.source import ColumnSetting
from generator.readers.tables.cells import Holding, is_total, kind_of
from generator.readers.tables.player_cells import bare_names
from generator.readers.tables.regions import Region, filled
from generator.text.calendar_dates import is_date
from generator.text.headers import Heading, parse_heading
from generator.text.names import fold
from generator.text.numbers import parse_place

SAMPLE_ROWS = 300
OWNER = "the file's owner"
"""The header of the column that is added to a log which names only opponents."""
ROLES = (
    *("white", "black", "player1", "player2", "winner", "loser", "player", "opponent", "pairing"),
    "players",
    *("result", "result2", "white_result", "score", "score1", "score2", "place", "place1", "1st"),
    *("draw", "forfeit", "rated", "unrated", "status", "team", "team1", "team2"),
    *("surname", "surname1", "surname2", "handle1", "handle2"),
    *("rating1", "rating2", "colour1", "date", "time", "event", "section", "round", "game"),
    *("match", "notes", "guest", "order", "weight", "handicap", "handicap1", "handicap2"),
)
"""The keys of `columns` in club.toml. Those for a third side and more count on from these."""
_OF_A_CHART = ("forename", "rating", "state", "fide", "uscf")
"""Further keys that club.toml may have. A table of games has little use for them."""
_COUNTED_ROLE = re.compile(r"(?:player|score|place)[1-9][0-9]?|[1-9][0-9]?(?:st|nd|rd|th)")
_CLOCK = re.compile(r"(?:[01]?[0-9]|2[0-3]):([0-5][0-9])")
_ID = re.compile(r"(?i:(?<![a-z])(?:uu)?id$)|I[dD]$")
_NO_PEOPLE = {"true", "false", "yes", "no"} | {f"{w}{t}m" for w in ("", "w", "a") for t in "gifcn"}
"""Marks, and chess titles such as `GM`."""
_STAMP = re.compile(r"(?:19|20)[0-9]{6}(?:\.0)?|1[0-9]{9}(?:[0-9]{3}|\.[0-9]+)?")


@dataclass(eq=False)
class Column:
    """One column, as far as a sample of its rows shows it."""

    index: int
    header: str
    heading: Heading
    cells: list[str] = field(repr=False)
    pinned: str = ""
    """The role that club.toml gives it."""

    @cached_property
    def kinds(self) -> Counter[Holding]:
        """How many of the filled cells are of each kind."""
        kinds = Counter(map(kind_of, self.cells))
        del kinds[Holding.EMPTY]
        if (
            kinds[Holding.RESULT]
            and self.noun not in ("result", "score")
            and _are_times(self.cells)
        ):
            kinds[Holding.TIME] += kinds.pop(Holding.RESULT)
        return kinds

    @property
    def noun(self) -> str:
        return self.heading.noun

    @property
    def stem(self) -> str:
        """The letters of its header, which `Set 1` and `Set 2` share."""
        return "".join(filter(str.isalpha, self.header)).lower()

    @property
    def label(self) -> str:
        """What a message calls it."""
        return f'"{self.header}"' if self.header else f"column {self.index + 1}"

    @property
    def is_id(self) -> bool:
        """Whether its header ends in `id`."""
        return bool(_ID.search(self.header))

    def holds(self, *kinds: Holding, share: float = 0.6) -> bool:
        """Returns whether at least this share of the filled cells are of these kinds."""
        return bool(self.kinds) and sum(self.kinds[k] for k in kinds) >= share * self.kinds.total()

    def has(self, *qualifiers: str) -> bool:
        """Returns whether its header has any of these qualifiers."""
        return any(qualifier in self.heading.qualifiers for qualifier in qualifiers)

    @cached_property
    def names(self) -> list[set[str]]:
        """The folded names in each of the sampled cells."""
        return list(map(bare_names, self.cells))

    @cached_property
    def people(self) -> set[str]:
        """All the folded names in the sample."""
        return set().union(*self.names)

    @cached_property
    def numbers(self) -> list[float]:
        return [number for number in map(parse_place, self.cells) if number is not None]

    def uses(self, number: float, *, beside: float) -> bool:
        """Returns whether a number is too common, beside one whose meaning it sways, for a slip."""
        return 4 * self.numbers.count(number) > self.numbers.count(beside)

    @property
    def holds_names(self) -> bool:
        if self.people and self.people <= _NO_PEOPLE:
            return False
        if self.heading.is_name or self.noun in ("team", "forename", "surname"):
            return self.holds(Holding.NAME, Holding.MARK, Holding.TEXT, share=0.4)
        return self.holds(Holding.NAME, share=0.5) and self.holds(Holding.NAME, Holding.MARK)

    @property
    def holds_dates(self) -> bool:
        """A number is a date only under a header that says so, or as `20240314` or Unix time."""
        if self.holds(Holding.DATE, share=0.5):
            return True
        cells = [cell for cell in self.cells if cell]
        said = self.noun in ("date", "timestamp", "time")
        dates = sum(is_date(c) and (said or bool(_STAMP.fullmatch(c))) for c in cells)
        return 2 * dates > len(cells) and self.noun not in ("match", "number")

    @property
    def counts_rows(self) -> bool:
        """Whether it only numbers the rows."""
        steps = [b - a for a, b in zip(self.numbers, self.numbers[1:], strict=False)]
        return len(steps) > 1 and abs(steps[0]) == 1 and steps.count(steps[0]) > 0.8 * len(steps)


def _are_times(cells: list[str]) -> bool:
    """Returns whether cells such as `19:30` and `21:15` are times of day, and no scores."""
    found = [_CLOCK.fullmatch(cell) for cell in cells if cell]
    minutes = [int(clock[1]) for clock in found if clock]
    return all(found) and (all(minute % 5 == 0 for minute in minutes) or max(minutes) > 30)


def is_role(key: str) -> bool:
    """Returns whether `columns` in club.toml may have this key."""
    return key in ROLES or key in _OF_A_CHART or bool(_COUNTED_ROLE.fullmatch(key))


def sample_of(region: Region) -> list[Row]:
    """Returns the table's first and last rows, without its sub-headings and totals."""
    rows = region.rows
    if len(rows) > SAMPLE_ROWS:
        rows = rows[: SAMPLE_ROWS * 2 // 3] + rows[-SAMPLE_ROWS // 3 :]
    games = [row for row in rows if filled(row) > 1 and not is_total(next(filter(None, row.cells)))]
    return games or rows


def describe_columns(region: Region, named: Mapping[str, ColumnSetting]) -> list[Column]:
    """Returns the table's columns. One that club.toml names is headed by the role it is given."""
    sample = sample_of(region)
    headers = region.header.cells if region.header else [""] * len(sample[0].cells)
    columns = [
        Column(index, header, parse_heading(header), [row.cells[index] for row in sample])
        for index, header in enumerate(headers)
    ]
    # In records, a name that encloses many is their event's, or else their teller's.
    for column in columns if not any(column.has("opponent") for column in columns) else ():
        outer, _, key = column.header.rpartition(".")
        if (
            key == "name"
            and outer
            and column.noun == "player"
            and not column.heading.known
            and 2 * len(list(groupby(column.cells))) <= len(sample)
        ):
            column.heading = Heading("event" if outer == "parent" else "notes", known=True)
    if named and headers[-1] == OWNER:
        named = {**named, "player": OWNER}
    for role, setting in named.items():
        for column in columns:
            if column.heading == parse_heading(role) and role != "notes" and not column.pinned:
                column.heading = Heading("notes", known=True)
        for column in named_by(setting, columns):
            column.pinned, column.heading = role, parse_heading(role)
    return columns


def named_by(setting: ColumnSetting, columns: list[Column]) -> list[Column]:
    """Returns the columns that a value in `columns` names, by header or by position from 1."""
    found = []
    for wanted in listed(setting):
        if isinstance(wanted, int):
            found += columns[wanted - 1 : wanted]
        else:
            found += [c for c in columns if fold(c.header).split() == fold(wanted).split()][:1]
    return found


def listed(setting: ColumnSetting) -> list[str | int]:
    """Returns a value of `columns` as a list."""
    return [setting] if isinstance(setting, str | int) else list(setting)


def with_noun(columns: Iterable[Column], *nouns: str) -> list[Column]:
    """Returns the columns whose headers have one of these nouns; only the pinned, if any is."""
    found = [column for column in columns if column.noun in nouns]
    return [column for column in found if column.pinned] or found
