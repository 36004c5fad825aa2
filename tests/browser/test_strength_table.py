"""The table of strengths, as a member uses it on a phone."""

import pytest

from tests.browser.test_every_page import PHONE


@pytest.fixture
def strengths(page, example_site):
    page.set_viewport_size(PHONE)
    page.goto((example_site / "lists/main/strength.html").as_uri())
    return page


def test_bars_take_the_screens_width_under_an_axis_that_stays_in_view(strengths):
    last = strengths.locator("td.interval svg").last
    last.scroll_into_view_if_needed()
    bar, axis = last.bounding_box(), strengths.locator("th.interval svg").bounding_box()
    assert (bar["x"], bar["width"]) == (axis["x"], axis["width"])
    assert bar["width"] > 0.85 * PHONE["width"]
    assert 0 <= axis["y"] < bar["y"]


def test_a_filter_finds_only_the_players_own_row_with_its_comparison(strengths):
    rows = strengths.locator("tbody tr")
    name = rows.first.locator(".weaker b").inner_text().split(",")[0]
    own = rows.filter(has=strengths.get_by_role("link", name=name)).text_content()
    strengths.locator(".filter input").fill(name)
    strengths.locator(".filter span:not(:empty)").wait_for()
    assert rows.all_text_contents() == [own]
