"""Nothing from outside the content folder is read, named or published, unless the club names it."""

import os
import sys
import zipfile

import pytest
from typer.testing import CliRunner

from generator.building import build, check
from generator.commands import app
from generator.commands.serve.preview import Preview
from generator.model.problems import InputError
from tests.safety.support import snapshot
from tests.support import write_files

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")

GAME = "Secret Sam 1-0 Secret Sue\n"
CLUB = {"club.toml": "", "results/a.txt": "Ann 1-0 Bob\n"}


@pytest.fixture
def outside(tmp_path):
    names = ["secret.txt", "secret.md", "secret.html", "secret.png", "games.csv"]
    return write_files(tmp_path / "outside", dict.fromkeys(names, GAME))


@pytest.fixture
def content(tmp_path):
    return write_files(tmp_path / "content", CLUB)


def link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    if os.path.lexists(path):
        path.rename(path.with_name(".former"))
    path.symlink_to(target)


def assert_refused(path, kind="link"):
    findings = check([path])
    assert kind in {p.kind for p in findings.problems if p.severity == "error"}
    told = [(p.origin.path, p.message, p.hint, p.text) for p in findings.problems]
    assert "secret" not in f"{told} {findings.readings}".lower()


def list_files(content, pattern):
    write_files(content, {"club.toml": f"[[results]]\nfiles = '{pattern}'"})


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("club.toml", ""),
        ("players.csv", ""),
        ("corrections.csv", ""),
        ("results/b.txt", ""),
        ("results/added/games.csv", ""),
        ("pages/a.md", ""),
        ("news/2024-01-01-a.md", ""),
        ("news/photo.png", ""),
        ("static/logo.png", 'logo = "static/logo.png"'),
        ("static/club.css", 'css = "static/club.css"'),
        ("templates/about.html", ""),
    ],
)
def test_a_link_to_a_file(content, outside, name, settings):
    write_files(content, {"club.toml": settings})
    link(content / name, outside / "secret.txt")
    assert_refused(content)


@pytest.mark.parametrize("below", ["", "/added"])
@pytest.mark.parametrize("name", ["results", "pages", "news", "static", "templates"])
def test_a_link_to_a_folder(content, outside, name, below):
    link(content / (name + below), outside)
    assert_refused(content)


@pytest.mark.parametrize(
    "pattern",
    [
        "results/*/*.txt",
        "results/b/*",
        "results/b",
        "*/*/*.txt",
        "../content/results/b",
        "x/../*/*/*",
    ],
)
def test_a_glob_through_a_link(content, outside, pattern):
    link(content / "results/b", outside)
    list_files(content, pattern)
    assert_refused(content)


def test_a_glob_that_climbs_out_reads_nothing(content, outside):
    list_files(content, "*/../../outside/*.txt")
    findings = check([content])
    assert "link" in {problem.kind for problem in findings.problems}
    assert not findings.club.contests


def test_a_link_to_the_repositorys_own_settings(content):
    write_files(content, {".git/config": GAME})
    link(content / "static/a.txt", "../.git/config")
    assert_refused(content)


def test_a_glob_passes_over_hidden_folders(content):
    write_files(content, {".git/a.txt": GAME, "results/.trash/a.txt": GAME})
    list_files(content, "**/*.txt")
    assert len(check([content]).club.contests) == 1


def test_a_link_among_loose_files(content, outside):
    link(content / "results/b.txt", outside / "secret.txt")
    assert_refused(content / "results")


@pytest.mark.parametrize("name", ["results/loop.txt", "static/loop", "pages", "club.toml"])
def test_a_link_to_itself_is_told(content, tmp_path, name):
    link(content / name, content / name)
    for path in (content / name, content / "results" if "/loop." in name else content):
        if (path, name) != (content, "pages"):  # Which is as good as having no pages.
            with pytest.raises(InputError):
                build([path], tmp_path / "site")


