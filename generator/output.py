"""The only code that writes the site.

A build fills a work folder beside the target and swaps it in by renaming:

1. write `new`, and a manifest of its files;
2. rename the target to `old`, and `new` to the target;
3. move whatever `old`'s manifest doesn't list into the target;
4. rename `old` to `spent`, and delete it.

The names alone say how far a killed build got, so the next one can undo or finish its work.
"""

import errno
import filecmp
import json
import os
import shutil
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from generator.model.problems import InputError, Origin, refusal

MANIFEST = ".clubrank-manifest.json"
# What an otherwise empty folder may hold. The Finder leaves .DS_Store wherever it looks.
HARMLESS = frozenset({".git", ".gitignore", "CNAME", ".DS_Store"})
_ELSEWHERE = "Choose a new or empty folder with -o."
_REMEDIES = {
    errno.ENOSPC: "Free some space on the disk and build again.",
    errno.EBUSY: "The folder can't be renamed, as a mounted disk can't: give -o one inside it.",
    errno.ENAMETOOLONG: "Shorten the name, or choose a folder with a shorter path with -o.",
}


class Draft:
    """The next site, which nobody sees until it is whole."""

    def __init__(self, folder: Path, target: Path) -> None:
        self._folder = folder
        self._target = target
        # Both keyed as a file system that ignores case would see them.
        self._files = {MANIFEST: MANIFEST}
        self._folders = {"": ""}
        self.size = 0
        """In bytes."""

    def branch(self) -> "Draft":
        """For another process to write in. `merge` takes it back."""
        return Draft(self._folder, self._target)

    def merge(self, branch: "Draft") -> None:
        with _explaining_failure(self._target):
            for address in list(branch._files.values())[1:]:
                self._claim(address)
        self.size += branch.size

    def write(self, address: str, data: bytes) -> None:
        """Add a file at an address such as `players/ann-ash.html`."""
        if any(char in address for char in "\\:\0") or {"", ".", ".."} & {*address.split("/")}:
            raise refusal(
                "bad-address",
                Origin(str(self._target)),
                "this can't be the address of a file in the site",
                "Rename the file or slug that it comes from, without ':', '\\' or '..'.",
                address,
            )
        with _explaining_failure(self._target):
            self._claim(address)
            (self._folder / address).write_bytes(data)
        self.size += len(data)

    def _claim(self, address: str) -> None:
        self._make_folder(address.rpartition("/")[0])
        self._files[self._unclaimed_key(address)] = address

    def _make_folder(self, address: str) -> None:
        if self._folders.get(_caseless(address)) != address:
            self._make_folder(address.rpartition("/")[0])
            self._folders[self._unclaimed_key(address)] = address
            (self._folder / address).mkdir(exist_ok=True)

    def _unclaimed_key(self, address: str) -> str:
        key = _caseless(address)
        if other := self._files.get(key) or self._folders.get(key):
            raise refusal(
                "address-clash",
                Origin(str(self._target)),
                f"two parts of the site would share one address: {other} and {address}",
                "Rename the page, static file or slug behind one of them. "
                "Addresses must differ in more than capitals.",
                address,
            )
        return key

    def _finish(self) -> None:
        """Make way for the files that will be carried over, and write the manifest."""
        for address in _foreign(self._target, self._folder):
            if _same_bytes(self._target / address, self._folder / address):
                # Left out of the manifest, it stays its owner's.
                (self._folder / address).unlink()
                del self._files[_caseless(address)]
            else:
                _require_room(self._target, address, self._folder)
        manifest = json.dumps({"files": sorted(self._files.values())}, indent=0)
        (self._folder / MANIFEST).write_bytes(f"{manifest}\n".encode())


@contextmanager
def replacing_site(target: Path, inputs: Sequence[Path]) -> Iterator[Draft]:
    """A draft that replaces `target` on a clean exit; an exception leaves the old site.

    `inputs` are the files and folders that the build reads, which the target mustn't overlap.
    """
    with _explaining_failure(target):
        # A link to the site stays a link: the folder that it points to is replaced.
        target = Path(os.path.realpath(target))
        _require_apart(target, inputs)
    work = target.with_name(f".{target.name}.clubrank")
    with _holding(work, target):
        try:
            with _explaining_failure(target):
                _clear_up(work, target)
                _require_ours(target)
                (work / "new").mkdir()
            draft = Draft(work / "new", target)
            yield draft
            with _explaining_failure(target):
                _require_ours(target)
                draft._finish()
                if target.exists():
                    shutil.copymode(target, work / "new")
                    target.rename(work / "old")
                (work / "new").rename(target)
        finally:
            with _explaining_failure(target):
                _clear_up(work, target)


def _clear_up(work: Path, target: Path) -> None:
    """Undo a swap that stopped half-way, or finish one that got further."""
    old = work / "old"
    if old.exists() and not target.exists():
        old.rename(target)
    elif old.exists():
        for address in _foreign(old, target):
            if not _same_bytes(old / address, target / address):
                _require_room(old, address, target)
                (target / address).parent.mkdir(parents=True, exist_ok=True)
                (old / address).rename(target / address)
        # Half deleted, it might lose its manifest and pass for someone's own files.
        old.rename(work / "spent")
    for leftover in (work / "new", work / "spent"):
        if leftover.exists():
            shutil.rmtree(leftover)


