"""Loads all that a build is to read, given the paths on the command line."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator.config.club_layout import has_settings
from generator.config.contradictions import contradictions
from generator.config.finding.drafts import draft_or_file
from generator.config.finding.misplaced_files import (
    check_honours_among_results,
    check_near_misses,
    check_other_rosters,
    check_roster_beside,
    is_near,
)
from generator.config.finding.posts import has_results
from generator.config.finding.result_files import ResultFile, listed_files, loose_files
from generator.config.own_files import (
    ADJUSTMENTS_FILE,
    CONTENT_FOLDERS,
    CORRECTIONS_FILE,
    HONOURS_FILE,
    OFFICIAL_FILE,
    OWN_TABLES,
    ROSTER_FILE,
    SETTINGS_FILE,
    check_twins,
    has_header_of,
    own_path,
)
from generator.config.own_tables.adjustments import AdjustmentRow, read_adjustments
from generator.config.own_tables.amendments import Amendment, read_corrections
from generator.config.own_tables.honours_file import HonourRow, read_honours
from generator.config.own_tables.official_file import OfficialRow, read_official
from generator.config.own_tables.roster import Member, read_roster
from generator.config.paths import files_under, read_bytes, read_text, shown_path
from generator.config.prose import Writings, read_writings
from generator.config.settings import Settings
from generator.config.settings_file import SettingsFile
from generator.config.source_faults import source_faults
from generator.config.theme import Theme, read_theme
from generator.model.problems import InputError, Origin, Problems, input_error


@dataclass
class Content:
    """A club's settings and own files, and the list of result files still to be read."""

    settings: Settings
    settings_file: SettingsFile
    results: list[ResultFile]
    places: list[Path]
    """The files and folders that are read, which the site must keep clear of."""
    roster: list[Member] = field(default_factory=list)
    writings: Writings = field(default_factory=Writings)
    static: dict[str, bytes] = field(default_factory=dict)
    """The files of static/, by their address on the site."""
    corrections: list[Amendment] = field(default_factory=list)
    folder: Path | None = None
    """The folder with club.toml, if there is one."""
    theme: Theme = field(default_factory=Theme)
    adjustments: list[AdjustmentRow] = field(default_factory=list)
    official: list[OfficialRow] = field(default_factory=list)
    honours: list[HonourRow] = field(default_factory=list)


def load_content(paths: Sequence[Path], problems: Problems, output: Path | None = None) -> Content:
    """Returns the content at these paths, and adds its mistakes to `problems`.

    Raises `InputError` where nothing more can be read.
    """
    folder = content_folder(paths)
    if folder is None:
        return _loose_content(paths, problems, output)
    if len(paths) > 1:
        raise input_error(
            "mixed-paths",
            Origin(shown_path(own_path(folder, SETTINGS_FILE))),
            "a folder with a club.toml can't be combined with other paths",
            "Name that folder alone, and list the other files in its club.toml.",
        )
    return _configured_content(folder, problems)


def content_folder(paths: Sequence[Path]) -> Path | None:
    """Returns the first of the paths that is a folder with a club.toml, or None."""
    folders = (path.parent if path.name.lower() == SETTINGS_FILE else path for path in paths)
    return next((one for one in folders if has_settings(one)), None)


