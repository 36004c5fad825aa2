"""Every file of the site."""

from collections.abc import Iterator

from generator.config.content import Content
from generator.pages import (
    about,
    events,
    frozen,
    home,
    openings,
    own_pages,
    performance,
    players,
    ratings,
    strength,
)
from generator.pages.files import SiteFile
from generator.pages.report import Report

KINDS = (home, ratings, frozen, strength, performance, players, openings, events, about)


def site_files(report: Report, content: Content) -> Iterator[SiteFile]:
    for kind in KINDS:
        yield from kind.files(report)
    yield from own_pages.files(content)


def expected_files(report: Report) -> int:
    """Roughly how many, for a progress bar."""
    places = sum(len(rating_list.ranking) for rating_list in report.lists)
    populations = sum(len(g.populations) for one in report.lists for g in one.groups[:1])
    return 30 + places + populations + 2 * (len(report.club.events) + len(report.opening_games))
