"""Who came first in a section, as its event's page has it."""

from generator.analysis.crosstable import Side, crosstable
from generator.analysis.standings import standings
from generator.config.settings import EventSettings
from generator.model.club import Event, Section


def winners(event: Event, section: Section, settings: EventSettings) -> list[Side]:
    """Nobody if all are level, or if it has guests: an export holds only its owner's games."""
    points: dict[Side, float] = {}
    for contest in section.contests:
        for index, side in enumerate(contest.sides):
            points[side] = points.get(side, 0) + contest.score(index)
    if len(points) < 2 or any(player.guest for side in points for player in side):
        return []
    *_, runner_up, leader = sorted(points, key=points.__getitem__)
    # Tie-breaks are slow, and a clear leader of single players needs none.
    clear = round(points[leader] - points[runner_up], 9) > 0
    if clear and not section.entries and all(len(side) == 1 for side in points):
        first = [leader]
    else:
        first = _ranked_first(event, section, settings)
    return [side for side in first if all(player.slug for player in side)]


def _ranked_first(event: Event, section: Section, settings: EventSettings) -> list[Side]:
    final = standings(
        crosstable(event, section),
        settings.tiebreaks,
        rules=settings.rules,
        unrated=settings.unrated_rating,
    )
    first = [line.who for line, rank in zip(final.lines, final.ranks, strict=True) if rank == 1]
    return first if len(first) < len(final.lines) else []
