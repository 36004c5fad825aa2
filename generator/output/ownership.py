"""Tells which files clubrank wrote, and which folders it may therefore replace."""

import filecmp
import json
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

from generator.model.addresses import composed
from generator.model.problems import Origin, input_error
from generator.output.failures import ELSEWHERE
from generator.output.stubborn_files import is_link

MANIFEST = ".clubrank-manifest.json"
# What an otherwise empty folder may hold. The Finder leaves .DS_Store wherever it looks.
HARMLESS = frozenset({".git", ".gitignore", "CNAME", ".DS_Store"})


def foreign_files(site: Path, successor: Path) -> list[str]:
    """Returns the addresses in `site` that clubrank didn't write.

    A folder that neither `site` nor its `successor` uses is listed as one address.
    """
    written = {composed(address) for address in _read_manifest(site)}
    folders = {address.rpartition("/")[0] for address in written}
    folders |= {str(parent) for folder in folders for parent in PurePosixPath(folder).parents}

    def search(prefix: str) -> Iterator[str]:
        for entry in list(os.scandir(site / prefix)):
            address = prefix + entry.name
            if entry.is_dir(follow_symlinks=False) and not is_link(site / address):
                if composed(address) in folders or (successor / address).is_dir():
                    yield from search(f"{address}/")
                else:
                    yield address
            elif not entry.is_file(follow_symlinks=False) or composed(address) not in written:
                yield address

    return sorted(search("")) if site.exists() else []


def write_manifest(site: Path, addresses: Iterable[str]) -> None:
    """Writes the list of the files that clubrank wrote into the site's folder."""
    manifest = json.dumps({"files": sorted(addresses)}, indent=0)
    (site / MANIFEST).write_bytes(f"{manifest}\n".encode())


def _read_manifest(site: Path) -> list[str]:
    """Returns the addresses that clubrank wrote; none if the manifest is missing or damaged."""
    with suppress(FileNotFoundError, ValueError):
        match json.loads((site / MANIFEST).read_bytes()):
            case {"files": list(files)} if MANIFEST in files:
                return [str(address) for address in files]
    return []


def require_apart(target: Path, inputs: Sequence[Path]) -> None:
    """Raises `InputError` if `target` overlaps an input or contains the working directory."""
    for path in inputs:
        source = Path(os.path.realpath(path))
        if _contains(target, source) or _contains(source, target):
            raise input_error(
                "output-overlaps-input",
                Origin(str(target)),
                f"the site's folder overlaps {path}, which the build reads",
                "Give -o a folder that neither holds your results nor lies among them.",
            )
    if _contains(target, Path.cwd()):
        raise input_error(
            "output-in-use",
            Origin(str(target)),
            "the site's folder is replaced as a whole, so the build can't run from inside it",
            "Run the command from another folder, or give -o a new one, such as site.",
        )


def require_ours(target: Path) -> None:
    """Raises `InputError` unless `target` is missing, as good as empty, or a site of clubrank's."""
    if not os.path.lexists(target):
        return
    if not target.is_dir():
        raise input_error("output-not-ours", Origin(str(target)), "this is not a folder", ELSEWHERE)
    others = sorted({path.name for path in target.iterdir()} - HARMLESS)
    if others and not _read_manifest(target):
        raise input_error(
            "output-not-ours",
            Origin(str(target)),
            "this folder holds files, and nothing shows that clubrank wrote them",
            f"{ELSEWHERE} If it is only an old copy of the site, empty it.",
            ", ".join(others[:5]),
        )


def require_room(site: Path, address: str, successor: Path) -> None:
    """Raises `InputError` unless a user's own file can keep its address in the next site."""
    parents = (successor / parent for parent in PurePosixPath(address).parents)
    if os.path.lexists(successor / address) or any(
        parent.is_file() or is_link(parent) for parent in parents
    ):
        raise input_error(
            "output-not-ours",
            Origin(str(site / address)),
            "clubrank didn't write this, and the new site needs its place",
            "Move it elsewhere or delete it, and build again.",
        )


def _contains(outer: Path, inner: Path) -> bool:
    """Tells whether `inner` is `outer` or lies in it. Asks the disk, which may ignore case."""
    for path in (inner, *inner.parents):
        with suppress(FileNotFoundError, NotADirectoryError):
            if path == outer or path.samefile(outer):
                return True
    return False


def same_bytes(first: Path, second: Path) -> bool:
    """Tells whether both paths are regular files, not links, with the same content."""
    plain = all(path.is_file() and not path.is_symlink() for path in (first, second))
    return plain and filecmp.cmp(first, second, shallow=False)
