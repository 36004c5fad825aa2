"""The tie-breaks of FIDE's regulations C.07, whose articles are cited. Higher is better."""

from collections.abc import Sequence
from itertools import groupby

from generator.analysis.events.crosstable import Competitor, Crosstable
from generator.model.results import GAME_OUTCOMES, Outcome

Values = dict[str, Sequence[float | None]]
"""By FIDE's code for a tie-break, a value for each competitor of the crosstable."""

# The rating difference that a score of 50%, 51% ... 100% stands for.
_DIFFERENCES = (
    *(0, 7, 14, 21, 29, 36, 43, 50, 57, 65),
    *(72, 80, 87, 95, 102, 110, 117, 125, 133, 141),
    *(149, 158, 166, 175, 184, 193, 202, 211, 220, 230),
    *(240, 251, 262, 273, 284, 296, 309, 322, 336, 351),
    *(366, 383, 401, 422, 444, 470, 501, 538, 589, 677),
    800,
)
_UNPAIRED = (Outcome.BYE, Outcome.ABSENT)

_Round = tuple[float, Competitor | None, bool, bool, bool]
"""Points; the opponent; whether it was played, was voluntarily unplayed, was a requested bye."""
_MISSED: _Round = (0.0, None, False, True, True)


def wins(table: Crosstable) -> Values:
    """Returns WIN: the number of rounds that gave a win's points, played or not."""
    if table.section.scoring:  # a bye may be worth less than a win
        awards = [list(map(table.award, one.cells)) for one in table.competitors]
        win = min(table.worth[1], table.section.scoring.black[1])
        return {"WIN": [sum(award >= win for award in own) for own in awards]}
    return {
        "WIN": [[cell[3] for cell in competitor.cells].count(1) for competitor in table.competitors]
    }


def round_robin(table: Crosstable) -> Values:
    """Returns Sonneborn-Berger, with forfeits as games. Buchholz is no use in a round robin."""
    award = table.award
    totals = {one: sum(map(award, one.cells)) for one in table.competitors}
    return {
        "SB": [
            sum([award(cell) * totals[cell[2]] for cell in one.cells if cell[2]], 0.0)
            for one in table.competitors
        ]
    }


def swiss(table: Crosstable, rules: int) -> Values:
    """Returns Buchholz, its Cut-1 and Sonneborn-Berger, with unplayed rounds by article 16."""
    draw = table.worth[0.5]
    position = {name: index for index, name in enumerate(table.section.rounds)}
    records = {
        competitor: _rounds_of(competitor, position, table) for competitor in table.competitors
    }
    adjusted = {competitor: _adjusted_score(rounds, draw) for competitor, rounds in records.items()}
    all_drawn = draw * max(map(len, records.values()))
    buchholz, cut, berger = [], [], []
    for rounds in records.values():
        values, voluntarily_unplayed, weighted = [], [], 0.0
        for points, opponent, played, voluntary, _ in rounds:
            if played and opponent:
                value = adjusted[opponent]
            else:
                # 16.4: as if against someone who finished on the player's own score.
                value = sum([record[0] for record in rounds])
                if rules >= 2026:
                    value = min(value, adjusted[opponent] if opponent else all_drawn)
                if voluntary:
                    voluntarily_unplayed.append(value)
            values.append(value)
            weighted += value * points
        buchholz.append(sum(values))
        # 16.5: a round that the player chose not to play is the first to be cut.
        cut.append(buchholz[-1] - min(voluntarily_unplayed or values))
        berger.append(weighted)
    return {"BH-C1": cut, "BH": buchholz, "SB": berger}


def _rounds_of(competitor: Competitor, position: dict[str, int], table: Crosstable) -> list[_Round]:
    """Returns a competitor's rounds in order. A void or unfinished game is a double forfeit."""
    by_round: list[list[_Round]] = [[] for _ in position]
    for cell in competitor.cells:
        contest, _, opponent, points = cell
        if contest.outcome in GAME_OUTCOMES:
            record = table.award(cell), opponent, True, False, False
        else:
            requested = contest.outcome in _UNPAIRED and points < 1
            record = table.award(cell), opponent, False, requested or not points, requested
        by_round[position[contest.round]].append(record)
    if "" in position:  # games outside the rounds, such as a play-off
        by_round.pop()
    return [record for records in by_round for record in records or (_MISSED,)]


