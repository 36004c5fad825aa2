"""Builds a section's crosstable: each competitor's results and total (docs/methods/events.md)."""

from __future__ import annotations

from dataclasses import dataclass, field

from generator.model.club import Contest, Event, Kind, Partners, Player, Section
from generator.model.results import GAME_OUTCOMES, Entry, Scoring
from generator.model.sides import side_name

_SCORINGS = ((1.0, 0.5), (3.0, 1.0), (2.0, 1.0))

Cell = tuple[Contest, int, "Competitor | None", float]
"""One side's part in one contest: the contest, the side's index, the opponent, and 1, ½ or 0.

There is no opponent in a bye, or in a contest of more than two sides. Plain tuples, as there are
two for every game.
"""


@dataclass(eq=False, slots=True)
class Competitor:
    """One row of a crosstable: a player, or partners, with their results."""

    players: Partners
    spelling: str
    entry: Entry[Player] | None = None
    rating: int | None = None
    """The published rating before the event."""
    cells: list[Cell] = field(default_factory=list, repr=False)
    points: float = 0.0
    """The source's total, unless a correction has outdated it; otherwise the sum of the cells."""
    average_opponent: int | None = None
    """The mean rating of the rated opponents actually played, rounded with halves to even."""


@dataclass(slots=True)
class Crosstable:
    """A section's competitors, and the scoring that their totals use."""

    section: Section
    competitors: list[Competitor]
    """The competitors, in the source's order."""
    worth: dict[float, float]
    """What the event awards for a win (key 1), a draw (½) and a loss (0), such as 3, 1 and 0."""
    corrected: bool

    @property
    def kind(self) -> Kind:
        """How the individuals were paired."""
        return self.section.pairing

    def award(self, cell: Cell) -> float:
        """Returns the event's points for a cell."""
        scoring = self.section.scoring
        return _award(cell, scoring) if scoring else self.worth[cell[3]]


def crosstable(event: Event, section: Section) -> Crosstable:
    """Returns the crosstable of one section of an event."""
    competitors = _competitors(event, section)
    _fill_cells(competitors, section)
    amended = [contest for contest in section.contests if contest.correction]
    worth = _add_totals(competitors, amended, section.scoring, event.terms.own_points)
    if any(competitor.rating is not None for competitor in competitors):
        for competitor in competitors:
            ratings = [
                opponent.rating
                for contest, _, opponent, _ in competitor.cells
                if opponent and opponent.rating is not None and contest.outcome in GAME_OUTCOMES
            ]
            # A half is exact in a float, so it does round to even.
            competitor.average_opponent = round(sum(ratings) / len(ratings)) if ratings else None
    return Crosstable(section, competitors, worth, bool(amended))


def _competitors(event: Event, section: Section) -> list[Competitor]:
    """Returns a competitor for each entry of the start list, then for each other side."""
    competitors = [Competitor(e.players, e.spelling, e, e.rating) for e in section.entries]
    unlisted = {side.players: None for contest in section.contests for side in contest.sides}
    for competitor in competitors:
        unlisted.pop(competitor.players, None)
    if unlisted:
        spellings = event.spellings
        competitors += [Competitor(side, spellings[side]) for side in spellings if side in unlisted]
        competitors += [
            Competitor(side, side_name(side)) for side in unlisted if side not in spellings
        ]
    return competitors


def _fill_cells(competitors: list[Competitor], section: Section) -> None:
    by_side = {competitor.players: competitor for competitor in reversed(competitors)}
    # Someone who re-entered is two competitors, and the start number tells which.
    re_entries = {
        (competitor.players, competitor.entry.start_number): competitor
        for competitor in competitors
        if competitor.entry and by_side[competitor.players] is not competitor
    }
    for contest in section.contests:
        sides = contest.sides
        met = [by_side[side.players] for side in sides]
        if re_entries:
            numbered = zip(met, [side.start_number for side in sides], strict=True)
            met = [
                re_entries.get((competitor.players, start_number), competitor)
                for competitor, start_number in numbered
            ]
        opponents = met[::-1] if len(met) == 2 else [None] * len(met)
        for index, side in enumerate(sides):
            competitor = met[index]
            competitor.cells.append((contest, index, opponents[index], side.points))
            if side.rating is not None and competitor.rating is None and not competitor.entry:
                competitor.rating = round(side.rating)


def _award(cell: Cell, scoring: Scoring) -> float:
    contest, index, _, points = cell
    return scoring.award(contest.outcome, points, contest.sides[index].colour)


def _add_totals(
    competitors: list[Competitor], amended: list[Contest], stated: Scoring | None, overrule: bool
) -> dict[float, float]:
    """Sets each competitor's points. Returns the scoring that is stated or that totals show.

    With `overrule`, the source's own totals are set aside.
    """
    start_numbers = {side.start_number for contest in amended for side in contest.sides} - {0}
    sides = {side.players for contest in amended for side in contest.sides}
    source_totals = {
        competitor: entry.total
        for competitor in competitors
        if (entry := competitor.entry)
        and entry.total is not None
        and not overrule
        and not (entry.start_number in start_numbers or competitor.players in sides)
    }

    def total(competitor: Competitor, worth: dict[float, float]) -> float:
        if stated:
            return round(sum([_award(cell, stated) for cell in competitor.cells], 0.0), 9)
        # Shares such as thirds must tie in whatever order they were added.
        return round(sum([worth.get(cell[3], cell[3]) for cell in competitor.cells], 0.0), 9)

    scorings = [{1.0: win, 0.5: draw, 0.0: 0.0} for win, draw in _SCORINGS]
    fitting = (
        w
        for w in scorings
        if all(total(competitor, w) == source_totals[competitor] for competitor in source_totals)
    )
    worth = stated.white if stated else next(fitting, scorings[0])
    for competitor in competitors:
        competitor.points = (
            source_totals[competitor] if competitor in source_totals else total(competitor, worth)
        )
    return worth
