"""The Pages workflow that `clubrank init` writes, run step by step."""

import shutil

import pytest
from playwright.sync_api import expect

from generator.commands.init.pin import NO_PIN
from tests.browser import conftest as browsing
from tests.browser.hosting import hosted
from tests.platforms import needs_linux_shell
from tests.support import ratings_of, write_files
from tests.workflows.repository import Repository, git
from tests.workflows.runner import recorded, run_workflow

pytestmark = needs_linux_shell

page = browsing.page

PUBLISHED = {"build": "success", "deploy": "success"}
STOPPED = {"build": "failure", "deploy": "skipped"}
OWN_RESULTS = {
    "content/results/sample.txt": None,
    "content/results/2025/may.txt": "2025-05-01\nEve Elm 1-0 Fay Fir\n",
}
BAD_SETTING = {"content/club.toml": 'title = "Ours"\n\n[lists.main]\nkk = 30\n'}


def push(repository, **options):
    return run_workflow(repository, "pages.yml", "push", recorded("push"), **options)


def test_an_upload_is_published_and_works_under_the_sub_path(repository, page):
    repository.commit(OWN_RESULTS)
    run = push(repository)
    assert run.results == PUBLISHED, run.log
    assert run.annotations == []
    assert "| `content/results/2025/may.txt` | lines | 1 |" in run.summary

    with hosted(repository.live_site) as address:
        page.goto(address)
        page.get_by_role("link", name="Eve Elm").first.click()
        expect(page).to_have_url(f"{address}players/eve-elm.html")
        expect(page.locator("main")).to_contain_text("Fay Fir")
        expect(page.locator("link[rel=canonical]")).to_have_attribute(
            "href", f"{repository.pages_address}/players/eve-elm.html"
        )
        page.goto("about:blank")  # The icon may still be on its way when the server stops.
    # Equals at 1200, so the winner takes half of K = 25.
    assert ratings_of(repository.live_site) == {"Eve Elm": 1212.5, "Fay Fir": 1187.5}


def test_a_run_that_has_waited_builds_the_latest_commit(repository):
    first = git(repository.origin, "rev-parse", "HEAD")
    repository.commit(OWN_RESULTS)
    run = run_workflow(repository, "pages.yml", "workflow_dispatch", {}, sha=first)
    assert run.results == PUBLISHED, run.log
    assert set(ratings_of(repository.live_site)) == {"Eve Elm", "Fay Fir"}


def test_a_failed_build_marks_the_line_and_leaves_the_live_site(repository):
    write_files(repository.live_site, {"index.html": "last week's"})
    repository.commit(BAD_SETTING)
    run = push(repository)
    assert run.results == STOPPED
    (annotation,) = run.annotations
    assert annotation.startswith("::error file=content/club.toml,line=4,")
    assert "Did you mean `k`?" in run.summary
    assert [path.read_text() for path in repository.live_site.iterdir()] == ["last week's"]


def test_a_push_to_another_branch_does_nothing(repository):
    repository.commit(OWN_RESULTS, branch="main")
    event = recorded("push") | {"ref": "refs/heads/main"}
    run = run_workflow(repository, "pages.yml", "push", event)
    assert set(run.results.values()) == {"skipped"}


@pytest.mark.parametrize(("change", "result"), [(OWN_RESULTS, "success"), (BAD_SETTING, "failure")])
def test_a_pull_request_is_checked_and_never_published(repository, change, result):
    repository.pages_address = None
    repository.commit(change, branch="patch-1")
    repository.open_pull_request(7, "patch-1")
    run = run_workflow(repository, "pages.yml", "pull_request", recorded("pull_request"))
    assert run.results == {"build": result, "deploy": "skipped"}, run.log
    assert ("may.txt" if result == "success" else "content/club.toml:4") in run.summary
    assert len(run.annotations) == (result == "failure")
    assert run.artifact is None


@pytest.mark.parametrize(
    "requirements",
    [None, "clubrank\n", "clubrank==0.1.0\n", "# clubrank @ git+https://example.org/a@b\n"],
)
def test_without_a_pin_nothing_is_installed(repository, requirements):
    repository.commit({"requirements.txt": requirements})
    run = push(repository)
    assert run.results == STOPPED
    assert run.log == f"::error file=requirements.txt::{NO_PIN}\n"


