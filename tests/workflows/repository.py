"""A club's repository as GitHub would hold it, in a scratch folder."""

import os
import subprocess
import tempfile
from pathlib import Path

from tests.support import write_files

# Nobody's own settings, such as signing or a default branch, may change what git does here.
PLAIN_GIT = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}


def git(folder, *arguments):
    """Runs git as the secretary, and returns what it printed."""
    identity = ["-c", "user.name=Secretary", "-c", "user.email=secretary@example.org"]
    return subprocess.check_output(
        ["git", *identity, *map(str, arguments)], cwd=folder, env=os.environ | PLAIN_GIT, text=True
    ).strip()


def commit_all(folder, branch="main"):
    """Makes a folder a repository of one commit, and returns that commit."""
    git(folder, "init", "--quiet", "--initial-branch", branch)
    git(folder, "add", ".")
    git(folder, "commit", "--quiet", "-m", "Start")
    return git(folder, "rev-parse", "HEAD")


def script(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    path.chmod(0o755)


class Repository:
    name = "clubs/our-club"
    default_branch = "trunk"
    pages_address = "https://example.github.io/clubs/our-club"
    """None while Pages is off."""

    def __init__(self, files, scratch):
        """`files` is a folder, which becomes the first commit."""
        self.scratch = scratch
        self.origin = scratch / "origin.git"
        self.live_site = scratch / "live"
        self.caches = {}
        self.secrets = {}
        self.deployed = set()
        """The commits that Pages has seen."""
        self.dispatched = []
        """The runs that a workflow has started."""
        self.disabled = set()
        """The files of the workflows that are switched off."""
        self.stale = []
        """Commits that the next dispatches take for the branch's latest."""
        self.run_state = {}
        """What the API says of a run, in place of how it ended."""
        scratch.mkdir(parents=True, exist_ok=True)
        commit_all(files, self.default_branch)
        git(scratch, "clone", "--quiet", "--bare", files, self.origin)

    def new_folder(self):
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def commit(self, files, branch=None):
        """Commits {path: text} as GitHub's pages would; None deletes. Returns the commit."""
        clone = self.new_folder()
        git(clone, "clone", "--quiet", self.origin, ".")
        write_files(clone, {path: text for path, text in files.items() if text is not None})
        for path in (path for path, text in files.items() if text is None):
            (clone / path).unlink(missing_ok=True)
        git(clone, "add", "--all")
        git(clone, "commit", "--quiet", "-m", "Add files via upload")
        git(clone, "push", "--quiet", "origin", f"HEAD:refs/heads/{branch or self.default_branch}")
        return git(clone, "rev-parse", "HEAD")

    def open_pull_request(self, number, branch):
        git(self.origin, "update-ref", f"refs/pull/{number}/merge", branch)

    def head(self):
        return git(self.origin, "rev-parse", "HEAD")

    def read(self, path, ref="HEAD"):
        return git(self.origin, "show", f"{ref}:{path}")
