"""Pages fit a phone's screen, in a wide font and in a narrow one."""

import shutil

import pytest

from generator.building import build
from tests.browser.test_every_page import PHONE, SMALL_CLUBS, example_pages, one_of_each_kind
from tests.browser.test_languages import LANGUAGES
from tests.browser.test_shell import PAGES as LISTS
from tests.leagues.invented import rounds
from tests.pages.honours.seasons import all_play_all
from tests.pages.honours.seasons import club as season

OTHER_PAGES = [
    "lists/games-night/records.html",
    "lists/main/performance/group-1/population-32.html",
]
OVERFLOW = "all => all.map(one => one.scrollWidth - one.clientWidth)"
TEXT_ON_SEVERAL_LINES = """all => all.filter((element) => {
  const range = document.createRange();
  range.selectNodeContents(element);
  return new Set([...range.getClientRects()].map((box) => box.top)).size > 1;
}).map((element) => element.textContent)"""
TEXT_OUTSIDE_ITS_BOX = "all => all.filter(e => e.scrollWidth > e.clientWidth).map(e => e.innerText)"


@pytest.fixture
def phone(page):
    page.set_viewport_size(PHONE)
    return page


@pytest.fixture(scope="module", params=LANGUAGES)
def language(request):
    return request.param


@pytest.fixture(scope="module")
def translated_site(language, example_site, project, tmp_path_factory):
    if language == "en":
        return example_site
    folder = tmp_path_factory.mktemp(language)
    content = shutil.copytree(project / "content", folder / "content")
    settings = (content / "club.toml").read_text(encoding="utf-8")
    settings = settings.replace('language = "en"', f'language = "{language}"')
    (content / "club.toml").write_text(settings, encoding="utf-8")
    build([content], folder / "site")
    return folder / "site"


def too_wide(page, font, site, addresses):
    """Returns the pages that scroll sideways, each with its excess in pixels."""
    found = {}
    for address in addresses:
        page.goto("about:blank")  # Or a change of hash alone would keep the old page.
        font.open(page, f"{site.as_uri()}/{address}")
        [found[address]] = page.locator("html").evaluate_all(OVERFLOW)
    return {address: excess for address, excess in found.items() if excess}


def test_no_kind_of_page_scrolls_sideways(phone, font, translated_site, language):
    addresses = [*example_pages(translated_site), *OTHER_PAGES]
    assert too_wide(phone, font, translated_site, addresses) == {}
    assert phone.get_attribute("html", "lang") == language


@pytest.mark.parametrize("club", SMALL_CLUBS)
def test_no_page_of_a_small_club_scrolls_sideways(phone, font, build_site, club):
    site = build_site(SMALL_CLUBS[club])
    assert too_wide(phone, font, site, one_of_each_kind(site)) == {}


@pytest.mark.parametrize("address", LISTS)
def test_a_list_fits_without_scrolling_in_its_frame(phone, font, example_site, address):
    font.open(phone, (example_site / f"{address}.html").as_uri())
    assert set(phone.locator("html, .frame").evaluate_all(OVERFLOW)) == {0}


def test_the_first_screen_is_mostly_the_list_and_no_name_wraps(phone, font, example_site):
    font.open(phone, (example_site / "lists/main/index.html").as_uri())
    assert phone.locator(".ranking tbody").bounding_box()["y"] < PHONE["height"] / 2
    assert phone.locator("td a").count() > 10
    assert phone.locator("td a").evaluate_all(TEXT_ON_SEVERAL_LINES) == []


@pytest.mark.parametrize("address", ["index.html", "records.html", "lists/main/index.html"])
def test_a_rank_of_two_digits_stays_on_one_line_and_in_its_box(phone, font, example_site, address):
    font.open(phone, (example_site / address).as_uri())
    ranks = phone.locator("li > .place, td.rank")
    ranks.first.evaluate("rank => rank.replaceChildren('10')")  # The records stop short of it.
    assert ranks.evaluate_all(TEXT_ON_SEVERAL_LINES) == []
    assert ranks.evaluate_all(TEXT_OUTSIDE_ITS_BOX) == []


def test_an_embedded_list_fits_a_narrow_iframe(page, font, build_site):
    site = build_site({"club.toml": "", "results/a.txt": "Ann Ash 1-0 Bob Birch"})
    page.set_viewport_size({"width": 240, "height": 150})
    assert too_wide(page, font, site, ["lists/main/embed.html"]) == {}


def test_the_points_of_a_series_of_many_events_wrap_inside_the_screen(phone, font, build_site):
    nights = [all_play_all("2024-03-01", f"Night {n}", "Ann Ash", "Bob Birch") for n in range(61)]
    site = build_site(season(*nights, settings='[[series]]\ntitle = "Tour"\nevent = "Night*"'))
    font.open(phone, (site / "series/tour/2024.html").as_uri())
    assert phone.locator("td.all").count() == 2
    assert phone.locator(":has(> table.series)").evaluate_all(OVERFLOW) == [0]


def test_a_teams_long_name_fits(phone, font, build_site):
    team = "Wolfeschlegelsteinhausenbergerdorff Railway Institute A"
    text = rounds("Ash-Elm 11").replace(",Ash,", f",{team},")
    (path,) = build_site({"club.toml": "", "results/league.csv": text}).rglob("teams/wolf*.html")
    font.open(phone, path.as_uri())
    assert phone.inner_text("h1.long") == team
    assert phone.locator("html").evaluate_all(OVERFLOW) == [0]
