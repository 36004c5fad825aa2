"""Runs every result file through its reader."""

import json
from contextlib import suppress
from functools import partial
from pathlib import Path

from generator import readers
from generator.cache import Cache, open_cache
from generator.club.batches import Batch
from generator.club.first_dates import drop_earlier
from generator.config.content import Content
from generator.config.finding.added_files import ADDED_FOLDER
from generator.config.finding.result_files import ResultFile
from generator.config.paths import read_bytes, shown_path
from generator.model.problems import Problems
from generator.model.progress import Progress
from generator.model.results import Reading
from generator.readers.source import ReadOptions, Source

LEAST_CACHED_BYTES = 500_000
"""Files that total less than this are read too quickly to need the cache."""


def read_files(
    content: Content,
    problems: Problems,
    progress: Progress,
    output: Path | None = None,
    processes: int = 1,
) -> list[Batch]:
    """Returns a batch for each result file. Only a build, with an `output`, writes the cache."""
    progress.begin("Reading results", len(content.results))
    cache = _cache(content, output)
    batches = []
    for done, file in enumerate(content.results):
        reading = Reading(shown_path(file.path))
        with problems.catching():
            source = source_of(file, content, read_bytes(file.path, file.within), cache, processes)
            source.progress = partial(progress.reach, done)
            reading = readers.read(source)
            if file.source and file.source.since:
                drop_earlier(reading, file.source.since, file.entry.date)
        batches.append(Batch(file, reading))
        problems.extend(reading.problems)
        progress.reach(done + 1)
    if cache:
        cache.prune()
    return batches


def _cache(content: Content, output: Path | None) -> Cache | None:
    size = 0
    for file in content.results:
        with suppress(OSError):
            size += file.path.stat().st_size
    if size < LEAST_CACHED_BYTES:
        return None
    places = [*content.places, output] if output else content.places
    return open_cache(writable=output is not None, clear_of=places)


def source_of(
    file: ResultFile, content: Content, data: bytes, cache: Cache | None = None, processes: int = 1
) -> Source:
    """Returns a file's bytes with its settings, as the readers take them."""
    entry = file.entry
    options = ReadOptions(
        format=entry.format,
        encoding=entry.encoding,
        columns=entry.columns,
        dates=entry.dates,
        values=entry.values,
        owner=entry.owner,
        is_dated=bool(entry.date),
        literal_names=file.name.startswith(f"{ADDED_FOLDER}/"),
        entry=_own_entry(file, content),
        opening_plies=content.settings.openings.max_plies,
        cache=cache,
        processes=processes,
    )
    return Source(shown_path(file.path), data, options)


def _own_entry(file: ResultFile, content: Content) -> str:
    """Returns an entry for this file alone, with its present keys and `{}` for further ones."""
    if file.source:
        return "# in this file's [[sources]] entry\n{}"
    keys = file.entry.model_dump(
        by_alias=True, exclude_defaults=True, exclude={"columns", "values"}
    )
    alone = len(file.entry.files) == 1 and file.entry.files[0].endswith(file.path.name)
    path = file.name if content.folder else f"results/{file.name}"
    del keys["files"]
    keys = {"files": file.entry.files[0] if alone and content.folder else path, **keys}
    lines = [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in keys.items()]
    if content.settings.results:
        place = "in place of this file's entry" if alone else "above the other entries"
        return "\n".join([f"[[results]]  # {place}", *lines, "{}"])
    others = ["", "[[results]]  # all the other files", 'files = "results"']
    return "\n".join(["[[results]]", *lines, "{}", *others * (len(content.results) > 1)])
