"""Ranks a section's competitors by points and tie-breaks (docs/methods/events.md)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import chain, groupby
from typing import NamedTuple

from generator.analysis.events import tallies, tiebreaks, us_tiebreaks
from generator.analysis.events.crosstable import Competitor, Crosstable
from generator.analysis.events.tiebreaks import direct_encounter
from generator.model.club import Kind, Partners
from generator.model.ranks import shared_ranks
from generator.model.results import Outcome, round_number
from generator.model.sides import side_name

_LOWER_IS_BETTER = ("losses", "average_place")


class Placing(NamedTuple):
    """The place of a player, of partners or of a team in a section."""

    place: int
    players: Partners
    """Empty for a team."""
    points: float
    team: str = ""


@dataclass(slots=True)
class Standings:
    """A section's competitors in their final order, with ranks and tie-break values."""

    table: Crosstable
    competitors: list[Competitor] = field(default_factory=list)
    """The competitors, best first."""
    ranks: list[int | None] = field(default_factory=list)
    """None for someone whom the source's ranks leave out."""
    values: tiebreaks.Values = field(default_factory=dict)
    """Each tie-break or tally that applies, in the order of `competitors`."""
    order: list[str] = field(default_factory=list)
    """The keys of `values` that break ties on points, in the order that they apply."""
    source_ranks: bool = False
    """Whether the ranks are the source's own."""
    ranks_outdated: bool = False
    """Whether the source has ranks that a correction has outdated."""
    from_games: bool = False
    """Whether the source is a list of games that may have left out byes."""
    by_points_alone: bool = False
    """Whether those on equal points share their place in honours, whatever their ranks."""
    rules: int = 2026
    """The year of FIDE's regulations for its tie-breaks."""
    detail: object = None
    """What the section's kind adds, for its own template: a bracket, say."""
    team_placings: list[Placing] = field(default_factory=list)
    """A league's, which stand in place of the individuals'."""

    def keep_to(self, sides: Sequence[Partners]) -> None:
        """Makes these sides the competitors, also those that have had no game."""
        index = {one.players: number for number, one in enumerate(self.competitors)}
        self.competitors = [
            self.competitors[index[side]] if side in index else Competitor(side, side_name(side))
            for side in sides
        ]
        self.values = {
            name: [own[index[side]] if side in index else 0 for side in sides]
            for name, own in self.values.items()
        }

    def rerank(self, key: Callable[[Competitor], tuple[float, ...]]) -> None:
        """Ranks the competitors by a key of their kind's own, lowest first. Equal keys tie."""
        order = sorted(range(len(self.competitors)), key=lambda n: key(self.competitors[n]))
        self.competitors = [self.competitors[n] for n in order]
        self.values = {name: [column[n] for n in order] for name, column in self.values.items()}
        self.ranks = [*shared_ranks(list(map(key, self.competitors)))]
        self.order, self.by_points_alone = [], False

    @property
    def is_extract(self) -> bool:
        """Whether its games are only some of an event's: one player's, or one of a round's."""
        section = self.table.section
        return (
            any(player.guest for one in self.competitors for player in one.players)
            or (section.kind is Kind.SWISS and section.is_one_sides_record)
            or (len(section.contests) == 1 and section.contests[0].round.isdigit())
        )

    @property
    def placings(self) -> list[Placing]:
        """Who took which place, for honours and series, best first.

        There are none if all are level, or if the section is an extract.
        """
        if self.table.section.matches:
            return self.team_placings
        ranks = self.ranks
        if self.by_points_alone:
            ranks = [*shared_ranks([-one.points for one in self.competitors])]
        if len(set(ranks)) == 1 or self.is_extract:
            return []
        ranked = zip(ranks, self.competitors, strict=True)
        return [Placing(rank, one.players, one.points) for rank, one in ranked if rank]


