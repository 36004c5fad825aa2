"""What `clubrank check` prints."""

import json
from dataclasses import asdict, astuple, fields
from pathlib import Path

import typer

from generator.api.summary import FileSummary, summary_of
from generator.cli.messages import (
    counted,
    harmless,
    players_who_played,
    print_problems,
    print_table,
    tally,
)
from generator.steps import Findings


def print_json(findings: Findings, folder: Path | None) -> None:
    text = json.dumps(asdict(summary_of(findings, folder)))
    # The same JSON, without what GitHub would take for a workflow command.
    typer.echo(text.replace("##[", "##\\u005b"))


def file_table(findings: Findings) -> list[list[str]]:
    """A header, and a row for each file that was read."""
    rows = [["file", *(field.name for field in fields(FileSummary)[1:])]]
    for path, format, *counts in map(astuple, summary_of(findings, None).files):
        rows.append([harmless(path), format or "?", *(f"{count:,}" for count in counts)])
    return rows


def totals(findings: Findings) -> str:
    games = sum(bool(contest.lists) for contest in findings.club.contests)
    players = players_who_played(findings.club)
    guests = sum(player.guest for player in findings.club.players)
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
