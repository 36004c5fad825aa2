"""What the preview tells of a build, in the browser: its problems, and how its files were read."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import cache

import jinja2

from generator.building import Findings
from generator.commands import messages
from generator.commands.check.findings import closing_lines, described_tables
from generator.model.problems import Problem, Suggestion
from generator.render.resources import TEMPLATES


@dataclass(frozen=True)
class Feedback:
    """One build's findings in the words of `check`. It is only text, so the club can be freed."""

    errors: Sequence[Problem] = ()
    warnings: Sequence[Problem] = ()
    """Those that the build before didn't have come first."""
    new_warnings: int = 0
    suggestions: Sequence[Suggestion] = ()
    files: Sequence[Sequence[str]] = ()
    """A header, and a row for each file."""
    tables: Sequence[Sequence[str]] = ()
    """The lines that describe each table."""
    closing: Sequence[str] = ()
    known: Counter[Hashable] | None = field(default=None, repr=False)
    """The warnings of the last build that gave a site, if one has."""


def feedback_on(findings: Findings, last: Feedback) -> Feedback:
    """Returns the feedback on a build. `last` is that on the build before it."""
    errors = [problem for problem in findings.problems if problem.severity == "error"]
    warnings = [problem for problem in findings.problems if problem.severity == "warning"]
    now = Counter(map(_identity, warnings))
    more = Counter[Hashable]() if last.known is None else now - last.known
    new = [warning for warning in warnings if _identity(warning) in more]
    return Feedback(
        errors=errors,
        warnings=new + [warning for warning in warnings if _identity(warning) not in more],
        new_warnings=len(new),
        suggestions=findings.problems.suggestions,
        files=messages.file_table(findings) if findings.readings else (),
        tables=list(described_tables(findings)),
        closing=closing_lines(findings),
        known=last.known if errors else now,
    )


def _identity(warning: Problem) -> Hashable:
    """A warning stays the same when an edit above it moves it to another line."""
    return warning.kind, warning.origin.path, warning.text or warning.message


def rendered(template: str, feedback: Feedback, **values: object) -> bytes:
    """Returns a template of templates/preview/ in ASCII, which suits a page in any encoding."""
    text = _environment().get_template(template).render(values, feedback=feedback)
    return text.encode("ascii", "xmlcharrefreplace")


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES / "preview"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
    )
    environment.filters["counted"] = messages.counted
    return environment