def _adjusted_score(rounds: list[_Round], draw: float) -> float:
    """Returns the total for opponents' tie-breaks (16.3): byes after a withdrawal are draws.

    That is, a requested bye is a draw if every later round was voluntarily unplayed too.
    """
    total, withdrawn = 0.0, True
    for points, _, _, voluntary, requested in reversed(rounds):
        withdrawn = withdrawn and voluntary
        total += draw if withdrawn and requested else points
    return total


def by_rating(table: Crosstable, unrated: int | None) -> Values:
    """Returns the average rating of opponents and the performance rating, from games played.

    Empty if nobody is rated, or if an unrated player played and `unrated` gives them no rating.
    """
    if all(competitor.rating is None for competitor in table.competitors):
        return {}
    averages: list[int | None] = []
    performances: list[int | None] = []
    for competitor in table.competitors:
        games, ratings, scored = 0, 0, 0.0
        for contest, _, opponent, points in competitor.cells:
            if opponent and contest.outcome in GAME_OUTCOMES:
                rating = unrated if opponent.rating is None else opponent.rating
                if rating is None:
                    return {}
                games, ratings, scored = games + 1, ratings + rating, scored + points
        if games:
            averages.append(_half_up(ratings, games))
            performances.append(performance_rating(games, ratings, scored))
        else:
            averages.append(None)
            performances.append(None)
    return {"ARO": averages, "TPR": performances}


def performance_rating(games: int, ratings: float, points: float) -> int:
    """Returns the rating that so many points stand for. `ratings` is the sum of the opponents'."""
    lead = _half_up(100 * points, games) - 50
    return _half_up(ratings, games) + _DIFFERENCES[abs(lead)] * (1 if lead > 0 else -1)


def _half_up(total: float, count: int) -> int:
    return int((2 * total + count) // (2 * count))


def direct_encounter(
    tied: list[Competitor], worth: dict[float, float], *, forfeits_count: bool
) -> list[list[Competitor]]:
    """Splits tied competitors by their games with each other. Returns the groups, best first."""
    counted = (*GAME_OUTCOMES, Outcome.FORFEIT) if forfeits_count else GAME_OUTCOMES
    settled: list[list[Competitor]] = []
    waiting = [tied]
    while waiting:
        group = waiting.pop()
        parts = _split(group, worth, counted) if len(group) > 1 else [group]
        if len(parts) == 1:
            settled.append(group)
        else:
            waiting += reversed(parts)
    return settled


def _split(
    tied: list[Competitor], worth: dict[float, float], counted: tuple[Outcome, ...]
) -> list[list[Competitor]]:
    members = set(tied)
    if members.isdisjoint([cell[2] for competitor in tied for cell in competitor.cells]):
        return [tied]
    scored: dict[Competitor, float] = {}
    at_most: dict[Competitor, float] = {}
    for competitor in tied:
        results: dict[Competitor, list[float]] = {}
        for contest, _, opponent, points in competitor.cells:
            if opponent in members and contest.outcome in counted:
                results.setdefault(opponent, []).append(worth[points])
        # Two who met more than once count the average of their games.
        scored[competitor] = (
            round(sum([sum(r) / len(r) for r in results.values()]), 9) if results else 0
        )
        at_most[competitor] = scored[competitor] + worth[1] * (len(tied) - 1 - len(results))
    order = sorted(tied, key=scored.__getitem__, reverse=True)
    if at_most == scored:
        return [list(group) for _, group in groupby(order, scored.__getitem__)]
    # Not all met: a player goes ahead only if no result of the missing games could catch them.
    clear = 0
    while clear < len(order) - 1 and all(
        at_most[other] < scored[order[clear]] for other in order[clear + 1 :]
    ):
        clear += 1
    return [*([competitor] for competitor in order[:clear]), order[clear:]]
