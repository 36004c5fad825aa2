"""Every listed file through its reader."""

from functools import partial

from generator import readers
from generator.club.batches import Batch
from generator.config.content import Content
from generator.config.files import read_bytes, shown_path
from generator.config.result_files import ResultFile
from generator.model.problems import Problems
from generator.model.progress import Progress
from generator.model.results import Reading
from generator.readers.source import ReadOptions, Source


def read_files(content: Content, problems: Problems, progress: Progress) -> list[Batch]:
    progress.begin("Reading results", len(content.results))
    batches = []
    for done, file in enumerate(content.results):
        reading = Reading(shown_path(file.path))
        with problems.catching():
            source = _source(file, content)
            source.progress = partial(progress.reach, done)
            reading = readers.read(source)
        batches.append(Batch(file, reading))
        problems.extend(reading.problems)
        progress.reach(done + 1)
    return batches


def _source(file: ResultFile, content: Content) -> Source:
    entry = file.entry
    options = ReadOptions(
        format=entry.format,
        encoding=entry.encoding,
        columns=entry.columns,
        dates=entry.dates,
        values=entry.values,
        opening_plies=content.settings.openings.max_plies,
    )
    return Source(shown_path(file.path), read_bytes(file.path, file.within), options)
