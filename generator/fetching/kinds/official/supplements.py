"""Asks US Chess for a member's official ratings, which it publishes in monthly supplements."""

import datetime

from generator.fetching.client import Client
from generator.fetching.kinds.json_shapes import Shape
from generator.fetching.kinds.us_chess import items_of
from generator.model.dates import Date
from generator.model.federations import STANDARD, OfficialRating

_KINDS = {"R": STANDARD, "Q": "quick", "B": "blitz"}


class _SupplementRating(Shape):
    source: str | None = None
    rating: int | None = None


class _Supplement(Shape):
    rating_supplement_date: datetime.date
    ratings: list[_SupplementRating] | None = None


def us_chess_ratings(client: Client, member_id: str, since: Date) -> list[OfficialRating]:
    """Returns a member's ratings over the board, from a date on."""
    ratings, previous = [], ""
    for supplement in items_of(_Supplement, client, f"/members/{member_id}/rating-supplements"):
        date = supplement.rating_supplement_date.isoformat()
        if date >= since:
            ratings += [
                OfficialRating(date, own.rating, "uscf", _KINDS[own.source])
                for own in supplement.ratings or ()
                if own.rating and own.source in _KINDS
            ]
        elif date < previous:  # The newest come first, though the specification doesn't say so.
            break
        previous = date
    return ratings
