"""What stands in for tie-breaks where people played whom they liked, or more than two at once."""

from generator.analysis.crosstable import GAME_OUTCOMES, Line
from generator.analysis.tiebreaks import Values
from generator.model.club import Player


def by_person(lines: list[Line]) -> list[Line]:
    """Where teams changed from game to game, a line for each person. Otherwise the same lines."""
    members = [player for side in {line.who for line in lines} for player in side]
    if len(members) == len(set(members)):
        return lines
    people: dict[Player, Line] = {}
    for line in lines:
        for player in line.who:
            own = people.setdefault(player, Line((player,), player.name))
            own.cells += line.cells
            own.points = round(own.points + line.points, 9)
    return list(people.values())


def results(lines: list[Line]) -> Values:
    """Of games between two sides."""
    scores = [[c[3] for c in line.cells if c[0].outcome in GAME_OUTCOMES] for line in lines]
    values: Values = {"games": [len(own) for own in scores]}
    for name, score in ("wins", 1), ("draws", 0.5), ("losses", 0):
        values[name] = [own.count(score) for own in scores]
    return values


def places(lines: list[Line]) -> Values:
    """A first place is a win, also when it is shared, unless everyone shares it."""
    finishes = [
        [
            1 + sorted(contest.places).index(contest.places[side])
            for contest, side, _, _ in line.cells
            if contest.places
        ]
        for line in lines
    ]
    return {
        "games": [len(own) for own in finishes],
        "wins": [
            sum(
                contest.places[side] == min(contest.places) < max(contest.places)
                for contest, side, _, _ in line.cells
                if contest.places
            )
            for line in lines
        ],
        "average_place": [sum(own) / len(own) if own else None for own in finishes],
    }