def _foreign(site: Path, successor: Path) -> list[str]:
    """What clubrank didn't write in `site`. A folder that neither site uses counts as one thing."""
    written = {_composed(address) for address in _read_manifest(site)}
    folders = {address.rpartition("/")[0] for address in written}
    folders |= {str(parent) for folder in folders for parent in PurePosixPath(folder).parents}

    def search(prefix: str) -> Iterator[str]:
        for entry in list(os.scandir(site / prefix)):
            address = prefix + entry.name
            if entry.is_dir(follow_symlinks=False):
                if _composed(address) in folders or (successor / address).is_dir():
                    yield from search(f"{address}/")
                else:
                    yield address
            elif entry.is_symlink() or _composed(address) not in written:
                yield address

    return sorted(search("")) if site.exists() else []


def _read_manifest(site: Path) -> list[str]:
    """The addresses that clubrank wrote; none if the manifest is missing or damaged."""
    with suppress(FileNotFoundError, ValueError):
        match json.loads((site / MANIFEST).read_bytes()):
            case {"files": list(files)} if MANIFEST in files:
                return [str(address) for address in files]
    return []


def _require_apart(target: Path, inputs: Sequence[Path]) -> None:
    for path in inputs:
        source = Path(os.path.realpath(path))
        if _holds(target, source) or _holds(source, target):
            raise refusal(
                "output-overlaps-input",
                Origin(str(target)),
                f"the site's folder overlaps {path}, which the build reads",
                "Give -o a folder that neither holds your results nor lies among them.",
            )
    if _holds(target, Path.cwd()):
        raise refusal(
            "output-in-use",
            Origin(str(target)),
            "the site's folder is replaced as a whole, so the build can't run from inside it",
            "Run the command from another folder, or give -o a new one, such as site.",
        )


def _require_ours(target: Path) -> None:
    if not os.path.lexists(target):
        return
    if not target.is_dir():
        raise refusal("output-not-ours", Origin(str(target)), "this is not a folder", _ELSEWHERE)
    others = sorted({path.name for path in target.iterdir()} - HARMLESS)
    if others and not _read_manifest(target):
        raise refusal(
            "output-not-ours",
            Origin(str(target)),
            "this folder holds files, and nothing shows that clubrank wrote them",
            f"{_ELSEWHERE} If it is only an old copy of the site, empty it.",
            ", ".join(others[:5]),
        )


def _require_room(site: Path, address: str, successor: Path) -> None:
    """Refuse unless someone's own file can keep its address in the next site."""
    parents = (successor / parent for parent in PurePosixPath(address).parents)
    if os.path.lexists(successor / address) or any(
        parent.is_file() or parent.is_symlink() for parent in parents
    ):
        raise refusal(
            "output-not-ours",
            Origin(str(site / address)),
            "clubrank didn't write this, and the new site needs its place",
            "Move it elsewhere or delete it, and build again.",
        )


@contextmanager
def _holding(work: Path, target: Path) -> Iterator[None]:
    """Have the work folder to ourselves, by a lock that the system frees if we are killed."""
    path = work / "lock"
    with _explaining_failure(target):
        if work.is_symlink():
            raise refusal(
                "output-not-ours",
                Origin(str(work)),
                "this link is where the build needs a folder of its own",
                "Remove the link and build again.",
            )
        work.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):  # exist_ok fails if another build removes it meanwhile.
            work.mkdir()
        descriptor = _lock(path)
    if descriptor is None:
        raise refusal(
            "output-in-use",
            Origin(str(target)),
            "another build is writing this site",
            "Wait for it to finish and build again.",
        )
    try:
        yield
    finally:
        # Windows can't delete an open file; elsewhere it must go while we still hold it.
        if sys.platform == "win32":
            os.close(descriptor)
        with suppress(OSError):
            path.unlink()
            work.rmdir()
        if sys.platform != "win32":
            os.close(descriptor)


def _lock(path: Path) -> int | None:
    """The open, locked file; None if another build has it, or has only just removed it."""
    try:
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    except FileNotFoundError:
        return None
    with suppress(BlockingIOError, PermissionError, FileNotFoundError):
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        if os.path.samestat(os.fstat(descriptor), path.stat()):
            return descriptor
    os.close(descriptor)
    return None


@contextmanager
def _explaining_failure(target: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _failure(target, error) from error


def _failure(target: Path, error: OSError) -> InputError:
    return refusal(
        "cannot-write",
        Origin(str(target)),
        f"the site can't be written: {error.strerror or error}",
        _REMEDIES.get(
            error.errno or 0,
            "Check that you may write in this folder and the one above it, and that no other "
            f"program has it open. {_ELSEWHERE}",
        ),
        str(error.filename or ""),
    )


def _holds(outer: Path, inner: Path) -> bool:
    """`inner` is `outer` or lies in it. The disk is asked too, as it may ignore case."""
    for path in (inner, *inner.parents):
        with suppress(FileNotFoundError, NotADirectoryError):
            if path == outer or path.samefile(outer):
                return True
    return False


def _same_bytes(first: Path, second: Path) -> bool:
    plain = all(path.is_file() and not path.is_symlink() for path in (first, second))
    return plain and filecmp.cmp(first, second, shallow=False)


def _composed(address: str) -> str:
    """Some of macOS's file systems hand back accents as separate characters."""
    return unicodedata.normalize("NFC", address)


def _caseless(address: str) -> str:
    return _composed(address).casefold()
