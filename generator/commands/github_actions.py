"""Reports to GitHub Actions: problems as annotations on their lines, and a summary of the run."""

import html
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import typer

from generator.building import Findings
from generator.commands.init.starter import leftover_sample
from generator.commands.init.stray_files import unread_results
from generator.commands.init.workflow_files import outdated_workflows
from generator.commands.messages import described, details, file_table, harmless, tally, totals
from generator.config.own_files import OWN_TABLES
from generator.config.paths import is_clutter, shown_path
from generator.model.problems import Origin, Problem, Problems

MOST_ANNOTATIONS = 10
"""The limit for errors, and for warnings: GitHub drops any more from one step."""
MOST_IN_SUMMARY = 200
"""The limit for files, and for problems: GitHub drops a summary of over 1 MiB."""
LONGEST_PROBLEM = 2000


def in_actions() -> bool:
    """Returns whether this is running in GitHub Actions."""
    return os.environ.get("GITHUB_ACTIONS") == "true"


def report(findings: Findings, heading: str, *, err: bool = False) -> None:
    """Prints the annotations, to stderr if `err` (GitHub reads both), and writes the summary."""
    problems = [*_upload_warnings(findings), *findings.problems]
    # A club that works in the browser sees only these reports, and never runs `check`.
    notes = [*leftover_sample(findings.content), *outdated_workflows(findings.content)]
    problems += [Problem("warning", "note", *note) for note in notes]
    _report(problems, findings, heading, f"{totals(findings)}: {tally(problems)}.", err=err)


def report_problems(problems: Sequence[Problem], heading: str) -> None:
    """Reports on a command that has no totals of the club to give."""
    _report(problems, Findings(), heading, f"{tally(problems).capitalize()}.", err=False)


def _report(
    problems: Sequence[Problem], findings: Findings, heading: str, counts: str, *, err: bool
) -> None:
    problems = sorted(problems, key=lambda problem: problem.severity != "error")
    for severity in ("error", "warning"):
        for problem in [p for p in problems if p.severity == severity][:MOST_ANNOTATIONS]:
            typer.echo(_annotation(problem, findings), err=err)
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        # The log has said it all, so a summary that can't be written stops nothing.
        with suppress(OSError), Path(path).open("a", encoding="utf-8") as summary:
            summary.write("\n\n".join(_summary(findings, heading, counts, problems)) + "\n\n")


def _upload_warnings(findings: Findings) -> Problems:
    """Returns warnings of results uploaded to the wrong folder.

    That is easily done on GitHub's pages, and would otherwise pass with a green tick.
    """
    warnings, content = Problems(), findings.content
    if content is None or content.folder is None:
        return warnings
    folders = dict.fromkeys([_workspace(), content.folder.absolute()])
    uploads = [path for folder in folders for path in sorted(folder.glob("*"))]
    uploads = [path for path in uploads if path.is_file() and not path.is_symlink()]
    uploads = [
        path for path in uploads if not (is_clutter(path) or path.name.lower() in OWN_TABLES)
    ]
    for path in unread_results(uploads, content):
        hint = f"Upload it to {shown_path(content.folder / 'results')}/, and delete it here."
        warnings.warning("unlisted", Origin(shown_path(path)), "these results are not read", hint)
    return warnings


def _workspace() -> Path:
    return Path(os.environ.get("GITHUB_WORKSPACE") or Path.cwd())


def _annotation(problem: Problem, findings: Findings) -> str:
    path, line = problem.origin
    # A sheet of a workbook, or a file in an archive, has no lines that GitHub could show.
    for reading in findings.readings:
        if path.startswith((f"{reading.path}[", f"{reading.path}/")):
            path, line = reading.path, 0
    properties = {
        "file": Path(os.path.relpath(path, _workspace())).as_posix(),
        "line": str(line or ""),
        "title": str(problem.origin),
    }
    listed = ",".join(
        f"{key}={_escaped(harmless(value), '%:,')}" for key, value in properties.items() if value
    )
    message = _escaped("\n".join([harmless(problem.message), *details(problem)]), "%\n")
    return f"::{problem.severity} {listed}::{message}"


def _escaped(text: str, characters: str) -> str:
    return "".join(f"%{ord(char):02X}" if char in characters else char for char in text)


def _summary(
    findings: Findings, heading: str, counts: str, problems: Sequence[Problem]
) -> Iterator[str]:
    yield f"## {heading}"
    yield counts
    if problems:
        # Markdown means nothing inside <pre>.
        yield "<pre>" + "\n\n".join(map(_quoted, problems[:MOST_IN_SUMMARY])) + "</pre>"
        yield from _more_note(problems)
    if findings.readings:
        header, *rows = file_table(findings)
        lines = [header, ["---", "---", *("--:" for _ in header[2:])]]
        lines += [[_code_span(path), *rest] for path, *rest in rows[:MOST_IN_SUMMARY]]
        yield "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
        yield from _more_note(rows)


def _quoted(problem: Problem) -> str:
    return html.escape(described(problem), quote=False)[:LONGEST_PROBLEM]


def _code_span(text: str) -> str:
    """Returns a code span for a table's cell, where only a bar and a backtick mean anything."""
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    padded = f" {text} " if "`" in text else text
    return fence + padded.replace("\\", "/").replace("|", "\\|") + fence


def _more_note(items: Sequence[object]) -> Iterator[str]:
    if len(items) > MOST_IN_SUMMARY:
        yield f"… and {len(items) - MOST_IN_SUMMARY:,} more."
