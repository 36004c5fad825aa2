import pytest
from lxml import html

from tests.support import rows_of, text_of

PAGE = "lists/main/strength.html"


def table_of(site):
    """Returns the page's rows by the players' names."""
    rows = html.fromstring((site / PAGE).read_text("utf-8")).xpath("//tbody/tr")
    return {row.findtext(".//a"): row for row in rows}


def words_of(element):
    return " ".join(" ".join(element.itertext()).split())


def test_separate_groups_are_named_with_a_pairing_that_would_join_them(build_site):
    site = build_site({"results/a.txt": "Ann 1-0 Bob\nBob 1-0 Cat\nAnn 1-0 Cat\nDan draw Eve\n"})
    rows = rows_of(site / "data/lists/main/strength.csv")
    assert [row["player"] + row["group"] for row in rows] == [
        "Ann1",
        "Bob1",
        "Cat1",
        "Dan2",
        "Eve2",
    ]
    # By symmetry, Bob is at the list's start.
    assert [row["strength"] for row in rows[1::2]] == ["1200.00", "1200.00"]
    text = text_of(site / "lists/main/strength.html")
    assert f"Bob 1200 ±{1.96 * float(rows[1]['error']):.0f}" in text
    assert "No clear lead over anyone 2 Eve" in text
    assert "No game joins" in text
    assert "would tie them best" in text


def test_visitors_and_leavers_inform_the_fit_and_are_not_listed(build_site):
    games = {"results/a.txt": "Ann 1-0 Vic\nVic 1-0 Lea\nLea 1-0 Bob\nWes draw Xan\n"}
    everyone = rows_of(build_site(games) / "data/lists/main/strength.csv")
    roster = "name,left\nAnn,\nBob,\nLea,2024-01-01\n"
    site = build_site(games | {"club.toml": 'members = "roster"\n', "players.csv": roster})
    rows = rows_of(site / "data/lists/main/strength.csv")
    assert rows == [row for row in everyone if row["player"] in ("Ann", "Bob")]
    text = text_of(site / "lists/main/strength.html")
    assert [name for name in ("Vic", "Lea", "Wes", "Xan") if name in text] == []


def test_a_row_names_those_who_are_clearly_weaker_and_nobody_withheld(build_site):
    # Ann wins nine games in ten against each of five equals, and is level with Zoe.
    lines = ["Ann draw Zoe"] * 40
    for name in ("Bob", "Cat", "Dan", "Eve", "Hidden Hal"):
        lines += [f"Ann 1-0 {name}"] * 9 + [f"{name} 1-0 Ann"]
    games = "".join(f"2025-03-01 {line}\n" for line in lines * 3)
    site = build_site({"results/a.txt": games, "players.csv": "name,hidden\nHidden Hal,yes\n"})
    said = {name: words_of(row[-1]) for name, row in table_of(site).items()}
    assert (
        said.pop("Ann") == said.pop("Zoe") == "Clearly stronger than Bob, Cat and 2 others Dan, Eve"
    )
    assert said == dict.fromkeys(["Bob", "Cat", "Dan", "Eve"], "No clear lead over anyone")
    text = text_of(site / PAGE)
    assert text.index("at least 95% sure") < text.index("Ann")


def test_dots_and_bars_stand_where_the_axis_says(build_site):
    site = build_site({"results/a.txt": "Ann 1-0 Bob\nBob 1-0 Cat\nAnn draw Cat\n" * 9})
    rows = table_of(site)
    labels = rows["Ann"].xpath("//thead//text")
    (x0, low), *_, (x1, high) = [(float(one.get("x")[:-1]), int(one.text)) for one in labels]
    for exported in rows_of(site / "data/lists/main/strength.csv"):
        strength, margin = float(exported["strength"]), 1.96 * float(exported["error"])
        drawn = rows[exported["player"]].xpath(
            ".//*[@class='bar']/@*[starts-with(name(), 'x')] | .//@cx"
        )
        read = [low + (float(x[:-1]) - x0) * (high - low) / (x1 - x0) for x in drawn]
        assert read == pytest.approx([strength - margin, strength + margin, strength], abs=2)


@pytest.mark.parametrize(
    ("settings", "marks"),
    [
        ("", {"Old": "Last played Feb 2024"}),
        (
            "inactive_days = 90",
            {"Old": "Inactive · Last played Feb 2024", "Mid": "Inactive · Last played Mar 2024"},
        ),
    ],
)
def test_the_inactive_and_those_away_for_over_a_year_are_marked(build_site, settings, marks):
    games = "2024-02-29 Ann 1-0 Old\n2024-03-01 Ann 1-0 Mid\n2025-03-01 Ann 1-0 Bob\n"
    site = build_site({"results/a.txt": games, "club.toml": f"[lists.main]\n{settings}\n"})
    marked = {name: row for name, row in table_of(site).items() if row.get("class") == "absent"}
    assert {name: row.findtext(".//small") for name, row in marked.items()} == marks
