"""A fork takes clubrank's changes by a real merge, and its club stays its own."""

import os
import shutil
import subprocess

import pytest

from tests.commands.add.clubs import CLUB, form_event
from tests.docs.manual import blocks
from tests.platforms import needs_linux_shell
from tests.support import ratings_of, write_files
from tests.workflows.repository import PLAIN_GIT, Repository, git
from tests.workflows.runner import run_workflow

pytestmark = needs_linux_shell

EXAMPLE = {"content/club.toml": 'title = "Example"\n', "content/results/a.txt": "Eve 1-0 Fay\n"}
LATER_EXAMPLE = {
    "content/club.toml": 'title = "Example"\n[openings]\nengine = "stockfish"\n',
    "content/results/a.txt": "Eve 0-1 Fay\n",
    "content/results/b.txt": "Gus 1-0 Hal\n",
}


@pytest.fixture
def upstream(clubrank_checkout, project, tmp_path):
    files = tmp_path / "clubrank"
    shutil.copytree(clubrank_checkout, files, ignore=shutil.ignore_patterns(".git"))
    shutil.copytree(project / ".github", files / ".github")
    write_files(files, EXAMPLE | {"requirements.txt": (project / "requirements.txt").read_bytes()})
    return Repository(files, tmp_path / "upstream")


def fork_of(upstream, scratch):
    fork = Repository(write_files(scratch / "unused", {"a": ""}), scratch)
    git(fork.origin, "fetch", "--quiet", upstream.origin, "+refs/heads/*:refs/heads/*")
    return fork


def clone_of(repository):
    clone = repository.new_folder()
    git(clone, "clone", "--quiet", repository.origin, ".")
    git(clone, "config", "user.name", "Secretary")
    git(clone, "config", "user.email", "secretary@example.org")
    return clone


def tree(repository, folder):
    return git(repository.origin, "rev-parse", f"HEAD:{folder}")


def test_a_synced_fork_adds_to_and_publishes_its_own_club(upstream, tmp_path):
    fork = fork_of(upstream, tmp_path / "fork")
    fork.commit({f"club-content/{path}": text for path, text in CLUB.items()})
    upstream.commit(LATER_EXAMPLE)
    clone = clone_of(fork)
    git(clone, "pull", "--quiet", "--no-rebase", "--no-edit", upstream.origin)
    git(clone, "push", "--quiet")

    no_root = write_files(tmp_path, {"sudo.sh": "sudo() { return 1; }"}) / "sudo.sh"
    run = run_workflow(fork, "result.yml", "issues", form_event(), env={"BASH_ENV": str(no_root)})
    assert "The site is up to date." in run.log
    assert "/edit/trunk/club-content/results/added/games.csv" in run.log
    assert fork.dispatched[0].annotations == []
    ratings = ratings_of(fork.live_site)
    assert (len(ratings), ratings["Ann Ash"]) == (4, 1210)
    assert tree(fork, "content") == tree(upstream, "content")


def test_the_guide_moves_a_club_out_of_a_forks_content(upstream, tmp_path):
    fork = fork_of(upstream, tmp_path / "fork")
    fork.commit(dict.fromkeys(EXAMPLE))
    fork.commit({f"content/{path}": text for path, text in CLUB.items()})
    club = tree(fork, "content")
    upstream.commit(LATER_EXAMPLE)
    with pytest.raises(subprocess.CalledProcessError):
        git(clone_of(fork), "pull", "--quiet", "--no-rebase", "--no-edit", upstream.origin)

    (steps,) = (text for text in blocks("docs/publishing.md", "sh") if "git mv" in text)
    steps = steps.replace("https://github.com/OWNER/clubrank", upstream.origin.as_uri())
    env = os.environ | PLAIN_GIT | {"GIT_ALLOW_PROTOCOL": "file"}
    subprocess.run(["bash", "-ec", steps], cwd=clone_of(fork), env=env, check=True)
    assert tree(fork, "club-content") == club
    assert tree(fork, "content") == tree(upstream, "content")
