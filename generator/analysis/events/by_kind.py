"""Gives a section the standings of its kind. A new kind is a module with a `rank`, listed here."""

from collections.abc import Callable, Sequence

from generator.analysis.events import arena, knockout, ladder, league
from generator.analysis.events.crosstable import crosstable
from generator.analysis.events.standings import Standings, standings
from generator.model.club import Event, Kind, Section

_RANKERS: dict[Kind, Callable[[Standings, Event], None]] = {
    Kind.KNOCKOUT: knockout.rank,
    Kind.LADDER: ladder.rank,
    Kind.ARENA: arena.rank,
    Kind.LEAGUE: league.rank,
}


def section_standings(
    event: Event, section: Section, usual: Sequence[str], *, rules: int, unrated: int | None
) -> Standings:
    """Returns a section's standings. The `usual` tie-breaks hold if the club has set none."""
    stated = event.terms.tiebreaks
    table = crosstable(event, section)
    final = standings(table, usual if stated is None else stated, rules=rules, unrated=unrated)
    final.by_points_alone = stated is None and not final.source_ranks
    if section.kind in _RANKERS:
        _RANKERS[section.kind](final, event)
    return final
