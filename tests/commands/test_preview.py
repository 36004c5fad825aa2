"""What the preview adds to a site's pages, and that they are otherwise a build's."""

import threading
import unicodedata
from contextlib import suppress
from http.client import HTTPConnection
from pathlib import Path

import pytest
from lxml import html
from typer.testing import CliRunner

from generator import list_report
from generator.building import build
from generator.commands import app
from generator.commands.serve.preview import Preview
from generator.commands.serve.server import HOST, Server
from generator.model.problems import InputError
from generator.output.ownership import MANIFEST
from tests.safety.support import snapshot
from tests.support import write_files

GAMES = "date,white,black,result,mood\n2025-03-01,Ann Ash,Bob Birch,1-0,calm\n"
CLUB = {"club.toml": "", "results/a.csv": GAMES}
TYPED = "Ann Ash 1-0 Bob Birch\nBob Birch 0-1 Cy Cole\nCy Cole 0-1 Ann Ash\n"


@pytest.fixture
def shown(tmp_path, monkeypatch):
    """Changes the club's files, builds the preview, and returns one of its pages."""
    monkeypatch.chdir(tmp_path)
    content = write_files(tmp_path / "content", CLUB)
    preview = Preview([content])

    def show(address, files):
        write_files(content, files)
        with suppress(InputError):
            preview.rebuild(server.address)
        connection = HTTPConnection(HOST, server.server_port)
        connection.request("GET", address)
        return html.fromstring(connection.getresponse().read())

    with Server(preview, 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield show
        server.shutdown()


def offer(page):
    return page.xpath("string(//details[@class='elsewhere'])")


def test_the_snippet_is_the_built_sites_and_the_built_site_has_nothing_of_the_preview(
    shown, tmp_path
):
    files = {
        "club.toml": 'base_url = "https://example.org/ours/"',
        "results/b.txt": TYPED + "Ann Ash O-1 Cy Cole",
    }
    page = shown("/lists/main/", files)
    assert build([tmp_path / "content"], tmp_path / "site").problems
    assert '<iframe src="https://example.org/ours/lists/main/embed.html"' in offer(page)
    assert offer(page) == offer(html.parse(tmp_path / "site/lists/main/index.html"))
    built = b"".join(path.read_bytes() for path in (tmp_path / "site").rglob("*.*"))
    for trace in ("clubrank-notice", ".clubrank/", "Ash O-1"):
        assert trace.encode() in html.tostring(page)
        assert trace.encode() not in built


def test_without_a_base_url_the_snippet_gives_way_to_advice(shown):
    text = offer(shown("/lists/main/", {}))
    assert "base_url = " in text and "club.toml" in text
    assert HOST not in text and "iframe" not in text


@pytest.mark.parametrize("more", ["", "2025-03-02,Ann Ash,Ann Ash,1-0,<b>odd</b>\n"])
def test_the_page_of_files_says_all_that_check_says_even_after_an_error(shown, more):
    files = {"results/a.csv": GAMES + more, "results/b.txt": TYPED + "Ann Ash O-1 <i>Cy</i>"}
    page = " ".join(" ".join(shown("/.clubrank/files.html", files).itertext()).split())
    run = CliRunner().invoke(app, ["check"])
    assert run.exit_code == bool(more)
    assert "a game in each row" in run.stdout and "<i>Cy</i>" in run.stdout
    for line in run.stdout.splitlines():
        words = [word for word in line.split() if word not in ("|", "warning:", "error:", "note:")]
        assert " ".join(words) in page


def test_a_new_warning_comes_first_however_many_there_are(shown):
    standing = TYPED * 30 + "".join(f"Ann Ash O-1 Guest{number}\n" for number in range(25))
    shown("/", {"results/b.txt": standing})
    page = shown("/", {"results/b.txt": f"{TYPED}{standing}Bob Birch l-0 Cy Cole"})
    assert page.xpath("string(//clubrank-notice//summary)").endswith(", 1 new")
    assert "Bob Birch l-0" in page.xpath("string(//clubrank-notice//section)")


@pytest.mark.parametrize("club", ["content", "later"])
def test_each_file_that_is_asked_for_is_the_one_that_a_build_writes(tmp_path, club):
    content, base_url = Path(__file__).parents[1] / "frozen" / club, f"http://{HOST}/"
    build([content], tmp_path / "site", base_url=base_url, engine="none")
    built = {name: data for name, data in snapshot(tmp_path / "site").items() if name != MANIFEST}
    preview = Preview([content], engine="none")
    for order in (sorted(built), sorted(built, reverse=True)):
        preview.rebuild(base_url)
        assert {address: preview.read(address) for address in order} == built
        assert preview.read("players/nobody.html") is None


def test_a_reloaded_page_waits_for_no_analysis_that_it_does_not_show(shown, monkeypatch):
    def refuse(*_, **__):
        raise AssertionError

    for address in ("/lists/main/performance.html", "/players.html"):
        shown(address, {})
    monkeypatch.setattr(list_report, "estimate", refuse)
    assert (
        "Cy Cole" in shown("/lists/main/performance.html", {"results/b.txt": TYPED}).text_content()
    )
    monkeypatch.setattr(list_report, "performance_groups", refuse)
    for address in ("/", "/lists/main/", "/players.html"):
        assert "Cy Cole" in shown(address, {}).text_content()


def test_a_templates_mistake_shows_on_the_page_that_uses_it(shown):
    page = shown("/about.html", {"templates/pages/about.html": "\n{{ no_such_thing }}"})
    assert "templates/pages/about.html:2" in page.text_content()
    assert "Ann Ash" in shown("/lists/main/", {}).text_content()


@pytest.mark.parametrize("address", ["about.html", "players/Ann-Ash.html", "lists/main/index.html"])
def test_a_static_file_at_a_pages_address_is_an_error_as_in_a_build(shown, address):
    text = shown("/", {f"static/{address}": "<p>Ours"}).text_content()
    assert f"static/{address}" in text and "would take the address of the site's own" in text


def test_a_static_file_clashes_even_if_its_name_is_stored_decomposed(shown):
    static = unicodedata.normalize("NFD", "static/players/김민수.html")
    text = shown(
        "/", {"results/more.txt": "김민수 1-0 Ann Ash\n", static: "<p>Ours"}
    ).text_content()
    assert "would take the address of the site's own players/김민수.html" in text


def test_templates_compiled_for_one_language_or_game_do_not_serve_another(shown):
    pgn = '[White "Ann Ash"]\n[Black "Bob Birch"]\n[Result "1-0"]\n[Date "2025.03.02"]\n\n1. e4 1-0'
    table_tennis = "date,player1,player2,result\n2025-03-01,Ann Ash,Bob Birch,1-0\n"

    def tallies_heading(files):
        page = shown("/players/ann-ash.html", files)
        return page.xpath("string(//table[@class='tallies']/thead//th[3])")

    assert tallies_heading({"results/a.csv": table_tennis}) == "W–D–L"
    assert tallies_heading({"club.toml": 'language = "de"'}) == "S–U–N"
    assert tallies_heading({"results/b.pgn": pgn}) == "S–R–N"
