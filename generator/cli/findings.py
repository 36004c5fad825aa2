"""What `clubrank check` prints."""

import json
from pathlib import Path

import typer

from generator.cli.messages import counted, harmless, print_problems, print_table, tally
from generator.config.files import shown_path
from generator.model.results import Reading
from generator.steps import Findings


def _counts(reading: Reading) -> dict[str, int]:
    return {
        "results": reading.played,
        "unplayed": reading.unplayed,
        "skipped": reading.skipped,
        "duplicates": reading.duplicates,
        "voided": reading.voided,
    }


def _members(findings: Findings) -> int:
    return sum(not player.guest for player in findings.club.players)


def print_json(findings: Findings, folder: Path | None) -> None:
    """Paths start at club.toml's folder, as they do in club.toml."""
    prefix = f"{shown_path(folder)}/" if folder else ""
    files = [
        {"path": reading.path.removeprefix(prefix), "format": reading.format, **_counts(reading)}
        for reading in findings.readings
    ]
    problems = [
        {
            "severity": problem.severity,
            "path": problem.origin.path.removeprefix(prefix),
            "line": problem.origin.line or None,
            "message": problem.message,
            "hint": problem.hint,
            "text": problem.text,
        }
        for problem in findings.problems
    ]
    text = json.dumps({"files": files, "players": _members(findings), "problems": problems})
    # The same JSON, without what GitHub would take for a workflow command.
    typer.echo(text.replace("##[", "##\\u005b"))


def file_table(findings: Findings) -> list[list[str]]:
    """A header, and a row for each file that was read."""
    rows = [["file", "format", *_counts(findings.readings[0])]]
    for reading in findings.readings:
        counts = (f"{count:,}" for count in _counts(reading).values())
        rows.append([harmless(reading.path), reading.format or "?", *counts])
    return rows


def totals(findings: Findings) -> str:
    games = sum(bool(contest.lists) for contest in findings.club.contests)
    players = _members(findings)
    guests = len(findings.club.players) - players
    people = counted(players, "player") + (f" and {counted(guests, 'guest')}" if guests else "")
    return f"{counted(games, 'game')} to rate, {people}"


def print_text(findings: Findings) -> None:
    if findings.readings:
        print_table(file_table(findings), text_columns=2)
    if findings.problems:
        print_problems(findings.problems, err=False)
        typer.echo()
    if unlisted := sum(not contest.lists for contest in findings.club.contests):
        typer.echo(f"No list selects {counted(unlisted, 'game')}.")
    typer.echo(f"{totals(findings)}: {tally(findings.problems)}.")
