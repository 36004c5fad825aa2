"""What comes of a request: an answer, or an error that says why there is none."""

import json
from dataclasses import dataclass, field
from typing import Any, NamedTuple

TRY_LATER = "Fetch again later."


class FetchError(Exception):
    """Something couldn't be fetched. Neither text may hold a token, or an address's query."""

    def __init__(self, message: str, hint: str = TRY_LATER, status: int = 0) -> None:
        super().__init__(message)
        self.message, self.hint = message, hint
        self.status = status
        """The answer's HTTP status, if that is what was wrong."""

    @property
    def is_refusal(self) -> bool:
        """Whether the server turns us away, so that other requests would fare no better."""
        return self.status in (401, 403, 429)


class Validators(NamedTuple):
    """What a server needs to be told, to answer that a file hasn't changed."""

    etag: str = ""
    last_modified: str = ""


@dataclass(frozen=True)
class Answer:
    """A whole answer, after any redirects, with its compression undone."""

    status: int
    host: str
    body: bytes = field(repr=False)
    content_type: str = ""
    """In lower case, without its parameters."""
    validators: Validators = field(default_factory=Validators)

    @property
    def is_unchanged(self) -> bool:
        """Whether the server says that the stored file is still the newest."""
        return self.status == 304

    def json(self) -> Any:
        """Returns the body as JSON. Raises `FetchError` if it is something else."""
        return self._parsed(self.body)

    def json_lines(self) -> list[Any]:
        """Returns the JSON value of each line. Raises `FetchError` if a line isn't whole."""
        return [self._parsed(line) for line in self.body.splitlines() if line.strip()]

    def _parsed(self, text: bytes) -> Any:
        try:
            return json.loads(text)
        except (ValueError, RecursionError):
            is_page = self.body.lstrip().startswith(b"<")
            what = "a web page in place of data" if is_page else "data that is cut short or damaged"
            raise FetchError(f"{self.host} sent {what}") from None
