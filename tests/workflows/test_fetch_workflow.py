"""fetch.yml's own steps, with the real command and a server on 127.0.0.1."""

import pytest

from tests.fetching.mock_server import MockServer, Reply
from tests.platforms import needs_linux_shell
from tests.support import ratings_of, write_files
from tests.workflows.repository import git, script
from tests.workflows.runner import run_workflow

pytestmark = needs_linux_shell

MAY, JUNE = "2025-05-01 Eve Elm 1-0 Fay Fir\n", "2025-06-01 Gus Gum 1-0 Hal Haw\n"
# Every Python that a step starts loads this first.
ONLY_THIS_COMPUTER = """
import os, sys
def guard(event, arguments):
    if event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.connect"):
        host = arguments[1][0] if event == "socket.connect" else arguments[0]
        if host not in ("127.0.0.1", b"127.0.0.1"):
            os._exit(99)
sys.addaudithook(guard)
"""


@pytest.fixture
def server():
    with MockServer() as mock:
        yield mock


@pytest.fixture
def fetch(repository, tmp_path):
    """Runs the workflow. `stand_ins` are shell functions, in place of programs."""
    guard = write_files(tmp_path / "guard", {"sitecustomize.py": ONLY_THIS_COMPUTER})
    repository.deployed.add(repository.head())

    def run(stand_ins="", event="schedule"):
        shell = write_files(tmp_path, {"stand-ins.sh": stand_ins}) / "stand-ins.sh"
        env = {"PYTHONPATH": str(guard), "no_proxy": "*", "BASH_ENV": str(shell)}
        return run_workflow(repository, "fetch.yml", event, {}, env=env)

    return run


def set_sources(repository, *urls):
    settings = "".join(f'[[sources]]\nurl = "{url}"\n' for url in urls)
    files = {"content/club.toml": settings, "content/results/sample.txt": None}
    repository.deployed.add(repository.commit(files))


def last_change(repository):
    return git(repository.origin, "show", "--name-only", "--format=", "HEAD").split()


def test_only_what_is_new_is_committed_and_published(repository, server, fetch):
    set_sources(repository, server.script("/may.txt", Reply(MAY, headers={"ETag": '"1"'})))
    run = fetch()
    assert run.results == {"fetch": "success", "publish": "success"}, run.log
    assert ratings_of(repository.live_site) == {"Eve Elm": 1212.5, "Fay Fir": 1187.5}
    assert all(path.startswith("content/results/fetched/") for path in last_change(repository))

    landed = repository.head()
    run = fetch(event="workflow_dispatch")
    assert run.results == {"fetch": "success", "publish": "skipped"}, run.log
    assert repository.head() == landed
    assert server.asked[-1].headers["If-None-Match"] == '"1"'


def test_after_a_failure_and_a_race_the_rest_is_published_and_the_run_is_red(
    repository, server, fetch
):
    broken, dropped = server.script("/a.txt", Reply(status=404)), server.script("/june.txt", JUNE)

    def take_out_a_source(_):
        set_sources(repository, broken, may)
        return MAY

    may = server.script("/may.txt", take_out_a_source, MAY)
    set_sources(repository, broken, may, dropped)
    run = fetch()
    assert run.results == {"fetch": "failure", "publish": "success"}, run.log
    assert server.paths == ["/a.txt", "/may.txt", "/june.txt", "/a.txt", "/may.txt"]
    assert set(ratings_of(repository.live_site)) == {"Eve Elm", "Fay Fir"}
    assert run.annotations[0].startswith("::error file=content/club.toml,line=2,")


def test_a_club_without_sources_installs_nothing(repository, fetch):
    repository.commit({"content/club.toml": '# [[sources]]\ntitle = "Resources"\n'})
    run = fetch("python() { echo installed; }")
    assert run.results == {"fetch": "success", "publish": "skipped"}
    assert run.log == "club.toml has no [[sources]], so there is nothing to fetch.\n"


@pytest.mark.parametrize(
    "files",
    [
        {"content/club.toml": "sources = [{ roster = 'all' }]"},
        {"content/club.toml": "[[ sources ]]\r\n".encode("utf-16")},
        {"club-content/Club.toml": "[[sources]]"},
    ],
)
def test_sources_are_seen_however_they_are_written_and_get_their_tokens(repository, fetch, files):
    repository.commit(files)
    repository.secrets |= {"CLUBRANK_LICHESS_TOKEN": "one", "CLUBRANK_USCHESS_TOKEN": "two"}
    telling = 'timeout() { echo "$FOLDER $CLUBRANK_LICHESS_TOKEN $CLUBRANK_USCHESS_TOKEN"; }'
    folder = next(iter(files)).partition("/")[0]
    assert fetch(f"python() {{ :; }}; {telling}").log == f"{folder} one two\n"


STOPPED_HALF_WAY = """
    python() { :; }
    timeout() {
        echo fetching
        mkdir content/.clubrank-fetch
        touch content/.clubrank-fetch/draft content/.clubrank-add.lock content/official.csv
        return 124
    }
"""


def test_a_fetch_that_ran_out_of_time_commits_no_draft_and_a_failed_build_is_red(repository, fetch):
    set_sources(repository, "http://127.0.0.1/unused")
    repository.pages_address = None
    run = fetch(STOPPED_HALF_WAY)
    assert run.results == {"fetch": "failure", "publish": "failure"}, run.log
    assert last_change(repository) == ["content/official.csv"]
    assert "The site couldn't be published" in run.annotations[-1]


def test_a_branch_that_refuses_the_push_is_reported_without_fetching_again(repository, fetch):
    set_sources(repository, "http://127.0.0.1/unused")
    script(repository.origin / "hooks/pre-receive", "#!/bin/sh\nexit 1\n")
    run = fetch(STOPPED_HALF_WAY)
    assert run.results == {"fetch": "failure", "publish": "skipped"}
    assert run.log.count("fetching") == 1
    assert "can't be pushed" in run.annotations[-1]
