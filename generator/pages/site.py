"""Every file of the site."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import chain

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
from generator.pages.files import WHOLE, Asset, Page, Share, SiteFile
from generator.pages.navigation import navigation
from generator.pages.opening_book import book_of
from generator.pages.own_pages import OwnPages
from generator.pages.report import Report


class Wave(Enum):
    """What a kind of page waits for. The first can be written while the second is computed."""

    RATED = auto()
    ANALYSED = auto()


# A new kind of page is a module with a `files` function, in one of these.
_RATED_KINDS = (events, records, ratings, about, search, embeds, frozen, compare)
_ANALYSED_KINDS = (strength, performance, club_openings)
_KINDS_IN_SHARES = (players, openings, replays)


class Site:
    """Making one checks the club's own links. The rest is worked out as `files` goes."""

    def __init__(self, report: Report, content: Content, problems: Problems) -> None:
        self.report, self.content = report, content
        has_news = any(prose.is_news for prose in content.writings.published)
        self.has_feed = has_news or bool(feed.dated_events(report))
        self._own = OwnPages(report, content, self._linkable(has_news), problems)
        self.navigation = navigation(report, self._own, content.settings_file, problems)

    def __reduce__(self) -> tuple[type["Site"], tuple[Report, Content, Problems]]:
        """For another process, which is quicker to compute the analyses than to be sent them."""
        return Site, (Report(self.report.club, self.report.settings), self.content, Problems())

    def analyse(self) -> None:
        """Compute now what the second wave's shares have in common."""
        for rating_list in self.report.lists:
            _, _ = rating_list.strengths, rating_list.groups
        if self.report.opening_games:
            book = book_of(self.report)
            _, _ = book.families, book.tree.states

    def files(self) -> Iterator[SiteFile]:
        """All but the sitemaps."""
        for wave in Wave:
            yield from self.part(wave, WHOLE)

    def part(self, wave: Wave, share: Share) -> Iterator[SiteFile]:
        report = self.report
        if wave is Wave.RATED:
            makers = [kind.files(report) for kind in _RATED_KINDS] + [self._front_files()]
            yield from chain(*share.of(makers))
            return
        for kind in share.of(_ANALYSED_KINDS):
            yield from kind.files(report)
        for kind in _KINDS_IN_SHARES:
            yield from kind.files(report, share)

    def sitemaps(self, pages: Sequence[str]) -> Iterator[SiteFile]:
        # A sitemap's addresses must be whole.
        if self.report.settings.base_url and not self.report.settings.privacy.noindex:
            yield from sitemap.files(pages)

    @property
    def expected_files(self) -> int:
        """Roughly how many, for a progress bar."""
        report = self.report
        places = sum(len(rating_list.ranking) for rating_list in report.lists)
        populations = sum(len(g.populations) for one in report.lists for g in one.groups[:1])
        return 30 + places + populations + 2 * (len(report.club.events) + len(report.opening_games))

    def _front_files(self) -> Iterator[SiteFile]:
        yield from home.files(self.report, self._own.news)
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
        for kind in (*_RATED_KINDS, *_ANALYSED_KINDS, *_KINDS_IN_SHARES):
            yield from (file.address for file in kind.files(self.report))
