"""What loads on first use says so when it can't, and works once the connection is back."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import hosted

GAMES = "".join(f"2024-01-05 Ann Ash 1-0 Pat {letter}son\n" for letter in "ABCDEFGHIJKLMNOP")
SETTINGS = '[lists.main]\n[lists.blitz]\n[[results]]\nfiles = "a.txt"\nlist = ["main", "blitz"]'


@pytest.fixture(scope="module")
def home(build_site):
    with hosted(build_site({"club.toml": SETTINGS, "a.txt": GAMES})) as address:
        yield address


@pytest.fixture
def page(browser):
    """A new tab in which requests may fail, but no exception may go uncaught."""
    errors = []
    with browser.new_context() as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert not errors


def test_the_search(page, home):
    page.goto(home + "lists/main/index.html")
    page.context.set_offline(True)
    page.get_by_role("button", name="Search").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("The search didn’t load.")
    page.context.set_offline(False)
    page.keyboard.type("ash")
    expect(dialog.get_by_role("option")).to_contain_text(["Ann Ash"])
    expect(dialog).not_to_contain_text("didn’t load")


@pytest.mark.parametrize("first_use", ["filter", "sort"])
def test_a_tables_controls(page, home, first_use):
    page.goto(home + "lists/main/index.html")
    page.context.set_offline(True)
    field, status = page.locator(".filter input"), page.locator(".filter span")
    if first_use == "filter":
        field.fill("a")
    else:
        page.locator("button.sort").first.click()
    expect(status).to_contain_text("didn’t load")
    page.context.set_offline(False)
    field.fill("ash")
    expect(status).to_have_text("1 of 17")


@pytest.mark.parametrize("lost", ["pat-ason.js", "pat-ason/blitz.js"])
@pytest.mark.parametrize("retry", ["button", "choice"])
def test_a_compared_players_data(page, home, lost, retry):
    page.route(f"**/data/players/{lost}", lambda route: route.abort(), times=1)
    page.goto(home + "compare.html#list=blitz&a=ann-ash&b=pat-ason")
    expect(page.locator("#message")).to_contain_text("didn’t load")
    if retry == "button":
        page.get_by_role("button", name="Try again").click()
    else:
        page.get_by_label("Second player").fill("ason")
        page.get_by_role("option", name="Pat Ason").click()
    expect(page.locator("h1")).to_have_text("Ann Ash and Pat Ason")
    expect(page.locator("#retry")).to_be_hidden()


def test_an_unknown_player_is_not_blamed_on_the_connection(page, home):
    page.goto(home + "compare.html#a=ann-ash&b=nobody")
    expect(page.locator("#message")).to_contain_text("isn’t on this site")
    expect(page.locator("#retry")).to_be_hidden()


def test_the_fields_of_the_comparison(page, home):
    page.route("**/static/js/search.js", lambda route: route.abort(), times=1)
    page.goto(home + "compare.html")
    expect(page.locator("#pickers")).to_contain_text("didn’t load")
    page.get_by_label("First player").fill("ash")
    expect(page.get_by_role("option")).to_contain_text(["Ann Ash"])


def test_a_name_that_is_typed_on_a_slow_connection_stays(page, home):
    held = {}
    for name in ("players/ann-ash.js", "search.js"):
        page.route(f"**/data/{name}", lambda route, _, name=name: held.update({name: route}))
    page.goto(home + "compare.html#a=ann-ash", wait_until="domcontentloaded")
    page.get_by_label("Second player").fill("ason")
    while len(held) < 2:
        page.wait_for_timeout(20)
    held["players/ann-ash.js"].continue_()
    expect(page.get_by_label("First player")).to_have_value("Ann Ash")
    held["search.js"].continue_()
    assert page.get_by_label("Second player").input_value() == "ason"
    page.get_by_role("option", name="Pat Ason").click()
    expect(page.locator("h1")).to_have_text("Ann Ash and Pat Ason")
