"""Asks Lichess, as lichess.org/api describes it."""

from datetime import UTC, datetime
from typing import Annotated, TypeVar

from pydantic import AliasChoices, AwareDatetime, Field

from generator.fetching.client import Client
from generator.fetching.kinds.json_shapes import Shape
from generator.fetching.service import Service
from generator.model.dates import Date, first_day

LICHESS = Service("LICHESS", "https://lichess.org", "Authorization", "Bearer ")
EARLIEST = 1_356_998_400_070
"""The least moment that may be asked for. Moments are milliseconds since 1970."""
LATEST = 32_503_680_000_000
DAY = 86_400_000
WITH_PGN = {"pgnInJson": "true", "clocks": "true", "evals": "true"}

AnyShape = TypeVar("AnyShape", bound=Shape)
Moment = Annotated[int, Field(ge=0, lt=LATEST)]


class _User(Shape):
    id: str


class _Seat(Shape):
    user: _User | None = None
    """None for the computer, and for someone who isn't signed in."""


class _Seats(Shape):
    white: _Seat
    black: _Seat


class LichessGame(Shape):
    """A game in an export."""

    created_at: Moment
    status: str
    players: _Seats
    pgn: str

    @property
    def handles(self) -> tuple[str, ...]:
        """White's and Black's, in lower case, if they have accounts."""
        seats = self.players.white, self.players.black
        return tuple(seat.user.id for seat in seats if seat.user)

    @property
    def is_in_play(self) -> bool:
        return self.status in ("created", "started")

    @property
    def has_result(self) -> bool:
        return not self.is_in_play and self.status != "aborted"


class _Statistics(Shape):
    games: int = 0


class LichessTournament(Shape):
    """An arena or a Swiss, from a team's list or from its own address."""

    id: str = Field(pattern="^[A-Za-z0-9]{8}$")
    name: str = Field(validation_alias=AliasChoices("fullName", "name"))
    starts_at: AwareDatetime
    nb_players: int
    status: int | str = ""
    is_finished: bool = False
    stats: _Statistics | None = None

    @property
    def has_ended(self) -> bool:
        """An arena in a list says so with 30, alone with `isFinished`, and a Swiss in a word."""
        return self.is_finished or self.status in (30, "finished")

    @property
    def start(self) -> int:
        return round(self.starts_at.timestamp() * 1000)


def stream_of(
    shape: type[AnyShape], client: Client, path: str, **params: str | int
) -> list[AnyShape]:
    """Returns the lines of a stream. Raises `FetchError` if it is cut short or damaged."""
    answer = client.get(path, service=LICHESS, params=params, accept="application/x-ndjson")
    return [shape.sent_by(answer.host, line) for line in answer.json_lines()]


def moment_of(date: Date) -> int:
    """Returns the moment at which a date begins in UTC, or with no date `EARLIEST`."""
    if not date:
        return EARLIEST
    days = (first_day(date) - first_day("1970")).days
    return max(days * DAY, EARLIEST)


def day_of(moment: int) -> Date:
    """Returns the day of a moment in UTC."""
    return datetime.fromtimestamp(moment // 1000, UTC).date().isoformat()
