"""Each event's pages and exports."""

from collections.abc import Iterator

from generator.model import addresses
from generator.model.club import Event
from generator.model.results import GAME_OUTCOMES
from generator.pages.event.exports import SUMMARY_DOWNLOAD, standings_export, summary_export
from generator.pages.event.leads import leads
from generator.pages.event.pagination import MOST_TO_PLAY, paginate
from generator.pages.event.sections import in_source_order, section_view
from generator.pages.league.own_teams import own_teams
from generator.pages.league.team_pages import team_files
from generator.render.files import WHOLE, Page, Shard, SiteFile
from generator.report import Report


def files(report: Report, shard: Shard = WHOLE) -> Iterator[SiteFile]:
    """Yields the pages and exports of the shard's events."""
    for event in shard.of(report.club.events[::-1], lambda event: event.slug):
        yield from _event_files(report, event)


def _event_files(report: Report, event: Event) -> Iterator[SiteFile]:
    sections = [report.standings(event, section) for section in event.sections]
    outcomes = [contest.outcome for section in event.sections for contest in section.contests]
    summary, final = summary_export(event, sections), standings_export(event, sections)
    views = [section_view(one, number, event, report) for number, one in enumerate(sections, 1)]
    # What decides the event comes before the pools that led to it.
    views.sort(key=lambda view: view.section.is_pool)
    data = {
        "event": event,
        "players": len(event.players),
        "games": sum(map(outcomes.count, GAME_OUTCOMES)),
        "settings": report.settings.events,
        "leads": leads(report, event),
        "own_teams": own_teams(report, event),
        "list": next(filter(None, map(report.list_of, event.sections)), None),
        "most_to_play": MOST_TO_PLAY,
        "standings_export": final.address,
        "summary_export": summary.address,
        "summary_download": SUMMARY_DOWNLOAD if report.is_chess else f"{event.slug}-players.csv",
    }
    orders = {addresses.event(event): views}
    if any(view.source_order for view in views):
        charts = [in_source_order(view) for view in views if view.section.entries]
        orders[addresses.event_in_source_order(event)] = charts
    for address, own in orders.items():
        for table_page in paginate(event, own, address):
            of_page = {"table_page": table_page, "event_page": table_page.rows[0]}
            yield Page(table_page.address, "event.html", data | of_page | {"by_rank": own is views})
    yield from team_files(report, event, [view.league for view in views if view.league])
    yield summary
    yield final
