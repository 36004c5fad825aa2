"""One filter covers a list and its inactive players, and is still there after Back."""

import pytest
from playwright.sync_api import expect

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def club(build_site, opponents):
    names = [f"Pat {a}{b.lower()}son" for a in LETTERS for b in LETTERS][:opponents]
    games = "2020-01-05 Raj Desh 1-0 Old Hand\n"
    games += "".join(f"2024-01-05 Anika Desh 1-0 {name}\n" for name in names)
    return build_site({"club.toml": "[lists.main]\ninactive_days = 365", "results/a.txt": games})


def shown(page):
    return page.locator("main tbody .name a:visible")


@pytest.mark.parametrize("opponents", [12, 20, 520], ids=["15 in all", "one page", "paged"])
def test_the_filter_covers_the_inactive(page, build_site, opponents):
    page.goto((club(build_site, opponents) / "lists/main/index.html").as_uri())
    before = shown(page).count()
    field = page.get_by_role("searchbox", name="Filter")
    field.fill("desh")
    expect(shown(page)).to_have_text(["Anika Desh", "Raj Desh"])
    field.fill("")
    expect(shown(page)).to_have_count(before)
    field.fill("hand")
    page.get_by_role("link", name="Old Hand").click()
    expect(page.locator("h1")).to_have_text("Old Hand")


def test_back_returns_to_the_filtered_rows(page, build_site, address_of):
    page.goto(address_of(club(build_site, 20)) + "lists/main/index.html")
    field = page.get_by_role("searchbox", name="Filter")
    field.fill("desh")
    expect(shown(page)).to_have_count(2)
    shown(page).first.click()
    expect(page.locator("h1")).to_have_text("Anika Desh")
    page.go_back()
    expect(field).to_have_value("desh")
    expect(shown(page)).to_have_text(["Anika Desh", "Raj Desh"])
