"""A player's sums come out on a calculator, and their chart ends on their rating."""

import random
import re
from decimal import ROUND_HALF_UP, Decimal

import pytest
from playwright.sync_api import expect

NUMBER = r"([-+]?[\d.]+)"
SUM = re.compile(rf"{NUMBER} × \({NUMBER} - {NUMBER}\) = {NUMBER}")


def details(page):
    page.evaluate("for (const row of document.querySelectorAll('tr[id^=g]')) row.click()")
    return [text.replace("−", "-") for text in page.locator(".detail").all_inner_texts()]


@pytest.mark.parametrize("options", ["k = 25", "k = 33.333", 'system = "glicko2"'])
def test_every_sum_gives_the_shown_change_on_a_calculator(page, build_site, options):
    choose = random.Random(1).choice
    others, results = ["Bob Birch", "Cy Cole", "Di Dale"], ["1-0", "0-1", "draw"]
    games = "".join(f"Ann Ash {choose(results)} {choose(others)}\n" for _ in range(150))
    site = build_site({"club.toml": f"[lists.main]\n{options}", "results/a.txt": games})
    page.goto(f"{site.as_uri()}/players/ann-ash.html")
    changes = [text.replace("−", "-") for text in page.locator("tr[id] button").all_text_contents()]
    assert len(changes) >= 100
    for text, change in zip(details(page), changes, strict=True):
        k, actual, expected, shown = (Decimal(n.rstrip(".")) for n in SUM.search(text).groups())
        assert (k * (actual - expected)).quantize(shown, ROUND_HALF_UP) == shown, text
        assert shown == Decimal(change), text


def test_a_change_of_an_exact_half_is_given_in_full(page, build_site):
    files = {"club.toml": "[lists.main]\nk = 12.5", "results/a.txt": "Ann Ash 1-0 Bob Birch"}
    page.goto(f"{build_site(files).as_uri()}/players/ann-ash.html")
    assert "12.5 × (1 - 0.50) = +6.25 ≈ +6.2." in details(page)[0]


def end_of_curve(page):
    """Reads the rating at the curve's end off the chart's own axis."""
    return page.evaluate("""() => {
      const curve = document.querySelector(".chart polyline.curve");
      const height = curve.ownerSVGElement.viewBox.baseVal.height;
      const levels = [...document.querySelectorAll(".chart text.y")].map((y) => +y.textContent);
      const [low, high] = [Math.min(...levels), Math.max(...levels)];
      return high - ([...curve.points].at(-1).y / height) * (high - low);
    }""")


WIN = "2023-03-01 Ann Ash 1-0 Bob Birch\n"
EVEN = "2023-02-01 Ann Ash draw Bob Birch\n"
LATER = "2024-05-01 Cy Cole 1-0 Di Dale\n"


@pytest.mark.parametrize("scripts", [True, False])
@pytest.mark.parametrize(
    ("games", "adjustment", "rating"),
    [
        # The win gives 1520, and the new season keeps half of the gain.
        (EVEN + WIN + LATER, "", 1510),
        (WIN + LATER, "", 1510),
        (EVEN + WIN + LATER, "2023-06-01,Ann Ash,1600", 1550),
        (EVEN + WIN + LATER, "2024-02-01,Ann Ash,1600", 1600),
        (EVEN + WIN, "2023-06-01,Ann Ash,1600", 1600),
    ],
)
def test_the_chart_ends_on_the_rating(browser, build_site, scripts, games, adjustment, rating):
    files = {
        "club.toml": "[lists.main]\nstart = 1500\nk = 40\ncarry = 0.5",
        "results/a.txt": games,
        "adjustments.csv": f"date,player,rating\n{adjustment}\n",
    }
    with browser.new_context(java_script_enabled=scripts) as context:
        page = context.new_page()
        page.goto(f"{build_site(files).as_uri()}/players/ann-ash.html")
        assert end_of_curve(page) == pytest.approx(rating, abs=0.5)
        if scripts:
            expect(page.locator(".readout b")).to_have_text(str(rating))
