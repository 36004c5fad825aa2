"""Checks that a service's JSON has the fields that are relied on, and keeps a kind's notes."""

from typing import Self

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic.alias_generators import to_camel

from generator.fetching.answers import FetchError
from generator.fetching.job import Download, Stored

NOTES_FILE = ".notes.json"
MAY_HAVE_CHANGED = "Fetch again later. If it stays so, the service has changed: update clubrank."


class Shape(BaseModel):
    """A JSON object whose keys are in camel case. Keys that it doesn't name are dropped."""

    model_config = ConfigDict(alias_generator=to_camel)

    @classmethod
    def sent_by(cls, host: str, value: object) -> Self:
        """Returns the value in this shape. Raises `FetchError` if it has another."""
        try:
            return cls.model_validate(value)
        except ValidationError as error:
            place = ".".join(map(str, error.errors()[0]["loc"]))
            message = f"{host} sent data in an unknown form" + (f", at `{place}`" if place else "")
            raise FetchError(message, MAY_HAVE_CHANGED) from None


class Notes(BaseModel):
    """How far a source has been fetched. Losing them only makes the next fetch longer."""

    since: str = ""
    """The first date that was asked for."""

    @classmethod
    def of(cls, stored: Stored, since: str, folder: str = "") -> Self:
        """Returns the stored notes, or new ones if none are readable or reach back to `since`."""
        try:
            notes = cls.model_validate_json(stored.read(folder + NOTES_FILE))
        except ValidationError:
            return cls(since=since)
        if notes.since > since:
            return cls(since=since)
        notes.since = since
        return notes

    def as_download(self, folder: str = "") -> Download:
        """Returns the file that holds these notes."""
        return Download(folder + NOTES_FILE, self.model_dump_json(indent=1).encode() + b"\n")
