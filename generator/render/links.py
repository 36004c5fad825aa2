"""Links that work from file:// and under any sub-path.

A link is written with the placeholder `ROOT` for the site's root, and `relative_to` replaces it
once a page is finished. So a player's link is made once, however many pages it appears on.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from urllib.parse import quote

from markupsafe import Markup, escape

from generator.list_report import ListReport, PartReport
from generator.model import addresses
from generator.model.club import Event, Partners, Player
from generator.model.sides import PARTNERS

ROOT = "\0"
"""No text from the club can hold this: readers and settings refuse it."""
_SHORT_NAME = 2
"""A link of so few letters is widened for a finger."""
_PLAYER_LINK = re.compile(f'<a href="{ROOT}players/[^/"]+?\\.html')
_OUTSIDE = re.compile(r"https?://[^\s/]|mailto:.", re.IGNORECASE)


def url(address: str) -> str:
    """Returns the link to an address, which may have a `#fragment`. An outside link is kept."""
    if is_outside(address):
        return address
    return ROOT + quote(address, safe="/#=&")


def relative_to(address: str, html: bytes) -> bytes:
    """Returns the HTML with each `ROOT` replaced by a relative path from the page at `address`."""
    folder, *below = address.split("/")
    if below:
        html = html.replace(f"{ROOT}{folder}/".encode(), b"../" * (len(below) - 1))
    return html.replace(ROOT.encode(), b"../" * len(below))


class Links:
    """Makes and caches the links to players and events. Templates use it as the `link` filter."""

    def __init__(self) -> None:
        self._cache: dict[Player | Event | Partners, Markup] = {}

    def __call__(self, target: Player | Event | Iterable[Player]) -> Markup:
        """Returns the name of a player, partners or an event as HTML, linked if it has a page."""
        key = target if isinstance(target, (Player, Event)) else tuple(target)
        if key not in self._cache:
            self._cache[key] = (
                Markup(PARTNERS.join(map(self, key))) if isinstance(key, tuple) else self._link(key)
            )
        return self._cache[key]

    @staticmethod
    def _link(target: Player | Event) -> Markup:
        if not target.slug:
            return Markup.escape(target.name)
        address = (
            addresses.player(target) if isinstance(target, Player) else addresses.event(target)
        )
        short = " class=short" * (len(target.name) <= _SHORT_NAME)
        return Markup(f'<a href="{escape(url(address))}"{short}>{escape(target.name)}</a>')


class ListLinks:
    """Turns the links that `Links` made to players into links to their pages for one list."""

    def __init__(self, lists: Sequence[ListReport]) -> None:
        self._lists = lists
        self._targets = cache(self._targets_in)

    def __call__(self, html: str, rating_list: object) -> str:
        """Returns the HTML of a page about a list. With no list, or the first, nothing changes."""
        whole = rating_list.whole if isinstance(rating_list, PartReport) else rating_list
        targets = self._targets(whole) if isinstance(whole, ListReport) else {}
        return (
            _PLAYER_LINK.sub(lambda link: targets.get(link[0], link[0]), html) if targets else html
        )

    def _targets_in(self, rating_list: ListReport) -> dict[str, str]:
        moved = {}
        for player in rating_list.ranked if rating_list is not self._lists[0] else ():
            target = page_in_list(player, rating_list, self._lists)
            moved[f'<a href="{url(addresses.player(player))}'] = f'<a href="{url(target)}'
        return moved


def page_in_list(player: Player, rating_list: ListReport, lists: Sequence[ListReport]) -> str:
    """Returns the address of a player's page for a list. Their first list has their main one."""
    whole = rating_list.whole if isinstance(rating_list, PartReport) else rating_list
    first = next(one for one in lists if player in one.ranked)
    return (
        addresses.player(player) if whole is first else addresses.player_in_list(player, whole.name)
    )


def is_outside(target: str) -> bool:
    """Returns whether the target is a link to the web or to an email address."""
    return bool(_OUTSIDE.match(target))
