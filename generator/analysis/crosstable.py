"""A section's contests by player and round, and their summary (docs/methods/events.md)."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from generator.model.club import Contest, Event, Player, Section
from generator.model.results import Entry, Outcome, round_number

GAME_OUTCOMES = (Outcome.PLAYED, Outcome.UNRATED)
_SCORINGS = ((1.0, 0.5), (3.0, 1.0), (2.0, 1.0))

Side = tuple[Player, ...]
Cell = tuple[Contest, int, "Line | None", float]
"""One side's part in one contest: the contest, the side, the opponent and the score out of 1.

There is no opponent in a bye, or in a contest of more than two sides. Plain tuples, as there are
two for every game.
"""


@dataclass(eq=False, slots=True)
class Line:
    """One player's or team's row."""

    who: Side
    spelling: str
    entry: Entry[Player] | None = None
    rating: int | None = None
    """Published, before the event."""
    cells: list[Cell] = field(default_factory=list)
    points: float = 0.0
    """The source's total, where it has one that no correction has outdated."""
    average_opponent: int | None = None
    """Of the rated opponents actually played, rounded with halves to even."""


@dataclass(slots=True)
class Crosstable:
    section: Section
    lines: list[Line]
    """In the source's order."""
    rounds: list[str]
    """Empty unless most contests have one. A last one with no name holds the other contests."""
    two_sided: bool
    """No contest has more than two sides."""
    all_play_all: bool
    worth: dict[float, float]
    """The points for a win's score of 1, a draw's ½ and a loss's 0."""
    corrected: bool


def crosstable(event: Event, section: Section) -> Crosstable:
    lines = _lines(event, section)
    _fill_cells(lines, section)
    amended = [contest for contest in section.contests if contest.correction]
    worth = _add_totals(lines, amended)
    if any(line.rating is not None for line in lines):
        for line in lines:
            ratings = [
                opponent.rating
                for contest, _, opponent, _ in line.cells
                if opponent and opponent.rating is not None and contest.outcome in GAME_OUTCOMES
            ]
            # A half is exact in a float, so it does round to even.
            line.average_opponent = round(sum(ratings) / len(ratings)) if ratings else None
    two_sided = all(len(contest.sides) <= 2 for contest in section.contests)
    all_play_all = two_sided and (section.all_play_all or _everyone_met(section, lines))
    return Crosstable(
        section, lines, _rounds(section), two_sided, all_play_all, worth, bool(amended)
    )


def _lines(event: Event, section: Section) -> list[Line]:
    lines = [Line(e.who, e.spelling, e, e.rating) for e in section.entries]
    unlisted = {side: None for contest in section.contests for side in contest.sides}
    for line in lines:
        unlisted.pop(line.who, None)
    if unlisted:
        spellings = event.spellings
        lines += [Line(side, spellings[side]) for side in spellings if side in unlisted]
        lines += [Line(side, shown_name(side)) for side in unlisted if side not in spellings]
    return lines


def shown_name(side: Side) -> str:
    return side[0].name if len(side) == 1 else " + ".join(player.name for player in side)


def _fill_cells(lines: list[Line], section: Section) -> None:
    by_side = {line.who: line for line in reversed(lines)}
    # Someone who re-entered has two lines, and the seat tells which.
    re_entries = {(x.who, x.entry.seat): x for x in lines if x.entry and by_side[x.who] is not x}
    for contest in section.contests:
        met = [by_side[side] for side in contest.sides]
        if re_entries and contest.seats:
            seated = zip(met, contest.seats, strict=True)
            met = [re_entries.get((line.who, seat), line) for line, seat in seated]
        if len(met) == 2:
            first, second = met
            score = contest.score(0)
            first.cells.append((contest, 0, second, score))
            second.cells.append(
                (contest, 1, first, 1 - score if contest.places else contest.score(1))
            )
        else:
            for side, line in enumerate(met):
                line.cells.append((contest, side, None, contest.score(side)))
        for side, published in enumerate(contest.ratings):
            if published is not None and met[side].rating is None and not met[side].entry:
                met[side].rating = round(published)


def _add_totals(lines: list[Line], amended: list[Contest]) -> dict[float, float]:
    """Set each line's points, and return the scoring that the source's totals show."""
    seats = {seat for contest in amended for seat in contest.seats}
    sides = {side for contest in amended for side in contest.sides}
    given = {
        line: entry.total
        for line in lines
        if (entry := line.entry)
        and entry.total is not None
        and not (entry.seat in seats or line.who in sides)
    }

    def total(line: Line, worth: dict[float, float]) -> float:
        # Shares such as thirds must tie in whatever order they were added.
        return round(sum([worth.get(cell[3], cell[3]) for cell in line.cells], 0.0), 9)

    scorings = [{1.0: win, 0.5: draw, 0.0: 0.0} for win, draw in _SCORINGS]
    fitting = (w for w in scorings if all(total(line, w) == given[line] for line in given))
    worth = next(fitting, scorings[0])
    for line in lines:
        line.points = given[line] if line in given else total(line, worth)
    return worth


def _rounds(section: Section) -> list[str]:
    contests = Counter([contest.round for contest in section.contests])
    unnumbered = contests.pop("", 0)
    if unnumbered > contests.total():
        return []
    return sorted(contests, key=round_number) + [""] * bool(unnumbered)


def _everyone_met(section: Section, lines: list[Line]) -> bool:
    """On a wall chart they must have met equally often: a long Swiss may run out of opponents."""
    if len(lines) < 3 or 2 * len(section.contests) < len(lines) * (len(lines) - 1):
        return False
    for line in lines:
        meetings = Counter([cell[2] for cell in line.cells if cell[2]])
        if len(meetings) < len(lines) - 1 or (section.entries and len({*meetings.values()}) > 1):
            return False
    return True