def standings(
    table: Crosstable, order: Sequence[str], *, rules: int, unrated: int | None = None
) -> Standings:
    """Returns the standings of a crosstable, with the tie-breaks whose codes are in `order`.

    `rules` is the year of FIDE's regulations, and `unrated` the rating to assume for the unrated.
    """
    result = Standings(table, rules=rules)
    competitors = table.competitors
    kind = table.kind
    if kind.is_tournament:
        result.from_games = not _records_byes(table)
        values = tiebreaks.wins(table) | tiebreaks.by_rating(table, unrated)
        if kind.is_round_robin:
            values |= tiebreaks.round_robin(table)
        elif not result.from_games:
            values |= tiebreaks.swiss(table, rules)
        if table.section.rounds and not set(order).isdisjoint(us_tiebreaks.CODES):
            values |= us_tiebreaks.us_chess(table)
        values |= tallies.scores(competitors, table.section)
        result.order = [code for code in order if code in values or code == "DE"]
    else:
        if table.section.kind is not Kind.LADDER:
            competitors = tallies.by_person(competitors)
        values = tallies.results(competitors) if kind.is_two_sided else tallies.places(competitors)
        result.order = ["wins", "losses" if kind.is_two_sided else "average_place"]
        values |= tallies.scores(competitors, table.section) if kind.is_two_sided else {}
        result.order += ["DIFF"] * ("DIFF" in values and "DIFF" in order)

    index = {competitor: number for number, competitor in enumerate(competitors)}
    groups = _grouped_by(competitors, lambda competitor: -competitor.points)
    for code in result.order:
        if len(groups) == len(competitors):
            break
        if code == "DE":
            groups, places = _by_encounter(groups, table)
            if places:
                values["DE"] = [places.get(competitor) for competitor in competitors]
        else:
            sign = 1 if code in _LOWER_IS_BETTER else -1
            key = dict(
                zip(competitors, [sign * (v or 0) for v in values[code]], strict=True)
            ).__getitem__
            groups = [part for g in groups for part in (_grouped_by(g, key) if g[1:] else (g,))]
    result.competitors = [competitor for group in groups for competitor in group]
    result.ranks = [*_ranks(groups)]

    if given := _source_ranks(competitors):
        result.source_ranks, result.ranks_outdated = not table.corrected, table.corrected
    if result.source_ranks:
        result.competitors.sort(key=lambda competitor: given.get(competitor, float("inf")))
        result.ranks = [given.get(competitor) for competitor in result.competitors]
    positions = [index[competitor] for competitor in result.competitors]
    result.values = {code: [column[n] for n in positions] for code, column in values.items()}
    return result


def _ranks(groups: list[list[Competitor]]) -> list[int]:
    return shared_ranks([number for number, tied in enumerate(groups) for _ in tied])


def _grouped_by(
    competitors: list[Competitor], key: Callable[[Competitor], float]
) -> list[list[Competitor]]:
    return [list(group) for _, group in groupby(sorted(competitors, key=key), key)]


def _by_encounter(
    groups: list[list[Competitor]], table: Crosstable
) -> tuple[list[list[Competitor]], dict[Competitor, int]]:
    """Returns the groups split by direct encounter, and the places within those that split."""
    split: list[list[Competitor]] = []
    places: dict[Competitor, int] = {}
    for group in groups:
        if len(group) == 1:
            split.append(group)
            continue
        parts = direct_encounter(group, table.worth, forfeits_count=table.kind.is_round_robin)
        split += parts
        if len(parts) > 1:
            places.update(zip(chain(*parts), _ranks(parts), strict=True))
    return split, places


def _records_byes(table: Crosstable) -> bool:
    """Tells whether no bye is missing: true of a wall chart, or of games that fill every round."""
    if table.section.entries:
        return True
    contests = table.section.contests
    if any(c.chess for c in contests) and not any(c.outcome is Outcome.BYE for c in contests):
        return False
    rounds = table.section.rounds
    return table.kind.is_round_robin or (
        [round_number(name) for name in rounds] == list(range(1, len(rounds) + 1))
        and all(
            len({cell[0].round for cell in competitor.cells}) == len(rounds)
            for competitor in table.competitors
        )
    )


def _source_ranks(competitors: list[Competitor]) -> dict[Competitor, int]:
    """Returns the ranks that the source gives, or none unless most competitors have one.

    Some programs fill the column with start numbers until the event is over: those are no ranks.
    """
    given = {
        competitor: competitor.entry.rank
        for competitor in competitors
        if competitor.entry and competitor.entry.rank
    }
    if 2 * len(given) <= len(competitors):
        return {}
    points = [competitor.points for competitor in sorted(given, key=given.__getitem__)]
    are_start_numbers = all(
        competitor.entry and competitor.entry.start_number == rank
        for competitor, rank in given.items()
    )
    return {} if are_start_numbers and points != sorted(points, reverse=True) else given
