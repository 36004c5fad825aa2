"""Names the events that files leave unnamed: from club.toml, the file's name or its folders."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from pathlib import PurePosixPath

from generator.club.batches import Batch
from generator.club.folder_names import Folders, is_section, read_folders
from generator.club.leagues.recognising import are_team_matches
from generator.config.finding.added_files import ADDED_FOLDER
from generator.model.results import Result, StartList
from generator.text.round_names import without_plate


def fill_events(batches: Sequence[Batch]) -> dict[str, str]:
    """Names the events that files leave unnamed.

    Returns, by path, the titles such as `Pairings` that gave way to a folder's name. Older sites
    have the events under those.

    Files that club.toml gives the same `event` are one event, whatever each calls it.
    """
    named = [{result.event for result in batch.reading.results} for batch in batches]
    files_naming = Counter(
        name
        for batch, names in zip(batches, named, strict=True)
        for name in {name.casefold() for name in (batch.file.entry.event, *names)}
    )
    former_names: dict[str, str] = {}
    for batch, names in zip(batches, named, strict=True):
        given, reading = batch.file.entry.event, batch.reading
        _set_plate_apart(reading.results)
        rename = bool(given) and len(names) == 1 and files_naming[given.casefold()] > 1
        has_rounds = names == {""} and all(result.round for result in reading.results)
        is_event = reading.start_lists or (has_rounds and not reading.in_rating_order)
        for path in _name_after_folders(batch):
            if not given:
                is_inner = path != reading.path and reading.start_lists
                former_names[path] = PurePosixPath(path).stem if is_inner else batch.title
        name = given or (batch.title if is_event else "")
        for start_list in reading.start_lists:
            start_list.event = name if rename else start_list.event or name
        if name:
            for result in reading.results:
                result.event = name if rename else result.event or name
        elif names == {""} and _name_league(batch):
            continue
        elif "" in names and _is_of_game_nights(reading.results):
            title = batch.title
            for result in reading.results:
                if not result.event and result.date:
                    result.event = f"{title} {result.date}"
    return former_names


def _set_plate_apart(results: Sequence[Result]) -> None:
    """Makes a round such as `Plate Final` the final of a section, `Plate`."""
    names = set(map(attrgetter("round"), results))
    rounds = {name: own for name in names if (own := without_plate(name))}
    for result in results if rounds else ():
        if result.round in rounds:
            result.section, result.round = _section(result.section, "Plate"), rounds[result.round]


def league_names(batch: Batch) -> tuple[str, str]:
    """Returns two names for a file of team matches: as its folder's event, and as its own."""
    file = PurePosixPath(batch.file.name)
    folders = read_folders(file.parts[:-1], "results")
    folder = folders.event.removesuffix(folders.season).strip() if folders.is_competition else ""
    words = f"{folder} {folders.section}".strip()
    name = batch.title if words.casefold() in batch.title.casefold() else f"{words} {batch.title}"
    own = name if folders.season in name else f"{name} {folders.season}"
    return folders.event if folders.is_competition else own, own


def _name_league(batch: Batch) -> bool:
    """Names a file of team matches. A division or a single match is part of its folder's event."""
    results = batch.reading.results
    if batch.reading.in_rating_order or not are_team_matches(results):
        return False
    file = PurePosixPath(batch.file.name)
    of_folder, own = league_names(batch)
    is_division = is_section(file.stem) and of_folder != own
    is_one_match = len({frozenset(r.board.teams) for r in results if r.board}) == 1
    section = read_folders(file.parts[:-1], "results").section
    for result in results:
        result.event = of_folder if is_division or is_one_match else own
        if result.event != own:
            outer = f"{section} {batch.title}".strip() if is_division else section
            result.section = _section(outer, result.section)
    return True


def folders_of(batch: Batch, path: str) -> Folders:
    """Returns what the folders say of the batch's file, or of the one at `path` in its archive."""
    file = PurePosixPath(batch.file.name)
    if file.is_relative_to(ADDED_FOLDER):
        return Folders()
    inner = PurePosixPath(path.removeprefix(batch.reading.path))
    if inner.is_absolute() and _holds_folders(batch):
        file = file.parent.joinpath(*inner.parts[1:])
    return read_folders(file.parts[:-1], PurePosixPath(file.name.removesuffix(".gz")).stem)


def _holds_folders(archive: Batch) -> bool:
    """Returns whether its files lie in several folders. One folder is only the wrapping."""
    results = archive.reading.results
    return len({PurePosixPath(results[end].origin.path).parent for end in (0, -1)}) > 1


def _name_after_folders(batch: Batch) -> list[str]:
    """Returns the paths of the files that would have been events under their own names too."""
    reading, given = batch.reading, batch.file.entry.event
    renamed = []
    charts: dict[str, list[StartList]] = {}
    for chart in reading.start_lists:
        charts.setdefault(chart.origin.path, []).append(chart)
    for path, group in groupby(reading.results, attrgetter("origin.path")):
        folders = folders_of(batch, path)
        if not folders.event or reading.in_rating_order:
            continue
        results, own_charts = list(group), charts.get(path, [])
        # An archive's crosstables come named after their files, which here say nothing.
        unnamed = ("", PurePosixPath(path).stem if path != reading.path else "")
        if any(result.event not in unnamed for result in results):
            continue
        if not (own_charts or given or _is_one_event(results, folders)):
            continue
        is_titled = folders_of(batch, reading.path).event or own_charts
        if is_titled and (own_charts or all(result.round for result in results)):
            renamed.append(path)
        # club.toml may gather an event from folders that only sort its files.
        section = folders.section if not given or is_section(folders.section) else ""
        items: list[Result | StartList] = [*results, *own_charts]
        for item in items:
            item.event = given or folders.event
            item.section = _section(section, item.section)
        for result in () if own_charts else results:
            result.round = result.round or folders.round
    return renamed


def _section(folder: str, own: str) -> str:
    """Returns the section of a result that has its `own`, or none, in a section's folder."""
    if own.casefold() in folder.casefold():
        return folder
    return own if folder.casefold() in own.casefold() else f"{folder} {own}"


def _is_one_event(results: Sequence[Result], folders: Folders) -> bool:
    if folders.round or all(result.round for result in results):
        return True
    online = any(result.chess and result.chess.server for result in results)
    nights = _is_of_game_nights(results) and any(result.date for result in results)
    return folders.is_competition and not (online or nights)


def _is_of_game_nights(results: Sequence[Result]) -> bool:
    """Returns whether each day is an event, as with game titles or more than two players."""
    return any(result.game_title or len(result.players) > 2 for result in results)
