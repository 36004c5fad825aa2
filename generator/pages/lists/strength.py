"""The pages and the CSV of a list's estimated strengths, with their intervals."""

from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from generator.analysis.strength import Estimate, WeakLink
from generator.analysis.strength.clear_leads import CLEAR, ClearLead, clear_leads
from generator.list_report import ListReport
from generator.model import addresses
from generator.model.club import Player
from generator.model.dates import Date, day_number
from generator.render.files import Export, Page, SiteFile, fixed, paged
from generator.render.ticks import round_ticks
from generator.report import Report

INTERVAL = 1.96
"""The half-width of a 95% interval, in standard errors."""
ROWS_PER_PAGE = 250
MOST_NAMED = 4
"""How many players are named on each side of a weak link between groups."""
WEAKER_NAMED_PER_PAGE = 4_000
"""The rows of a page share these. A list of up to 63 players has room to name everyone."""
LONG_AWAY = 365
"""After so many days without a game a player is marked, even where nobody counts as inactive."""
WIDEST_MARGIN = 1.5
"""The scale has room for margins of up to so many times the median."""
LABEL_ROOM = 5
"""How near the end of the scale a label fits, in percent."""


class StrengthRow(NamedTuple):
    """A player's row in the table of strengths."""

    player: Player
    estimate: Estimate
    margin: float
    lead: ClearLead
    inactive: bool
    away_since: Date
    """The date of their last game if they are inactive or have long been away; else empty."""


class StrengthScale(NamedTuple):
    """The range of strengths over which all of a list's bars are drawn."""

    low: float
    high: float

    def at(self, strength: float) -> float:
        """Returns a strength's position in percent."""
        return round(100 * (strength - self.low) / (self.high - self.low), 1)

    @property
    def ticks(self) -> list[tuple[float, float]]:
        """The position and the value of each label on the axis."""
        ticks = [(self.at(value), value) for value in round_ticks(self.low, self.high, most=7)]
        return [tick for tick in ticks if LABEL_ROOM <= tick[0] <= 100 - LABEL_ROOM]


def files(report: Report) -> Iterator[SiteFile]:
    """Yields each list's pages of strengths and their CSV."""
    for rating_list in report.lists:
        if "strength" not in rating_list.tabs:
            continue
        rows = _rows(rating_list)
        scale = _scale(rows)
        export = Export(
            addresses.list_export(rating_list.name, "strength"),
            ("player", "strength", "error", "group"),
            (
                (player.name, fixed(strength, 2), fixed(error, 2), group)
                for player, (strength, error, group), *_ in rows
            ),
        )
        for table_page in paged(rows, rating_list.tabs["strength"], ROWS_PER_PAGE):
            data = {
                "list": rating_list,
                "table_page": table_page,
                "scale": scale,
                "clear": CLEAR,
                "has_absent": any(row.inactive or row.away_since for row in rows),
                "strongest": rows[0] if rows else None,
                "has_groups": bool(rows) and rows[0].estimate.group != rows[-1].estimate.group,
                "weak_links": _weak_links(rating_list) if table_page.number == 1 else [],
                "most_named": MOST_NAMED,
                "export": export.address,
            }
            yield Page(table_page.address, "strength.html", data)
        yield export


def _is_listed(player: Player) -> bool:
    """Whether the page lists them. Hidden players, visitors and leavers only inform the fit."""
    return bool(player.slug) and not player.left


def _weak_links(rating_list: ListReport) -> list[WeakLink]:
    """Returns the weak links that part listed players, with nobody else named in them."""
    links = []
    for link in rating_list.strengths.weak_links:
        one, other = tuple(filter(_is_listed, link.one)), tuple(filter(_is_listed, link.other))
        if one and other:
            pairings = [pair for pair in link.pairings if all(map(_is_listed, pair))]
            links.append(WeakLink(one, other, link.games, pairings))
    return links


def _rows(rating_list: ListReport) -> list[StrengthRow]:
    strengths = rating_list.strengths
    listed = sorted(
        ((player, estimate) for player, estimate in strengths.of.items() if _is_listed(player)),
        key=lambda item: (item[1].group, -round(item[1].strength, 6), item[0].by_surname),
    )
    most_named = WEAKER_NAMED_PER_PAGE // min(len(listed) or 1, ROWS_PER_PAGE)
    leads = clear_leads(strengths, [player for player, _ in listed], most_named)
    return [
        StrengthRow(
            player,
            estimate,
            INTERVAL * estimate.error,
            leads[player],
            *_absence(rating_list, player),
        )
        for player, estimate in listed
    ]


def _absence(rating_list: ListReport, player: Player) -> tuple[bool, Date]:
    """Returns whether the player is inactive, and the date of their last game if it is to show."""
    ranked = rating_list.ranked.get(player)
    if ranked is None:
        return False, ""
    inactive, last = ranked.rank is None, ranked.last_played
    long_away = last and day_number(rating_list.latest) - day_number(last) > LONG_AWAY
    return inactive, last if inactive or long_away else ""


def _scale(rows: list[StrengthRow]) -> StrengthScale:
    """Returns a scale with room for every strength and a usual margin.

    The widest intervals run off its ends, as they would otherwise squeeze all the others.
    """
    if not rows:
        return StrengthScale(0, 1)
    widest = WIDEST_MARGIN * median(row.margin for row in rows)
    bars = [(row.estimate.strength, min(row.margin, widest)) for row in rows]
    low = min(strength - margin for strength, margin in bars)
    high = max(strength + margin for strength, margin in bars)
    # A bar's round end needs a little room.
    room = max((high - low) / 100, 1)
    return StrengthScale(low - room, high + room)
