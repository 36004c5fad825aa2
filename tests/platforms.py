"""Marks for tests that not every system can run."""

import sys
import tempfile
from pathlib import Path

import pytest


def _can_make_symlinks():
    with tempfile.TemporaryDirectory() as folder:
        try:
            Path(folder, "link").symlink_to("target")
        except OSError:
            return False
    return True


needs_symlinks = pytest.mark.skipif(
    not _can_make_symlinks(), reason="this user may not make symbolic links"
)
needs_any_file_name = pytest.mark.skipif(
    sys.platform == "win32", reason="no file can have this name on Windows"
)
needs_unix_processes = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows runs no shell script as a program, and lacks signals"
)
needs_linux_shell = pytest.mark.skipif(
    sys.platform != "linux", reason="the workflows' steps are written for bash and GNU's tools"
)
