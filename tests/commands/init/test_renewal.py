"""`init --renew` and `check`, on the repository that the first release's `init` made."""

import json
import re
import shutil
from pathlib import Path

import pytest

from generator.commands.init.starter import STARTER
from generator.commands.init.workflow_files import AS_WRITTEN, GITHUB_FILES, digest
from tests.commands.init.test_init import contents
from tests.platforms import needs_symlinks
from tests.support import write_files

OLD_PIN = "clubrank @ git+https://example.org/us/clubrank@44d4140"
NEW_PIN = "clubrank @ git+https://example.org/us/clubrank@0123abc"
RENEW = ["init", ".", "--renew", "--source", "https://example.org/us/clubrank@0123abc"]
PAGES, RESULT, FETCH = (f".github/workflows/{name}.yml" for name in ("pages", "result", "fetch"))
FORM = ".github/ISSUE_TEMPLATE/result.yml"


@pytest.fixture(autouse=True)
def _released_club(project, tmp_path, run):
    shutil.copytree(project / "tests/frozen/started", tmp_path, dirs_exist_ok=True)


def edit(path, old, new):
    data = Path(path).read_bytes()
    assert old.encode() in data
    Path(path).write_bytes(data.replace(old.encode(), new.encode()))
    return Path(path).read_bytes()


def noted(run):
    result = run("check", "--strict", "--json")
    assert result.exit_code == 0, result.output
    return {note["path"]: note["hint"] for note in json.loads(result.stdout)["suggestions"]}


def test_the_workflows_and_the_pin_are_renewed_and_nothing_else(run):
    before = contents(".")
    output = run(*RENEW).stdout
    latest = {name: data for name, data in contents(STARTER).items() if name.startswith(".github")}
    pinned = before["requirements.txt"].replace(OLD_PIN.encode(), NEW_PIN.encode())
    assert contents(".") == before | latest | {"requirements.txt": pinned}
    assert f"\n-{OLD_PIN}\n+{NEW_PIN}\n" in output
    assert "\n-    uses: ./.github/workflows/pages.yml\n" in output
    assert set(re.findall(r"^\+\+\+ b/(.*)", output, re.MULTILINE)) == {*latest, "requirements.txt"}
    assert run(*RENEW).stdout == "Nothing was changed.\n"


def test_check_points_out_old_workflows_and_is_strict_about_none(run):
    assert noted(run).keys() == {PAGES, RESULT}
    output = run("check").stdout
    assert (
        "a result from the form may not reach the site\n  Run `clubrank init . --renew`" in output
    )
    run(*RENEW)
    assert noted(run) == {}


def test_a_club_with_sources_is_told_of_the_workflow_that_fetches(run):
    edit("content/club.toml", "[privacy]", '[[sources]]\nurl = "http://127.0.0.1/a.txt"\n[privacy]')
    assert noted(run).keys() == {PAGES, RESULT, FETCH}
    shutil.rmtree(".github")
    assert noted(run) == {}


