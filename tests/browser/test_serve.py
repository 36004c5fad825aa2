import re
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from generator.building import check
from generator.commands.serve.preview import Preview
from generator.commands.serve.server import Server
from tests.support import write_files

SERVE = [sys.executable, "-u", "-m", "generator", "serve"]


@pytest.fixture
def address(tmp_path):
    write_files(tmp_path / "content", {"club.toml": "", "results/a.txt": "Ann Ash 1-0 Bob Birch"})
    command = [*SERVE, "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield next(found[0] for line in server.stdout if (found := re.search(r"http\S+", line)))
        finally:
            server.terminate()
    assert [path.name for path in tmp_path.iterdir()] == ["content"]


def test_a_change_reloads_the_page_and_a_mistake_shows_until_it_is_mended(address, page, tmp_path):
    # `address` comes first, so that the server outlasts the page, which may still be loading.
    content, main = tmp_path / "content", page.locator("main")
    page.goto(address + "lists/main/")
    expect(main).to_contain_text("Ann Ash")
    write_files(content, {"results/new/b.txt": "Cy Cole 1-0 Bob Birch"})
    expect(main).to_contain_text("Cy Cole")
    write_files(content, {"club.toml": '\ntitel = "<b>Ours</b>"'})
    expect(main).to_contain_text("content/club.toml:2")
    expect(main).to_contain_text('titel = "<b>Ours</b>"')
    write_files(content, {"club.toml": 'title = "Ours"'})
    expect(page.locator(".brand")).to_have_text("Ours")
    expect(main).to_contain_text("Cy Cole")


def test_a_letter_o_for_a_zero_is_pointed_out_where_the_reader_is(address, page, tmp_path):
    def results(games):
        write_files(tmp_path / "content", {"results/a.txt": f"2025-03-14\n{games}"})

    games = (
        "Ann Ash 1-0 Cy Cole\nBob Birch 1-0 Cy Cole\nAnn Ash 0-1 Bob Birch\nAnn Ash 1-0 Di Dale\n"
    )
    leader, notice = page.locator("main tbody tr").first, page.get_by_label("Preview")
    warning = notice.locator("section").first
    page.set_viewport_size({"width": 375, "height": 500})
    page.goto(address + "lists/main/")
    results(games)
    expect(leader).to_contain_text("Bob Birch")
    expect(notice).to_contain_text("No warnings")
    layout = page.locator("main table").first.evaluate("table => table.offsetWidth")

    results(games.replace("0-1", "O-1"))
    expect(leader).to_contain_text("Ann Ash")
    (problem,) = check([tmp_path / "content"]).problems
    for words in ("content/results/a.txt:4", "Ann Ash O-1 Bob Birch", problem.hint):
        expect(warning).to_contain_text(words)
    expect(warning).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    assert page.locator("main table").first.evaluate("table => table.offsetWidth") == layout
    page.locator("footer").evaluate("() => scrollTo(0, document.body.scrollHeight)")
    footer = page.locator("footer").bounding_box()
    assert footer["y"] + footer["height"] <= notice.bounding_box()["y"]

    # Once closed it stays so, until there is another warning.
    notice.locator("summary").click()
    notice.get_by_text("How the files were read").click()
    expect(page.locator("main tbody tr")).to_contain_text("content/results/a.txt")
    page.get_by_text("Back to the site").click()
    expect(notice.locator("summary")).to_be_visible()
    expect(warning).to_be_hidden()
    results(games.replace("0-1", "O-1") + "Di Dale l-0 Cy Cole")
    expect(warning).to_be_visible()
    expect(warning).to_contain_text("a.txt:6")
    results(games)
    expect(notice).to_contain_text("No warnings")


def test_only_the_site_is_served_and_only_under_its_own_name(address, tmp_path):
    def status(path, **headers):
        connection = HTTPConnection(urlsplit(address).netloc)
        connection.request("GET", path, headers=headers)
        return connection.getresponse().status

    outside = (tmp_path / "content/results/a.txt").as_posix()
    assert status("/players/ann-ash.html") == 200
    for path in (
        f"/{outside}",
        f"{'/..' * 9}{outside}",
        f"{'/%2e%2e' * 9}{outside}",
        "/%00",
        "/data",
    ):
        assert status(path) == 404
    assert status("/", Host="club.invalid") == 403


def test_it_listens_on_loopback_and_says_when_the_port_is_taken():
    with Server(Preview([]), 0) as server:
        host, port = server.socket.getsockname()
        second = subprocess.run([*SERVE, "--port", str(port)], capture_output=True, text=True)
    assert host == "127.0.0.1"
    assert (second.returncode, "--port" in second.stderr) == (1, True)
