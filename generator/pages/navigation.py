"""The links at the top of every page."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from generator.config.settings import NavigationEntry
from generator.config.settings_file import SettingsFile
from generator.model import addresses
from generator.model.problems import Problems
from generator.pages.articles.own_pages import OwnPages
from generator.pages.articles.references import BrokenLinkError
from generator.pages.honours.roll_page import has_honours
from generator.report import Report
from generator.text.suggestions import nearest

# Widths in pixels, on a 375 px screen in the widest usual font. A wrong guess only wraps the row.
_ROW_WIDTH, _LETTER_WIDTH, _GAP_WIDTH = 343, 7.7, 16


class NavLink(NamedTuple):
    """One link in the navigation."""

    key: str
    """The `section` of the pages that mark it as current, and its catalogue key under `nav`."""
    address: str
    title: str = ""
    """If empty, the catalogue's word is shown."""


def navigation(
    report: Report, own_pages: OwnPages, settings_file: SettingsFile, problems: Problems
) -> list[NavLink]:
    """Returns the links that club.toml chooses, or the standard ones. A broken one is a warning."""
    standard = _standard_links(report, own_pages)
    if not report.settings.navigation:
        return [link for links in standard.values() for link in links]
    chosen: list[NavLink] = []
    for index, entry in enumerate(report.settings.navigation):
        if entry.link in standard:
            chosen += [one._replace(title=entry.title or one.title) for one in standard[entry.link]]
            continue
        try:
            chosen.append(_custom_link(entry, own_pages))
        except BrokenLinkError as broken:
            hint = (
                nearest(entry.link, standard) if re.fullmatch(r"\w+", entry.link) else broken.hint
            )
            key, message = ("navigation", index), f"in `navigation`, {broken.message}"
            problems.append(settings_file.problem(key, message, hint, "warning"))
    return chosen


def _standard_links(report: Report, own_pages: OwnPages) -> dict[str, list[NavLink]]:
    """Returns the links for each keyword of `navigation`, in order; none if the site lacks it."""

    def part(key: str, address: str, *, exists: object = True) -> dict[str, list[NavLink]]:
        return {key: [NavLink(key, address)] if exists else []}

    owner = report.owner
    # A competition's rules are on its own page.
    rules = {own_pages.by_source.get(event.terms.page) for event in report.club.events}
    pages = [page for page in own_pages.pages if page not in rules]
    return {
        **part("ratings", addresses.player(owner) if owner else report.lists[0].address),
        **part("players", addresses.PLAYERS, exists=not owner),
        **part("events", addresses.EVENTS, exists=report.club.events),
        **part("news", addresses.NEWS, exists=own_pages.news),
        **part(
            "openings",
            addresses.openings(owner) if owner else addresses.CLUB_OPENINGS,
            exists=report.opening_games,
        ),
        **part("honours", addresses.HONOURS, exists=has_honours(report)),
        **part("records", addresses.RECORDS),
        "pages": [NavLink(page.address, page.address, page.title) for page in pages],
        **part("about", addresses.ABOUT),
    }


def _custom_link(entry: NavigationEntry, own_pages: OwnPages) -> NavLink:
    """Returns the link to a file or an address. Raises `BrokenLinkError` if broken or untitled."""
    address = own_pages.places.resolve(entry.link)
    titles = (one.title for one in own_pages.pages + own_pages.news if one.address == address)
    if title := entry.title or next(titles, ""):
        return NavLink(address, address, title)
    hint = f'Write it as {{ title = "…", link = "{entry.link}" }}.'
    raise BrokenLinkError(f"the link to {entry.link} needs a title", hint)


def links_in_view(labels: Sequence[str], more: str) -> int:
    """Returns how many links fit in a row on a phone: all, or those beside the `more` button."""
    if _width(labels) <= _ROW_WIDTH:
        return len(labels)
    button, counts = f"{more} v", range(len(labels), 0, -1)
    return next((n for n in counts if _width([*labels[:n], button]) <= _ROW_WIDTH), 1)


def _width(labels: Sequence[str]) -> float:
    return _LETTER_WIDTH * sum(map(len, labels)) + _GAP_WIDTH * (len(labels) - 1)
