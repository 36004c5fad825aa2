"""Formats and prints the problems, tables and totals that the commands share."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import astuple, fields
from pathlib import Path

import typer

from generator.api.summary import FileSummary, summary_of
from generator.building import Findings
from generator.config.club_layout import club_around
from generator.config.content import content_folder
from generator.config.own_files import SETTINGS_FILE, own_path
from generator.config.paths import shown_path
from generator.model.club import Club
from generator.model.problems import Problem

SHOWN_OF_A_KIND = 5
LONGEST_QUOTE = 160
_COLOURS = {"error": "red", "warning": "yellow"}


def harmless(text: str) -> str:
    """Returns text that can't move the cursor, recolour the terminal or command a workflow."""
    text = "".join(char if char.isprintable() else " " if char.isspace() else "?" for char in text)
    # GitHub obeys a line that starts with `::`, and `##[` anywhere in one.
    return re.sub(r"^( *:):", r"\1 :", text).replace("##[", "## [")


def counted(number: int, noun: str) -> str:
    """Returns a number with its noun: `1 game`, `1,200 games`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def print_table(rows: Sequence[Sequence[str]], text_columns: int = 1) -> None:
    """Prints aligned columns. Those after the first `text_columns` are set flush right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (
            cell.ljust(width) if index < text_columns else cell.rjust(width)
            for index, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        typer.echo("  ".join(cells))
    typer.echo()


def print_problems(problems: Iterable[Problem], *, err: bool = True) -> None:
    """Prints warnings and then errors, so that errors stay in view. Sums up many of a kind."""
    kinds: dict[tuple[bool, str], list[Problem]] = {}
    for problem in problems:
        kinds.setdefault((problem.severity == "error", problem.kind), []).append(problem)
    for _, alike in sorted(kinds.items(), key=lambda item: item[0][0]):
        shown = alike if len(alike) <= 2 * SHOWN_OF_A_KIND else alike[:SHOWN_OF_A_KIND]
        for problem, following in zip(shown, [*shown[1:], None], strict=True):
            repeats_hint = following is not None and following.hint == problem.hint
            typer.echo(described(problem, with_hint=not repeats_hint, coloured=True), err=err)
        if rest := alike[len(shown) :]:
            places = ", ".join(harmless(str(problem.origin)) for problem in rest[:3])
            typer.echo(f"  … and {len(rest):,} more like this: {places}, …", err=err)


def print_suggestions(findings: Findings) -> None:
    """Prints the settings that may suit the club."""
    for origin, message, hint in findings.problems.suggestions:
        typer.echo(f"{harmless(str(origin))}: note: {harmless(message)}\n  {harmless(hint)}")


def described(problem: Problem, *, with_hint: bool = True, coloured: bool = False) -> str:
    """Returns a problem as it is printed: its place and message, and the details below."""
    severity = problem.severity
    label = typer.style(severity, fg=_COLOURS[severity], bold=True) if coloured else severity
    first = f"{harmless(str(problem.origin))}: {label}: {harmless(problem.message)}"
    return "\n  ".join([first, *details(problem, with_hint=with_hint)])


def details(problem: Problem, *, with_hint: bool = True) -> list[str]:
    """Returns the lines under a problem's message: the offending text and the hint."""
    lines = []
    if problem.text:
        cut = "…" if len(problem.text) > LONGEST_QUOTE else ""
        lines.append(f"| {harmless(problem.text[:LONGEST_QUOTE])}{cut}")
    if with_hint:
        lines.extend(map(harmless, problem.hint.split("\n")))
    return lines


def tally(problems: Sequence[Problem]) -> str:
    """Returns a phrase such as `1 error and 2 warnings`, or `no problems`."""
    errors = sum(problem.severity == "error" for problem in problems)
    counts = ((errors, "error"), (len(problems) - errors, "warning"))
    return " and ".join(counted(*count) for count in counts if count[0]) or "no problems"


def print_not_built(problems: Sequence[Problem]) -> None:
    """Prints that the build stopped, and how many problems it had."""
    strict = "" if any(p.severity == "error" for p in problems) else " with --strict"
    typer.echo(f"\nNot built: {tally(problems)}{strict}. Nothing was changed.", err=True)


def print_how_to_configure(paths: Sequence[Path], problems: Sequence[Problem]) -> None:
    """Prints how to get a club.toml, if a hint refers to one and there is none."""
    if content_folder(paths) or not any(SETTINGS_FILE in problem.hint for problem in problems):
        return
    if club := club_around(Path()):
        settings = harmless(shown_path(own_path(club.content, SETTINGS_FILE)))
        typer.echo(f"To use {settings}, run the command without a path.", err=True)
    else:
        advice = "In the folder with your results, run `clubrank init .`, then `clubrank build`."
        typer.echo(f"To get a {SETTINGS_FILE}: {advice}", err=True)


def players_who_played(club: Club) -> int:
    """Counts the members with a played game, as the site does. Byes and forfeits don't count."""
    sides = {side.players for contest in club.contests for side in contest.sides}
    return len({p for side in sides for p in side if not (p.guest or p.visitor)})


def print_built(findings: Findings, output: Path) -> None:
    """Prints what the site was built from, and where to open it."""
    club = findings.club
    games = counted(len(club.contests), "game")
    players = counted(players_who_played(club), "player")
    warnings = f", with {tally(findings.problems)}" if findings.problems else ""
    files = counted(len(findings.readings), "file")
    typer.echo(f"Built a site of {games} and {players} from {files}{warnings}.")
    typer.echo(f"Open {harmless(str(output / 'index.html'))} in a browser.")
    if copies := _copies(findings):
        typer.echo(f"Left out {copies} of results that arrived twice.")


def _copies(findings: Findings) -> str:
    """Returns `1 copy` or `3 copies`, for the results that count elsewhere; with none, ""."""
    number = sum(reading.duplicates for reading in findings.readings)
    return f"{number:,} {'copy' if number == 1 else 'copies'}" if number else ""


def file_table(findings: Findings) -> list[list[str]]:
    """Returns a header, and a row for each file that was read."""
    rows = [["file", *(field.name for field in fields(FileSummary)[1:])]]
    for path, format, *counts in map(astuple, summary_of(findings, None).files):
        rows.append([harmless(path), format or "?", *(f"{count:,}" for count in counts)])
    return rows


def totals(findings: Findings) -> str:
    """Returns a phrase that counts the games to rate, the players, the guests and the copies."""
    games = sum(bool(contest.lists) for contest in findings.club.contests)
    players = players_who_played(findings.club)
    guests = sum(player.guest for player in findings.club.players)
    visitors = sum(player.visitor for player in findings.club.players)
    others = [counted(n, noun) for n, noun in ((visitors, "visitor"), (guests, "guest")) if n]
    people = " and ".join([counted(players, "player"), *others])
    left_out = f", {copies} left out" if (copies := _copies(findings)) else ""
    return f"{counted(games, 'game')} to rate, {people}{left_out}"
