"""What must hold on every kind of page, for every kind of club."""

import re
from urllib.parse import unquote, urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe

from generator.building import build

PHONE = {"width": 375, "height": 700}
AXE = {"resultTypes": ["violations"], "preload": False}  # It would fetch the style sheets.
THREE = (
    "Ann 1-0 Bob\nBob draw Cy\nCy 0-1 Ann\nAnn 0-1 Bob\nWolfeschlegelsteinhausenbergerdorff 1-0 Cy"
)
TABLE_TENNIS = "date,event,round,player1,player2,score1,score2\n" + "".join(
    f"2025-03-0{n},Spring Cup,{n},{a},{b},11,{n + 4}\n"
    for n, pairs in enumerate(("AB CD", "AC DB", "DA BC"), 1)
    for a, b in pairs.split()
)
GAMES_NIGHT = "Date,Game,Ann,Bob,Cy,Di\n2025-01-03,Azul,1,2,3,\n2025-01-10,Catan,2,1,4,3\n"
SMALL_CLUBS = {
    "undated": {"club.toml": "", "results/a.txt": THREE},
    "table tennis": {"club.toml": "", "results/a.csv": TABLE_TENNIS},
    "games night": {"club.toml": "", "results/a.csv": GAMES_NIGHT},
}
CHESS_WORDS = r"(?i)\b(chess|white|black|colours?|openings?|fide|pgn|checkmate|lichess|replay)\b"


def one_of_each_kind(site):
    """The largest page for each set of style sheets, scripts, kinds of standings and folder."""
    kinds = {}
    for path in sorted(site.rglob("*.html"), key=lambda path: path.stat().st_size):
        parts = path.relative_to(site).parts
        html = path.read_text(encoding="utf-8")
        loads = frozenset(re.findall(r'static/[\w./-]+|class="(?:standings[^"]*|bracket)', html))
        name = re.sub(r"\d+", "", path.name) if parts[0] == "lists" or len(parts) == 1 else ""
        kinds[parts[0], len(parts), name, loads] = path.relative_to(site).as_posix()
    return sorted(kinds.values())


def example_pages(site):
    player = (site / "players/anika-deshmukh.html").read_text(encoding="utf-8")
    return [
        *one_of_each_kind(site),
        re.search(r"game\.html#id=\w+", player)[0],
        "compare.html#a=anika-deshmukh&b=helen-thackeray",
        "players/anika-deshmukh.html#g150",
    ]


def faults_at_phone_width(page, address):
    page.set_viewport_size(PHONE)
    page.goto("about:blank")
    page.goto(address)
    return [
        f"{address}: {violation['id']} at {violation['nodes'][0]['html'][:120]}"
        for violation in Axe().run(page, options=AXE).response["violations"]
    ]


def test_no_page_logs_an_error(page, example_site, address_of):
    root = address_of(example_site)
    for address in example_pages(example_site):
        page.goto(root + address)
        assert page.locator("h1").count() == 1, address


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_kind_of_page_is_accessible_on_a_phone(page, example_site, scheme):
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    addresses = [f"{example_site.as_uri()}/{address}" for address in example_pages(example_site)]
    assert [fault for one in addresses for fault in faults_at_phone_width(page, one)] == []


@pytest.mark.parametrize("club", SMALL_CLUBS)
def test_a_small_club_that_plays_no_chess_sees_none(page, build_site, club):
    site = build_site(SMALL_CLUBS[club])
    for address in one_of_each_kind(site):
        assert faults_at_phone_width(page, f"{site.as_uri()}/{address}") == []
        text = page.inner_text("body")
        assert not re.search(CHESS_WORDS, text), address
        assert not re.search(r"\b(None|NaN|nan|undefined|inf)\b|[{}]", text), address


def test_each_page_has_its_own_title_and_description(example_site):
    pages = [path.read_text(encoding="utf-8") for path in example_site.rglob("*.html")]
    # The pages at former addresses only lead on, and ask not to be indexed.
    pages = [html for html in pages if 'name="robots"' not in html]
    assert len(pages) > 100
    for pattern in (
        "<title>(.+?)</title>",
        'name="description"[^>]* content="(.+?)"',
        'property="og:title" content="(.+?)"',
    ):
        found = [re.search(pattern, html)[1] for html in pages]
        assert sorted(text for text in set(found) if found.count(text) > 1) == []


@pytest.mark.parametrize("name", ["history/club_b.csv", "pgn/lichess_etiennebonnafoux.pgn"])
def test_pages_of_large_clubs_stay_light(page, shared, tmp_path, name):
    site = tmp_path / "site"
    build([shared / "corpus" / name], site)
    loaded = []
    page.on("request", lambda request: loaded.append(unquote(urlsplit(request.url).path)))

    def weight(address):
        loaded.clear()
        page.goto(f"{site.as_uri()}/{address}")
        assert not any("search.js" in path and "/data/" in path for path in loaded)
        return sum((site / path.partition("/site/")[2]).stat().st_size for path in set(loaded))

    assert max(map(weight, one_of_each_kind(site))) < 500_000
    players = sorted(site.glob("players/*.html"), key=lambda path: path.stat().st_size)
    if len(players) > 1:
        assert weight(f"players/{players[len(players) * 3 // 4].name}") < 100_000
