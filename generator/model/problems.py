"""What is wrong with the input, where it is, and how to mend it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]


class Origin(NamedTuple):
    """A place in the input. Lines count from 1; 0 means the file as a whole."""

    path: str
    line: int = 0

    def __str__(self) -> str:
        return f"{self.path}:{self.line}" if self.line else self.path


@dataclass(frozen=True, slots=True)
class Problem:
    """One fault in the input. An error would make ratings wrong; a warning lets the build go on."""

    severity: Severity
    kind: str
    """A short fixed label, such as `illegal-move`, by which a report groups problems."""
    origin: Origin
    message: str
    hint: str
    """How to mend it."""
    text: str = ""
    """The offending text."""


class Suggestion(NamedTuple):
    """Advice on input that isn't wrong."""

    origin: Origin
    message: str
    hint: str


class Problems(list[Problem]):
    """Gathers problems, so that one run reports them all."""

    suggestions: tuple[Suggestion, ...] = ()

    def suggest(self, origin: Origin, message: str, hint: str) -> None:
        """Notes a setting that may suit the club. It is no problem, even to a strict build."""
        self.suggestions += (Suggestion(origin, message, hint),)

    def error(self, kind: str, origin: Origin, message: str, hint: str, text: str = "") -> None:
        """Adds an error, which stops a build."""
        self.append(Problem("error", kind, origin, message, hint, text))

    def warning(self, kind: str, origin: Origin, message: str, hint: str, text: str = "") -> None:
        """Adds a warning, which stops only a strict build."""
        self.append(Problem("warning", kind, origin, message, hint, text))

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Catches an `InputError` from the block, and adds its problems to these."""
        try:
            yield
        except InputError as error:
            self.extend(error.problems)

    def stop_a_build(self, *, strict: bool) -> bool:
        """Tells whether these stop a build: any error does, and if `strict` any warning."""
        return bool(self) if strict else self.has_errors

    @property
    def has_errors(self) -> bool:
        return any(problem.severity == "error" for problem in self)


class InputError(Exception):
    """The work can't go on, for the reasons in `problems`."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(f"{problem.origin}: {problem.message}" for problem in self.problems)


def input_error(kind: str, origin: Origin, message: str, hint: str, text: str = "") -> InputError:
    """Returns an `InputError` that holds a single error."""
    return InputError([Problem("error", kind, origin, message, hint, text)])
