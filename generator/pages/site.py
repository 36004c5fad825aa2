"""Lists every file of the site, by phase and shard, and sets up the renderer for them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import cache, cached_property, partial
from itertools import chain
from pathlib import Path

from generator.config.content import Content
from generator.config.own_files import own_path
from generator.config.paths import shown_path
from generator.config.settings import NO_ENGINE
from generator.config.theme import PLAIN, Theme
from generator.model import addresses
from generator.model.problems import InputError, Origin, Problem, Problems
from generator.pages import about, search, sitemap
from generator.pages.articles import feed, safe_html
from generator.pages.articles.article import Article
from generator.pages.articles.own_pages import OwnPages
from generator.pages.event import event_list, event_pages
from generator.pages.event.bracket import bracket_columns
from generator.pages.event.crosstable_cells import CrosstableRows
from generator.pages.event.ladder_trail import ladder_trail
from generator.pages.event.result_rows import ResultRows
from generator.pages.event.sections import mark_of
from generator.pages.former_addresses import FormerAddresses
from generator.pages.games import finishing_order, replay_address
from generator.pages.home import home_page
from generator.pages.honours import roll_page, series_pages
from generator.pages.honours.ordinals_as_text import ordinal
from generator.pages.lists import embeds, frozen, ratings, records, strength
from generator.pages.navigation import NavLink, links_in_view, navigation
from generator.pages.openings import (
    club_openings,
    endings_page,
    mistakes_page,
    player_openings,
    replays,
    tree_pages,
)
from generator.pages.openings.study_pages import study_pages
from generator.pages.performance import performance_pages
from generator.pages.performance.pictures import gap_chart, grade_chart, grade_sparkline
from generator.pages.performance.table_rows import PerformanceRows
from generator.pages.player import compare, player_pages
from generator.pages.player.game_rows import GameRows
from generator.pages.player.rating_chart import RatingChart
from generator.pages.results_as_text import round_title, scoreline, set_scores
from generator.render.files import Asset, Page, Shard, SiteFile
from generator.render.renderer import Renderer
from generator.report import Report


class Phase(Enum):
    """What a kind of page needs first. `RATED` pages are written while the analyses still run."""

    RATED = auto()
    ANALYSED = auto()


# These need the placings of all events, as the players' pages do, so they share their phase.
_WITH_PLACINGS = (event_list, records, roll_page, series_pages)
# A new kind of page is a module with a `files` function, in one of these.
_KINDS = {
    Phase.RATED: (search, compare, ratings, embeds, frozen, about),
    Phase.ANALYSED: (strength, performance_pages, club_openings, endings_page, *_WITH_PLACINGS),
}
# These have a page for each event, player or game, and their `files` takes a shard too.
_SHARDED_KINDS = {
    Phase.RATED: (event_pages,),
    Phase.ANALYSED: (player_pages, player_openings, mistakes_page, tree_pages, replays),
}


class Site:
    """All the files of a club's site, made as they are asked for."""

    def __init__(self, report: Report, content: Content, problems: Problems) -> None:
        """Adds what is wrong with the club's pages, navigation and static files to `problems`."""
        self.report, self.content = report, content
        has_news = any(prose.is_news for prose in content.writings.published)
        self.has_feed = has_news or bool(feed.dated_events(report))
        self._own_roll = addresses.HONOURS in content.static
        self._former = FormerAddresses(report.club, content.static)
        self._own_pages = OwnPages(report, content, self._linkable_addresses(has_news), problems)
        self.navigation = navigation(report, self._own_pages, content.settings_file, problems)
        self._check_static_files(has_news, problems)

    def analyse(self) -> None:
        """Computes what the second phase's pages share, so that processes forked later have it."""
        self.report.analyse()
        player_pages.prepare(self.report)

    def files(self) -> Iterator[SiteFile]:
        """Yields every file but those that depend on which pages there are."""
        for phase in Phase:
            yield from chain(*self.portions(phase, 1))

    def portions(self, phase: Phase, shards: int) -> list[Iterator[SiteFile]]:
        """Divides a phase's files into portions, each of which any process can make."""
        # The large ones come first, so that no process is left with one at the end.
        sharded = (self.sharded_kinds(phase, Shard(number, shards)) for number in range(shards))
        return [*self.whole_kinds(phase), *chain(*sharded)]

    def whole_kinds(self, phase: Phase) -> list[Iterator[SiteFile]]:
        """Returns the files of each kind that isn't sharded, which are made as they are taken."""
        own = (self._renderer.assets(), self._home_and_own_files()) * (phase is Phase.RATED)
        return [*own, *(filter(self._is_free, kind.files(self.report)) for kind in _KINDS[phase])]

    def sharded_kinds(self, phase: Phase, shard: Shard) -> list[Iterator[SiteFile]]:
        """Returns the shard's files of each of the other kinds, likewise."""
        by_kind = (kind.files(self.report, shard) for kind in _SHARDED_KINDS[phase])
        return list(map(self._former.with_copies, by_kind))

    def _is_free(self, file: SiteFile) -> bool:
        """A club may have made a page of honours by hand."""
        return not (self._own_roll and file.address == addresses.HONOURS)

    def signposts(self, pages: Sequence[str]) -> Iterator[SiteFile]:
        """Yields the pages that lead on to these, and sitemaps if the site's address is known."""
        yield from self._former.files(pages)
        if self.report.settings.base_url and not self.report.settings.privacy.noindex:
            yield from sitemap.files(pages)

    def rendered(self, files: Iterable[SiteFile]) -> Iterator[tuple[SiteFile, bytes]]:
        """Yields each file with its bytes. Raises `InputError` at the end if templates failed."""
        failures: dict[str, list[Problem]] = {}
        for file in files:
            template = file.template if isinstance(file, Page) else ""
            if template not in failures:
                try:
                    yield file, self._renderer.render(file)
                except InputError as error:
                    failures[template] = error.problems
        if failures:
            raise InputError(dict.fromkeys(chain(*failures.values())))

    def dry_run(self, problems: Problems) -> None:
        """Renders every file without writing it, to find mistakes in the club's templates."""
        if self.content.theme.overrides:
            with problems.catching():
                for _ in self.rendered(self.files()):
                    pass

    @property
    def expected_files(self) -> int:
        """Roughly how many files the site has, for the progress bar."""
        report = self.report
        memberships = sum(len(rating_list.ranking) for rating_list in report.lists)
        populations = sum(len(g.populations) for one in report.lists for g in one.groups[:1])
        return (
            30
            + memberships
            + populations
            + 2 * len(report.club.events)
            + 3 * len(report.opening_games)
        )

    @cached_property
    def _renderer(self) -> Renderer:
        return new_renderer(
            self.report,
            self.content.theme,
            self.navigation,
            has_feed=self.has_feed,
            own_pages=self._own_pages.by_source,
        )

    def _home_and_own_files(self) -> Iterator[SiteFile]:
        yield from home_page.files(self.report, self._own_pages.news)
        yield from self._own_pages.files({link.address for link in self.navigation})
        if self.has_feed:
            yield feed.feed(self.report, self._own_pages.news)
        yield Page(addresses.NOT_FOUND, "not_found.html", {})
        yield Asset(addresses.NO_JEKYLL, b"")

    def _check_static_files(self, has_news: bool, problems: Problems) -> None:
        """Reports a static file at a main page's address. Only a build notices any other clash."""
        static = {addresses.caseless(address): address for address in self.content.static}
        for address in self._main_addresses(has_news) if static else ():
            if (own := static.get(addresses.caseless(address))) and own != addresses.HONOURS:
                path = own_path(self.content.folder or Path(), "static") / own
                message = f"this file would take the address of the site's own {address}"
                hint = "Rename it. Addresses must differ in more than capitals."
                problems.error("address-clash", Origin(shown_path(path)), message, hint)

    def _main_addresses(self, has_news: bool) -> Iterator[str]:
        """Yields the addresses that are known without any analysis."""
        club = self.report.club
        yield from (addresses.HOME, addresses.PLAYERS, addresses.EVENTS, addresses.RECORDS)
        yield from (addresses.ABOUT, addresses.COMPARE)
        yield from [addresses.NEWS] * has_news + [addresses.FEED] * self.has_feed
        yield from [addresses.HONOURS] * bool(club.events or club.titles)
        yield from map(addresses.series, club.series)
        yield from (one.address for one in self.report.lists)
        yield from (addresses.player(player) for player in club.players if player.slug)
        yield from map(addresses.event, club.events)

    def _linkable_addresses(self, has_news: bool) -> Iterator[str]:
        """Yields the addresses that a link may name, first those that need no analysis."""
        yield from self._main_addresses(has_news)
        if self.report.settings.openings.engine != NO_ENGINE and not self.report.engine_opinion:
            # `check` runs no engine, so it can't know who has mistakes.
            for player in self.report.opening_games:
                yield addresses.mistakes(player)
                yield from (addresses.mistakes_export(player, kind) for kind in ("csv", "pgn"))
        pages = []
        for phase in Phase:
            for kind in (*_SHARDED_KINDS[phase], *_KINDS[phase]):
                for file in self._former.with_copies(kind.files(self.report)):
                    if isinstance(file, Page):
                        pages.append(file.address)
                    yield file.address
        yield from (file.address for file in self._former.files(pages))


