"""Chooses which of a player's official ratings to show."""

from collections import Counter
from collections.abc import Collection, Iterable

from generator.model.club import Player
from generator.model.dates import day_number
from generator.model.federations import STANDARD, OfficialRating

STALE_DAYS = 366
"""So long before a player's newest official rating, another gives way to it."""


def latest_ratings(player: Player) -> list[OfficialRating]:
    """Returns the player's latest rating of each federation and kind.

    One whose federation is unknown is left out if a known federation's is about as new.
    """
    latest = list({(one.federation, one.kind): one for one in player.official}.values())
    named = [one for one in latest if one.federation and not _is_stale(one, player)]
    return [one for one in latest if one.federation or not named]


def main_ratings(players: Iterable[Player], kinds: Collection[str]) -> dict[Player, OfficialRating]:
    """Returns one rating for each who has any: recent, of these kinds, of the usual federation."""
    latest = {player: latest_ratings(player) for player in players if player.official}
    usual = Counter(one.federation for own in latest.values() for one in own)

    def merit(player: Player, one: OfficialRating) -> tuple[bool, bool, bool, int, str]:
        kind = one.kind in kinds, one.kind == STANDARD
        return not _is_stale(one, player), *kind, usual[one.federation], one.date

    return {p: max(own, key=lambda one: merit(p, one)) for p, own in latest.items()}


def history_of(player: Player, latest: OfficialRating) -> list[OfficialRating]:
    """Returns the player's dated ratings of the same federation and kind."""
    return [one for one in player.official if one.date and one[2:] == latest[2:]]


def _is_stale(rating: OfficialRating, player: Player) -> bool:
    newest = player.official[-1].date
    return bool(newest) and (
        not rating.date or day_number(newest) - day_number(rating.date) > STALE_DAYS
    )
