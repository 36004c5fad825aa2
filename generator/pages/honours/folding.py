"""Groups a list of events or titles by season, and folds each run into one entry."""

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, NamedTuple, TypeVar

from generator.model.club import Event

Item = TypeVar("Item")


class Fold(NamedTuple, Generic[Item]):
    """One item, or those of a run."""

    name: str
    """The run's, which is empty if its events are only called by their dates."""
    items: list[Item]


def folded(items: Iterable[Item], event_of: Callable[[Item], Event | None]) -> list[Fold[Item]]:
    """Returns the items that stand alone, and then the runs. All else keeps its order."""
    folds: dict[Hashable, Fold[Item]] = {}
    for number, item in enumerate(items):
        event = event_of(item)
        run = event.run if event else None
        folds.setdefault(number if run is None else run, Fold(run or "", [])).items.append(item)
    return [fold for _, fold in sorted(folds.items(), key=lambda one: isinstance(one[0], str))]


def by_season(
    items: Iterable[Item], seasons: list[str], season_of: Callable[[Item], str]
) -> dict[str, list[Item]]:
    """Returns the items of each of the club's `seasons` that has any, the latest first."""
    found: dict[str, list[Item]] = {season: [] for season in reversed(seasons)}
    for item in items:
        found[season_of(item)].append(item)
    return {season: own for season, own in found.items() if own}
