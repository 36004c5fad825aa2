"""A random club that grows by one file, or one row of its roster, at a time.

Files arrive out of date order. There are namesakes with ids, names that share an initial or a slug,
fuller spellings, slips that an alias mends, renamed members, and yearly and monthly editions.
"""

import random
from datetime import date, timedelta
from typing import NamedTuple

from tests.support import pgn


class Somebody(NamedTuple):
    spellings: tuple[str, ...]
    fide_id: str = ""


class Stage(NamedTuple):
    """The club after one more arrival."""

    files: dict[str, str]
    """The whole content folder, by path."""
    days: tuple[str, ...]
    """The days of the results that have just come; none if the roster changed."""


PEOPLE = (
    Somebody(("Jo Lee", "Lee, Jo"), "90000001"),
    Somebody(("Jo Lee", "Jo Anne Lee"), "90000002"),
    Somebody(("Jo Lee",), "90000003"),
    Somebody(("Ash, Ann", "Ash, Ann Marie"), "90000004"),
    Somebody(("Ann Alder",)),
    Somebody(("Ann Aspen", "Ann Aspenn")),
    Somebody(("Zoë Zelkova",)),
    Somebody(("Zoe Zelkova",)),
    Somebody(("Bob Birch", "BIRCH, BOB")),
    Somebody(("Cat Cedar", "Catherine Cedar")),
    Somebody(("Hua,Jun (Gary)",)),
)
EVENTS = ("Cup", "Cup", "Cup", "Blitz", "Blitz", "Cup 2023", "Open")
ROSTER_CHANGES = (
    ("Ann Aspen", "Ann Aspen,Ann Aspenn,,"),
    ("Cat Cedar", "Catherine Cedar,Cat Cedar,,"),
    ("Cat Cedar", "Catherine Oak,Cat Cedar;Catherine Cedar,,"),
    ("Bob Birch", "Bob Birch,,,bobby"),
    ("Ann Alder", "Ann Elm,Ann Alder,,"),
    ("Zoe Zelkova", "Zoe Zelkova,Zoë Zelkova,,"),
)
"""Whose row it is, and the row. A later row of theirs takes the place of the earlier."""


def grow(seed, *, steps=12, settings=""):
    """Yields each `Stage`, of at most 24. `settings` is the text of club.toml."""
    chance = random.Random(seed)
    files = {"club.toml": settings}
    changes = [change for change in ROSTER_CHANGES if chance.random() < 0.7]
    roster, held = {}, set()
    for step in range(steps):
        if step > 2 and changes and chance.random() < 0.35:
            who, roster[who] = changes.pop(0)
            files["players.csv"] = "\n".join(["name,aliases,ids,slug", *roster.values(), ""])
            yield Stage(dict(files), ())
        else:
            text, days = _event_file(chance, held)
            files[f"results/{chance.randrange(1000):03}-{step}.pgn"] = text
            yield Stage(dict(files), days)


def _event_file(chance, held):
    """Up to four rounds among four or six players, on one day or at intervals."""
    name = chance.choice(EVENTS)
    # Files of one event that overlap in time could repeat or contradict each other.
    free = [number for number in range(39) if (name[:3], number) not in held]
    if not free:
        return _event_file(chance, held)
    month = chance.choice(free)
    held.update((name[:3], month + offset) for offset in range(-3, 4))
    start = date(2022, 1, 6) + timedelta(weeks=4 * month)
    gap = timedelta(days=chance.choice((0, 7, 28)))
    # An alias may join the two Zoes, who therefore never meet.
    absent = Somebody((chance.choice(("Zoë Zelkova", "Zoe Zelkova")),))
    field = [(chance.choice(one.spellings), one.fide_id) for one in PEOPLE if one != absent]
    field = chance.sample(field, chance.choice((4, 6)))
    games, days = [], []
    for number in range(chance.randint(1, 4)):
        days.append(day := (start + number * gap).isoformat())
        chance.shuffle(field)
        for (white, white_id), (black, black_id) in zip(field[::2], field[1::2], strict=True):
            ids = {"WhiteFideId": white_id, "BlackFideId": black_id}
            tags = {"Event": name, "Date": day.replace("-", "."), "Round": number + 1}
            tags |= {tag: value for tag, value in ids.items() if value}
            result = chance.choice(("1-0", "0-1", "1/2-1/2"))
            games.append(pgn(white, black, result, "1. e4 e5 2. Nf3 Nc6", **tags))
    return "".join(games), tuple(days)
