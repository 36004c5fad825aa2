"""Every file of the site."""

from collections.abc import Iterator

from generator.config.content import Content
from generator.model.problems import Problems
from generator.pages import (
    about,
    addresses,
    club_openings,
    compare,
    embeds,
    events,
    feed,
    frozen,
    home,
    openings,
    performance,
    players,
    ratings,
    records,
    replays,
    search,
    sitemap,
    strength,
)
from generator.pages.files import Asset, Page, SiteFile
from generator.pages.navigation import navigation
from generator.pages.own_pages import OwnPages
from generator.pages.report import Report

KINDS = (
    *(records, about, search),
    *(ratings, embeds, frozen, strength, performance),
    *(players, compare, events),
    *(openings, club_openings, replays),
)


class Site:
    """Making one checks the club's own links. The rest is worked out as `files` goes."""

    def __init__(self, report: Report, content: Content, problems: Problems) -> None:
        self.report, self.content = report, content
        has_news = any(prose.is_news for prose in content.writings.published)
        self.has_feed = has_news or bool(feed.dated_events(report))
        self._own = OwnPages(report, content, self._linkable(has_news), problems)
        self.navigation = navigation(report, self._own, content.settings_file, problems)

    def files(self) -> Iterator[SiteFile]:
        listed = []
        for file in self._mapped_files():
            if isinstance(file, Page) and sitemap.is_listed(file):
                listed.append(file.address)
            yield file
        # A sitemap's addresses must be whole.
        if self.report.settings.base_url and not self.report.settings.privacy.noindex:
            yield from sitemap.files(listed)

    @property
    def expected_files(self) -> int:
        """Roughly how many, for a progress bar."""
        report = self.report
        places = sum(len(rating_list.ranking) for rating_list in report.lists)
        populations = sum(len(g.populations) for one in report.lists for g in one.groups[:1])
        return 30 + places + populations + 2 * (len(report.club.events) + len(report.opening_games))

    def _mapped_files(self) -> Iterator[SiteFile]:
        yield from home.files(self.report, self._own.news)
        for kind in KINDS:
            yield from kind.files(self.report)
        yield from self._own.files({link.address for link in self.navigation})
        if self.has_feed:
            yield feed.feed(self.report, self._own.news)
        yield Page(addresses.NOT_FOUND, "not_found.html", {})
        yield Asset(addresses.NO_JEKYLL, b"")

    def _linkable(self, has_news: bool) -> Iterator[str]:
        """The addresses that a link may name, those that need no analysis first."""
        club = self.report.club
        yield from (addresses.HOME, addresses.PLAYERS, addresses.EVENTS, addresses.RECORDS)
        yield from (addresses.ABOUT, addresses.COMPARE)
        yield from [addresses.NEWS] * has_news + [addresses.FEED] * self.has_feed
        yield from (one.address for one in self.report.lists)
        yield from (addresses.player(player) for player in club.players if player.slug)
        yield from map(addresses.event, club.events)
        for kind in KINDS:
            yield from (file.address for file in kind.files(self.report))