def test_the_first_run_says_how_to_turn_on_pages(repository):
    repository.pages_address = None
    run = push(repository)
    assert run.results == STOPPED
    (annotation,) = run.annotations
    assert "Settings > Pages" in annotation


def test_a_fork_publishes_with_its_own_clubrank(clubrank_checkout, project, tmp_path):
    fork = tmp_path / "fork"
    shutil.copytree(clubrank_checkout, fork, ignore=shutil.ignore_patterns(".git"))
    shutil.copytree(project / ".github", fork / ".github")
    for name in ["requirements.txt", "site/.gitignore"]:
        write_files(fork, {name: (project / name).read_bytes()})
    write_files(fork, {"content/club.toml": "", "content/results/a.txt": "Eve Elm 1-0 Fay Fir"})
    repository = Repository(fork, tmp_path / "github")
    run = push(repository)
    assert run.results == PUBLISHED, run.log
    assert "are not read" not in run.log
    assert set(ratings_of(repository.live_site)) == {"Eve Elm", "Fay Fir"}


def test_the_private_recipe_sends_the_site_alone(repository, project, tmp_path):
    public = tmp_path / "public.git"
    git(tmp_path, "init", "--quiet", "--bare", public)
    to_the_scratch_copy = {
        "GIT_ALLOW_PROTOCOL": "file",
        "GIT_CONFIG_COUNT": "1",
        "GIT_CONFIG_KEY_0": f"url.{public.as_uri()}.insteadOf",
        "GIT_CONFIG_VALUE_0": "https://x-access-token:invented@github.com/OWNER/NAME",
    }
    recipe = (project / "docs/private-pages.yml").read_bytes()
    repository.secrets["SITE_TOKEN"] = "invented"
    repository.commit({".github/workflows/pages.yml": recipe})
    run = push(repository, env=to_the_scratch_copy)
    assert run.results == {"publish": "success"}, run.log

    repository.commit(OWN_RESULTS)
    event = recorded("issues")
    fields = {"First player": "Eve Elm", "Result": "Draw", "Second player": "Fay Fir"}
    event["issue"]["body"] = "".join(f"### {k}\n\n{v}\n\n" for k, v in fields.items())
    run = run_workflow(repository, "result.yml", "issues", event, env=to_the_scratch_copy)
    assert "The site is up to date." in run.log
    assert git(public, "show", "gh-pages:data/lists/main/games.csv").count("Eve Elm") == 2
    files = git(public, "ls-tree", "-r", "--name-only", "gh-pages").split()
    assert {"index.html", "players/eve-elm.html"} <= {*files}
    assert not [name for name in files if name.startswith("content/") or "ann-ash" in name]
    assert git(public, "rev-list", "--count", "gh-pages") == "1"


def test_the_cache_is_kept_between_runs_and_out_of_the_site(repository, tmp_path):
    counting = 'mkdir -p site "$CLUBRANK_CACHE"; echo >> "$CLUBRANK_CACHE/runs"'
    stand_in = f'clubrank() {{ {counting}; wc -l < "$CLUBRANK_CACHE/runs" > site/count; }}'
    env = {"BASH_ENV": str(write_files(tmp_path, {"stand-in.sh": stand_in}) / "stand-in.sh")}
    for number in range(2):
        repository.commit({"README.md": str(number)})
        assert push(repository, env=env).results == PUBLISHED
    assert [int(path.read_text()) for path in repository.live_site.iterdir()] == [2]


def test_stockfish_is_installed_when_asked_for_and_a_failed_build_keeps_its_work(
    repository, tmp_path
):
    stand_ins = """
        sudo() { echo "as root: $*"; }
        clubrank() {
            mkdir -p "$CLUBRANK_CACHE"; echo >> "$CLUBRANK_CACHE/runs"
            echo "run $(wc -l < "$CLUBRANK_CACHE/runs")"; return 1
        }
    """
    env = {"BASH_ENV": str(write_files(tmp_path, {"stand-ins.sh": stand_ins}) / "stand-ins.sh")}
    starter = repository.read("content/club.toml")
    assert '# engine = "stockfish"' in starter
    assert "as root" not in push(repository, env=env).log

    repository.commit({"content/club.toml": starter.replace("# engine =", "engine =")})
    run = push(repository, env=env)
    assert run.results == STOPPED
    assert "as root: apt-get install -qq --yes stockfish\nrun 2\n" in run.log
