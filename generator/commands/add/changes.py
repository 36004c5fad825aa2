"""Works out what one contest does to the ratings."""

from dataclasses import replace
from typing import NamedTuple

from generator.analysis.contest_table import ContestTable
from generator.list_report import ListReport
from generator.model.club import Contest, Player
from generator.report import Report

_NOTICEABLE = 0.05


class Change(NamedTuple):
    """A player's rating without the contest, and with it."""

    player: Player
    before: float
    after: float


class ListChanges(NamedTuple):
    """The rating changes in one list."""

    title: str
    changes: list[Change]
    """Those of the contest's own players."""
    others: int
    """How many more ratings move, as they do when later games are rated anew."""


def rating_changes(contest: Contest, report: Report) -> list[ListChanges]:
    """Returns today's ratings without the contest and with it, in each list that counts it."""
    return [
        _changes(contest, one)
        for one in report.lists
        if contest.played and one.name in contest.lists
    ]


def _changes(contest: Contest, rating_list: ListReport) -> ListChanges:
    rest = ContestTable(other for other in rating_list.contests if other is not contest)
    without = replace(rating_list, contests=rest).histories if rest else {}
    everyone = {
        player: Change(player, without[player].rating if player in without else h.start, h.rating)
        for player, h in rating_list.histories.items()
    }
    own = [everyone.pop(player) for player in contest.players]
    others = sum(abs(other.after - other.before) >= _NOTICEABLE for other in everyone.values())
    return ListChanges(rating_list.settings.title or rating_list.name, own, others)
