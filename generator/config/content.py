"""Loads all that a build is to read, given the paths on the command line."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator.config.adjustments import AdjustmentRow, read_adjustments
from generator.config.amendments import Amendment, read_corrections
from generator.config.contradictions import contradictions
from generator.config.official_file import OfficialRow, read_official
from generator.config.paths import files_under, read_bytes, read_text, shown_path
from generator.config.prose import Writings, read_writings
from generator.config.result_files import ResultFile, listed_files, loose_files
from generator.config.roster import Member, read_roster
from generator.config.settings import Settings
from generator.config.settings_file import SettingsFile
from generator.config.theme import Theme, read_theme
from generator.model.problems import Origin, Problems, input_error

SETTINGS_FILE = "club.toml"
ROSTER_FILE = "players.csv"
CORRECTIONS_FILE = "corrections.csv"
ADJUSTMENTS_FILE = "adjustments.csv"
OFFICIAL_FILE = "official.csv"
OWN_FOLDERS = ("pages", "news", "static", "templates")
"""What the club writes or draws itself."""
CONTENT_FOLDERS = ("results", *OWN_FOLDERS)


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
            Origin(shown_path(folder / SETTINGS_FILE)),
            "a folder with a club.toml can't be combined with other paths",
            "Name that folder alone, and list the other files in its club.toml.",
        )
    return _configured_content(folder, problems)


def content_folder(paths: Sequence[Path]) -> Path | None:
    """Returns the first of the paths that is a folder with a club.toml, or None."""
    folders = (path.parent if path.name == SETTINGS_FILE else path for path in paths)
    return next((folder for folder in folders if os.path.lexists(folder / SETTINGS_FILE)), None)


def _configured_content(folder: Path, problems: Problems) -> Content:
    # The roster comes first, so that its mistakes are reported along with club.toml's.
    roster_path, roster = folder / ROSTER_FILE, []
    if os.path.lexists(roster_path):
        roster = read_roster(roster_path, folder, problems)
    path = folder / SETTINGS_FILE
    settings_file = SettingsFile(shown_path(path), read_text(path, folder))
    settings = settings_file.parse()
    problems.extend(contradictions(settings, settings_file))
    results = listed_files(folder, settings, settings_file, problems)
    own = [folder]
    if folder.resolve() == Path.cwd():
        own = [path, roster_path, *(folder / name for name in CONTENT_FOLDERS)]
    places = own + [file.path for file in results]
    writings, static = read_writings(folder, problems), _static_files(folder, problems)
    theme = read_theme(folder, settings, settings_file, static, problems)
    corrections = []
    if os.path.lexists(folder / CORRECTIONS_FILE):
        corrections = read_corrections(folder / CORRECTIONS_FILE, folder, problems)
    content = Content(
        settings,
        settings_file,
        results,
        places,
        roster,
        writings,
        static,
        corrections,
        folder,
        theme,
    )
    # A club may have results under either name.
    listed = {file.path for file in results}
    if os.path.lexists(path := folder / ADJUSTMENTS_FILE) and path not in listed:
        content.adjustments = read_adjustments(path, folder, problems)
    if os.path.lexists(path := folder / OFFICIAL_FILE) and path not in listed:
        content.official = read_official(path, folder, problems)
    return content


def _loose_content(paths: Sequence[Path], problems: Problems, output: Path | None) -> Content:
    results, roster, corrections = [], [], []
    files = loose_files(paths, problems, output)
    for file in files:
        if file.path.name == ROSTER_FILE and len(files) > 1:
            roster += read_roster(file.path, file.within, problems)
        elif file.path.name == CORRECTIONS_FILE and len(files) > 1:
            corrections += read_corrections(file.path, file.within, problems)
        else:
            results.append(file)
    named = [path for path in paths if Path(os.path.realpath(path)) != Path.cwd()]
    places = named + [file.path for file in results]
    return Content(
        Settings(), SettingsFile(SETTINGS_FILE), results, places, roster, corrections=corrections
    )


def _static_files(folder: Path, problems: Problems) -> dict[str, bytes]:
    static = {}
    for path in files_under(folder / "static", folder):
        with problems.catching():
            static[path.relative_to(folder / "static").as_posix()] = read_bytes(path, folder)
    return static
