"""The home page: each list's leaders, the month's highlights, the latest news and events."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple, TypeVar

from generator.analysis.events.standings import Placing
from generator.analysis.ratings.ranking import RECENT_DAYS, RECENT_GAMES, Ranked
from generator.list_report import ListReport
from generator.model import addresses
from generator.model.club import Contest, Event, Player
from generator.model.honours import Honour
from generator.pages.articles.article import Article
from generator.pages.event.event_list import ListedEvent, listed
from generator.pages.home.highlights import highlights
from generator.pages.honours.series_pages import series_leads
from generator.pages.league.own_teams import OwnTeam, own_teams
from generator.pages.openings.endings_by_owner import endings_of
from generator.pages.player.competing import Fixture, fixtures
from generator.pages.player.server_ratings import ServerRating, server_ratings
from generator.render.files import Page, SiteFile
from generator.render.links import page_in_list
from generator.report import Report

MAIN_LEADERS = 10
LEADERS = 5
LEADERS_OF_MANY_LISTS = 3
MANY_LISTS = 4
TREND_GAMES = 30
SMALLEST_TREND_SPAN = 40
"""The least height of a trend's scale in rating points, so that a steady rating looks steady."""
RESULTS = 4
NEWS = 3
EVENTS = 6
SECTIONS = 3
RUNNING = 12
FIXTURES = 2

Placed = TypeVar("Placed", Placing, Honour)


class Trend(NamedTuple):
    """A rating before the last few games, and after each."""

    ratings: Sequence[float]

    @property
    def heights(self) -> list[int]:
        """The trend as y coordinates, measured from the top of a box that is 100 high."""
        low, high = min(self.ratings), max(self.ratings)
        middle, scale = (low + high) / 2, 100 / max(high - low, SMALLEST_TREND_SPAN)
        return [round(50 + (middle - rating) * scale) for rating in self.ratings]


class Leader(NamedTuple):
    """A row of a leaderboard."""

    ranked: Ranked
    trend: Trend


class Leaderboard(NamedTuple):
    """The top of one list, or on a personal site the owner's rating in it."""

    leaders: list[Leader]
    list: ListReport
    address: str
    """The list's page, or the owner's page in that list."""


class RunningEvent(NamedTuple):
    """An event in progress, with its next games."""

    row: ListedEvent
    fixtures: list[Fixture]
    teams: list[OwnTeam]


class ServerCard(NamedTuple):
    """An owner's rating on a server, on a personal site."""

    rating: ServerRating
    trend: Trend
    address: str


def files(report: Report, news: Sequence[Article]) -> Iterator[SiteFile]:
    """Yields the home page. `news` has the latest item first."""
    members = [player for player in report.club.players if player.slug]
    owner = report.owner
    events = sorted(report.club.events, key=lambda event: event.last_date)[::-1]
    running = [event for event in events if event.running][:RUNNING]
    over = [event for event in events if not event.running][:EVENTS]
    series = series_leads(report, only_running=True)
    data = {
        "latest": [] if owner else _latest_results(report),
        "server_cards": _server_cards(report, owner) if owner else [],
        "has_openings": owner and owner in report.opening_games,
        "endings": owner and endings_of(report, owner),
        "players": sum(not player.left for player in members),
        "games": len(report.club.contests),
        "event_count": len(events),
        "boards": _boards(report, owner),
        "highlights": highlights(report),
        "recent_days": RECENT_DAYS,
        "recent_games": RECENT_GAMES,
        "trend_games": TREND_GAMES,
        "news": news[:NEWS],
        "events": [latest_event(report, event) for event in over],
        "running": [
            RunningEvent(
                latest_event(report, event), fixtures(event)[:FIXTURES], own_teams(report, event)
            )
            for event in running
        ],
        "running_series": [lead._replace(first=_with_pages(lead.first)) for lead in series],
    }
    yield Page(addresses.HOME, "home.html", data)


def _boards(report: Report, owner: Player | None) -> list[Leaderboard]:
    boards: list[Leaderboard] = []
    lists = report.lists if owner else report.shown_lists
    later_leaders = LEADERS if len(lists) <= MANY_LISTS else LEADERS_OF_MANY_LISTS
    for rating_list in lists:
        rows = (
            rating_list.ranking
            if owner
            else rating_list.active[: later_leaders if boards else MAIN_LEADERS]
        )
        address = page_in_list(owner, rating_list, lists) if owner and rows else rating_list.address
        if rows:
            boards.append(
                Leaderboard([_leader(rating_list, row) for row in rows], rating_list, address)
            )
    return boards


def _server_cards(report: Report, owner: Player) -> list[ServerCard]:
    """Each leads to the owner's page for the list of that speed, if there is one."""
    lists = [one for one in report.lists if owner in one.ranked]
    cards = []
    for rating in server_ratings(lists[0].histories[owner]):
        own = next(
            (
                one
                for one in lists
                if one.settings.speed == [rating.speed] or one.name == rating.speed
            ),
            lists[0],
        )
        trend = Trend(rating.course[-TREND_GAMES - 1 :])
        cards.append(ServerCard(rating, trend, page_in_list(owner, own, report.lists)))
    return cards


def _latest_results(report: Report) -> list[Contest]:
    """Returns the last few dated games among members, the latest first."""
    contests = (
        contest
        for contest in reversed(report.club.contests)
        if contest.date and all(player.slug for player in contest.players)
    )
    return list(islice(contests, RESULTS))


def _leader(rating_list: ListReport, row: Ranked) -> Leader:
    table, rows = rating_list.ratings, rating_list.histories[row.player].rows
    before, after = (column[rows][-TREND_GAMES:].tolist() for column in (table.before, table.after))
    return Leader(row, Trend([before[0], *after]))


def latest_event(report: Report, event: Event) -> ListedEvent:
    """Returns an event as the home page and the feed sum it up, where only members are named."""
    row = listed(report, event)
    leads = [lead._replace(first=_with_pages(lead.first)) for lead in row.leads]
    return row._replace(leads=[lead for lead in leads if lead.first][:SECTIONS])


def _with_pages(first: list[Placed]) -> list[Placed]:
    return [one for one in first if all(player.slug for player in one.players)]
