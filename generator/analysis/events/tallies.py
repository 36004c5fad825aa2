"""Counts wins and places, in place of tie-breaks, for casual and multiplayer sections."""

from generator.analysis.events.crosstable import Competitor
from generator.analysis.events.tiebreaks import Values
from generator.model.club import Contest, Player, Section
from generator.model.results import GAME_OUTCOMES


def by_person(competitors: list[Competitor]) -> list[Competitor]:
    """Returns a competitor for each person if partners changed between games, else the input."""
    members = [
        player for side in {competitor.players for competitor in competitors} for player in side
    ]
    if len(members) == len(set(members)):
        return competitors
    people: dict[Player, Competitor] = {}
    for competitor in competitors:
        for player in competitor.players:
            person = people.setdefault(player, Competitor((player,), player.name))
            person.cells += competitor.cells
            person.points = round(person.points + competitor.points, 9)
    return list(people.values())


def results(competitors: list[Competitor]) -> Values:
    """Returns each competitor's games, wins, draws and losses, for games of two sides."""
    points = [
        [c[3] for c in competitor.cells if c[0].outcome in GAME_OUTCOMES]
        for competitor in competitors
    ]
    values: Values = {"games": [len(of_one) for of_one in points]}
    for name, value in ("wins", 1), ("draws", 0.5), ("losses", 0):
        values[name] = [of_one.count(value) for of_one in points]
    return values


def places(competitors: list[Competitor]) -> Values:
    """Returns each competitor's games, wins and average place, for games of more sides.

    A first place is a win, also when it is shared, unless everyone shares it.
    """
    games = [
        [(contest, side) for contest, side, _, _ in competitor.cells if contest.played]
        for competitor in competitors
    ]
    return {
        "games": [len(played) for played in games],
        "wins": [sum(contest.won_by(side) for contest, side in played) for played in games],
        "average_place": [
            sum(contest.sides[side].place for contest, side in played) / len(played)
            if played
            else None
            for played in games
        ],
    }


def scores(competitors: list[Competitor], section: Section) -> Values:
    """Returns each competitor's scores for and against and their difference, if games have any.

    The difference counts up for a win and down for a loss, also where the lower score wins.
    """
    scores = {c: pair for c in section.contests if (pair := _pair_of_scores(c))}
    if not scores:
        return {}
    values: dict[str, list[float]] = {"for": [], "against": [], "DIFF": []}
    for competitor in competitors:
        scored = conceded = difference = 0.0
        for contest, index, _, points in competitor.cells:
            if pair := scores.get(contest):
                own, other = pair[index], pair[1 - index]
                scored, conceded = scored + own, conceded + other
                difference += abs(own - other) * (2 * points - 1)
        for name, total in zip(values, (scored, conceded, difference), strict=True):
            values[name].append(round(total, 9))
    return dict(values)


def _pair_of_scores(contest: Contest) -> tuple[float, float] | None:
    one, other = contest.sides[0].score, contest.sides[-1].score
    return None if one is None or other is None or len(contest.sides) != 2 else (one, other)
