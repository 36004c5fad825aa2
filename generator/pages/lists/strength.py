"""The pages and the CSV of a list's estimated strengths, with their intervals."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from generator.analysis.strength import Estimate, WeakLink
from generator.list_report import ListReport
from generator.model import addresses
from generator.model.club import Player
from generator.render.files import Export, Page, SiteFile, fixed, paged
from generator.report import Report

INTERVAL = 1.96
"""The half-width of a 95% interval, in standard errors."""
ROWS_PER_PAGE = 250
MOST_NAMED = 4
"""How many players are named on each side of a weak link between groups."""


class StrengthRow(NamedTuple):
    """A player's row in the table of strengths."""

    player: Player
    estimate: Estimate
    margin: float
    ahead: float | None
    """The probability of being truly stronger than the next player in the group."""
    bar: tuple[float, float, float]
    """The interval's ends and middle, as percentages of the whole list's range."""


def files(report: Report) -> Iterator[SiteFile]:
    """Yields each list's pages of strengths and their CSV."""
    for rating_list in report.lists:
        if "strength" not in rating_list.tabs:
            continue
        rows = _rows(rating_list)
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
    low = min((e.strength - INTERVAL * e.error for _, e in listed), default=0)
    high = max((e.strength + INTERVAL * e.error for _, e in listed), default=0)

    def percent(strength: float) -> float:
        return round(100 * (strength - low) / (high - low or 1), 1)

    rows = []
    for (player, estimate), following in zip_longest(listed, listed[1:]):
        strength, margin = estimate.strength, INTERVAL * estimate.error
        ahead = strengths.chance_stronger(player, following[0]) if following else None
        bar = percent(strength - margin), percent(strength + margin), percent(strength)
        rows.append(StrengthRow(player, estimate, margin, ahead, bar))
    return rows
