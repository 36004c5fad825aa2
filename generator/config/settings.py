"""Declares every key of club.toml, with its type, limits and default."""

import datetime
import re
from dataclasses import fields
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, get_args
from urllib.parse import quote

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    create_model,
    field_validator,
    model_validator,
)

from generator.analysis.ratings.rating_system import RatingSystem
from generator.analysis.ratings.systems import SYSTEMS
from generator.config.source_addresses import SourceAddress, parse_address
from generator.model import limits
from generator.model.dates import first_day
from generator.model.federations import FEDERATIONS, federation_key
from generator.model.seasons import Length
from generator.model.teams import TEAM_TIEBREAKS
from generator.text.slugs import WINDOWS_DEVICE

USUAL_TIEBREAKS = ("DE", "BH-C1", "BH", "SB", "WIN", "ARO", "TPR", "DIFF")
TIEBREAKS = (*USUAL_TIEBREAKS, "MM", "SOLK", "CUM", "OCUM")
Speed = Literal["ultrabullet", "bullet", "blitz", "rapid", "classical", "correspondence"]
SPEEDS: tuple[Speed, ...] = get_args(Speed)
ENGINES = ("stockfish",)
"""The engines that club.toml may name."""
NO_ENGINE = "none"
ListPage = Literal["strength", "performance"]
"""The pages that a list can do without."""
SYSTEM_KEYS = {name: [key.name for key in fields(system)] for name, system in SYSTEMS.items()}
"""The keys that each rating system adds to a list's settings."""
KEYS_OF_A_PART = {"title", "of", "where", "under", "inactive_days", "frozen"}
"""A list that is part of another takes its other keys from that."""
_LIST_NAME = re.compile(r"[a-z0-9]+([_-][a-z0-9]+)*")
_LONGEST_LIST_NAME = 40


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _as_cells(value: object) -> object:
    """A roster's cell is text, so `year = 7` means "7"."""
    values = value if isinstance(value, list) else [value]
    return [str(one) if type(one) is int else one for one in values]


def _iso_date(value: object) -> str:
    text = value.isoformat()[:10] if isinstance(value, datetime.date) else str(value)
    try:
        if re.fullmatch(r"\d{4}(-\d\d){0,2}", text) and first_day(text):
            return text
    except ValueError:
        pass
    raise ValueError("must be a date such as 2025-03-14, 2025-03 or 2025")


def _list_name(name: str) -> str:
    if not _LIST_NAME.fullmatch(name):
        raise ValueError("becomes part of an address, so use only a-z, 0-9 and hyphens")
    if len(name) > _LONGEST_LIST_NAME:
        raise ValueError(f"becomes a folder's name, so use {_LONGEST_LIST_NAME} letters at most")
    if WINDOWS_DEVICE.fullmatch(name):
        raise ValueError(f"is a name that no folder may have on Windows, so try {name}-list")
    return name


def _name(text: str) -> str:
    if len(text) > limits.NAME_LENGTH.most:
        raise ValueError(f"is past the limit of {limits.NAME_LENGTH}")
    return text


