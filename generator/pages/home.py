"""The first page: leaders, movers and the latest events."""

from collections.abc import Iterator

from generator.analysis.ranking import Ranked
from generator.pages import addresses
from generator.pages.events import event_row
from generator.pages.files import Page, SiteFile
from generator.pages.report import ListReport, Report

LEADERS = 10
MOVERS = 5
EVENTS = 5


def files(report: Report) -> Iterator[SiteFile]:
    data = {
        "boards": [(one, one.active[:LEADERS], _movers(one)) for one in report.lists],
        "events": [event_row(event) for event in report.club.events[: -EVENTS - 1 : -1]],
        "players": sum(bool(player.slug) for player in report.club.players),
        "games": len(report.club.contests),
    }
    yield Page(addresses.HOME, "home.html", data)


def _movers(rating_list: ListReport) -> list[tuple[Ranked, float]]:
    changes = ((row, rating_list.recent[row.player] or 0) for row in rating_list.active)
    return sorted((move for move in changes if move[1] >= 0.5), key=lambda move: -move[1])[:MOVERS]
