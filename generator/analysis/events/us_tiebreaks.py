"""The four tie-breaks of US Chess's rule 34E. Higher is better."""

from itertools import accumulate

from generator.analysis.events.crosstable import Cell, Competitor, Crosstable
from generator.analysis.events.tiebreaks import Values
from generator.model.results import GAME_OUTCOMES

CODES = ("MM", "SOLK", "CUM", "OCUM")
LONG_EVENT = 9
"""From so many rounds, the Modified Median drops two scores instead of one."""


def us_chess(table: Crosstable) -> Values:
    """Returns the Modified Median, Solkoff, Cumulative and Cumulative of Opposition."""
    rounds = [name for name in table.section.rounds if name]
    records = {one: _by_round(one, rounds) for one in table.competitors}
    draw = table.worth[0.5]
    adjusted = {
        one: sum(table.award(cell) if cell and _opponent(cell) else draw for cell in record)
        for one, record in records.items()
    }
    cumulative = {one: _cumulative(record, table) for one, record in records.items()}
    values: dict[str, list[float]] = {code: [] for code in CODES}
    for one, record in records.items():
        opponents = [_opponent(cell) if cell else None for cell in record]
        scores = sorted(adjusted[other] if other else 0.0 for other in opponents)
        drop, half = 1 + (len(rounds) >= LONG_EVENT), table.worth[1] * len(record) / 2
        kept = scores[drop * (one.points >= half) : len(scores) - drop * (one.points <= half)]
        values["MM"].append(sum(kept))
        values["SOLK"].append(sum(scores))
        values["CUM"].append(cumulative[one])
        values["OCUM"].append(sum(cumulative[other] for other in opponents if other))
    return dict(values)


def _by_round(competitor: Competitor, rounds: list[str]) -> list[Cell | None]:
    """Returns the competitor's cells in order, with None for a round that has none."""
    cells: dict[str, list[Cell | None]] = {name: [] for name in rounds}
    for cell in competitor.cells:
        cells.get(cell[0].round, []).append(cell)
    return [cell for own in cells.values() for cell in own or [None]]


def _opponent(cell: Cell) -> Competitor | None:
    """Returns the opponent, if the game was played."""
    return cell[2] if cell[0].outcome in GAME_OUTCOMES else None


def _cumulative(record: list[Cell | None], table: Crosstable) -> float:
    """Returns the sum of the running totals, less the points that came without play."""
    points = [table.award(cell) if cell else 0.0 for cell in record]
    unplayed = sum(table.award(cell) for cell in record if cell and not _opponent(cell))
    return sum(accumulate(points)) - unplayed
