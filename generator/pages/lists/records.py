"""The page of each list's records."""

from collections.abc import Iterator

from generator.analysis.players.list_records import Winners, list_records
from generator.model import addresses
from generator.model.club import Section
from generator.model.honours import Title
from generator.render.files import Page, SiteFile
from generator.report import Report


def files(report: Report) -> Iterator[SiteFile]:
    """Yields a page of records for each list. The first list's is the site's Records page."""
    pages = {
        rating_list: addresses.list_page(rating_list.name, "records")
        for rating_list in report.lists
    }
    pages[report.lists[0]] = addresses.RECORDS
    winners = _winners_by_list(report)
    for rating_list, address in pages.items():
        records = list_records(
            rating_list.contests,
            rating_list.ratings,
            rating_list.rules,
            winners.get(rating_list.name, ()),
        )
        yield Page(
            address, "records.html", {"list": rating_list, "pages": pages, "records": records}
        )


def _winners_by_list(report: Report) -> dict[str, list[Winners]]:
    """Returns the winners of each title on the roll, for each list that the title counts in."""
    found: dict[str, list[Winners]] = {}
    for title in report.roll:
        winners = [player for honour in title.winners for player in honour.players]
        rated_in = {
            game.lists for part in _sections(title) for game in part.contests if game.played
        }
        for one in report.lists if rated_in else report.lists[:1]:
            if all(one.name in names for names in rated_in):
                listed = [player for player in winners if player.slug and player in one.histories]
                found.setdefault(one.name, []).append(listed)
    return found


def _sections(title: Title) -> list[Section]:
    if title.section:
        return [title.section]
    events = title.series.events if title.series else filter(None, [title.event])
    return [section for event in events for section in event.sections]