def _web_address(address: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#]+(/[^\s?#]*)?", address):
        raise ValueError("must be a whole address, such as https://example.github.io/club/")
    # Quoted, it can stand in HTML and XML as it is.
    return quote(address.rstrip("/"), safe=":/%@[]+,;=") + "/"


def _colour(value: object) -> str:
    found = re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", str(value).strip().lower())
    if not (found and isinstance(value, str)):
        raise ValueError('must be a hex colour in quotes, such as "#1d4ed8" or "#c00"')
    return "#" + "".join(digit * (6 // len(found[1])) for digit in found[1])


def _engine_name(name: str) -> str:
    if name.lower() not in (*ENGINES, NO_ENGINE):
        raise ValueError(
            f'must be "{ENGINES[0]}" or "{NO_ENGINE}". Any other program, or a path, '
            "can be given only with --engine or in CLUBRANK_ENGINE"
        )
    return name.lower()


def _column_names(value: object) -> object:
    names = value if isinstance(value, list) else [value]
    if not names or not all(type(one) is str or (type(one) is int and one > 0) for one in names):
        raise ValueError('must be a header in quotes, a position from 1, or a list: ["A", "B"]')
    return value


OneOrMore = Annotated[list[str], BeforeValidator(_as_list), Field(min_length=1)]
Name = Annotated[str, AfterValidator(_name)]
"""The keys of version 1 take plain `str`, as a club that builds must go on building."""
Names = Annotated[list[Name], BeforeValidator(_as_list)]
IsoDate = Annotated[str, BeforeValidator(_iso_date)]
RatingPoints = Annotated[float, Field(ge=-100_000, le=100_000)]
Fraction = Annotated[float, Field(ge=0, le=1)]


class TomlTable(BaseModel):
    """A table of club.toml, which refuses unknown keys and values of the wrong type."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, allow_inf_nan=False)


if TYPE_CHECKING:

    class _SystemKeys(TomlTable):
        system: str = ""

else:
    _SystemKeys = create_model(
        "_SystemKeys",
        __base__=TomlTable,
        system=(Literal[*SYSTEMS], next(iter(SYSTEMS))),
        **{key.name: (key.type, key.default) for one in SYSTEMS.values() for key in fields(one)},
    )


class ListSettings(_SystemKeys):
    """The keys of a `[lists.NAME]` table."""

    title: str = ""
    start: RatingPoints | None = None
    published: bool = False
    provisional_games: int = Field(default=5, ge=0)
    inactive_days: int | None = Field(default=None, ge=1)
    floor: RatingPoints | None = None
    advantage: float = Field(default=0, ge=-400, le=400)
    period: Literal["game", "event"] = "game"
    carry: Fraction = 1
    frozen: Length | None = None
    since: IsoDate = Field(default="", alias="from")
    until: IsoDate = Field(default="", alias="to")
    event: OneOrMore | None = None
    game: OneOrMore | None = None
    speed: Annotated[list[Speed], BeforeValidator(_as_list), Field(min_length=1)] | None = None
    margin: float | None = Field(default=None, gt=0, le=1_000_000)
    handicap: float = Field(default=0, ge=0, le=1000)
    pages: Annotated[list[ListPage], BeforeValidator(_as_list)] = Field(
        default=list(get_args(ListPage))
    )
    of: str = ""
    where: dict[Name, Annotated[Names, Field(min_length=1), BeforeValidator(_as_cells)]] = Field(
        default={}
    )
    under: int | None = Field(default=None, ge=1, le=120)

    @property
    def first_rating(self) -> float:
        return SYSTEMS[self.system].usual_start if self.start is None else self.start

    def rating_system(self, name: str) -> RatingSystem:
        """Returns the system of this name, with those of its keys that the list sets."""
        given = self.model_fields_set.intersection(SYSTEM_KEYS[name])
        return SYSTEMS[name](**{key: getattr(self, key) for key in given})

    @property
    def selects(self) -> bool:
        """Whether the list filters its games by date, event, game or speed."""
        return any((self.since, self.until, self.event, self.game, self.speed))


class Season(TomlTable):
    """The keys of a `[[seasons]]` entry."""

    name: str = Field(min_length=1)
    since: IsoDate = Field(alias="from")
    until: IsoDate = Field(alias="to")
    carry: Fraction | None = None


class FileKeys(TomlTable):
    """The keys that say how files are read, and where their results count."""

    lists: OneOrMore | None = Field(default=None, alias="list")
    event: str = ""
    date: IsoDate = ""
    format: str | None = None
    encoding: str | None = None
    columns: dict[str, Annotated[Any, AfterValidator(_column_names)]] = {}
    dates: Literal["dmy", "mdy", "ymd"] | None = None
    values: Literal["places", "scores", "low-scores"] | None = None
    owner: str = ""
    weight: float = Field(default=1, gt=0, le=100)
    rated: bool = True
    federation: Name = ""


class ResultsEntry(FileKeys):
    """The keys of a `[[results]]` entry."""

    files: OneOrMore


def _source_url(url: str) -> str:
    parse_address(url)
    return url


def _federations(names: list[str]) -> list[str]:
    keys = list(dict.fromkeys(map(federation_key, names)))
    if not set(keys) <= set(FEDERATIONS):
        raise ValueError('must be one or more of "ECF", "US Chess" and "FIDE"')
    return keys


class SourceEntry(FileKeys):
    """The keys of a `[[sources]]` entry, which has one of `url`, `roster` and `official`."""

    url: Annotated[str, AfterValidator(_source_url)] = ""
    event: Name = ""
    owner: Name = ""
    roster: Literal["all", "members"] | None = None
    """Which games of the roster's handles: all of them, or those between members."""
    official: Annotated[OneOrMore, AfterValidator(_federations)] | None = None
    """The keys of the federations whose ratings go into official.csv."""
    since: IsoDate = Field(default="", alias="from")

    @model_validator(mode="after")
    def _has_one_kind(self) -> Self:
        if sum(map(bool, (self.url, self.roster, self.official))) != 1:
            raise ValueError("needs exactly one of `url`, `roster` and `official` in each entry")
        return self

    @property
    def address(self) -> SourceAddress:
        """What the entry fetches."""
        if self.url:
            return parse_address(self.url)
        return SourceAddress("roster" if self.roster else "official")


class PerformanceSettings(TomlTable):
    """The keys of `[performance]`."""

    max_populations: int = Field(default=100, ge=2)
    iterations: int | None = Field(default=None, ge=1, le=1_000_000)


class OpeningSettings(TomlTable):
    """The keys of `[openings]`."""

    max_plies: int = Field(default=12, ge=1, le=60)
    engine: Annotated[str, AfterValidator(_engine_name)] = NO_ENGINE


def _tiebreak_codes(known: tuple[str, ...]) -> AfterValidator:
    def check(codes: list[str]) -> list[str]:
        for index, code in enumerate(codes):
            if code not in known:
                raise ValueError(f'has the unknown code "{code}": choose from {", ".join(known)}')
            if code in codes[:index]:
                raise ValueError(f'has "{code}" twice')
        return codes

    return AfterValidator(check)


def _win_draw_loss(points: list[float]) -> list[float]:
    if len(points) != 3 or points != sorted(points, reverse=True) or points[0] == points[2]:
        raise ValueError("must be the points for a win, a draw and a loss, such as [3, 1, 0]")
    return points


Points = Annotated[float, Field(ge=-1000, le=1_000_000)]
WinDrawLoss = Annotated[list[Points], AfterValidator(_win_draw_loss)]
Texts = Annotated[list[str], BeforeValidator(_as_list)]


class Competition(TomlTable):
    """The keys of a `[[competitions]]` entry."""

    event: Annotated[Names, Field(min_length=1)]
    title: Name = ""
    kind: Literal["swiss", "all-play-all", "knockout", "league", "ladder", "arena"] | None = None
    final: Name = ""
    points: WinDrawLoss | None = None
    match_points: WinDrawLoss | None = None
    tiebreaks: Annotated[Texts, _tiebreak_codes(TIEBREAKS + TEAM_TIEBREAKS)] | None = None
    finished: bool | None = None
    page: str = ""
    ladder: Literal["swap", "leapfrog", "halfway"] | None = None
    order: Names = Field(default=[])


class Series(TomlTable):
    """The keys of a `[[series]]` entry."""

    title: Annotated[str, Field(min_length=1), AfterValidator(_name)]
    event: Annotated[Names, Field(min_length=1)]
    points: Annotated[list[Points], Field(min_length=1)] | Literal["scores"] | None = None
    best: int | None = Field(default=None, ge=1)


class EventSettings(TomlTable):
    """The keys of `[events]`."""

    tiebreaks: Annotated[Texts, _tiebreak_codes(TIEBREAKS)] = list(USUAL_TIEBREAKS)
    rules: Literal[2023, 2026] = 2026
    unrated_rating: int | None = Field(default=None, ge=1, le=4000)


class PrivacySettings(TomlTable):
    """The keys of `[privacy]`."""

    names: Literal["full", "initial"] = "full"
    noindex: bool = False
    allow: Annotated[list[str], BeforeValidator(_as_list)] = []
    hide_under: int | None = Field(default=None, ge=1, le=120)


class NavigationEntry(TomlTable):
    """One link of `navigation`."""

    link: str = Field(min_length=1)
    title: str = ""


def _as_navigation_entry(value: object) -> object:
    return value if isinstance(value, dict) else {"link": value}


class Settings(TomlTable):
    """The whole of club.toml."""

    title: str = ""
    description: str = ""
    language: Literal["en", "de", "fr", "es"] = "en"
    members: Literal["everyone", "roster"] = "everyone"
    accent: Annotated[str, BeforeValidator(_colour)] = "#17635a"
    logo: str = ""
    css: Annotated[list[str], BeforeValidator(_as_list)] = []
    navigation: list[Annotated[NavigationEntry, BeforeValidator(_as_navigation_entry)]] = []
    base_url: Annotated[str, AfterValidator(_web_address)] | None = None
    lists: dict[Annotated[str, AfterValidator(_list_name)], ListSettings] = Field(
        default={"main": ListSettings()}, min_length=1
    )
    results: list[ResultsEntry] = []
    sources: list[SourceEntry] = []
    competitions: list[Competition] = []
    series: list[Series] = []
    seasons: list[Season] = []
    season_month: int = Field(default=1, ge=1, le=12)
    performance: PerformanceSettings = PerformanceSettings()
    openings: OpeningSettings = OpeningSettings()
    events: EventSettings = EventSettings()
    privacy: PrivacySettings = PrivacySettings()

    @field_validator("lists")
    @classmethod
    def _whole_list_first(cls, lists: dict[str, ListSettings]) -> dict[str, ListSettings]:
        """Puts first a list that is no part, as results feed it. Parts are by default of it."""
        wholes = [name for name, own in lists.items() if not (own.of or own.where or own.under)]
        first = wholes[0] if wholes else "main"
        ordered = {first: ListSettings()} | lists
        return {
            name: own
            if own.of or name in (first, *wholes)
            else own.model_copy(update={"of": first})
            for name, own in ordered.items()
        }
