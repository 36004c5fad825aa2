"""Reads the years in the names of seasons and events, and puts seasons in order."""

import re
from collections.abc import Iterable, Sequence

from generator.model.club import Event
from generator.text.slugs import slugify

_YEARS = re.compile(
    r"(?<![\w./–-])(?<![Uu]nder )((?:18|19|20)\d\d)(?: ?[-–/] ?(?:\d\d)?(\d\d))?(?!\w|[-./]\d)"
)


def years_in(name: str) -> set[int]:
    """Returns 2024 and 2025 for `Cup 2024–25`."""
    years = set()
    for first, second in _YEARS.findall(name):
        years.add(int(first))
        if second and int(second) == (int(first) + 1) % 100:
            years.add(int(first) + 1)
    return years


def without_years(name: str, years: set[int]) -> str:
    """Returns `Cup` for `Cup 2024–25`, if 2024 is among the `years`. `Open 1900` may be a class."""
    bare = _YEARS.sub(lambda found: "" if int(found[1]) in years else found[0], name)
    return " ".join(bare.replace("()", "").split()).strip(" ,:–-") or name


def years_of(event: Event) -> set[int]:
    """Returns the years that an event's name may have in it to tell its edition."""
    dates = (event.first_date, event.last_date)
    return years_in(event.season) | {int(date[:4]) for date in dates if date}


def season_key(name: str) -> str:
    """Returns what is the same in `2024–25`, `2024/25` and `2024-2025`."""
    short = _YEARS.sub(lambda found: "-".join(filter(None, found.groups())), name)
    return slugify(short) if name else ""


def give_named_seasons(events: Sequence[Event]) -> None:
    """Puts an event with no season, such as an undated `Cup 2024`, in that of its name."""
    known = {season_key(event.season): event.season for event in events}
    for event in events:
        found = None if event.season or event.first_date else _YEARS.search(event.name)
        # A round number is more likely a limit on ratings.
        if found and int(found[1]) % 50:
            event.season = known.setdefault(season_key(found[0]), found[0])


def seasons_in_order(events: Sequence[Event], others: Iterable[str] = ()) -> list[str]:
    """Returns the events' seasons and the `others`, oldest first. The nameless one leads."""
    starts = dict.fromkeys(others, "")
    for event in events:
        dates = (starts.get(event.season, ""), event.first_date)
        starts[event.season] = min(filter(None, dates), default="")

    def start(season: str) -> tuple[bool, int, str, str]:
        year = min(years_in(season), default=int(starts[season][:4] or 0))
        return bool(season), year, starts[season], season

    return sorted(starts, key=start)
