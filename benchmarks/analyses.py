"""Computations on S, beside other libraries. Each side starts from games that it has read."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.stats import spearmanr

from benchmarks.measuring import timed
from benchmarks.rows import Bench, Row, agree
from generator.analysis.performance import performance_groups
from generator.analysis.ratings.elo import Elo
from generator.analysis.ratings.rules import Rules
from generator.analysis.strength import estimate
from generator.analysis.strength.original_whr import whole_history
from generator.building import check
from generator.model.dates import day_number

CLASSICAL_STEPS = 1000
DRIFT = 60
ACCURACY = 0.5
"""In rating points."""
MOST_WHR_STEPS = 5000


@cache
def _contests(path: Path):
    return check([path]).club.contests


def _games(bench: Bench):
    contests = _contests(bench.results(bench.players))
    return contests, [
        (c.sides[0].players[0], c.sides[1].players[0], c.sides[0].points, c.date) for c in contests
    ]


def populations(bench: Bench) -> Iterator[Row]:
    contests, games = _games(bench)
    ours, (group, *_) = timed(lambda: performance_groups(contests), bench.repeats)
    number = {player: index for index, player in enumerate(group.players)}
    rows = [(number[a], number[b], 2 * score - 1) for a, b, score, _ in games if a in number]
    first, second, net = map(np.array, zip(*rows, strict=True))
    ends, shape = (np.r_[first, second], np.r_[second, first]), (len(number),) * 2
    played = sparse.csr_array((np.ones(2 * len(net)), ends), shape=shape)
    won = sparse.csr_array((np.r_[net, -net], ends), shape=shape)

    def steps(members, numbers, free):
        among = played[free][:, members]
        count, bonus = among.sum(axis=1), 50 * won[free][:, members].sum(axis=1)
        moving = np.searchsorted(members, free)
        for _ in range(CLASSICAL_STEPS if len(free) else 0):
            numbers[moving] = (among @ numbers + bonus) / count
        return numbers

    def classically():
        everyone = np.arange(len(number))
        for members in (population.members for population in group.populations):
            numbers = np.zeros(len(everyone))
            numbers[members] = steps(members, np.zeros(len(members)), members)
            yield steps(everyone, numbers, np.setdiff1d(everyone, members))

    theirs, found = timed(lambda: list(classically()))
    gaps = [abs(p.anchored.values - x).max() for p, x in zip(group.populations, found, strict=True)]
    agree(np.median(gaps) < 1e-3, "performance numbers")
    note = f"the steps reach the solution in {sum(gap < 1e-3 for gap in gaps)} of {len(gaps)}"
    yield Row("Populations of S", "1,000 sparse steps", ours, theirs, "8× faster", note)


def strength(bench: Bench) -> Iterator[Row]:
    import whr

    contests, games = _games(bench)
    exact = whole_history(contests, drift=DRIFT, tolerance=1e-4)

    def furthest(days_of) -> float:
        return max(abs(days_of(player) - days[-1][0]) for player, days in exact.items())

    ours, found = timed(lambda: whole_history(contests, drift=DRIFT, tolerance=1), bench.repeats)
    agree(furthest(lambda player: found[player][-1][0]) < ACCURACY, "our two fits")
    base, winners = whr.Base(w2=DRIFT), {1: "B", 0.5: "D", 0: "W"}
    records = [[a.name, b.name, winners[score], day_number(date)] for a, b, score, date in games]
    theirs, _ = timed(lambda: base.create_games(records))
    for steps in range(25, MOST_WHR_STEPS + 1, 25):
        theirs += timed(lambda: base.iterate(25))[0]
        if furthest(lambda player: base.ratings_for_player(player.name)[-1][1]) < ACCURACY:
            note = f"whr took {steps} iterations to come within {ACCURACY} points"
            break
    else:
        agree(False, "whr's strengths")
    yield Row("Strength of S, whr's model", "whr", ours, theirs, "20× faster", note)
    whole, _ = timed(lambda: estimate(contests, centre=1500), bench.repeats)
    yield Row("The same with choices and errors", "whr", whole, theirs, "20× faster")


def ratings(bench: Bench) -> Iterator[Row]:
    from openskill.models import PlackettLuce

    contests, games = _games(bench)
    ours, histories = timed(lambda: Elo().rate(contests, Rules()).histories, bench.repeats)

    def with_openskill():
        model = PlackettLuce()
        skills = {player: model.rating() for player in histories}
        for a, b, score, _ in games:
            (skills[a],), (skills[b],) = model.rate([[skills[a]], [skills[b]]], [1 - score, score])
        return skills

    theirs, skills = timed(with_openskill)
    alike = spearmanr([h.rating for h in histories.values()], [s.mu for s in skills.values()])[0]
    agree(alike > 0.8, "the order of the ratings")
    note = f"the two lists' orders correlate by {alike:.2f}"
    yield Row("Elo of S", "openskill", ours, theirs, "30× faster", note)


def static_strength(bench: Bench) -> Iterator[Row]:
    import choix

    contests, games = _games(bench)
    ours, found = timed(lambda: whole_history(contests, drift=1e-3, tolerance=1), bench.repeats)
    number = {player: index for index, player in enumerate(found)}
    # choix knows no draws, so each game counts twice, and a draw once each way.
    pairs = [
        (number[a], number[b]) if score > limit else (number[b], number[a])
        for a, b, score, _ in games
        for limit in (0.25, 0.75)
    ]
    theirs, skills = timed(lambda: choix.ilsr_pairwise(len(number), pairs, alpha=1e-3, tol=1e-3))
    alike = spearmanr([days[-1][0] for days in found.values()], skills)[0]
    agree(alike > 0.95, "the order of the strengths")
    note = f"the two lists' orders correlate by {alike:.3f}"
    yield Row("Strength of S, without drift", "choix", ours, theirs, note=note)
