"""Takes in one source's downloads: each replaces its file only if the club can do with it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from generator.building import Findings, check
from generator.config.content import Content
from generator.config.own_tables.official_file import read_official
from generator.config.paths import shown_path
from generator.fetching.answers import FetchError
from generator.fetching.drafts import check_with_drafts, drafting, write_draft
from generator.fetching.exposure import is_in_a_repository, withheld_in
from generator.fetching.inspecting import Comparison, check_loss, compare_results
from generator.fetching.job import Download, FetchJob
from generator.fetching.source_files import SourceFiles, is_notes
from generator.model import limits
from generator.model.problems import InputError, Origin, Problem, Problems

FIRST_BATCH = 16
MOST_WAITING_BYTES = 50 * limits.MEGABYTE


class StoredFile(NamedTuple):
    """A file that a fetch has written."""

    path: Path
    comparison: Comparison


class Intake:
    """Checks the whole club once for a batch of files, and each batch is twice the last.

    So a first fetch of hundreds of files takes a few checks, and keeps most if it is stopped.
    """

    def __init__(
        self,
        job: FetchJob,
        files: SourceFiles,
        content: Content,
        folder: Path,
        *,
        allow_smaller: bool,
    ) -> None:
        self._job, self._files, self._content, self._folder = job, files, content, folder
        self._allow_smaller = allow_smaller
        self._comparisons: dict[str, Comparison] = {}
        self._has_refused = False
        self.stored: list[StoredFile] = []
        self.withheld: set[Origin] = set()
        """The withheld people whom the stored files name, if a repository keeps those."""

    def take(self, download: Download) -> None:
        """Adds a download to the batch, unless it changes nothing or is refused."""
        name, files = download.name, self._files
        with self._refusing(name):
            old = files.on_disk(name)
            files.waiting.pop(name, None)
            limits.FILE_SIZE.check(len(download.data) / limits.MEGABYTE, self._job.origin)
            is_same = old == download.data and bool(old or is_notes(name))
            if is_same or not self._differs(download, old):
                files.note_stored(replace(download, data=old))
            else:
                files.waiting[name] = download
        size = sum(len(waiting.data) for waiting in files.waiting.values())
        if len(files.waiting) >= max(FIRST_BATCH, len(self.stored)) or size > MOST_WAITING_BYTES:
            self.store()

    def store(self) -> None:
        """Stores those of the batch that pass, one file at a time, and then the kind's notes."""
        files = self._files
        waiting, files.waiting = list(files.waiting.values()), {}
        if not waiting:
            return
        with self._refusing(""), drafting(self._folder) as top:
            batch = [(one, write_draft(top, files.path_of(one.name), one.data)) for one in waiting]
            self._store_passing([pair for pair in batch if not is_notes(pair[0].name)])
            for download, draft in batch:
                if is_notes(download.name) and not self._has_refused:
                    files.replace(download, draft)

    def _differs(self, download: Download, old: bytes) -> bool:
        """Returns whether a build would see a change. Raises for a download that is refused."""
        if is_notes(download.name) or self._job.entry.official:
            return True
        path = self._files.path_of(download.name)
        comparison = compare_results(path, old, download.data, self._job.entry, self._content)
        if comparison:
            self._accept(download.name, comparison, "games")
        return comparison is not None

    def _accept(self, name: str, comparison: Comparison, noun: str) -> None:
        if not self._allow_smaller:
            check_loss(comparison, shown_path(self._files.path_of(name)), noun)
        self._comparisons[name] = comparison

    def _store_passing(self, batch: Sequence[tuple[Download, Path]]) -> None:
        """Stores the downloads if the club passes with them all, and otherwise tries each half."""
        if not batch:
            return
        self._job.progress.begin("Checking")
        drafts = {self._files.path_of(one.name): draft for one, draft in batch}
        findings = check_with_drafts(self._folder, drafts)
        errors = self._new_errors(findings, list(drafts))
        if errors and len(batch) > 1:
            self._store_passing(batch[: len(batch) // 2])
            self._store_passing(batch[len(batch) // 2 :])
            return
        stored = []
        for download, draft in batch:
            path = self._files.path_of(download.name)
            with self._refusing(download.name):
                if errors:
                    raise InputError(errors)
                if self._job.entry.official:
                    self._accept(download.name, self._compare_ratings(path, draft), "ratings")
                self._files.replace(download, draft)
                self.stored.append(StoredFile(path, self._comparisons[download.name]))
                stored.append(path)
        self._job.problems += _problems_in(stored, findings.problems)
        if is_in_a_repository(self._folder):
            self.withheld |= withheld_in(findings, [drafts[path] for path in stored])

    def _new_errors(self, findings: Findings, paths: Sequence[Path]) -> list[Problem]:
        """Returns the errors that the drafts bring. One that the club has anyway stops no fetch."""
        errors = [problem for problem in findings.problems if problem.severity == "error"]
        if own := _problems_in(paths, errors):
            return own
        counts = Counter(map(_identity, errors))
        return [e for e in errors if counts[_identity(e)] > self._earlier_errors[_identity(e)]]

    @cached_property
    def _earlier_errors(self) -> Counter[tuple[str, Origin]]:
        problems = check([self._folder]).problems
        return Counter(_identity(problem) for problem in problems if problem.severity == "error")

    def _compare_ratings(self, path: Path, draft: Path) -> Comparison:
        if any(file.path == path for file in self._content.results):
            hint = "Give the file of results another name."
            raise FetchError(f"{shown_path(path)} holds results, and not official ratings", hint)
        old = read_official(path, self._folder, Problems()) if path.exists() else []
        new = read_official(draft, self._folder, Problems())
        return Comparison(len(old), len(new), max(0, len(old) - len(new)))

    @contextmanager
    def _refusing(self, name: str) -> Iterator[None]:
        """Reports an error from the block as the reason why the file of this name stays."""
        try:
            yield
        except FetchError as error:
            self._has_refused = True
            self._job.fail(error)
        except InputError as error:
            self._has_refused = True
            self._job.problems += error.problems
            if name and error.problems[0].kind not in ("link", "changed", "cannot-write"):
                path = shown_path(self._files.path_of(name))
                message = f"the download for {path} fails the check, so it was not stored"
                hint = (
                    "The errors above count the download's own lines. Mend them at the source, "
                    "or give this entry the keys that they ask for."
                )
                self._job.fail(FetchError(message, hint))


def _identity(problem: Problem) -> tuple[str, Origin]:
    """Leaves out the message, which may count games."""
    return problem.kind, problem.origin


def _problems_in(paths: Sequence[Path], problems: Sequence[Problem]) -> list[Problem]:
    """Returns the problems of these files, and of the sheets and files within them."""
    shown = tuple(map(shown_path, paths))
    return [problem for problem in problems if problem.origin.path.startswith(shown)]
