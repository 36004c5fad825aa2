"""Unpacks Debian's packages into a folder, without root and without changing the system."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

# apt reads the system's sources and its list of installed packages, but writes only to one folder
# and runs none of the system's hooks.
APT_SETTINGS = """
Dir::State::lists "{folder}/lists";
Dir::State::extended_states "{folder}/extended_states";
Dir::Cache "{folder}";
Dir::Cache::archives "{folder}/archives";
Dir::Log "{folder}";
Debug::NoLocking "true";
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
"""


def unpack(packages, target):
    """Unpack packages, and those of their dependencies that the system lacks. False with no apt."""
    if not shutil.which("apt-get"):
        return False
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)  # Run by root, apt downloads as a user of its own.
        for part in ("lists", "archives"):
            (folder / part / "partial").mkdir(parents=True)
        (folder / "apt.conf").write_text(APT_SETTINGS.format(folder=folder), encoding="utf-8")
        apt = ["apt-get", "--config-file", folder / "apt.conf", "-qq"]
        run(*apt, "update")
        only_fetch = ["--download-only", "--reinstall", "--no-install-recommends"]
        run(*apt, "install", *only_fetch, *packages)
        shutil.rmtree(target, ignore_errors=True)
        target.mkdir(parents=True)
        for package in sorted(folder.glob("archives/*.deb")):
            subprocess.run(["dpkg-deb", "--extract", package, target], check=True)
    return True


def run(*command):
    """Show a command and run it. Standard output is kept for the answer."""
    print(*command, file=sys.stderr, flush=True)
    subprocess.run(command, stdout=sys.stderr, check=True)


def first_that_works(ways, find):
    """Try each way to fetch a program until `find` gives it. None if it never does."""
    for fetch in ways:
        try:
            fetch()
        except subprocess.CalledProcessError:  # The command has said what went wrong.
            continue
        if found := find():
            return found
    return None
