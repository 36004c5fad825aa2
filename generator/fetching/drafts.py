"""Writes downloads as drafts, and checks the club with them."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from generator.building import Findings, check
from generator.config.finding.drafts import using_drafts
from generator.model.problems import InputError, Problem, Problems
from generator.output.club_files import CHECK_ACCESS, content_lock, write_new
from generator.output.failures import Writing, explaining_failure
from generator.output.stubborn_files import discard, unused_path

# Builds pass over a name that begins with a dot, so drafts that a killed run leaves do no harm.
_DRAFTS = ".clubrank-fetch"
DOWNLOAD = Writing("the download", "fetch again", CHECK_ACCESS)


@contextmanager
def drafting(folder: Path) -> Iterator[Path]:
    """Holds the content folder's lock, and yields a new folder for drafts, which it removes."""
    with content_lock(folder, DOWNLOAD):
        discard(*folder.glob(f"{_DRAFTS}*"), wait=False)
        drafts = unused_path(folder / _DRAFTS)
        try:
            yield drafts
        finally:
            discard(drafts)


def clear_leftovers(folder: Path) -> None:
    """Removes the drafts and the lock that a killed run has left, so that nobody commits them."""
    if any(folder.glob(".clubrank-*")):
        with suppress(InputError), drafting(folder):
            pass


def write_draft(drafts: Path, path: Path, data: bytes) -> Path:
    """Returns a draft for the file at `path`. It has the same name, as readers go by that."""
    draft = drafts / path.relative_to(drafts.parent)
    with explaining_failure(path, DOWNLOAD):
        draft.parent.mkdir(parents=True, exist_ok=True)
        write_new(draft, data)
    return draft


def check_with_drafts(folder: Path, drafts: Mapping[Path, Path]) -> Findings:
    """Returns what `check` would find with the drafts in place. Problems name the real paths."""
    with using_drafts(drafts):
        findings = check([folder])
    findings.problems = Problems(map(_at_real_paths, findings.problems))
    return findings


def _at_real_paths(problem: Problem) -> Problem:
    def real(text: str) -> str:
        return re.sub(rf"{re.escape(_DRAFTS)}[-0-9]*/", "", text)

    origin = problem.origin._replace(path=real(problem.origin.path))
    return replace(problem, origin=origin, message=real(problem.message), hint=real(problem.hint))
