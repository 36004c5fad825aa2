"""Adds one result to a club: checks it, tries it in a draft file, and then stores it."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generator.building import Findings, check
from generator.commands.add import rows, storage, trial
from generator.commands.add.changes import ListChanges, rating_changes
from generator.commands.add.directory import Directory
from generator.commands.add.occasion import Occasion, event_to_store, find_occasion, in_occasion
from generator.commands.add.remarks import remarks_on
from generator.commands.add.request import TYPED, NewResult, Request, parse_request, quoted
from generator.config.content import Content, content_folder
from generator.config.finding.added_files import added_files, added_path
from generator.config.finding.result_files import ResultFile, added_entry
from generator.config.own_files import SETTINGS_FILE
from generator.config.paths import read_text, shown_path
from generator.config.settings import Settings
from generator.model.club import Club, Contest, Player
from generator.model.problems import InputError, Origin, Problem, input_error
from generator.output.club_files import current_bytes
from generator.report import Report


@dataclass(frozen=True)
class Added:
    """A result that was added: where its row is, and what it changed."""

    origin: Origin
    contest: Contest
    newcomers: list[Player]
    lists: list[ListChanges]
    warnings: list[Problem]
    """The warnings that the club didn't have before."""
    occasion: Occasion | None
    names_event: bool
    """Whether the request itself named the event."""
    remarks: list[str]
    """What is probably a slip, in words that may be posted in public."""


class AlreadyAddedError(Exception):
    """Raised when the request's issue already has a row, which is at `origin`."""

    def __init__(self, origin: Origin) -> None:
        super().__init__(origin)
        self.origin = origin


def add(request: Request, content_path: Path, today: datetime.date) -> Added:
    """Appends a result, or raises `InputError` or `AlreadyAddedError` and changes nothing."""
    folder = content_folder([content_path])
    if folder is None:
        message = f"there is no {SETTINGS_FILE} here"
        hint = "Run this in the club's repository, or name its content folder with `--content`."
        raise input_error("missing", Origin(shown_path(content_path)), message, hint)
    with storage.lock(folder):
        if request.issue and (origin := _row_of_issue(request.issue, folder)):
            raise AlreadyAddedError(origin)
        return _append(parse_request(request, today), request, folder)


def _append(result: NewResult, request: Request, folder: Path) -> Added:
    before = check([folder])
    content = before.content
    # Other errors wait for the draft's check: the new row may be just what an empty club lacks.
    if content is None:
        raise trial.build_error(before)
    lists = _named_lists(request.lists, content.settings)
    default = [next(iter(content.settings.lists))]
    directory = Directory(content, before.readings, before.club)
    result = typed = _with_club_spellings(result, directory, before, new=request.new)
    lineup = directory.lineup(result.sides, before.named) if before.club.events else []
    occasion = find_occasion(result, lineup, lists, before.club)
    file = _file_of(occasion.model, content) if occasion else None
    fed = (
        lists or [name for name in content.settings.lists if file and name in file.lists] or default
    )
    coloured = bool(request.game) and _has_colours(result, fed, before.club)
    result = replace(result, coloured=coloured)
    if occasion and file:
        result = replace(in_occasion(result, lineup, occasion), rated=file.entry.rated)
    else:
        result = replace(result, event=event_to_store(result, before.club))
    if len(result.sides) > 2 and set(result.places) == {1}:
        result = replace(result, rated=False)  # As in every format: nobody beat anybody.
    result = rows.as_stored(result)

    path = added_path(folder, [] if fed == default else fed, rows.file_name(result))
    encoding = added_entry(folder, path, content.settings).encoding
    old = current_bytes(path, folder)
    new, line = rows.with_row(old, rows.cells_of(result), shown_path(path), encoding)
    with storage.replacing(path, old, new, folder) as draft:
        after = trial.check_with(draft, path, folder)
        drafted = Origin(shown_path(draft), line)
        contest = trial.read_back(result, lists, drafted, before.club, after)
        changes = rating_changes(contest, Report(after.club, content.settings))

    players = zip(contest.players, result.names, strict=True)
    newcomers = [player for player, name in players if not directory.knows(name)]
    known = set(before.problems)
    warnings = [problem for problem in after.problems if problem not in known]
    origin = Origin(shown_path(path), line)
    names_event = bool(request.event.strip())
    remarks = list(remarks_on(typed, contest, origin.path, before.club, after.club, directory))
    return Added(origin, contest, newcomers, changes, warnings, occasion, names_event, remarks)


def _file_of(contest: Contest, content: Content) -> ResultFile:
    """Returns the file that holds the contest, perhaps in a sheet or as part of an archive."""
    holding = (f for f in content.results if contest.origin.path.startswith(shown_path(f.path)))
    return max(holding, key=lambda file: len(shown_path(file.path)))


def _row_of_issue(issue: str, folder: Path) -> Origin | None:
    for path in added_files(folder):
        if line := rows.line_of_issue(issue, read_text(path, folder), shown_path(path)):
            return Origin(shown_path(path), line)
    return None


def _with_club_spellings(
    result: NewResult, directory: Directory, before: Findings, *, new: bool
) -> NewResult:
    """Returns the result with its names and its title as the club spells them."""
    try:
        stored = directory.spell(result.names, new=new)
    except InputError:
        # A name may be unknown only because the file that has it can't be read.
        if before.readings and before.problems.has_errors:
            raise trial.build_error(before) from None
        raise
    sides = tuple(tuple(stored[name] for name in side) for side in result.sides)
    titles = {contest.game_title.casefold(): contest.game_title for contest in before.club.contests}
    return replace(result, sides=sides, title=titles.get(result.title.casefold(), result.title))


def _named_lists(typed: Sequence[str], settings: Settings) -> list[str]:
    """Returns the lists that were typed, by name or by title, in club.toml's order."""
    known = {own.title.casefold(): name for name, own in settings.lists.items() if own.title}
    known |= {name: name for name in settings.lists}
    wanted = set()
    for text in typed:
        parts = [text] if text.strip().casefold() in known else text.split(",")
        wanted |= {part.strip().casefold() for part in parts} - {""}
    if unknown := sorted(wanted - known.keys()):
        hint = f"Use one of: {', '.join(map(quoted, settings.lists))}."
        raise input_error(
            "unknown-list", TYPED, "the club has no such list", hint, ", ".join(unknown)
        )
    return [name for name in settings.lists if name in map(known.get, wanted)]


def _has_colours(result: NewResult, lists: Sequence[str], club: Club) -> bool:
    """Returns whether the first player had White: yes if this game has colours in the lists."""
    alike = (c for c in club.contests if c.game_title == result.title)
    in_lists = (contest for contest in alike if not set(lists).isdisjoint(contest.lists))
    return len(result.names) == 2 and any(contest.coloured for contest in in_lists)
