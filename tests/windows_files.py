"""Makes this system refuse what Windows refuses, whoever runs the tests.

| on Windows | read-only | open in another program |
| --- | --- | --- |
| deleting a file or an empty folder | error 5 | error 32 |
| renaming it | works | error 32 |
| renaming a folder above it | works | error 5 |
| replacing it by renaming | error 5 | error 5 |
| opening a file to write | refused | refused |
| making or deleting things in a folder | works | works |

Python raises `PermissionError` for each. `chmod` sets or clears the flag by the owner's write bit,
and here follows links, which is the worse case. Time passes only in `time.sleep`.
"""

import errno
import io
import math
import os
import shutil
import stat
import time
from pathlib import Path

FOR_GOOD = math.inf


def _identity(path, *, follow=False):
    """What stays the same when a file is renamed, or None if there is none."""
    try:
        status = Path(path).stat(follow_symlinks=follow)
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _refuse(path):
    raise PermissionError(errno.EACCES, "Access is denied", str(path))


class WindowsFiles:
    def __init__(self, monkeypatch):
        self.now = 0
        self.before_rename = lambda source, target: None
        self.after_rename = lambda source, target: None
        self.while_waiting = lambda: None
        self._read_only, self._open_until = set(), {}
        for name in ("unlink", "remove", "rmdir"):
            monkeypatch.setattr(os, name, self._deleting(getattr(os, name)))
        monkeypatch.setattr(os, "rename", self._renaming(os.rename, replaces=False))
        monkeypatch.setattr(os, "replace", self._renaming(os.replace, replaces=True))
        monkeypatch.setattr(os, "chmod", self._chmod)
        monkeypatch.setattr(os, "open", self._opening(os.open))
        monkeypatch.setattr(io, "open", self._opening(io.open))
        monkeypatch.setattr(time, "sleep", self._sleep)
        # As on Windows, `rmtree` is to go by paths. Python 3.13 changed how it chooses.
        monkeypatch.setattr(shutil, "_use_fd_functions", False, raising=False)
        monkeypatch.setattr(shutil, "_rmtree_impl", shutil._rmtree_unsafe, raising=False)

    def flag(self, *paths):
        self._read_only.update(map(_identity, paths))

    def flag_all(self, folder):
        self.flag(folder, *folder.rglob("*"))

    def is_read_only(self, path):
        return _identity(path) in self._read_only

    def hold(self, path, seconds):
        """Has another program open the file, and let others only read it."""
        assert path.is_file()
        self._open_until[_identity(path)] = self.now + seconds

    def release_all(self):
        self._open_until.clear()

    def _is_open(self, path):
        return self._open_until.get(_identity(path), 0) > self.now

    def _is_protected(self, path):
        return self.is_read_only(path) or self._is_open(path)

    def _sleep(self, seconds):
        self.now += seconds
        if seconds:
            self.while_waiting()

    def _chmod(self, path, mode, *, follow_symlinks=True):
        Path(path).lstat()
        change = self._read_only.discard if mode & stat.S_IWUSR else self._read_only.add
        change(_identity(path, follow=follow_symlinks))

    def _deleting(self, delete):
        def guarded(path, **options):
            if self._is_protected(path):
                _refuse(path)
            delete(path, **options)

        return guarded

    def _renaming(self, rename, *, replaces):
        def guarded(source, target):
            source, target = Path(source), Path(target)
            self.before_rename(source, target)
            within = () if source.is_symlink() else source.rglob("*")
            if any(map(self._is_open, (source, *within))):
                _refuse(source)
            if os.path.lexists(target) and not replaces:
                raise FileExistsError(errno.EEXIST, "The file exists", str(source))
            if target.is_dir() or self._is_protected(target):
                _refuse(source)
            rename(source, target)
            self.after_rename(source, target)

        return guarded

    def _opening(self, open_file):
        def guarded(path, mode="r", *more, **options):
            is_flags = isinstance(mode, int)
            writes = mode & (os.O_WRONLY | os.O_RDWR) if is_flags else set(mode) & set("wa+")
            if writes and not isinstance(path, int) and self._is_protected(path):
                _refuse(path)
            return open_file(path, mode, *more, **options)

        return guarded
