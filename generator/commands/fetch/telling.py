"""What `clubrank fetch` prints."""

import os
from collections.abc import Sequence
from pathlib import Path

import typer

from generator.commands import github_actions
from generator.commands.fetch.status_line import StatusLine
from generator.commands.messages import counted, harmless, print_problems
from generator.config.content import Content, content_folder
from generator.config.own_files import SETTINGS_FILE
from generator.config.paths import shown_path
from generator.fetching.fetcher import SourceOutcome, fetch_sources, load_sources
from generator.model.problems import InputError, Origin, Problem, Problems, input_error

NO_SOURCES = f"Nothing to fetch: there are no [[sources]] in a {SETTINGS_FILE} here."


def fetch_and_tell(path: Path, *, allow_smaller: bool) -> bool:
    """Fetches the club's sources, and prints what came of each. Returns whether all went well."""
    problems = Problems()
    folder = content_folder([path])
    try:
        if not os.path.lexists(path):
            hint = f"Name the folder that has the club's {SETTINGS_FILE}."
            raise input_error("missing", Origin(shown_path(path)), "no such folder", hint)
        content = load_sources(folder, problems) if folder else None
    except InputError as error:
        print_problems(error.problems)
        return _conclude("Nothing was fetched.", error.problems)
    print_problems(problems)
    if not (folder and content and content.settings.sources):
        return _conclude(NO_SOURCES, problems)
    outcomes = _fetch_each(folder, content, allow_smaller)
    problems += [problem for outcome in outcomes for problem in outcome.problems]
    return _conclude(_totals(outcomes), problems)


def _fetch_each(folder: Path, content: Content, allow_smaller: bool) -> list[SourceOutcome]:
    outcomes, status = [], StatusLine()
    try:
        for outcome in fetch_sources(folder, content, status, allow_smaller=allow_smaller):
            status.end_source()
            typer.echo(harmless(f"{outcome.entry.address.folder}: {_news(outcome)}"))
            print_problems(outcome.problems)
            outcomes.append(outcome)
    finally:
        status.end_source()
    return outcomes


def _news(outcome: SourceOutcome) -> str:
    has_failed = outcome.problems.has_errors
    if not outcome.stored:
        return "failed, so nothing was changed" if has_failed else "nothing new"
    noun = "rating" if outcome.entry.official else "game"
    changes = [file.comparison for file in outcome.stored]
    new = sum(change.after - change.before + change.lost for change in changes)
    lost = sum(change.lost for change in changes)
    first = shown_path(outcome.stored[0].path)
    files = first if len(changes) == 1 else counted(len(changes), "file")
    news = counted(new, f"new {noun}") + (f" and {lost:,} gone" if lost else "")
    return f"wrote {files}, with {news}" + ("; the rest failed" if has_failed else "")


def _totals(outcomes: Sequence[SourceOutcome]) -> str:
    failed = sum(outcome.problems.has_errors for outcome in outcomes)
    written = sum(len(outcome.stored) for outcome in outcomes)
    changed = f"{counted(written, 'file')} changed" if written else "no file changed"
    sources = counted(len(outcomes), "source")
    if failed:
        return f"{failed:,} of {sources} failed, and {changed}. What failed keeps its old files."
    return f"Fetched {sources}: {changed}."


def _conclude(sentence: str, problems: Sequence[Problem]) -> bool:
    has_failed = Problems(problems).has_errors
    typer.echo(sentence, err=has_failed)
    if github_actions.in_actions():
        github_actions.report_problems(problems, sentence.partition(". ")[0].rstrip("."))
    return not has_failed
