"""Replaces the site in one step, so that a build that fails or is killed loses nothing.

A build fills a work folder beside the target and swaps it in by renaming:

1. write `new`, and a manifest of its files, and rename it to `ready`;
2. rename the target to `old`, and `ready` to the target;
3. move whatever `old`'s manifest doesn't list into the target;
4. mark `old` with a file `old.spent`, and delete both.

The names alone say how far a killed build got, so the next one can undo or finish its work. What
can't be deleted yet is left to a later build, which numbers its own folders meanwhile: `old-2`.
"""

import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path

from generator.model.problems import Origin, input_error
from generator.output.draft import Draft
from generator.output.failures import SITE, Writing, explaining_failure
from generator.output.lock import locked
from generator.output.ownership import (
    foreign_files,
    require_apart,
    require_ours,
    require_room,
    same_bytes,
)
from generator.output.stubborn_files import clear_read_only, discard, is_link, move, unused_path

# An earlier version renamed `old` to `spent`.
_OWN_FOLDER = re.compile(r"(new|ready|old|spent)(-[0-9]+)?")
_SPENT = ".spent"
_OLD_SITE = Writing(
    "the site",
    "build again",
    "The last site's files are safe in the hidden folder beside this one. Close any program that "
    "has them open and build again, which moves them back.",
)


@contextmanager
def replacing_site(target: Path, inputs: Sequence[Path]) -> Iterator[Draft]:
    """Yields a draft that replaces `target` on a clean exit. An exception leaves the old site.

    `inputs` are the files and folders that the build reads, which the target mustn't overlap.
    """
    with explaining_failure(target):
        # A link to the site stays a link: the folder that it points to is replaced.
        target = Path(os.path.realpath(target))
        require_apart(target, inputs)
    work = target.with_name(f".{target.name}.clubrank")
    with _locked_work_folder(work, target):
        try:
            _recover(work, target)
            _discard_leftovers(work, wait=False)
            with explaining_failure(target):
                require_ours(target)
                new = unused_path(work / "new")
                new.mkdir()
            draft = Draft(new, target)
            yield draft
            with explaining_failure(target):
                require_ours(target)
                draft.finish()
                _swap(new, work, target)
        finally:
            _recover(work, target)
            _discard_leftovers(work, wait=True)


def _swap(new: Path, work: Path, target: Path) -> None:
    # A virus scanner may still be reading the new files. This waits for it while the old site
    # is in place, so that the time with no site stays short.
    ready = unused_path(work / "ready")
    move(new, ready)
    if target.exists():
        shutil.copymode(target, ready)
        move(target, _unused_old(work))
    move(ready, target)


def _unused_old(work: Path) -> Path:
    """Returns a name for the old site that neither a leftover nor a leftover's mark has."""
    names = chain(["old"], (f"old-{number}" for number in count(2)))
    paths = (work / name for name in names)
    return next(old for old in paths if not (os.path.lexists(old) or _is_spent(old)))


def _is_spent(old: Path) -> bool:
    # Unlike `exists`, this sees a mark that Windows is still deleting.
    return old.with_suffix(_SPENT) in old.parent.iterdir()


@contextmanager
def _locked_work_folder(work: Path, target: Path) -> Iterator[None]:
    """Locks the work folder for this build, and removes it afterwards."""
    with explaining_failure(target):
        _require_no_links(work)
        work.parent.mkdir(parents=True, exist_ok=True)
    try:
        with locked(work / "lock", target, SITE, wait=False) as is_ours:
            if not is_ours:
                message, hint = (
                    "another build is writing this site",
                    "Wait for it to finish and build again.",
                )
                raise input_error("output-in-use", Origin(str(target)), message, hint)
            yield
    finally:
        clear_read_only(work)
        with suppress(OSError):  # It isn't empty while another build has it.
            work.rmdir()


def _require_no_links(work: Path) -> None:
    """Refuses a link in the work folder: `_recover` would move files through it into the site."""
    with suppress(FileNotFoundError):
        for path in [work] if is_link(work) else work.iterdir():
            if is_link(path):
                message = "this link is where the build keeps its own files"
                hint = "Remove the link and build again."
                raise input_error("output-not-ours", Origin(str(path)), message, hint)


def _own_folders(work: Path) -> list[Path]:
    return sorted(path for path in work.iterdir() if _OWN_FOLDER.fullmatch(path.name))


def _holds_last_site(folder: Path) -> bool:
    """Tells whether a folder may still have files that belong in the target."""
    return folder.name.startswith("old") and not _is_spent(folder)


def _recover(work: Path, target: Path) -> None:
    """Undoes a swap that stopped half-way, or finishes one that got further."""
    with explaining_failure(target, _OLD_SITE):
        for old in filter(_holds_last_site, _own_folders(work)):
            if not target.exists():
                move(old, target)
                continue
            for address in foreign_files(old, target):
                if not same_bytes(old / address, target / address):
                    require_room(old, address, target)
                    (target / address).parent.mkdir(parents=True, exist_ok=True)
                    move(old / address, target / address)
            # Half deleted, it might lose its manifest and pass for someone's own files. It is
            # marked and not renamed, as Windows can't rename it while one of its files is open.
            with suppress(OSError):
                old.with_suffix(_SPENT).touch()


def _discard_leftovers(work: Path, *, wait: bool) -> None:
    """Deletes what it can of the drafts and spent sites, and then the marks of those now gone."""
    with suppress(OSError):
        discard(*(one for one in _own_folders(work) if not _holds_last_site(one)), wait=wait)
        left = set(work.iterdir())
        marks = (path for path in left if path.suffix == _SPENT)
        discard(*(mark for mark in marks if mark.with_suffix("") not in left), wait=wait)