def check_templates(report: Report, theme: Theme, problems: Problems) -> None:
    """Compiles the club's templates and adds their mistakes to `problems`. It needs no results."""
    if theme.overrides:
        problems.extend(new_renderer(report, theme).overrides.mistakes())


def new_renderer(
    report: Report,
    theme: Theme = PLAIN,
    links: Sequence[NavLink] = (),
    *,
    has_feed: bool = False,
    own_pages: Mapping[str, Article] | None = None,
) -> Renderer:
    """Returns a renderer that has the rows, pictures and filters of every kind of page."""
    renderer = Renderer(report, theme)
    words = renderer.words
    labels = [link.title or words.text(f"nav.{link.key}") for link in links]
    variables = {
        "navigation": links,
        "links_in_view": links_in_view(labels, words.text("nav.more")),
        "has_feed": has_feed,
        "game_rows": GameRows(words),
        "rating_chart": RatingChart(words),
        "crosstable_rows": CrosstableRows(words),
        "result_rows": ResultRows(words),
        "bracket_columns": bracket_columns,
        "ladder_trail": ladder_trail,
        "study_pages": partial(study_pages, report),
        "own_pages": own_pages or {},
        "performance_rows": PerformanceRows(words),
        "grade_chart": grade_chart,
        "grade_sparkline": grade_sparkline,
        "gap_chart": gap_chart,
    }
    renderer.extend(
        variables,
        {
            "replay_address": replay_address,
            "finishing_order": finishing_order,
            "mark_of": mark_of,
            "scoreline": partial(scoreline, words),
            "set_scores": partial(set_scores, words),
            "round_title": partial(round_title, words),
            "ordinal": partial(ordinal, words),
            "markdown": safe_html.to_html,
            "summary": cache(safe_html.summary),
        },
    )
    return renderer
