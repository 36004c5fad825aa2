"""Picks the few best feats that a record shows."""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from generator.model.club import Contest, Player
from generator.model.ranks import shared_ranks

PLACES = 5
MOST_ROWS = 7
"""A tie may extend a record past `PLACES`, up to this many rows."""


class Feat(NamedTuple):
    """One achievement that competes for a record."""

    value: float
    """Rounded as it is shown, so that figures which look equal share a place."""
    who: tuple[Player, ...]
    contests: tuple[Contest, ...] = ()
    """The contest in which it was done, or the first and the last of a stretch."""
    figures: tuple[float, ...] = ()
    """The numbers behind the value, which depend on the kind of record."""
    against: tuple[Player, ...] = ()


class Tie(NamedTuple):
    """Equal feats that are too many to list. They are counted, as naming some would be unfair."""

    rank: int
    value: float
    size: int


class Record(NamedTuple):
    """The best feats of one kind."""

    kind: str
    rows: list[tuple[int, Feat]]
    """Each feat with its rank, best first."""
    tie: Tie | None = None
    min_games: int = 0
    """The games needed to qualify, in a record of averages."""


def podium(kind: str, feats: Iterable[Feat], *, lowest: bool = False, min_games: int = 0) -> Record:
    """Returns the record of the highest feats, or with `lowest` of the lowest.

    Equal feats share a rank. The earlier is listed first, and then they go by surname.
    """
    rows: list[tuple[int, Feat]] = []
    ordered = sorted(feats, key=lambda feat: feat.value, reverse=not lowest)
    ranks = shared_ranks([feat.value if lowest else -feat.value for feat in ordered])
    for rank, equal in groupby(zip(ranks, ordered, strict=True), key=itemgetter(0)):
        tied = [feat for _, feat in equal]
        if rank > PLACES:
            break
        if len(rows) + len(tied) > MOST_ROWS:
            return Record(kind, rows, Tie(rank, tied[0].value, len(tied)), min_games)
        rows += [(rank, feat) for feat in sorted(tied, key=_precedence)]
    return Record(kind, rows, None, min_games)


def leading(feats: Iterable[Feat]) -> list[Feat]:
    """Takes feats that come best first, for as long as they could be on a podium."""
    found: list[Feat] = []
    for feat in feats:
        if len(found) >= PLACES and feat.value != found[-1].value:
            break
        found.append(feat)
    return found


def _precedence(feat: Feat) -> tuple[int, list[tuple[str, ...]]]:
    when = feat.contests[-1].number if feat.contests else 0
    return when, [player.by_surname for player in feat.who + feat.against]
