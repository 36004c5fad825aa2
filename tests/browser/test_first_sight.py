"""What a member meets first on a phone, and that it leads where they expect."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_every_page import PHONE
from tests.support import pgn, ratings_of

GAMES = "date,winner,loser\n2024-01-05,Ann Ash,Bob Birch\n2024-01-12,Ann Ash,Cat Cedar\n"


@pytest.fixture
def phone(page):
    page.set_viewport_size(PHONE)
    return page


def headings(page):
    return page.locator("main h2").all_inner_texts()


def test_a_players_page_has_their_games_and_honours_before_the_rest(phone, example_site):
    phone.goto((example_site / "players/helen-thackeray.html").as_uri())
    expect(phone.locator(".headline dt")).to_have_text(["Rating", "Rank", "US Chess"])
    assert headings(phone)[:3] == ["Latest games", "Still to play", "Honours"]
    assert phone.locator("#latest").bounding_box()["y"] < 1.25 * PHONE["height"]


def test_the_first_page_leads_with_what_is_new_and_what_is_running(phone, example_site):
    phone.goto((example_site / "index.html").as_uri())
    assert headings(phone)[:4] == ["Latest results", "In progress", "News", "Club rating"]


@pytest.mark.parametrize(
    "address",
    [
        "lists/games-night/index.html",
        "lists/games-night/strength.html",
        "lists/games-night/history/2024-25.html",
        "lists/games-night/records.html",
        "events/scrabble-evening-2026.html",
        "players/colin-fairweather/games-night.html",
        "index.html",
    ],
)
def test_a_name_in_a_second_list_leads_to_the_page_for_that_list(phone, example_site, address):
    phone.goto((example_site / address).as_uri())
    place = phone.locator(".card", has_text="Games night") if address == "index.html" else phone
    place.get_by_role("link", name="Nora Kettlewell").first.click()
    rating = ratings_of(example_site, "games-night")["Nora Kettlewell"]
    expect(phone.locator(".current dd")).to_contain_text(f"{rating:.0f}")
    phone.get_by_role("link", name="Club rating").click()
    expect(phone).to_have_url(re.compile(r"players/nora-kettlewell\.html$"))


def test_nobodys_peak_is_below_their_start(phone, build_site):
    site = build_site({"club.toml": "", "results/a.csv": GAMES})
    phone.goto((site / "players/bob-birch.html").as_uri())
    expect(phone.locator("#peak")).to_have_text("1200 at the start")


def test_a_long_crosstable_keeps_its_headings_and_shows_a_round(phone, example_site):
    phone.goto((example_site / "events/spring-open-2026.html").as_uri())
    frame, heading = phone.locator(".frame").first, phone.locator("thead th[data-fixed]").first
    frame.scroll_into_view_if_needed()
    frame.evaluate("frame => { frame.scrollIntoView(); frame.scrollTop = 400 }")
    expect(heading).to_be_in_viewport(ratio=0.99)
    assert frame.evaluate("frame => frame.scrollTop") == 400


def test_two_games_in_a_cell_can_be_tapped_apart(phone, example_site):
    phone.goto((example_site / "events/club-championship-2025-26.html").as_uri())
    links = phone.locator("#n1 td:not([class])").first.locator("a").all()
    first, second = (link.bounding_box() for link in links)
    assert min(first["width"], first["height"], second["width"]) >= 24
    assert first["x"] + first["width"] <= second["x"] + 0.01


def test_a_table_that_is_cut_off_shows_that_it_scrolls(phone, example_site):
    phone.goto((example_site / "events/club-championship-2025-26.html").as_uri())
    frame = phone.locator(".frame").first
    frame.evaluate("frame => frame.scrollIntoView()")
    frame.locator("table").evaluate("table => { table.style.visibility = 'hidden' }")
    box = frame.bounding_box()

    def strip(x):
        return phone.screenshot(clip={"x": x, "y": box["y"] + 100, "width": 4, "height": 4})

    middle, edge = box["x"] + 100, box["x"] + box["width"] - 4
    assert strip(edge) != strip(middle)
    frame.evaluate("frame => { frame.scrollLeft = frame.scrollWidth }")
    assert strip(edge) == strip(middle)


def test_a_game_that_is_corrected_to_a_forfeit_keeps_its_note(phone, build_site):
    corrections = "player1,player2,new_result,note\nAnn Ash,Bob Birch,+:-,Bob never came.\n"
    site = build_site({"club.toml": "", "results/a.csv": GAMES, "corrections.csv": corrections})
    phone.goto((site / "players/ann-ash.html").as_uri())
    expect(phone.locator("main")).to_contain_text("The result was corrected. Bob never came.")


def test_a_german_site_of_board_games_has_no_english_and_no_chess(phone, build_site):
    night = "date,game,1st,2nd\n2024-02-02,Azul,Ann Ash,Bob Birch\n"
    files = {
        "club.toml": 'language = "de"',
        "players.csv": "name,hidden\nBob Birch,yes\n",
        "results/a.txt": "2024-01-05 Ann Ash draw Bob Birch\n",
        "results/added/games-night.csv": night,
    }
    site = build_site(files)
    phone.goto((site / "players/ann-ash.html").as_uri())
    for words in ("Unentschieden", "Anonym 1", "Spieleabend 2024-02-02"):
        expect(phone.locator("main")).to_contain_text(words)
    pages = [path for path in site.rglob("*.*") if path.suffix == ".html" or "data" in path.parts]
    for path in (path for path in pages if path.suffix != ".csv"):
        assert not re.search(r"Anonymous|Games night|\b[Rr]emis\b", path.read_text("utf-8")), path
    assert "Anonymous 1" in (site / "data/lists/main/games.csv").read_text("utf-8")


def test_a_german_chess_club_keeps_its_own_word_for_a_draw(phone, build_site):
    site = build_site(
        {"club.toml": 'language = "de"', "results/a.pgn": pgn("A B", "C D", "1/2-1/2")}
    )
    phone.goto((site / "players/a-b.html").as_uri())
    expect(phone.locator(".games")).to_contain_text("Remis")


def test_a_logo_has_light_paper_behind_it_in_the_dark(phone, example_site):
    phone.emulate_media(color_scheme="dark")
    phone.goto((example_site / "index.html").as_uri())
    expect(phone.locator(".brand img")).to_have_css("background-color", "rgb(251, 250, 247)")
