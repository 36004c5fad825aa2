"""Picks the movers, upsets and milestones of the month up to the club's latest result."""

from collections.abc import Callable, Hashable, Iterable
from itertools import chain, zip_longest
from typing import NamedTuple, TypeVar

from generator.analysis.players.feats import upsets
from generator.analysis.players.milestones import KINDS, Milestone, milestones
from generator.analysis.players.podium import Feat
from generator.analysis.ratings.ranking import change_since, first_recent
from generator.list_report import ListReport
from generator.model.club import Player
from generator.report import Report

RISERS = 4
FALLERS = 3
UPSETS = 5
MILESTONES = 6

Item = TypeVar("Item")


class Mover(NamedTuple):
    """A player's recent change of rating in one list."""

    player: Player
    list: ListReport
    change: float
    rating: float
    games: int


class Upset(NamedTuple):
    """A win against a higher rating, and the list that it counts in."""

    feat: Feat
    list: ListReport


class PlayerMilestone(NamedTuple):
    """A milestone, with the player who reached it and the list."""

    player: Player
    list: ListReport
    milestone: Milestone


class Highlights(NamedTuple):
    """What the home page shows of the last month."""

    movers: list[Mover]
    """From the greatest gain to the greatest loss."""
    upsets: list[Upset]
    milestones: list[PlayerMilestone]


def highlights(report: Report) -> Highlights:
    """Returns the highlights over all the club's lists."""
    movers, all_upsets, reached = [], list[Upset](), list[PlayerMilestone]()
    for rating_list in report.lists:
        recent = [
            (row.player, history, first_recent(history, report.club.updated))
            for row in rating_list.ranking
            for history in [rating_list.histories[row.player]]
        ]
        feats = upsets(rating_list.ratings, recent, rating_list.rules)
        all_upsets += (Upset(feat, rating_list) for feat in feats)
        # In a list that has only just begun everyone is new, so a first game is no milestone.
        has_earlier_games = any(first for _, _, first in recent) and bool(report.club.updated)
        for player, history, first in recent:
            if games := history.games - first:
                change = change_since(history, first)
                movers.append(Mover(player, rating_list, change, history.rating, games))
            for milestone in milestones(history, first, rating_list.rules.provisional_games):
                if has_earlier_games or milestone.kind != "first":
                    reached.append(PlayerMilestone(player, rating_list, milestone))
    all_upsets.sort(key=lambda upset: -upset.feat.value)
    return Highlights(
        _biggest_movers(movers, 1, RISERS) + _biggest_movers(movers, -1, FALLERS)[::-1],
        _first_of_each(all_upsets, lambda upset: upset.feat.contests)[:UPSETS],
        _varied_milestones(reached),
    )


def _biggest_movers(movers: list[Mover], sign: int, most: int) -> list[Mover]:
    """Returns the greatest gains (`sign` 1) or losses (-1), with no player twice."""
    moved = sorted((m for m in movers if round(sign * m.change) > 0), key=lambda m: -abs(m.change))
    return _first_of_each(moved, lambda mover: mover.player)[:most]


def _varied_milestones(reached: list[PlayerMilestone]) -> list[PlayerMilestone]:
    """Picks the greatest of each kind by turns, repeating a player last. Returns newest first."""
    reached = sorted(reached, key=lambda r: (-r.milestone.value, -r.milestone.contest.number))
    # A game that counts in two lists may reach the same mark in both.
    reached = _first_of_each(reached, lambda r: (r.player, r.milestone))
    by_kind = [[r for r in reached if r.milestone.kind == kind] for kind in KINDS]
    interleaved = [r for r in chain(*zip_longest(*by_kind)) if r]
    chosen = dict.fromkeys([*_first_of_each(interleaved, lambda r: r.player), *interleaved])
    return sorted(list(chosen)[:MILESTONES], key=lambda r: -r.milestone.contest.number)


def _first_of_each(items: Iterable[Item], key: Callable[[Item], Hashable]) -> list[Item]:
    """Returns the first item for each key, in order."""
    firsts: dict[Hashable, Item] = {}
    for item in items:
        firsts.setdefault(key(item), item)
    return list(firsts.values())
