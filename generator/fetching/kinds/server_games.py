"""What Lichess and Chess.com share: which of an account's games to take, and how PGN is stored."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from generator.fetching.answers import FetchError
from generator.fetching.kinds.json_shapes import MAY_HAVE_CHANGED
from generator.model.dates import FOR_GOOD, Date
from generator.readers.pgn.servers import server_and_url
from generator.readers.pgn.splitting import split_games
from generator.text.decoding import tidy

NO_ACCOUNT = (404, 410)
"""The statuses for an account that is unknown or closed."""


class ServerAccount(NamedTuple):
    """An account on a server, and which of its games are wanted."""

    handle: str
    """In lower case."""
    since: Date = ""
    until: Date = FOR_GOOD
    opponents: frozenset[str] | None = None
    """If given, only games against these handles are wanted."""
    folder: str = ""
    """Where its files are in the source's folder, with a closing slash."""

    def wants(self, day: Date, handles: Iterable[str]) -> bool:
        """Returns whether to take a game of this day between these handles."""
        others = {handle.lower() for handle in handles} - {self.handle}
        is_welcome = self.opponents is None or others <= self.opponents
        return is_welcome and self.since <= day <= self.until

    def file_of(self, month: Date) -> str:
        """Returns the name of the file that holds a month's games."""
        return f"{self.folder}{month}.pgn"


def tags_of(pgn: str) -> dict[str, str]:
    """Returns the tags of one game."""
    return next((game.tags for game in split_games(pgn)), {})


def with_tags(pgn: str, tags: Mapping[str, str]) -> str:
    """Returns one game with these tags, in place of its own or after them."""
    header, _, moves = pgn.strip().partition("\n\n")
    lines = header.split("\n") if header else []
    names = [line[1:].partition(" ")[0] for line in lines]
    for name, value in tags.items():
        escaped = re.sub(r'["\\]', r"\\\g<0>", tidy(value))
        if name in names:
            lines[names.index(name)] = f'[{name} "{escaped}"]'
        else:
            lines.append(f'[{name} "{escaped}"]')
    return "\n".join([*lines, "", moves])


def as_file(games: Iterable[str]) -> bytes:
    """Returns the games as a PGN file."""
    return "".join(f"{game.strip()}\n\n" for game in games).encode(errors="replace")


def with_new_games(stored: bytes, games: Iterable[str]) -> bytes:
    """Returns a PGN file with the games that it lacks added at its end. It never loses one."""
    text = stored.decode(errors="replace").replace("\r\n", "\n")
    known = {server_and_url(game.tags)[1] for game in split_games(text)}
    new = []
    for game in games:
        _, url = server_and_url(tags_of(game))
        if not url:
            raise FetchError("the server sent a game without its address", MAY_HAVE_CHANGED)
        if url not in known:
            known.add(url)
            new.append(game)
    gap = b"\n\n" if new and text and not text.endswith("\n\n") else b""
    return stored + gap + as_file(new)
