"""Checks that the club, read with a draft in its file's place, has the result as it was meant."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from generator.building import Findings, check
from generator.commands.add.request import TYPED, NewResult, quoted
from generator.config.finding.drafts import using_drafts
from generator.config.paths import shown_path
from generator.model.club import Club, Contest
from generator.model.problems import InputError, Origin, Problem, Problems, input_error
from generator.model.results import Outcome


def build_error(findings: Findings) -> InputError:
    """Returns the errors among the findings as one `InputError`."""
    return InputError(problem for problem in findings.problems if problem.severity == "error")


def check_with(draft: Path, path: Path, folder: Path) -> Findings:
    """Returns the findings with `draft` read in place of `path`, which their problems name.

    Raises `InputError` if the club wouldn't build.
    """
    with using_drafts({path: draft}):
        findings = check([folder])
    names = shown_path(draft), shown_path(path)
    findings.problems = Problems(_renamed(problem, *names) for problem in findings.problems)
    if findings.problems.has_errors:
        raise build_error(findings)
    return findings


def read_back(
    result: NewResult, lists: Sequence[str], origin: Origin, before: Club, after: Findings
) -> Contest:
    """Returns the contest of the row at `origin`. Raises `InputError` if it isn't as meant."""
    reading = next((reading for reading in after.readings if reading.path == origin.path), None)
    row = next((row for row in reading.results if row.origin == origin), None) if reading else None
    if not (
        row
        and row.outcome is (Outcome.PLAYED if result.rated else Outcome.UNRATED)
        and tuple(tuple(entrant.name for entrant in side) for side in row.lineup) == result.sides
        and (tuple(side.place for side in row.sides) == result.places or not result.rated)
        and result.scores in ((), tuple((side.score, side.sets) for side in row.sides))
        and (row.date, row.game_title) == (result.date, result.title)
        and result.event in ("", row.event)
    ):
        hint = (
            "A name may look like something else to a table, such as a dash, an x or a number. "
            "If none does, see that the file's header and quotation marks are whole."
        )
        raise input_error("read-back", TYPED, "the row would not be read as it was meant", hint)
    games = after.club.contests + after.club.unrated
    contest = next((contest for contest in games if contest.origin == origin), None)
    if contest.correction if contest else len(after.club.voided) > len(before.voided):
        message = "a row of corrections.csv would change this result"
        raise input_error(
            "corrected", TYPED, message, "Make that row say more exactly which game it means."
        )
    if not contest or len(games) <= len(before.contests) + len(before.unrated):
        raise _duplicate_error(result, before)
    if result.rated and (not contest.lists or set(lists) - set(contest.lists)):
        names = " or ".join(quoted(name) for name in lists if name not in contest.lists)
        message = f"{names} would not count it" if names else "no list would count it"
        hint = "Give the game, event or date that the list selects in club.toml, or another list."
        raise input_error("uncounted", TYPED, message, hint)
    return contest


def _duplicate_error(result: NewResult, club: Club) -> InputError:
    that_day = (contest.file for contest in club.contests if contest.date == result.date)
    return input_error(
        "already-there",
        TYPED,
        "another file has this game already, and a build would count the two as one",
        "If it is a second game, write it in that file, below the first.",
        ", ".join(dict.fromkeys(that_day)),
    )


def _renamed(problem: Problem, old: str, new: str) -> Problem:
    return replace(
        problem,
        origin=problem.origin._replace(path=problem.origin.path.replace(old, new)),
        message=problem.message.replace(old, new),
        hint=problem.hint.replace(old, new),
    )
