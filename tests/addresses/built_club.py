"""Builds a club, and follows its addresses as a reader would."""

import posixpath
import re
from collections import Counter
from urllib.parse import unquote

import generator
from generator.model.club import Player
from tests.support import read_club

HEADER = "date,event,white,black,result\n"


def results(*rows):
    return HEADER + "".join(f"{row}\n" for row in rows)


class Built:
    """A club's site. A player or an event is known by its games' files, days and order."""

    def __init__(self, folder, files):
        self.club, _ = read_club(folder / "content", files)
        self.site = folder / "site"
        generator.build(folder / "content", self.site)
        self.games = {}
        counts = Counter()
        for contest in self.club.contests:
            day = contest.file, contest.date
            counts[day] += 1
            for seat, one in enumerate((*contest.players, contest.event)):
                self.games.setdefault(one, []).append((day, counts[day], seat))
        self._players = {one.slug: one for one in self.club.players if one.slug}
        self._events = {one.slug: one for one in self.club.events}

    def addresses(self):
        """Those of every page of a player or an event, and of those that stand in for one."""
        pages = (path.relative_to(self.site).as_posix() for path in self.site.rglob("*.html"))
        return sorted(one for one in pages if re.match(r"(players|openings|events)/(?!page/)", one))

    def text(self, address):
        return (self.site / address).read_text("utf-8")

    def targets(self, address):
        """The real pages that a reader reaches from an address; none if it is dead."""
        if not (self.site / address).is_file():
            return []
        if self._owner(address):
            return [address]
        main = re.search(r"<main.*</main>", self.text(address), re.DOTALL)[0]
        links = [unquote(link) for link in re.findall(r'<a href="([^"]+)"', main)]
        folder = posixpath.dirname(address)
        return [
            target
            for link in links
            for target in self.targets(posixpath.normpath(posixpath.join(folder, link)))
        ]

    def reached(self, address):
        return [self._owner(target) for target in self.targets(address)]

    def names(self, address):
        return [one.name for one in self.reached(address)]

    def _owner(self, address):
        folder, slug = re.match(r"(\w+)/([^/.]+)", address).groups()
        return (self._events if folder == "events" else self._players).get(slug)


def broken_promises(earlier, later):
    """The addresses of the earlier site that no longer reach all whom they did."""
    broken = []
    for address in earlier.addresses():
        now = {game for one in later.reached(address) for game in later.games[one]}
        for one in earlier.reached(address):
            # A later file may part an event in two, and the address then follows one part.
            test = all if isinstance(one, Player) else any
            if not test(game in now for game in earlier.games[one]):
                broken.append((address, one.name, later.names(address)))
    return broken
