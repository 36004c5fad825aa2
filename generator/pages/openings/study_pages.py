"""The links between a player's pages of openings."""

from generator.model import addresses
from generator.model.club import Player
from generator.pages.openings.endings_by_owner import has_endings
from generator.pages.openings.mistakes_page import has_mistakes_page
from generator.report import Report


def study_pages(report: Report, player: Player) -> list[tuple[str, str]]:
    """Returns the key of each page's label, and its address."""
    pages = [("results", addresses.openings(player))]
    if has_mistakes_page(report, player):
        pages.append(("mistakes", addresses.mistakes(player)))
    pages.append(("tree", addresses.opening_tree(player)))
    if has_endings(report, player):
        pages.append(("endings", addresses.endings(player)))
    return pages
