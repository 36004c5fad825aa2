"""Finds `[[sources]]` entries that can't be meant as they stand."""

from collections.abc import Iterator

from generator.config.contradictions import wrong_lists
from generator.config.settings import FileKeys, Settings
from generator.config.settings_file import SettingsFile
from generator.model.problems import Problem


def source_faults(settings: Settings, file: SettingsFile) -> Iterator[Problem]:
    """Yields a problem for a source given twice, a wrong list, and a key with no effect."""
    folders = set()
    for index, source in enumerate(settings.sources):
        where = ("sources", index)
        if source.official:
            for key in (key for key in FileKeys.model_fields if key in source.model_fields_set):
                written = FileKeys.model_fields[key].alias or key
                message = f"`sources.{written}` has no effect on official ratings"
                yield file.problem((*where, written), message, "Take it out.", "warning")
            continue
        if source.address.folder in folders:
            hint = 'Keep one entry. To feed several lists, write list = ["main", "online"].'
            yield file.problem(where, "an entry above has the same source", hint)
        folders.add(source.address.folder)
        yield from wrong_lists(source, where, settings, file)