def _configured_content(folder: Path, problems: Problems) -> Content:
    path, roster_path = own_path(folder, SETTINGS_FILE), own_path(folder, ROSTER_FILE)
    try:
        settings_file = SettingsFile(shown_path(path), read_text(path, folder))
        settings = settings_file.parse()
    except InputError:
        # The roster's mistakes are reported along with club.toml's.
        if os.path.lexists(roster_path):
            read_roster(roster_path, folder, problems)
        raise
    problems.extend(contradictions(settings, settings_file))
    problems.extend(source_faults(settings, settings_file))
    results = listed_files(folder, settings, settings_file, problems)
    listed = {file.path for file in results}
    tables = {name: own_path(folder, name) for name in OWN_TABLES}
    tables = {
        name: table
        for name, table in tables.items()
        # A club may have results under one of these names.
        if os.path.lexists(draft_or_file(table))
        and (table not in listed or own_table(table, folder))
    }
    own = [folder]
    if Path.cwd().is_relative_to(folder.resolve()):
        own = [path, roster_path, *(own_path(folder, name) for name in CONTENT_FOLDERS)]
    # A wide pattern, such as `*.csv`, finds the club's own files too.
    results = [file for file in results if file.path not in tables.values()]
    content = Content(settings, settings_file, results, own + [file.path for file in results])
    content.folder, content.static = folder, _static_files(folder, problems)
    for name, table in tables.items():
        _read_table(name, draft_or_file(table), folder, content, problems)
    content.writings = read_writings(folder, problems)
    content.theme = read_theme(folder, settings, settings_file, content.static, problems)
    check_twins(folder, listed, problems)
    check_near_misses(folder, listed, problems)
    check_honours_among_results(folder, [file.path for file in results], problems)
    check_other_rosters(folder, content.roster, {*listed, *tables.values()}, problems)
    return content


def _loose_content(paths: Sequence[Path], problems: Problems, output: Path | None) -> Content:
    content = Content(Settings(), SettingsFile(SETTINGS_FILE), [], [])
    files = loose_files(paths, problems, output)
    results, tables = content.results, []
    for file in files:
        if len(files) > 1 and (name := own_table(file.path, file.within)):
            _read_table(name, file.path, file.within, content, problems)
            tables.append(file.path)
        else:
            results.append(file)
    named = [path for path in paths if Path(os.path.realpath(path)) != Path.cwd()]
    content.places = named + [file.path for file in results]
    for folder in filter(os.path.isdir, paths):
        check_twins(folder, (), problems)
        near = [file for file in results if is_near(file.path.name, ROSTER_FILE)]
        rosters = [file.path for file in near if not has_results(file.path, file.within)]
        read = {file.path for file in results}.difference(rosters)
        check_near_misses(folder, read, problems)
        check_other_rosters(folder, content.roster, {*read, *tables}, problems)
    if not content.roster:
        alone = [file.path for file in results if file.path in paths]
        check_roster_beside([path for path in alone if path.name.lower() != ROSTER_FILE], problems)
    return content


def own_table(path: Path, within: Path) -> str:
    """Returns which of the club's own CSV files this is, by its name and header, or ""."""
    name = path.name.lower()
    if name not in OWN_TABLES:
        return ""
    if path.name in (ROSTER_FILE, CORRECTIONS_FILE):
        return name
    if name == ROSTER_FILE:
        return name if has_header_of(name, path, within) or not has_results(path, within) else ""
    if name == HONOURS_FILE:  # A reader would take each of its events for one game.
        return name if has_header_of(name, path, within) else ""
    # A table of results may have a `player` and a `rating` too.
    return name if has_header_of(name, path, within) and not has_results(path, within) else ""


def _read_table(name: str, path: Path, within: Path, content: Content, problems: Problems) -> None:
    if name == ROSTER_FILE:
        hides_by_age = bool(content.settings.privacy.hide_under)
        content.roster += read_roster(path, within, problems, hides_by_age=hides_by_age)
    elif name == CORRECTIONS_FILE:
        content.corrections += read_corrections(path, within, problems)
    elif name == ADJUSTMENTS_FILE:
        content.adjustments += read_adjustments(path, within, problems)
    elif name == OFFICIAL_FILE:
        content.official += read_official(path, within, problems)
    elif name == HONOURS_FILE:
        content.honours += read_honours(path, within, problems)


def _static_files(folder: Path, problems: Problems) -> dict[str, bytes]:
    static = {}
    top = own_path(folder, "static")
    for path in files_under(top, folder):
        with problems.catching():
            static[path.relative_to(top).as_posix()] = read_bytes(path, folder)
    return static
