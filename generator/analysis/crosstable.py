"""A section's contests by player and round, and their summary (docs/methods/events.md)."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from generator.model.club import Contest, Event, Player, Section
from generator.model.results import Entry, Outcome, round_number

GAME_OUTCOMES = (Outcome.PLAYED, Outcome.UNRATED)


class Cell(NamedTuple):
    """One side's part in one contest."""

    contest: Contest
    side: int
    opponent: Line | None
    """None in a bye, and in a contest of more than two sides."""

    @property
    def points(self) -> float:
        return self.contest.score(self.side)

    @property
    def is_game(self) -> bool:
        return self.contest.outcome in GAME_OUTCOMES


@dataclass(eq=False)
class Line:
    """One player's or team's row."""

    who: tuple[Player, ...]
    spelling: str
    entry: Entry[Player] | None = None
    rating: int | None = None
    """Published, before the event."""
    cells: list[Cell] = field(default_factory=list)

    @property
    def points(self) -> float:
        """The source's total, where it has one that no correction has outdated."""
        corrected = any(cell.contest.correction for cell in self.cells)
        if self.entry and self.entry.total is not None and not corrected:
            return self.entry.total
        return sum(cell.points for cell in self.cells)

    @property
    def average_opponent(self) -> int | None:
        """Of the rated opponents actually played, rounded with halves to even."""
        met = [cell.opponent for cell in self.cells if cell.is_game]
        ratings = [line.rating for line in met if line and line.rating is not None]
        return round(Fraction(sum(ratings), len(ratings))) if ratings else None


@dataclass
class Crosstable:
    section: Section
    lines: list[Line]
    """In the source's order."""
    rounds: list[str]
    """Empty unless every contest has a round and at most two sides."""
    all_play_all: bool


def crosstable(event: Event, section: Section) -> Crosstable:
    lines = [Line(e.who, e.spelling, e, e.rating) for e in section.entries]
    by_side: dict[tuple[Player, ...], list[Line]] = {}
    for line in lines:
        by_side.setdefault(line.who, []).append(line)
    playing = dict.fromkeys(side for contest in section.contests for side in contest.sides)
    for side in (*event.spellings, *playing):
        if side in playing and side not in by_side:
            spelling = event.spellings.get(side) or " + ".join(player.name for player in side)
            lines.append(Line(side, spelling))
            by_side[side] = [lines[-1]]
    for contest in section.contests:
        met = [_line(by_side[side], contest, index) for index, side in enumerate(contest.sides)]
        for index, line in enumerate(met):
            line.cells.append(Cell(contest, index, met[1 - index] if len(met) == 2 else None))
            if line.rating is None and not line.entry and contest.ratings:
                published = contest.ratings[index]
                line.rating = None if published is None else round(published)
    return Crosstable(section, lines, _rounds(section), _is_all_play_all(section, lines))


def _line(candidates: list[Line], contest: Contest, side: int) -> Line:
    """Someone who re-entered has two lines, and the seat tells which."""
    if len(candidates) > 1 and contest.seats:
        for line in candidates:
            if line.entry and line.entry.seat == contest.seats[side]:
                return line
    return candidates[0]


def _rounds(section: Section) -> list[str]:
    if any(not contest.round or len(contest.sides) > 2 for contest in section.contests):
        return []
    return sorted(dict.fromkeys(contest.round for contest in section.contests), key=round_number)


def _is_all_play_all(section: Section, lines: list[Line]) -> bool:
    """The source says so; or it gives no rounds of its own, and everyone met everyone."""
    if section.all_play_all or len(lines) < 3 or (section.entries and _rounds(section)):
        return section.all_play_all
    if any(len(contest.sides) > 2 for contest in section.contests):
        return False
    met = ({cell.opponent for cell in line.cells if cell.opponent} for line in lines)
    return all(len(opponents) == len(lines) - 1 for opponents in met)
