"""The tabs of a player's pages: one for each list that they are in, and their openings."""

from typing import NamedTuple

from generator.analysis.ratings.ranking import Ranked
from generator.list_report import ListReport
from generator.model import addresses
from generator.model.club import Player
from generator.render.links import page_in_list
from generator.report import Report


class Membership(NamedTuple):
    """A player's row in one list, and the address of their page for that list."""

    list: ListReport
    ranked: Ranked
    address: str


class Views(NamedTuple):
    """The pages that a player's tabs lead to."""

    memberships: list[Membership]
    openings: str
    """The address of their openings page, or empty."""


def player_views(report: Report, player: Player) -> Views:
    """Returns a player's tabs. Their first list's page is at the player's main address."""
    found = [
        Membership(one, one.ranked[player], page_in_list(player, one, report.lists))
        for one in report.lists
        if player in one.ranked
    ]
    return Views(found, addresses.openings(player) if player in report.opening_games else "")
