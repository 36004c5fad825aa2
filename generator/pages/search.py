"""The browser's data for the search and for sorting names, loaded on first use."""

from collections.abc import Iterator

from generator.analysis.ratings.ranking import Ranked
from generator.model import addresses
from generator.model.club import Player
from generator.render.files import Script, SiteFile
from generator.report import Report
from generator.text.names import PARTICLES, SUFFIXES, sort_key

SURNAMES = "data/surnames.js"


def files(report: Report) -> Iterator[SiteFile]:
    """Yields the search index and the rules for finding surnames, as scripts."""
    rows = _first_list_rows(report)
    index = {
        "players": [
            _entry(player.name, player.slug, round(row.rating), int(row.provisional))
            for player, row in rows.items()
        ],
        "aliases": [
            (number, " ".join(player.aliases))
            for number, player in enumerate(rows)
            if player.aliases
        ],
        "events": [
            _entry(event.name, event.slug, event.first_date)
            for event in reversed(report.club.events)
        ],
        "teams": [
            (name, event.name, f"{event.slug}/teams/{team.slug}")
            for is_own in (True, False)
            for event in reversed(report.club.events)
            for name, team in event.teams.items()
            if team.is_own == is_own
        ],
    }
    yield Script(addresses.SEARCH_INDEX, "search", index)
    surnames = {
        "particles": sorted(PARTICLES),
        "suffixes": sorted(SUFFIXES),
        "filed": [
            (player.name, player.filed_as) for player in rows if _has_unguessable_surname(player)
        ],
    }
    yield Script(SURNAMES, "surnames", surnames)


def _first_list_rows(report: Report) -> dict[Player, Ranked]:
    """Maps each player with a page to their row in their first list, in the order search offers."""
    rows: dict[Player, Ranked] = {}
    for rating_list in report.lists:
        for row in rating_list.ranked.values():
            if row.player.slug:
                rows.setdefault(row.player, row)
    return rows


def _entry(name: str, slug: str, *details: object) -> tuple[object, ...]:
    """Returns an index row. Omitting a slug that the name implies nearly halves the index."""
    is_plain = name.isascii() and slug == name.lower().replace(" ", "-")
    return (name, *details) if is_plain else (name, *details, slug)


def _has_unguessable_surname(player: Player) -> bool:
    """Returns whether the files give a surname that the name hides: `Alsina Leal, Daniel`."""
    return player.by_surname[0] != sort_key(player.name)[0]
