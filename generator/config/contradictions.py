"""Finds settings of lists and seasons that are each allowed, but not together."""

from collections.abc import Iterator
from itertools import pairwise

from generator.config.settings import KEYS_OF_A_PART, SYSTEM_KEYS, FileKeys, ListSettings, Settings
from generator.config.settings_file import Key, SettingsFile
from generator.model.problems import Problem
from generator.model.seasons import last_day, whole_date
from generator.text.suggestions import nearest


def contradictions(settings: Settings, file: SettingsFile) -> Iterator[Problem]:
    """Yields a problem for settings that are each allowed, but not together."""
    for name, own in settings.lists.items():
        where, given = ("lists", name), own.model_fields_set
        if own.since and own.until and whole_date(own.since) > last_day(own.until):
            yield file.problem((*where, "to"), f"`lists.{name}.to` is before `from`", "Swap them.")
        if own.of:
            yield from _faults_of_a_part(name, settings, file)
            continue
        if own.where or own.under:
            message = f"`lists.{name}` is the list of everyone, so it can't be part of another"
            yield file.problem(where, message, "Give the part a name of its own: [lists.juniors].")
        for system, keys in SYSTEM_KEYS.items():
            for key in (key for key in keys if key in given and key not in SYSTEM_KEYS[own.system]):
                message = f'`lists.{name}.{key}` has no effect with system = "{own.system}"'
                hint = f'Take it out, or set system = "{system}".'
                yield file.problem((*where, key), message, hint, "warning")
    for index, entry in enumerate(settings.results):
        yield from wrong_lists(entry, ("results", index), settings, file)
    seasons = sorted(enumerate(settings.seasons), key=lambda item: item[1].since)
    for index, season in seasons:
        if whole_date(season.since) > last_day(season.until):
            message = f"`seasons.to` is before `from` in {season.name}"
            yield file.problem(("seasons", index, "to"), message, "Swap them.")
    for (_, earlier), (index, later) in pairwise(seasons):
        if whole_date(later.since) <= last_day(earlier.until):
            message = f"`seasons.from`: the seasons {earlier.name} and {later.name} overlap"
            hint = f"Start {later.name} after {last_day(earlier.until)}, or end the other sooner."
            yield file.problem(("seasons", index, "from"), message, hint)


def wrong_lists(
    entry: FileKeys, where: Key, settings: Settings, file: SettingsFile
) -> Iterator[Problem]:
    """Yields a problem for each name in an entry's `list` that results can't feed."""
    for name in entry.lists or ():
        if name not in settings.lists:
            message, hint = f"`list` names no list: {name}", nearest(name, settings.lists)
            yield file.problem((*where, "list"), message, hint)
        elif whole := settings.lists[name].of:
            message = f"`lists.{name}` is part of `{whole}`, so no results feed it"
            yield file.problem((*where, "list"), message, f'Write list = "{whole}".')


def _faults_of_a_part(name: str, settings: Settings, file: SettingsFile) -> Iterator[Problem]:
    own = settings.lists[name]
    wholes = [key for key, other in settings.lists.items() if not other.of]
    if own.of not in wholes:
        message = f"`lists.{name}.of` names no list with ratings of its own: {own.of}"
        yield file.problem(("lists", name, "of"), message, nearest(own.of, wholes))
    for key in sorted(own.model_fields_set - KEYS_OF_A_PART):
        written = ListSettings.model_fields[key].alias or key
        message = f"`lists.{name}.{written}` has no effect, as the ratings are those of `{own.of}`"
        hint = f"Take it out, or move it to [lists.{own.of}]."
        yield file.problem(("lists", name, written), message, hint, "warning")
