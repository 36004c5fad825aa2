"""What stands at the addresses that a player or an event could have had before.

A slug that only one could have had leads on to them, and one that several could have had offers
each of them.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from generator.club.addresses.claims import MOST_RIVALS
from generator.model import addresses
from generator.model.club import Club, Contest, Event, Player
from generator.model.dates import Date
from generator.render.data_files import json_text
from generator.render.files import Asset, Export, Page, SiteFile

Holder = Player | Event
_ADDRESS = re.compile(r"(?P<folder>(?:data/)?(?:players|openings|events)/)(?P<slug>[^/.]+)(.+)")
# compare.html loads data/players/SLUG.js for each slug in its fragment. These two stand in for it.
_COMPARE_UNDER_NEW_SLUG = (
    "{{const p=hashParams();for(const k of 'ab')if(p.get(k)==={former})p.set(k,{slug});"
    "location.replace(`#${{p}}`)}}\n"
)
_OFFER_CHOICE = "location.replace(`players/${{encodeURIComponent({former})}}.html`)\n"


class Offer(NamedTuple):
    """One of those whom a shared address could mean, with what a reader knows them by."""

    name: str
    address: str
    """Empty for a player who has no page."""
    first_date: Date
    last_date: Date
    games: int


class FormerAddresses:
    """Makes the files for a club's former slugs. It leaves the `taken` addresses to the club."""

    def __init__(self, club: Club, taken: Collection[str]) -> None:
        self._club, self._taken = club, frozenset(taken)
        self._players, self._events = _Holders(club.players), _Holders(club.events)

    def with_copies(self, files: Iterable[SiteFile]) -> Iterator[SiteFile]:
        """Yields the files, and copies of the exports under former slugs: a CSV can't lead on."""
        for file in files:
            copies = self._export_copies(file.address) if isinstance(file, Export) else []
            if copies and isinstance(file, Export):
                rows = list(file.rows)
                yield from (Export(one, file.header, rows) for one in (file.address, *copies))
            else:
                yield file

    def files(self, pages: Iterable[str]) -> Iterator[SiteFile]:
        """Takes the addresses of the site's pages, and yields the files that lead to them."""
        targets: dict[tuple[str, str, str], dict[Holder, str]] = {}
        for address in pages:
            if (match := _ADDRESS.fullmatch(address)) and (owner := self._owner(match)):
                for slug in _former_slugs(owner):
                    targets.setdefault((match[1], slug, match[3]), {})[owner] = address
        yield from (page for page in self._pages(targets) if page.address not in self._taken)
        yield from (one for one in self._scripts_for_comparing() if one.address not in self._taken)

    def _holders(self, folder: str) -> "_Holders":
        return self._events if folder.endswith("events/") else self._players

    def _owner(self, address: re.Match[str]) -> Holder | None:
        return self._holders(address["folder"]).owners.get(address["slug"])

    def _export_copies(self, address: str) -> list[str]:
        match = _ADDRESS.fullmatch(address)
        if not (match and (owner := self._owner(match))):
            return []
        holders = self._holders(match["folder"])
        copies = (
            f"{match[1]}{slug}{match[3]}"
            for slug in _former_slugs(owner)
            if holders.exporting_under(slug) is owner
        )
        return [copy for copy in copies if copy not in self._taken]

    def _pages(self, targets: dict[tuple[str, str, str], dict[Holder, str]]) -> Iterator[Page]:
        choices: dict[tuple[object, ...], str] = {}
        for (folder, slug, rest), pages in sorted(targets.items(), key=lambda item: item[0]):
            address, holders = f"{folder}{slug}{rest}", self._holders(folder).of[slug]
            if crowd := self._holders(folder).crowd_at(slug):
                yield _moved(address, f"{folder}{crowd}{rest}")
            elif len(holders) == 1:
                yield _moved(address, pages[holders[0]], holders[0].name)
            elif (same := choices.setdefault((folder, rest, *holders), address)) != address:
                # Many namesakes share many slugs, and one page that lists them all is enough.
                yield _moved(address, same)
            else:
                offers = [self._offer(holder, pages.get(holder, "")) for holder in holders]
                section = "events" if isinstance(holders[0], Event) else "players"
                yield Page(address, "choice.html", {"offers": offers, "section": section})

    def _scripts_for_comparing(self) -> Iterator[Asset]:
        for former, holders in self._players.of.items():
            if any(holder.slug for holder in holders):
                is_shared = len(holders) > 1 or self._players.crowd_at(former)
                code = _OFFER_CHOICE if is_shared else _COMPARE_UNDER_NEW_SLUG
                code = code.format(former=json_text(former), slug=json_text(holders[0].slug))
                yield Asset(f"data/players/{former}.js", code.encode())

    def _offer(self, holder: Holder, address: str) -> Offer:
        if isinstance(holder, Event):
            games = sum(c.played for section in holder.sections for c in section.contests)
            address = address or addresses.event(holder)
            return Offer(holder.name, address, holder.first_date, holder.last_date, games)
        contests = self._contests.get(holder, [])
        days = [contest.date for contest in contests if contest.date] or [""]
        address = address or (holder.slug and addresses.player(holder))
        return Offer(holder.name, address, min(days), max(days), len(contests))

    @cached_property
    def _contests(self) -> dict[Player, list[Contest]]:
        found: dict[Player, list[Contest]] = {}
        for contest in self._club.contests:
            for player in contest.players:
                if player.former_slugs:
                    found.setdefault(player, []).append(contest)
        return found


class _Holders:
    """Those of a club's players, or of its events, who have former slugs."""

    def __init__(self, everyone: Sequence[Holder]) -> None:
        self.owners = {one.slug: one for one in everyone if one.slug and one.former_slugs}
        """By their present slugs."""
        self.of: dict[str, list[Holder]] = {}
        """Who could have had each former slug."""
        for one in everyone:
            for slug in _former_slugs(one):
                self.of.setdefault(slug, []).append(one)

    def exporting_under(self, slug: str) -> Holder | None:
        """Returns whose exports stand under a former slug: whoever would have had it first."""
        holders = self.of[slug]
        is_clear = len(holders) == 1 or isinstance(holders[0], Event)
        first_come = (holder for holder in holders if holder.former_slugs[0] == slug)
        return next(first_come, holders[0] if is_clear else None)

    def crowd_at(self, slug: str) -> str:
        """Returns the plain slug, if this is a first-come suffix among very many namesakes.

        Any of them could have had it, but they are too many for each to claim every suffix.
        """
        plain, holder = slug.rpartition("-")[0], self.of[slug][0]
        is_first_come = isinstance(holder, Player) and slug == holder.former_slugs[0]
        is_crowd = len(self.of.get(plain, ())) > MOST_RIVALS and plain in holder.former_slugs
        return plain if is_first_come and is_crowd else ""


def _former_slugs(holder: Holder) -> list[str]:
    return [slug for slug in holder.former_slugs if slug != holder.slug]


def _moved(address: str, target: str, name: str = "") -> Page:
    return Page(address, "moved.html", {"target": target, "name": name})
