"""Invented clubs whose true strengths are known, and the monthly forecast test."""

import csv
import datetime
import math
import random
from collections import Counter
from itertools import groupby

from generator.analysis.ratings.rules import win_chance
from generator.model.club import Player
from tests import support

PLACES = {1: (1, 2), 0.5: (1, 1), 0: (2, 1)}


def people(count, prefix="P"):
    return [Player(f"{prefix}{n:04}", slug=f"{prefix}{n}") for n in range(count)]


def date_of(day):
    return str(datetime.date(2020, 1, 1) + datetime.timedelta(day))


def contest(sides, places, date="2020-01-01", **more):
    return support.contest(sides, places, date=date, **more)


def game(one, other, score=1, date="2020-01-01", **more):
    return contest(((one,), (other,)), PLACES[score], date, **more)


def play(rng, one, other, draws=0.0):
    """A score with the Elo expectation; `draws` is their share between equals."""
    win = win_chance(one, other)
    draw = draws * 2 * min(win, 1 - win)
    luck = rng.random()
    return 1 if luck < win - draw / 2 else 0.5 if luck < win + draw / 2 else 0


def simulate(seed, size, games, *, days=730, spread=200, drift=0, draws=0.0, noise=None, leave=0.0):
    """Contests between random opponents, and each player's strength on the day of the last of all.

    The share `leave` of the players stop on a random day, and their strengths wander on.
    """
    rng = random.Random(seed)
    players = people(size)
    truth = {player: rng.gauss(1500, spread) for player in players}
    leaves = {player: rng.uniform(0, days) for player in players[: round(leave * size)]}
    seen, contests = {}, []
    for number in range(games):
        day = number * days // games
        present = [p for p in players if leaves.get(p, days) >= day] if leaves else players
        pair = rng.sample(present, 2)
        for player in pair:
            truth[player] += rng.gauss(0, math.sqrt(drift * (day - seen.get(player, day))))
            seen[player] = day
        ratings = tuple(rng.gauss(truth[p], noise) for p in pair) if noise else ()
        score = play(rng, truth[pair[0]], truth[pair[1]], draws)
        contests.append(game(*pair, score, date_of(day), ratings=ratings))
    return contests, {p: rng.gauss(truth[p], math.sqrt(drift * (day - seen[p]))) for p in seen}


def history(path):
    players, contests = {}, []
    with path.open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            pair = [players.setdefault(row[k], Player(row[k])) for k in ("player1", "player2")]
            ratings = tuple(float(row[k]) if row[k] else None for k in ("rating1", "rating2"))
            score = {"1-0": 1, "0-1": 0}.get(row["result"], 0.5)
            contests.append(game(*pair, score, row["date"], ratings=ratings))
    return contests


def forecasts(contests, rate, since):
    """(contest, chance) for games of players with five earlier ones, from the months before."""
    earlier, played = [], Counter()
    for month, group in groupby(contests, lambda c: c.date[:7]):
        games = list(group)
        if month >= since:
            ratings = rate(earlier)
            for each in games:
                (one,), (other,) = each.lineup
                if min(played[one], played[other]) >= 5:
                    yield each, win_chance(ratings[one], ratings[other])
        earlier += games
        played.update(side[0] for each in games for side in each.lineup)


def log_loss(forecast):
    losses = [
        -each.sides[0].points * math.log(win) - each.sides[1].points * math.log(1 - win)
        for each, win in forecast
    ]
    return sum(losses) / len(losses)


def elo(contests, k=32):
    ratings = {}
    for each in contests:
        (one,), (other,) = each.lineup
        a, b = ratings.get(one, 1500), ratings.get(other, 1500)
        change = k * (each.sides[0].points - win_chance(a, b))
        ratings[one], ratings[other] = a + change, b - change
    return ratings


def chance_stronger(found, a, b):
    """The probability that `a` is now stronger than `b`, by the error of their gap."""
    gap_error = math.hypot(found.gap_error(a), found.gap_error(b))
    return math.erfc((found.of[b].strength - found.of[a].strength) / gap_error / math.sqrt(2)) / 2
