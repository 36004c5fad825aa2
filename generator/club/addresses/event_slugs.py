"""Gives each event a slug that neither a later nor an earlier edition takes from it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, groupby

from generator.club.addresses.claims import MOST_RIVALS, Claim, Claimant, settle
from generator.club.addresses.first_days import by_file, first_days
from generator.club.events.breaks import is_long_break
from generator.model.club import Contest, Event
from generator.model.dates import Date
from generator.text.slugs import Slugs, digest, slugify, suffixed_slugs

_NamesBySlug = Mapping[str, set[str]]


def give_event_slugs(
    shared_names: Mapping[Event, str], former_names: Mapping[str, str], years: Mapping[Event, Date]
) -> None:
    """Sets the events' slugs and former slugs.

    It takes the events, oldest first, each with the name that it shares with its other editions.
    `former_names` are those that events took from their files, by path. `years` has those of
    the events that have not begun.
    """
    editions = {
        event: _Edition(event, name, years.get(event, "")) for event, name in shared_names.items()
    }
    renamed = {
        event: [_Edition(event, name) for name in edition.names_among(former_names)]
        for event, edition in editions.items()
    }
    names: dict[str, set[str]] = {}
    for edition in chain(editions.values(), *renamed.values()):
        for name in edition.names():
            names.setdefault(slugify(name), set()).add(name.casefold())
    starts = Counter(edition.start for own in renamed.values() for edition in own)
    slugs = Slugs()
    first_come: dict[Claimant, str] = {event: slugs.claim(event.name) for event in editions}
    claims: dict[Claimant, list[Claim]] = {}
    for number, (event, edition) in enumerate(editions.items(), 1):
        claims[event] = [one.claim(names) for one in (edition, *renamed[event])]
        numbered = [one for one in renamed[event] if starts[one.start] > 1]
        # Editions of one day have a number that counts the older events of any name. That may have
        # been lower.
        for one in [edition] * (event.name == edition.named(number)) + numbered:
            lower = range(max(2, number - MOST_RIVALS), number + 1)
            claims[event] += [Claim(slugify(one.named(count))) for count in lower]
    settle(claims, first_come)


class _Edition:
    """An event, with what tells it from others of its name: its year, its day, its results."""

    def __init__(self, event: Event, name: str, year: Date = "") -> None:
        self._name = name
        self._files = by_file(c for section in event.sections for c in section.contests)
        days = {day for file in self._files for day in first_days(c.date for c in file if c.date)}
        days |= {year} - {""}
        self._years = {
            year: list(own) for year, own in groupby(sorted(days), lambda day: day[: len("2024")])
        }
        self._days = sorted(days)
        self.start = name, event.first_date

    def named(self, mark: object) -> str:
        """Returns a name such as `Cup (2024)`."""
        return f"{self._name} ({mark})"

    def names_among(self, by_path: Mapping[str, str]) -> list[str]:
        """Returns the distinct names that its files have there."""
        paths = (file[0].origin.path for file in self._files)
        return list(dict.fromkeys(by_path[path] for path in paths if path in by_path))

    def names(self) -> Iterator[str]:
        """Yields the names that it could have had."""
        yield self._name
        yield from map(self.named, (*self._years, *self._days))

    def claim(self, names: _NamesBySlug) -> Claim:
        """Returns its claim to the slug of its plain name, with all the narrower ones."""
        by_results = [Claim(slugify(self.named(_results_digest(file)))) for file in self._files]
        by_year = []
        for year, days in self._years.items():
            by_day = [_claim(self.named(day), by_results, names) for day in days if day != year]
            by_year.append(
                _claim(self.named(year), by_day or by_results, names, _may_have_been_two(days))
            )
        return _claim(self._name, by_year or by_results, names, _may_have_been_two(self._days))


def _claim(
    name: str, narrower: Sequence[Claim], names: _NamesBySlug, was_shared: bool = False
) -> Claim:
    slug = slugify(name)
    if len(names[slug]) > 1:  # As `Cup 2024` and `Cup (2024)`, which a hash of the name parts.
        narrower = [Claim(next(suffixed_slugs(name))), *narrower]
    return Claim(slug, narrower, was_shared)


def _may_have_been_two(days: Sequence[Date]) -> bool:
    """Returns whether these days made two editions until the results between them came in."""
    return bool(days) and is_long_break(days[0], days[-1])


def _results_digest(contests: Sequence[Contest]) -> str:
    """Returns a hash of a file's results. Names, the file's too, may be withheld and stay out."""
    rows = [_row(game.round, side.place, side.points) for game in contests for side in game.sides]
    return digest("\n".join(rows))


@lru_cache(maxsize=1 << 10, typed=True)
def _row(round_name: str, place: int, points: float) -> str:
    return f"{round_name} {place} {points}"
