"""Adds up what each event did to its players' ratings in one list."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.analysis.events.tiebreaks import performance_rating
from generator.analysis.ratings.history import History, Step
from generator.model.club import Event, Player


class Showing(NamedTuple):
    """How a player did in a section, by the club's ratings."""

    change: float
    performance: int


SectionSteps = dict[tuple[Event, str], dict[Player, list[Step]]]


def steps_by_section(histories: Mapping[Player, History]) -> SectionSteps:
    """Returns each player's steps in each section, which is known by its event and its name."""
    found: SectionSteps = {}
    for player, history in histories.items():
        event, section = None, ""
        own: list[Step] = []
        for step in history.steps:
            contest = step.contest
            if contest.event:
                if contest.event is not event or contest.section != section:
                    event, section = contest.event, contest.section
                    own = found.setdefault((event, section), {}).setdefault(player, [])
                own.append(step)
    return found


def showing(steps: list[Step]) -> Showing:
    """Returns the sum of the steps' changes, and the performance in their games."""
    change = ratings = points = 0.0
    for step in steps:
        all_sides = step.side_ratings
        change += step.change
        ratings += (sum(all_sides) - all_sides[step.side]) / (len(all_sides) - 1)
        points += step.contest.sides[step.side].points
    return Showing(change, performance_rating(len(steps), ratings, points))
