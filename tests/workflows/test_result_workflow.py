"""result.yml's own steps."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml
from typer.testing import CliRunner

from generator.commands import app
from tests.commands.add.clubs import CLUB, GAMES, form_event
from tests.platforms import needs_linux_shell
from tests.support import ratings_of, write_files
from tests.workflows.repository import git, script
from tests.workflows.runner import recorded, run_workflow

pytestmark = needs_linux_shell


@pytest.fixture
def submit(repository):
    files = {f"content/{path}": text for path, text in CLUB.items()}
    repository.commit(files | {"content/results/sample.txt": None})
    return lambda *fields, **issue: run_workflow(
        repository, "result.yml", "issues", form_event(*fields, **issue)
    )


def rows(repository):
    return repository.read(f"content/{GAMES}").splitlines()[1:]


def test_a_result_is_committed_published_and_answered_and_lands_once(submit, repository):
    run_workflow(repository, "pages.yml", "push", recorded("push"))
    assert ratings_of(repository.live_site)["Ann Ash"] == 1200
    run = submit()
    assert set(run.results.values()) == {"success"}, run.log
    assert ratings_of(repository.live_site)["Ann Ash"] == 1210
    assert "| `Ann Ash` | 1200.0 | 1210.0 | +10.0 |" in run.log
    assert "To take it back" in run.log
    assert "The site is up to date." in run.log
    assert run.log.endswith("gh issue close 12 --reason completed\n")

    landed = repository.head()
    repository.pages_address = None
    run = submit()
    assert "Added already" in run.log
    assert run.results["publish"] == "failure"
    failed = f"https://github.com/clubs/our-club/actions/runs/{repository.dispatched[-1].id}"
    assert f"saved, but the site couldn't be published: [that run]({failed})" in run.log
    assert "up to date" not in run.log
    assert repository.head() == landed
    assert rows(repository) == ["2025-03-14,Ann Ash,win,Bob Birch,,,,clubs/our-club#12"]


def test_a_released_club_publishes_a_result_only_once_it_is_renewed(
    submit, repository, project, clubrank_source, tmp_path
):
    released = project / "tests/frozen/started"
    workflows = {p.relative_to(released): p.read_bytes() for p in released.glob(".github/*/*")}
    repository.commit(workflows | {".github/workflows/fetch.yml": None})
    repository.deployed.add(repository.head())
    assert "The site is up to date." in submit().log
    assert not repository.live_site.exists()

    git(tmp_path, "clone", "--quiet", repository.origin, "clone")
    renew = ["init", str(tmp_path / "clone"), "--renew", "--source", clubrank_source]
    assert CliRunner().invoke(app, renew).exit_code == 0
    git(tmp_path / "clone", "add", "--all")
    git(tmp_path / "clone", "commit", "--quiet", "-m", "Renew")
    git(tmp_path / "clone", "push", "--quiet")
    repository.deployed.add(repository.head())
    assert "The site is up to date." in submit({"Second player": "Dan Dale"}, number=13).log
    # Ann, at 1210, was expected to score 1 / (1 + 10 ** (-10 / 400)) against Dan.
    expected = 1210 + 20 * (1 - 1 / (1 + 10 ** (-10 / 400)))
    assert ratings_of(repository.live_site)["Ann Ash"] == pytest.approx(expected, abs=0.06)


@pytest.fixture
def quick_submit(repository, tmp_path):
    """With a clubrank whose site is its file of added results, for tests of publishing alone."""
    stand_ins = """
        python() { :; }
        seq() { echo 1 2 3; }
        clubrank() {
            mkdir -p site content/results/added
            if [ "$1" = add ]; then echo a result | tee content/results/added/a; fi
            cp -r content/results/added site
        }
    """
    env = {"BASH_ENV": str(write_files(tmp_path, {"stand-ins.sh": stand_ins}) / "stand-ins.sh")}
    return lambda: run_workflow(repository, "result.yml", "issues", form_event(), env=env)


def test_a_run_that_was_started_for_the_commit_before_is_followed_by_another(
    quick_submit, repository
):
    before = repository.head()
    repository.deployed.add(before)
    repository.stale.append(before)
    assert "The site is up to date." in quick_submit().log
    assert [run.sha for run in repository.dispatched] == [before, repository.head()]
    assert (repository.live_site / "added/a").exists()


@pytest.mark.parametrize(
    ("state", "note"),
    [
        ({"run_state": {"conclusion": None}}, "The site will show it once [this run](https://"),
        ({"run_state": {"conclusion": "cancelled"}}, "once a later run has published"),
        ({"run_state": {"conclusion": "timed_out"}}, "the site couldn't be published"),
        ({"disabled": {"pages.yml"}}, "saved, but publishing couldn't be started"),
    ],
)
def test_the_answer_promises_no_more_than_is_known(quick_submit, repository, state, note):
    vars(repository).update(state)
    run = quick_submit()
    assert note in run.log
    assert "up to date" not in run.log
    assert run.log.endswith("gh issue close 12 --reason completed\n")


@pytest.mark.parametrize(
    "issue", [{"author_association": "CONTRIBUTOR"}, {"body": "When do we meet?"}, {"body": None}]
)
def test_strangers_and_other_issues_start_no_job(submit, issue):
    assert set(submit(**issue).results.values()) == {"skipped"}


def test_a_typo_is_answered_and_nothing_is_pushed(submit, repository):
    before = repository.head()
    run = submit({"Second player": "Bob Brich"})
    assert run.results == {"add": "success", "publish": "skipped", "answer": "success"}, run.log
    assert "Did you mean `Bob Birch`?" in run.log
    assert run.log.endswith("gh issue close 12 --reason not planned\n")
    assert repository.head() == before


def test_the_forms_text_is_only_ever_text(submit, repository, tmp_path):
    name = "$(echo A$((6*7))) `echo B$((6*7))` ${{ github.token }} '; echo C$((6*7)) # @all"
    run = submit({"First player": name, "New player": "- [x] New"}, title=name)
    assert set(run.results.values()) == {"success"}, run.log
    assert name in rows(repository)[0]
    assert not [mark for mark in ("A42", "B42", "C42", "no-token", "@all") if mark in run.log]


@pytest.mark.parametrize("file", ["result.yml", "fetch.yml"])
def test_no_expression_is_pasted_into_a_script(project, file):
    text = (project / "templates/starter/.github/workflows" / file).read_bytes()
    steps = [step for job in yaml.safe_load(text)["jobs"].values() for step in job.get("steps", [])]
    assert not [step for step in steps if "${{" in step.get("run", "")]


def test_two_results_sent_at_once_both_land(submit, repository):
    # Neither push is taken until both have begun, so one of them must lose and try again.
    # If a run ends without a push, the other stops waiting for it.
    hook = """#!/bin/sh
    echo >> pushes
    until [ "$(wc -l < pushes)" -ge 2 ] || [ -e ended ]; do sleep 0.2; done
    """
    script(repository.origin / "hooks/pre-receive", hook)
    repository.pages_address = None

    def send(number):
        try:
            return submit(number=number)
        finally:
            (repository.origin / "ended").touch()

    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(send, [12, 13]))
    assert sorted(row[-3:] for row in rows(repository)) == ["#12", "#13"], [r.log for r in runs]
    assert (repository.origin / "pushes").read_text() == "\n" * 3
    # The second is rated after the first.
    assert sorted("| `Ann Ash` | 1210.0 |" in run.log for run in runs) == [False, True]


def test_a_branch_that_refuses_the_push_is_reported_and_the_issue_stays_open(submit, repository):
    script(repository.origin / "hooks/pre-receive", "#!/bin/sh\nexit 1\n")
    run = submit()
    assert run.results == {"add": "failure", "publish": "skipped", "answer": "success"}
    assert "The run failed." in run.log
    assert "Added:" not in run.log
    assert "gh issue close" not in run.log
