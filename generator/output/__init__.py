"""The only code that writes the site.

A build fills a work folder beside the target and swaps it in by renaming:

1. write `new`, and a manifest of its files;
2. rename the target to `old`, and `new` to the target;
3. move whatever `old`'s manifest doesn't list into the target;
4. rename `old` to `spent`, and delete it.

The names alone say how far a killed build got, so the next one can undo or finish its work.
"""

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from generator.output.draft import Draft
from generator.output.failures import explaining_failure
from generator.output.lock import holding
from generator.output.ownership import (
    MANIFEST,
    foreign,
    require_apart,
    require_ours,
    require_room,
    same_bytes,
)

__all__ = ["MANIFEST", "Draft", "replacing_site"]


@contextmanager
def replacing_site(target: Path, inputs: Sequence[Path]) -> Iterator[Draft]:
    """A draft that replaces `target` on a clean exit; an exception leaves the old site.

    `inputs` are the files and folders that the build reads, which the target mustn't overlap.
    """
    with explaining_failure(target):
        # A link to the site stays a link: the folder that it points to is replaced.
        target = Path(os.path.realpath(target))
        require_apart(target, inputs)
    work = target.with_name(f".{target.name}.clubrank")
    with holding(work, target):
        try:
            with explaining_failure(target):
                _clear_up(work, target)
                require_ours(target)
                (work / "new").mkdir()
            draft = Draft(work / "new", target)
            yield draft
            with explaining_failure(target):
                require_ours(target)
                draft.finish()
                if target.exists():
                    shutil.copymode(target, work / "new")
                    target.rename(work / "old")
                (work / "new").rename(target)
        finally:
            with explaining_failure(target):
                _clear_up(work, target)


def _clear_up(work: Path, target: Path) -> None:
    """Undo a swap that stopped half-way, or finish one that got further."""
    old = work / "old"
    if old.exists() and not target.exists():
        old.rename(target)
    elif old.exists():
        for address in foreign(old, target):
            if not same_bytes(old / address, target / address):
                require_room(old, address, target)
                (target / address).parent.mkdir(parents=True, exist_ok=True)
                (old / address).rename(target / address)
        # Half deleted, it might lose its manifest and pass for someone's own files.
        old.rename(work / "spent")
    for leftover in (work / "new", work / "spent"):
        if leftover.exists():
            shutil.rmtree(leftover)
