"""Every file of the site."""

from collections.abc import Iterator

from generator.config.content import Content
from generator.pages import (
    about,
    club_openings,
    compare,
    events,
    frozen,
    home,
    openings,
    own_pages,
    performance,
    players,
    ratings,
    records,
    replays,
    search,
    strength,
)
from generator.pages.files import SiteFile
from generator.pages.report import Report

KINDS = (
    *(home, records, about, search),
    *(ratings, frozen, strength, performance),
    *(players, compare, events),
    *(openings, club_openings, replays),
)


def site_files(report: Report, content: Content) -> Iterator[SiteFile]:
    for kind in KINDS:
        yield from kind.files(report)
    yield from own_pages.files(content)


def expected_files(report: Report) -> int:
    """Roughly how many, for a progress bar."""
    places = sum(len(rating_list.ranking) for rating_list in report.lists)
    populations = sum(len(g.populations) for one in report.lists for g in one.groups[:1])
    return 30 + places + populations + 2 * (len(report.club.events) + len(report.opening_games))
