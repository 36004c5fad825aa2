"""Every key of club.toml, with its type, limits and default."""

import datetime
import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from generator.model.dates import first_day

_LIST_NAME = re.compile(r"[a-z0-9]+([_-][a-z0-9]+)*")


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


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
    return name


def _web_address(address: str) -> str:
    if not re.fullmatch(r"https?://[^\s/]+(/\S*)?", address):
        raise ValueError("must be a whole address, such as https://example.github.io/club/")
    return address.rstrip("/") + "/"


OneOrMore = Annotated[list[str], BeforeValidator(_listed), Field(min_length=1)]
IsoDate = Annotated[str, BeforeValidator(_iso_date)]


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, allow_inf_nan=False)


class ListSettings(Table):
    title: str = ""
    system: Literal["elo"] = "elo"
    start: float = 1200
    k: float = Field(default=25, gt=0, le=1000)
    published: bool = False
    scale_by_field: bool = False


class ResultsEntry(Table):
    files: OneOrMore
    lists: OneOrMore | None = Field(default=None, alias="list")
    event: str = ""
    date: IsoDate = ""
    format: str | None = None
    encoding: str | None = None
    columns: dict[str, str] = {}
    dates: Literal["dmy", "mdy", "ymd"] | None = None
    values: Literal["places", "scores", "low-scores"] | None = None
    owner: str = ""


class PerformanceSettings(Table):
    max_populations: int = Field(default=100, ge=2)
    iterations: int | None = Field(default=None, ge=1, le=1_000_000)


class OpeningSettings(Table):
    max_plies: int = Field(default=12, ge=1, le=60)


class Settings(Table):
    title: str = ""
    description: str = ""
    base_url: Annotated[str, AfterValidator(_web_address)] | None = None
    lists: dict[Annotated[str, AfterValidator(_list_name)], ListSettings] = Field(
        default={"main": ListSettings()}, min_length=1
    )
    results: list[ResultsEntry] = []
    performance: PerformanceSettings = PerformanceSettings()
    openings: OpeningSettings = OpeningSettings()
