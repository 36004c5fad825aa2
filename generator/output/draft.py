"""Collects the files of the next site in a work folder, and refuses two at one address."""

import os
import re
from pathlib import Path

from generator.model.addresses import caseless
from generator.model.problems import InputError, Origin, input_error
from generator.output.failures import explaining_failure
from generator.output.ownership import (
    MANIFEST,
    foreign_files,
    require_room,
    same_bytes,
    write_manifest,
)
from generator.output.stubborn_files import patiently

_NO_ADDRESS = re.compile(r"[\\:\0]|(?:\A|/)\.{0,2}(?:/|\Z)")


class Draft:
    """The next site, which nobody sees until it is whole."""

    def __init__(self, folder: Path, target: Path) -> None:
        self._folder = folder
        self._target = target
        # Both keyed as a file system that ignores case would see them.
        self._files = {MANIFEST: MANIFEST}
        self._folders = {"": ""}
        self.size = 0
        """The bytes written so far."""

    def branch(self) -> "Draft":
        """Returns an empty draft in the same folder, for another process to write in."""
        return Draft(self._folder, self._target)

    def merge(self, branch: "Draft") -> None:
        """Takes over the files of a branch. Raises `InputError` if two addresses clash."""
        with explaining_failure(self._target):
            for address in list(branch._files.values())[1:]:
                self._claim(address)
        self.size += branch.size

    def write(self, address: str, data: bytes) -> None:
        """Writes a file at an address such as `players/ann-ash.html`, or raises `InputError`."""
        if _NO_ADDRESS.search(address):
            raise input_error(
                "bad-address",
                Origin(str(self._target)),
                "this can't be the address of a file in the site",
                "Rename the file or slug that it comes from, without ':', '\\' or '..'.",
                address,
            )
        with explaining_failure(self._target):
            try:
                self._claim(address)
                _write_file(f"{self._folder}/{address}", data)
            except (FileExistsError, IsADirectoryError, NotADirectoryError) as error:
                # Another process has a file where this one needs a folder, or the reverse.
                other = Path(error.filename).relative_to(self._folder).as_posix()
                raise self._clash(other, address) from None
        self.size += len(data)

    def _claim(self, address: str) -> None:
        self._make_folder(address.rpartition("/")[0])
        self._files[self._unclaimed_key(address)] = address

    def _make_folder(self, address: str) -> None:
        if self._folders.get(caseless(address)) != address:
            self._make_folder(address.rpartition("/")[0])
            self._folders[self._unclaimed_key(address)] = address
            (self._folder / address).mkdir(exist_ok=True)

    def _unclaimed_key(self, address: str) -> str:
        key = caseless(address)
        if other := self._files.get(key) or self._folders.get(key):
            raise self._clash(other, address)
        return key

    def _clash(self, other: str, address: str) -> InputError:
        return input_error(
            "address-clash",
            Origin(str(self._target)),
            f"two parts of the site would share one address: {other} and {address}",
            "Rename the page, static file or slug behind one of them. "
            "Addresses must differ in more than capitals.",
            address,
        )

    def finish(self) -> None:
        """Makes room for the user's own files in the old site, and writes the manifest."""
        for address in foreign_files(self._target, self._folder):
            if same_bytes(self._target / address, self._folder / address):
                # Leaving it out of the manifest keeps it the user's own file.
                patiently((self._folder / address).unlink)
                del self._files[caseless(address)]
            else:
                require_room(self._target, address, self._folder)
        write_manifest(self._folder, self._files.values())


def _write_file(path: str, data: bytes) -> None:
    """Does what `Path.write_bytes` does, with half as many calls to the system."""
    file = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0), 0o666)
    try:
        while data := data[os.write(file, data) :]:
            pass
    finally:
        os.close(file)
