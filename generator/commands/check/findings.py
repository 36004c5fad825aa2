"""What `clubrank check` prints."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from itertools import islice
from pathlib import Path

import typer

from generator.api.summary import relative_to, summary_of
from generator.building import Findings
from generator.commands import messages
from generator.model.club import Contest
from generator.model.results import Understanding
from generator.text.sentences import game_sentence

FIRST_GAMES = 2
_LAYOUTS = {
    "wall-chart": "a row for each player, and a cell for each round or opponent",
    "games": "a game in each row",
    "finishing-order": "a game in each row, with a column for each place",
    "player-rows": "a row for each player in each game",
    "places": "a grid of players and games",
}


def print_json(findings: Findings, folder: Path | None, *, games: bool) -> None:
    """Prints the summary as one object, with how each table was read and, if asked, the games."""
    summary = asdict(summary_of(findings, folder))
    summary["tables"] = [_table_record(table, folder) for table in _tables(findings)]
    summary["suggestions"] = [
        {"path": relative_to(folder, origin.path), "message": message, "hint": hint}
        for origin, message, hint in findings.problems.suggestions
    ]
    if games:
        summary["games"] = [_game_record(game, folder) for game in _rated(findings)]
    # The same JSON, without what GitHub would take for a workflow command.
    typer.echo(json.dumps(summary).replace("##[", "##\\u005b"))


def print_text(findings: Findings, *, games: bool) -> None:
    """Prints each file's counts, how its tables were read, the problems and the totals."""
    if findings.readings:
        messages.print_table(messages.file_table(findings), text_columns=2)
    for lines in described_tables(findings):
        typer.echo("\n  ".join(map(messages.harmless, lines)) + "\n")
    if games:
        for game in _rated(findings):
            typer.echo(messages.harmless(f"{game.origin}: {game_sentence(game)}{_occasion(game)}"))
        typer.echo()
    if findings.problems:
        messages.print_problems(findings.problems, err=False)
        typer.echo()
    messages.print_suggestions(findings)
    typer.echo("\n".join(closing_lines(findings)))


def closing_lines(findings: Findings) -> list[str]:
    """Returns the sentences that sum up the games, the players and the problems."""
    lines = []
    if unlisted := sum(not contest.lists for contest in findings.club.contests):
        lines.append(f"No list selects {messages.counted(unlisted, 'game')}.")
    return [*lines, f"{messages.totals(findings)}: {messages.tally(findings.problems)}."]


def _rated(findings: Findings) -> list[Contest]:
    return [contest for contest in findings.club.contests if contest.lists]


def _tables(findings: Findings) -> list[Understanding]:
    return [table for reading in findings.readings for table in reading.tables]


def described_tables(findings: Findings) -> Iterator[list[str]]:
    """Yields the lines that describe each table. Those of a file that are alike are told once."""
    by_path: dict[str, list[Contest]] = {}
    for game in findings.club.contests:
        by_path.setdefault(game.origin.path, []).append(game)
    alike: dict[str, list[Understanding]] = {}
    for table in _tables(findings):
        shape = table.origin.path, table.layout, table.roles, table.unused, table.left_out_as
        alike.setdefault(repr(shape), []).append(table)
    for table, *others in alike.values():
        more = f" (and {messages.counted(len(others), 'more table')})" if others else ""
        if not table.layout:
            fate = f"left out, as {table.left_out_as}" if table.left_out_as else "not read"
            yield [f"{table.origin}{more}: {fate}"]
            continue
        roles = "; ".join(f"{role} = {', '.join(own)}" for role, own in table.roles.items())
        lines = [f"{table.origin}{more}: {_LAYOUTS[table.layout]}", roles]
        lines += [f"not used: {', '.join(table.unused)}"] * bool(table.unused)
        own = range(table.origin.line, table.last_line + 1)
        games = (game for game in by_path.get(table.origin.path, ()) if game.origin.line in own)
        first = islice(games, FIRST_GAMES)
        yield lines + [f"line {game.origin.line}: {game_sentence(game)}" for game in first]


def _occasion(game: Contest) -> str:
    parts = (
        game.event.name if game.event else "",
        game.section,
        game.round and f"round {game.round}",
    )
    return f" ({text})" if (text := ", ".join(filter(None, (*parts, game.game_title)))) else ""


def _table_record(table: Understanding, folder: Path | None) -> dict[str, object]:
    return {
        "path": relative_to(folder, table.origin.path),
        "line": table.origin.line,
        "format": table.layout,
        "columns": table.roles,
        "unused": table.unused,
        "left_out_as": table.left_out_as,
    }


def _game_record(game: Contest, folder: Path | None) -> dict[str, object]:
    scores = [side.score for side in game.sides]
    scored = any(score is not None for score in scores)
    return {
        "path": relative_to(folder, game.origin.path),
        "line": game.origin.line,
        "date": game.date,
        "event": game.event.name if game.event else "",
        "section": game.section,
        "round": game.round,
        "sides": [[player.name for player in side] for side in game.lineup],
        "places": [side.place for side in game.sides],
        "scores": list(map(_plain_number, scores)) if scored else [],
        "sets": [
            list(map(_plain_number, one)) for one in zip(*(s.sets for s in game.sides), strict=True)
        ],
    }


def _plain_number(score: float | None) -> float | None:
    return score if score is None or score % 1 else int(score)
