"""The roll of honour, and its export."""

from collections.abc import Iterator, Sequence
from operator import attrgetter

from generator.model import addresses
from generator.model.club import Section
from generator.model.honours import Title
from generator.model.sides import side_name
from generator.pages.honours.folding import Fold, by_season, folded
from generator.render.files import Export, Page, SiteFile, paged
from generator.report import Report

TITLES_PER_PAGE = 300
COLUMNS = ("season", "event", "section", "place", "player")


def has_honours(report: Report) -> bool:
    """Returns whether anything has been won, as far as that shows without any standings."""
    return any(title.honours or _is_decided(title.section) for title in report.club.titles)


def _is_decided(section: Section | None) -> bool:
    """An online export has only its owner's games, which decide nothing."""
    if not (section and section.finished):
        return False
    return not any(player.guest for contest in section.contests for player in contest.players)


def files(report: Report) -> Iterator[SiteFile]:
    """Yields the pages of the roll, the latest season first, and its export."""
    seasons = _seasons(report, sorted(report.roll, key=_precedence)).values()
    titles = [title for folds in seasons for fold in folds for title in fold.items]
    if report.club.events or titles:
        for page in paged(titles, addresses.HONOURS, TITLES_PER_PAGE):
            data = {"table_page": page, "seasons": _seasons(report, page.rows)}
            yield Page(page.address, "honours.html", data)
        yield Export(addresses.HONOURS_EXPORT, COLUMNS, _rows(titles))


def _precedence(title: Title) -> tuple[bool, int, bool]:
    """A season has what honours.csv states, in its order, then its series, then its events."""
    return not title.line, title.line, not title.series


def _seasons(report: Report, titles: Sequence[Title]) -> dict[str, list[Fold[Title]]]:
    seasons = by_season(titles, report.club.seasons, attrgetter("season"))
    return {season: folded(own, attrgetter("event")) for season, own in seasons.items()}


def _rows(titles: list[Title]) -> Iterator[Sequence[object]]:
    for title in titles:
        event = title.event.name if title.event else title.name
        section = title.section.name if title.section else title.section_name
        for honour in title.honours:
            yield (
                title.season,
                event,
                section,
                honour.place,
                honour.team or side_name(honour.players),
            )
