"""The links at the top of every page."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.config.prose import Prose
from generator.pages import addresses
from generator.pages.report import Report


class NavLink(NamedTuple):
    key: str
    """Pages name it as their `section`. With no title, it is looked up under `nav`."""
    address: str
    title: str = ""


def navigation(report: Report, own_pages: Sequence[Prose]) -> list[NavLink]:
    links = [NavLink("ratings", report.lists[0].address), NavLink("players", addresses.PLAYERS)]
    if report.club.events:
        links.append(NavLink("events", addresses.EVENTS))
    if report.opening_games:
        links.append(NavLink("openings", addresses.CLUB_OPENINGS))
    links.append(NavLink("records", addresses.RECORDS))
    for page in own_pages:
        address = addresses.own_page(page.slug)
        links.append(NavLink(address, address, page.title))
    return [*links, NavLink("about", addresses.ABOUT)]
