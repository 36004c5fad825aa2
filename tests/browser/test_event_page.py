import pytest

from tests.support import uscf

ROUNDS = 9
START = 1200
MATCH = uscf(
    ("ANN ASH", 90000001, 1600, 9.0, ["W   2"] * ROUNDS),
    ("BOB BIRCH", 90000002, 1500, 0.0, ["L   1"] * ROUNDS),
)


def bobs_ratings():
    """Before the first game and after each, by Elo's formula with K 25."""
    ann = bob = START
    yield bob
    for _ in range(ROUNDS):
        gain = 25 / (1 + 10 ** ((ann - bob) / 400))
        ann, bob = ann + gain, bob - gain
        yield bob


def elo_gain():
    return START - min(bobs_ratings())


def performance():
    """The opponent's mean rating, and FIDE's 800 for a perfect score."""
    return sum(list(bobs_ratings())[:ROUNDS]) / ROUNDS + 800


@pytest.fixture
def phone(page, build_site, font):
    site = build_site({"club.toml": '[events]\ntiebreaks = ["WIN"]', "results/match.txt": MATCH})
    page.set_viewport_size({"width": 375, "height": 700})
    font.open(page, (site / "events/match.html").as_uri())
    return page


def test_the_table_scrolls_in_its_frame_with_the_name_in_view(phone):
    assert phone.evaluate("document.documentElement.scrollWidth") == 375
    assert phone.locator(".frame").evaluate("f => (f.scrollLeft = 9999, f.scrollLeft)") > 100
    assert phone.locator("#n1 .name").bounding_box()["x"] >= 0


@pytest.mark.parametrize(
    ("choice", "cells"),
    [
        ("Results", ["1", "Ann Ash", "9", f"+{elo_gain():.0f}", *["W2"] * ROUNDS]),
        ("Tie-breaks", ["1", "Ann Ash", "9", "9", f"{performance():.0f}"]),
        ("Summary", ["Ann Ash", "9", "MI", "1600", "1500"]),
    ],
)
def test_a_group_of_columns_can_be_shown_alone(phone, choice, cells):
    phone.get_by_role("radio", name=choice).check()
    assert phone.locator("#n1 td:visible").all_inner_texts() == cells
    assert phone.locator("thead th:visible").count() == len(cells)