@pytest.mark.parametrize("pattern", ["x" * 300, "x" * 300 + "/*.txt", "*/" + "x" * 300])
def test_a_name_too_long_for_any_file_is_told(content, pattern):
    list_files(content, pattern)
    assert_refused(content, "unreadable" if pattern.startswith("*") else "setting")


@pytest.mark.parametrize("pattern", ["../outside/secret.txt", "../outside/*.txt", "{}/*.txt"])
def test_a_place_that_the_club_names_is_read(content, outside, pattern):
    list_files(content, pattern.format(outside))
    assert [player.name for player in check([content]).club.players] == ["Secret Sam", "Secret Sue"]


def test_a_link_within_the_content_folder_is_followed(content):
    write_files(content, {"archive/b.txt": "Cy 1-0 Di", "pictures/a.png": "picture"})
    link(content / "results/b.txt", "../archive/b.txt")
    link(content / "static", "pictures")
    findings = check([content])
    assert (len(findings.club.contests), findings.content.static) == (2, {"a.png": b"picture"})


def test_settings_markdown_and_templates_name_no_outside_file(content, outside, tmp_path):
    page = f"![a](../../outside/secret.png) [b]({outside}/secret.txt) "
    page += "<img src='/../outside/secret.png'>"
    write_files(content, {"pages/a.md": page})
    assert len(build([content], tmp_path / "site").problems) == 3
    assert not any(b"Secret" in data for data in snapshot(tmp_path / "site").values())
    write_files(content, {"club.toml": 'logo = "static/../../outside/secret.png"'})
    assert check([content]).problems.has_errors


def test_an_archives_members_are_only_data(content, outside, tmp_path):
    with zipfile.ZipFile(content / "results/b.zip", "w") as archive:
        archive.writestr("../../../outside/secret.txt", "Cy 1-0 Di")
        archive.writestr(f"{outside}/new.txt", "Eve 1-0 Fay")
    before = snapshot(outside)
    assert len(build([content], tmp_path / "site").club.contests) == 3
    assert snapshot(outside) == before
    with zipfile.ZipFile(content / "results/b.zip", "w") as archive:
        member = zipfile.ZipInfo("link.txt")
        member.external_attr = 0o120777 << 16
        archive.writestr(member, str(outside / "secret.txt"))
    assert "Secret Sam" not in str(check([content]).readings)


def test_init_copies_nothing_from_behind_a_link(tmp_path, outside):
    link(tmp_path / "club/a.txt", outside / "secret.txt")
    link(tmp_path / "club/more", outside)
    assert CliRunner().invoke(app, ["init", str(tmp_path / "club")]).exit_code == 0
    assert not any(b"Secret" in data for data in snapshot(tmp_path / "club/content").values())


@pytest.mark.parametrize("name", ["content", ".github"])
def test_init_writes_nothing_through_a_link(tmp_path, outside, name):
    link(tmp_path / "club" / name, outside)
    before = snapshot(outside)
    assert "link" in CliRunner().invoke(app, ["init", str(tmp_path / "club")]).stderr
    assert snapshot(outside) == before


def test_a_preview_serves_only_its_site(content, outside):
    preview = Preview([content])
    preview.rebuild("http://127.0.0.1/")
    link(content / "static/a.txt", outside / "secret.txt")
    with pytest.raises(InputError):
        preview.rebuild("http://127.0.0.1/")
    assert preview.read("index.html")
    for address in ("a.txt", "../../outside/secret.txt", str(outside / "secret.txt")):
        assert preview.read(address) is None


def test_the_search_for_stray_uploads_follows_no_link(content, outside, tmp_path):
    link(content / "b.txt", outside / "secret.txt")
    actions = {
        "GITHUB_ACTIONS": "true",
        "GITHUB_WORKSPACE": str(tmp_path),
        "GITHUB_STEP_SUMMARY": "",
    }
    assert "::warning" not in CliRunner().invoke(app, ["check", str(content)], env=actions).output
