"""Reads a submitted issue form from GitHub's event file. Its labels are those of result.yml."""

import datetime
import json
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from generator.commands.add.request import TYPED, Request
from generator.config.paths import read_bytes, shown_path
from generator.model.problems import Origin, input_error

TRUSTED = ("OWNER", "MEMBER", "COLLABORATOR")
LABELS = (
    *("First player", "Result", "Second player", "Finishing order"),
    *("Score", "Date", "Event", "Game", "List", "New player"),
)
RESULTS = {"First player won": "1-0", "Draw": "draw", "Second player won": "0-1"}
_HEADING = re.compile(rf"^### ({'|'.join(LABELS)})[ \t]*\r?$", re.MULTILINE)
_AGAIN = "Send a new form, and write nothing in it but the result."


@dataclass(frozen=True)
class Submission:
    """An issue that was sent through the form, and the repository that it was sent to."""

    body: str
    trusted: bool
    issue: str
    """As `owner/repository#12`, which stays unique if the files move to another repository."""
    day: datetime.date
    """When it was sent, so that a later run means the same day."""
    repository_url: str
    branch: str

    @property
    def form_url(self) -> str:
        return f"{self.repository_url}/issues/new?template=result.yml"

    def edit_url(self, path: str) -> str:
        """Returns the address of GitHub's editor for a file of the repository."""
        return f"{self.repository_url}/edit/{quote(self.branch)}/{quote(path)}"

    def request(self) -> Request:
        """Returns the form's result. Raises `InputError` if it is incomplete or untrusted."""
        if not self.trusted:
            message = "only the repository's owner, members and collaborators may add results"
            raise input_error("stranger", TYPED, message, "Ask one of them to add it.")
        fields = self._fields()
        first, written, second = (fields[label] for label in LABELS[:3])
        result = "" if written == "None" else RESULTS.get(written, written)
        order = [line for line in fields["Finishing order"].splitlines() if line.strip()]
        is_whole_game = first and second and (result or fields["Score"])
        if any((first, result, second)) if order else not is_whole_game:
            message = "the form doesn't hold one whole result"
            hint = "Fill in both players and the result or score, or the finishing order alone."
            raise input_error("form", TYPED, message, hint)
        return Request(
            game=None if order else (first, result, second),
            order=order,
            score=fields["Score"],
            date=fields["Date"],
            event=fields["Event"],
            title=fields["Game"],
            lists=[fields["List"]],
            new=fields["New player"].lower().startswith("- [x]"),
            issue=self.issue,
        )

    def _fields(self) -> dict[str, str]:
        """Returns each label's value. A field that the club took out of its form is empty."""
        _, *parts = _HEADING.split(self.body)
        labels, values = parts[::2], (value.strip() for value in parts[1::2])
        if len(set(labels)) < len(labels):
            raise input_error("form", TYPED, "the form has one of its headings twice", _AGAIN)
        given = {k: v for k, v in zip(labels, values, strict=True) if v != "_No response_"}
        return dict.fromkeys(LABELS, "") | given


def read_submission(path: Path) -> Submission:
    """Returns the issue in an event file. Raises `InputError` if it holds none."""
    try:
        event = json.loads(read_bytes(path, path))
        issue, repository = event["issue"], event["repository"]
        return Submission(
            body=str(issue["body"] or ""),
            trusted=issue["author_association"] in TRUSTED,
            issue=f"{repository['full_name']}#{int(issue['number'])}",
            day=datetime.datetime.fromisoformat(issue["created_at"]).date(),
            repository_url=quote(repository["html_url"], safe=":/"),
            branch=str(repository["default_branch"]),
        )
    except (ValueError, LookupError, TypeError, RecursionError):
        hint = "Give the file that GitHub Actions names in `GITHUB_EVENT_PATH`."
        message = "this is not the event of an issue"
        raise input_error("event", Origin(shown_path(path)), message, hint) from None
