"""Locates the files that `clubrank fetch` writes. docs/fetching.md promises this layout."""

from collections.abc import Sequence
from pathlib import Path

from generator.config.finding.drafts import files_and_drafts
from generator.config.own_files import RESULTS_FOLDER, own_path
from generator.config.paths import files_under
from generator.config.settings import FileKeys, ResultsEntry, Settings, SourceEntry
from generator.config.source_addresses import FOLDER_NAME

FETCHED = "fetched"
FETCHED_FOLDER = f"{RESULTS_FOLDER}/{FETCHED}"


def source_folder(folder: Path, source: SourceEntry) -> Path:
    """Returns the folder of a source's files."""
    return own_path(folder, RESULTS_FOLDER) / FETCHED / source.address.folder


def fetched_files(folder: Path, settings: Settings) -> dict[Path, SourceEntry]:
    """Maps the path of each source's files, and of any drafts for new ones, to the source."""
    files: dict[Path, SourceEntry] = {}
    for source in (source for source in settings.sources if not source.official):
        files |= dict.fromkeys(files_and_drafts(source_folder(folder, source), folder), source)
    return files


def entry_of(source: SourceEntry, name: str, own: ResultsEntry | None = None) -> ResultsEntry:
    """Returns a fetched file's settings: its source's, under those of an entry of its `own`."""
    keys = {key: getattr(source, key) for key in FileKeys.model_fields}
    keys |= {key: getattr(own, key) for key in own.model_fields_set} if own else {}
    return ResultsEntry(files=[name]).model_copy(update=keys)


def abandoned_folders(folder: Path, settings: Settings) -> list[Path]:
    """Returns the folders that hold the files of a source which club.toml no longer has."""
    top = own_path(folder, RESULTS_FOLDER) / FETCHED
    inner = (path.relative_to(top).parts for path in files_under(top, folder))
    names = {parts[0] for parts in inner if len(parts) > 1 and FOLDER_NAME.fullmatch(parts[0])}
    names -= {source.address.folder for source in settings.sources}
    return [top / name for name in sorted(names)]


def without_source_folder(folders: Sequence[str]) -> Sequence[str]:
    """Returns a file's folders without `fetched` and the source's, which name no event."""
    for index in range(len(folders) - 1):
        if folders[index] == FETCHED and FOLDER_NAME.fullmatch(folders[index + 1]):
            return (*folders[:index], *folders[index + 2 :])
    return folders
