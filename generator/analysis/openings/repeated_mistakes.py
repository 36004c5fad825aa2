"""Joins the players' habits to what is known of poor moves, and ranks each player's mistakes."""

from collections.abc import Mapping
from math import comb

from generator.analysis.openings.habits import Choice, Habit, Habits
from generator.analysis.openings.winning_chances import PoorMove
from generator.model.club import Player
from generator.model.mistakes import Mistake

_LEAST_GAMES_SINCE = 2
_MOST_BY_CHANCE = 0.2


def ranked_mistakes(habits: Habits, poor: Mapping[Choice, PoorMove]) -> dict[Player, list[Mistake]]:
    """Returns the mistakes of each player who has any, by loss times games."""
    found: dict[Player, list[Mistake]] = {}
    for habit in habits.repeated:
        if habit.choice in poor:
            mistake = _mistake(habits, habit, poor[habit.choice])
            found.setdefault(habit.player, []).append(mistake)
    for mistakes in found.values():
        # Rounded, as the last digits of an exponential differ between systems.
        mistakes.sort(key=lambda one: (-round(one.loss * len(one.games), 9), one.moves, one.played))
    return found


def _mistake(habits: Habits, habit: Habit, poor: PoorMove) -> Mistake:
    epd, played = habit.choice
    visits = list(habits.visits(habit))
    reached = list(dict.fromkeys(visit.contest for visit in visits))
    games = tuple(dict.fromkeys(visit.contest for visit in visits if visit.san == played))
    # Undated games are in no known order, so nothing is known to come after one.
    since = len(reached) - 1 - reached.index(games[-1]) if games[-1].date else 0
    line = habits.usual_order(visits)
    moves = tuple(habits.tree.text(line).split())
    return Mistake(
        moves=moves,
        epd=epd,
        name=habits.tree.name(line if moves else habit.line),
        played=played,
        games=games,
        points=sum(contest.sides[len(moves) % 2].points for contest in games),
        games_since=since,
        stopped=_has_stopped(len(games), len(reached), since),
        **poor._asdict(),
    )


def _has_stopped(played: int, reached: int, since: int) -> bool:
    """Tells whether the move's absence from the latest games is more than chance would give."""
    by_chance = comb(reached - since, played) / comb(reached, played)
    return since >= _LEAST_GAMES_SINCE and by_chance < _MOST_BY_CHANCE