def test_a_build_on_github_points_them_out_too(run, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    result = run("build", "--strict")
    assert result.exit_code == 0
    assert re.findall(r"^::warning file=([^,]*)", result.stdout, re.MULTILINE) == [PAGES, RESULT]


def test_it_finds_the_club_from_inside(run, monkeypatch, tmp_path):
    monkeypatch.chdir("content/results")
    assert run(*RENEW).exit_code == 0
    assert (tmp_path / FETCH).exists()


def test_an_edited_workflow_is_kept_where_github_will_not_run_it(run):
    own = edit(PAGES, '"3.13"', '"3.12"')
    write_files(Path(), {f"{PAGES}.old": "an earlier copy"})
    assert f"{PAGES} -> {PAGES}-2.old\n" in run(*RENEW).stdout
    copies = {name: data for name, data in contents(".").items() if name.endswith(".old")}
    assert copies == {f"{PAGES}.old": b"an earlier copy", f"{PAGES}-2.old": own}
    assert Path(PAGES).read_bytes() == (STARTER / PAGES).read_bytes()


def test_windows_line_ends_are_no_edit_and_other_requirements_stay(run):
    edit(PAGES, "\n", "\r\n")
    Path("requirements.txt").write_bytes(f"\ufeff{OLD_PIN}\r\nclubrank-extras==1\r\n".encode())
    assert "edited" not in run(*RENEW).stdout
    expected = f"\ufeff{NEW_PIN}\r\nclubrank-extras==1\r\n".encode()
    assert Path("requirements.txt").read_bytes() == expected


def test_a_missing_pin_is_added(run):
    Path("requirements.txt").write_bytes(b"requests")
    run(*RENEW)
    assert Path("requirements.txt").read_bytes() == f"requests\n{NEW_PIN}\n".encode()


def test_edits_to_a_workflow_that_is_up_to_date_stay(run):
    run(*RENEW)
    own = edit(FETCH, "4,10,16,22", "4")
    assert "up to date, with your edits" in run(*RENEW).stdout
    assert Path(FETCH).read_bytes() == own
    assert noted(run) == {}


def test_a_reworded_form_and_the_clubs_own_workflows_stay(run):
    own = {
        FORM: edit(FORM, "One game", "Eine Partie"),
        FETCH: b"name: Ours\n",
        PAGES: b"on: [push, workflow_dispatch]\n# Runs clubrank build\n",
        ".github/workflows/other.yml": Path(PAGES).read_bytes(),
    }
    write_files(Path(), own)
    assert noted(run).keys() == {RESULT}
    assert run(*RENEW).stdout.count(": your own.") == 3
    assert {name: Path(name).read_bytes() for name in own} == own


@needs_symlinks
def test_nothing_is_written_through_a_link(run):
    before = Path(RESULT).read_bytes()
    Path(RESULT).rename("shared.yml")
    Path(RESULT).symlink_to("../../shared.yml")
    assert run(*RENEW).exit_code == 0
    assert (Path(RESULT).is_symlink(), Path("shared.yml").read_bytes()) == (True, before)


def test_a_private_club_keeps_its_way_of_publishing(run, project):
    shutil.copy(project / "tests/frozen/private-pages.yml", PAGES)
    own = edit(PAGES, "OWNER/NAME", "us/site")
    edit(RESULT, "/pages.yml\n", "/pages.yml\n    secrets: inherit\n")
    assert "docs/private-pages.yml" in run(*RENEW).stdout
    assert Path(PAGES).read_bytes() == own
    assert "docs/private-pages.yml" in noted(run)[PAGES]
    shutil.copy(project / "docs/private-pages.yml", PAGES)
    assert noted(run) == {}


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({FETCH: "# clubrank's workflows, revision 999.\n"}, "from a later clubrank"),
        ({PAGES: "on: workflow_call\n"}, "Add `workflow_dispatch:`"),
        ({"requirements.txt": "# A fork\n.\n"}, "Sync fork"),
        ({"requirements.txt": OLD_PIN.encode("utf-16")}, "in UTF-8"),
    ],
)
def test_what_would_not_work_is_refused_before_any_change(run, files, words):
    before = contents(write_files(Path(), files))
    result = run(*RENEW)
    assert (result.exit_code, words in result.stderr) == (1, True)
    assert contents(".") == before


def test_new_workflows_are_never_left_with_the_old_pin(run, monkeypatch):
    monkeypatch.setattr("generator.commands.init.printing.installed_pin", lambda: None)
    before = contents(".")
    result = run("init", ".", "--renew")
    assert (result.exit_code, "--source" in result.stderr) == (1, True)
    assert contents(".") == before


def test_a_mistyped_folder_is_not_started(run):
    assert "nothing to renew" in run("init", "our-clbu", *RENEW[2:]).stderr
    assert not Path("our-clbu").exists()


def test_a_later_version_will_know_these_files(project):
    in_starter = {path.relative_to(STARTER) for path in STARTER.glob(".github/**/*.yml")}
    assert in_starter == set(GITHUB_FILES)
    for path in GITHUB_FILES:
        new = digest((STARTER / path).read_text("utf-8"))
        assert new in AS_WRITTEN, f"Add {new}, and raise the revision if clubs have had {path}."
    workflows = [*STARTER.glob(".github/workflows/*"), project / "docs/private-pages.yml"]
    revisions = {re.search(r"revision (\d+)", path.read_text("utf-8"))[1] for path in workflows}
    assert len(revisions) == 1
