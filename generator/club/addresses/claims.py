"""Gives each player or event a slug that no other could have had, in any order of arrival."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from generator.model.club import Event, Player

Claimant = Player | Event
MOST_RIVALS = 30
"""How many numbered or suffixed slugs one claims at most, so that work stays linear."""


class Claim(NamedTuple):
    """A slug that a build of some of the files could have given to one claimant."""

    slug: str
    narrower: Sequence["Claim"] = ()
    """What they turn to if it is shared, best first: after `cup` comes `cup-2024`."""
    was_shared: bool = False
    """Whether they may once have counted as two, who shared it."""


def settle(
    claims: Mapping[Claimant, Sequence[Claim]],
    first_come: Mapping[Claimant, str],
    reserved: Collection[str] = (),
) -> None:
    """Sets each claimant's `former_slugs`, and their `slug` unless they have one.

    A claimant's first claim is that of their present name. `first_come` has the slugs that they
    would get if the earliest took all. It leads `former_slugs`, because exports follow it.
    Nobody gets a `reserved` slug.
    """
    holders: dict[str, set[Claimant]] = {}
    for claimant, slug in first_come.items():
        holders.setdefault(slug, set()).add(claimant)

    def is_shared(slug: str) -> bool:
        return slug in reserved or len(holders[slug]) > 1

    held = {claimant: [first_come[claimant]] for claimant in claims}
    undisputed: dict[str, list[tuple[Claimant, Claim]]] = {}
    waiting = deque((claimant, claim) for claimant, own in claims.items() for claim in own)
    while waiting:
        claimant, claim = waiting.popleft()
        holders.setdefault(claim.slug, set()).add(claimant)
        held[claimant].append(claim.slug)
        undisputed.setdefault(claim.slug, []).append((claimant, claim))
        if claim.was_shared or is_shared(claim.slug):
            for holder, disputed in undisputed.pop(claim.slug):
                waiting.extend((holder, narrower) for narrower in disputed.narrower)

    for claimant, own in claims.items():
        claimant.slug = claimant.slug or _first_unshared(own[:1], is_shared)
        if not claimant.slug:
            # Nothing that the site may show tells them apart, so only their order can.
            numbered = (f"{first_come[claimant]}-{number}" for number in count(1))
            claimant.slug = next(s for s in numbered if s not in holders and s not in reserved)
            holders[claimant.slug] = {claimant}
        former = [
            s for s in dict.fromkeys(held[claimant]) if s == claimant.slug or s not in reserved
        ]
        claimant.former_slugs = () if former == [claimant.slug] else tuple(former)


def _first_unshared(claims: Iterable[Claim], is_shared: Callable[[str], bool]) -> str:
    for claim in claims:
        if not is_shared(claim.slug):
            return claim.slug
        if slug := _first_unshared(claim.narrower, is_shared):
            return slug
    return ""
