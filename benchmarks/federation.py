"""An invented federation's results, the same on every run."""

import csv
import datetime
import random
from pathlib import Path

GAMES_PER_PLAYER = 50
YEARS = 10
PLAYERS_PER_REGION = 400
FIELD = 40
ROUNDS = 5
SYLLABLES = [a + b for a in "bdfghklmnprstvz" for b in ("a", "e", "i", "o", "u", "ar", "en", "ol")]


def names(rng: random.Random, count: int) -> list[str]:
    found: dict[str, None] = {}
    while len(found) < count:
        found[" ".join("".join(rng.choices(SYLLABLES, k=k)).title() for k in (2, 3))] = None
    return list(found)


def games(players: int) -> list[tuple[str, ...]]:
    """Swisses of one size, mostly within a region, among players who come and go."""
    rng = random.Random(players)
    name, total, days = names(rng, players), players * GAMES_PER_PLAYER, YEARS * 365
    strength = [rng.gauss(1500, 300) for _ in name]
    keenness = [rng.lognormvariate(0, 0.9) for _ in name]
    joins = [rng.uniform(-0.25, 0.95) * days for _ in name]
    leaves = [max(day, 0) + 120 + rng.expovariate(1 / 1400) for day in joins]
    regions = max(players // PLAYERS_PER_REGION, 1)
    rows: list[tuple[str, ...]] = []
    number = 0
    while len(rows) < total:
        number += 1
        day, region = len(rows) * days // total, rng.randrange(regions)
        invited = [*range(region, players, regions), *rng.sample(range(players), min(40, players))]
        turn = {
            p: (not joins[p] <= day <= leaves[p], rng.expovariate(keenness[p])) for p in invited
        }
        points = dict.fromkeys(sorted(turn, key=turn.get)[: min(FIELD, players // 2 * 2)], 0.0)
        date = datetime.date(2015, 1, 1) + datetime.timedelta(day)
        event = f"{rng.choice(SYLLABLES).title()}ton Open {number}"
        met: set[frozenset[int]] = set()
        for round_number in range(1, ROUNDS + 1):
            waiting = sorted(points, key=lambda p: (-points[p], rng.random()))
            while len(waiting) > 1:
                one = waiting.pop(0)
                other = next((p for p in waiting if frozenset((one, p)) not in met), waiting[0])
                waiting.remove(other)
                met.add(frozenset((one, other)))
                luck = 1 / (1 + 10 ** ((strength[other] - strength[one]) / 400)) - rng.random()
                score = 0.5 if abs(luck) < 0.08 else float(luck > 0)
                points[one] += score
                points[other] += 1 - score
                result = {1: "1-0", 0.5: "1/2-1/2", 0: "0-1"}[score]
                rows.append((str(date), event, str(round_number), name[one], name[other], result))
        for player in points:
            strength[player] += rng.gauss(2, 15)
    return rows[:total]


def write(players: int, path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(("date", "event", "round", "white", "black", "result"))
        writer.writerows(games(players))
