"""Each list for another website: as a small page for an iframe, and as JSON."""

from collections.abc import Iterator

from generator.analysis.ratings.ranking import Ranked
from generator.model import addresses
from generator.pages.articles.article import Top
from generator.render.files import Page, SiteFile
from generator.render.links import page_in_list
from generator.report import Report

MOST_ROWS = 100


def files(report: Report) -> Iterator[SiteFile]:
    """Yields each list's embeddable page and its JSON."""
    for rating_list in report.shown_lists:
        top = Top(rating_list, rating_list.active[:MOST_ROWS])
        yield Page(
            addresses.list_embed(rating_list.name), "embed.html", {"top": top, "list": rating_list}
        )
        players = [
            _player_json(row, page_in_list(row.player, rating_list, report.lists))
            for row in rating_list.ranking
        ]
        data = {"list": rating_list, "players": players}
        yield Page(addresses.list_json(rating_list.name), "ratings.json", data)


def _player_json(row: Ranked, page: str) -> dict[str, object]:
    return {
        "rank": row.rank,
        "player": row.player.name,
        "rating": round(row.rating, 2),
        "games": row.games,
        "deviation": row.deviation and round(row.deviation, 2),
        "provisional": row.provisional,
        "inactive": not row.rank,
        "page": page,
    }
