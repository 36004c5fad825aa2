"""Former addresses in a browser, from disk and under a sub-path."""

import pytest
from playwright.sync_api import expect

from tests.addresses.built_club import Built, results

GAMES = results(
    "2023-03-07,Cup,Ann Ash,Zoë Zelkova,1-0",
    "2024-03-07,Cup,Ann Ash,Иван Иванов,1-0",
    "2024-03-14,Cup,Zoe Zelkova,Иван Иванов,1-0",
)
ROSTER = "name,aliases\nAnn Oak,Ann Ash\nИван Петров,Иван Иванов\n"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    files = {"results/a.csv": GAMES, "players.csv": ROSTER}
    return Built(tmp_path_factory.mktemp("moved"), files).site


def test_a_former_address_leads_on_with_its_fragment(page, address_of, site):
    home = address_of(site)
    page.goto(f"{home}index.html")
    page.goto(f"{home}players/ann-ash.html#games", wait_until="commit")
    page.wait_for_url(f"{home}players/ann-oak.html#games")
    page.go_back()
    page.wait_for_url(f"{home}index.html")


def test_it_leads_on_without_scripts(browser, address_of, site):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{address_of(site)}players/иван-иванов.html", wait_until="commit")
        expect(page.locator("h1")).to_have_text("Иван Петров")


def test_a_shared_address_offers_each_on_a_phone(page, address_of, site):
    page.set_viewport_size({"width": 375, "height": 667})
    page.goto(f"{address_of(site)}events/cup.html")
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    page.get_by_role("link", name="Cup (2024)").click()
    expect(page.locator("h1")).to_have_text("Cup (2024)")


def test_a_comparison_takes_former_slugs(page, address_of, site):
    page.goto(f"{address_of(site)}compare.html#list=main&a=ann-ash&b=иван-иванов")
    expect(page.locator("#pair a")).to_have_text(["Ann Oak", "Иван Петров"])


def test_a_comparison_with_a_shared_slug_asks_who_is_meant(page, address_of, site):
    page.goto(f"{address_of(site)}compare.html#a=ann-oak&b=zoe-zelkova", wait_until="commit")
    expect(page.locator("main li a")).to_have_text(["Zoë Zelkova", "Zoe Zelkova"])
