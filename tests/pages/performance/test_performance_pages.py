import random
import re
from itertools import accumulate, combinations
from pathlib import Path
from urllib.parse import urljoin

import pytest
from lxml import html as markup

from generator.config.settings import Settings
from generator.model.club import Club
from generator.pages.performance import performance_pages
from generator.pages.performance.overview import overview, summaries
from generator.pages.performance.pictures import gap_chart
from generator.pages.site import new_renderer
from generator.report import Report
from tests import support

SAMPLES = Path(__file__).parents[2] / "analysis" / "performance" / "games"
PLACES = {"1-0": (1, 2), "draw": (1, 1), "0-1": (2, 1)}
OVERVIEW = "lists/main/performance.html"
EXPORT = "data/lists/main/performance.csv"


def report_of(lines, guests=(), **options):
    players, contests = {}, []
    for line in lines:
        first, result, second = re.split(" (1-0|draw|0-1) ", line)
        for name in first, second:
            players.setdefault(name, support.player(name, f"p{len(players)}", guest=name in guests))
        sides = (players[first],), (players[second],)
        contests.append(support.contest(sides, PLACES[result], lists=("main",)))
    settings = Settings.model_validate({"performance": options})
    return Report(Club(list(players.values()), contests, [], lists=["main"]), settings)


def site_of(lines, **options):
    report = report_of(lines, **options)
    renderer = new_renderer(report)
    return {
        file.address: renderer.render(file).decode() for file in performance_pages.files(report)
    }


def sample(name):
    return (SAMPLES / f"{name}.txt").read_text("utf-8").splitlines()


def text(html):
    return " ".join(re.sub("<[^>]*>", " ", html).split())


@pytest.mark.parametrize("name", ["nested", "fracture", "two_teams", "two_groups"])
def test_export_is_the_reference_file(shared, name):
    wanted = (shared / "reference" / f"{name}_performance.csv").read_text("utf-8")
    assert site_of(sample(name))[EXPORT] == wanted


def test_a_removed_player_has_only_anchored_figures():
    site = site_of(["A 1-0 B", "B 1-0 C", "A 1-0 C", "D 1-0 B"])
    assert site[EXPORT].splitlines()[-3:] == [
        "1,2,B,2,0.0,0,0.0,0",
        "1,2,C,2,-33.333333333,-47,-33.333333333,-33",
        "1,2,D,,,,50.0,60",
    ]
    page = text(site[OVERVIEW])
    assert "A 2 47 33.3 1.8 2 B 2 0 0.0 1.0 1 C 2 −47 −33.3 0.2 0" in page
    assert "33 2 1.7 2 over 50 1 1.0 1" in page
    assert "Anchored number D 1 60 50.0" in page


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["A 1-0 B"], "nobody has met 2 or more"),
        (["A 1-0 B", "B 1-0 C"], "only B has met 2 or more"),
        (sample("fracture"), "3 or more different opponents fall into 2 parts"),
        (sample("fracture"), "A ; B ; C ; D E ; F ; G ; H"),
        (sample("two_groups"), "form 2 groups"),
    ],
)
def test_page_says_why_the_series_ends(lines, reason):
    assert reason in text(site_of(lines)[OVERVIEW])


def test_unsettled_numbers_show_their_last_steps():
    page = text(site_of(["A 1-0 B"], iterations=3)[OVERVIEW])
    assert "50.0 50.000000000 0.000000000 50.000000000" in page
    assert "<small>" not in site_of(["A draw B"], iterations=3)[OVERVIEW]


def test_a_list_of_games_with_guests_has_no_page():
    assert site_of(["A 1-0 G"], guests=["G"]) == {}


def test_names_stay_text():
    site = site_of(["<script> 1-0 =1+1"])
    assert "<script>" not in site[OVERVIEW]
    assert ",'=1+1,1,-25.0," in site[EXPORT]


def test_summary_bottom_row_ends_where_the_player_is_removed():
    (rating_list,) = report_of(["A 1-0 B", "B 1-0 C", "A 1-0 C", "D 1-0 B"]).lists
    found = {player.name: summary.row for player, summary in summaries(rating_list).items()}
    # With D, the mean over games moves everyone down by 50 / 8.
    assert (found["D"].anchored, found["D"].grades) == ([54, 60], [54])
    assert (found["A"].anchored, found["A"].grades) == ([40, 33], [40, 47])


def test_a_large_group_has_linked_pages_of_bounded_size():
    chance = random.Random(1)
    pairs = (chance.sample(range(700), 2) for _ in range(6000))
    site = site_of([f"P{a} 1-0 P{b}" for a, b in pairs], max_populations=4)
    del site[EXPORT]
    assert sum(bool(re.search(r"population-\d+\.html", address)) for address in site) == 4
    assert "4 are shown, evenly spread" in site[OVERVIEW]
    assert max(len(html.encode()) for html in site.values()) < 500_000
    linked = {
        urljoin(address, link)
        for address, html in site.items()
        for link in re.findall(r'href="([^"#]*performance[^"#]*\.html)', html)
    }
    assert linked == set(site)
    for kind in "population-1[./]", "summary":
        pages = "".join(html for address, html in site.items() if re.search(kind, address))
        assert len(set(re.findall(r"players/p\d+", pages))) == 700


def test_many_tiny_groups_share_pages():
    site = site_of([f"A{i} 1-0 B{i}" for i in range(300)])
    del site[EXPORT]
    assert 1 < len(site) < 10
    assert sum(html.count('<section id="group-') for html in site.values()) == 300
    assert max(len(html.encode()) for html in site.values()) < 500_000


def points_of(path):
    """A path of relative steps as (column, grade) pairs."""
    numbers = [int(number) for number in re.findall(r"-?\d+", path.removesuffix("h0"))]
    columns, depths = accumulate(numbers[::2]), accumulate(numbers[1::2])
    return [(column, -depth) for column, depth in zip(columns, depths, strict=True)]


def test_a_line_follows_the_grade_and_then_the_anchored_grade():
    page = markup.fromstring(site_of(["A 1-0 B", "B 1-0 C", "A 1-0 C", "D 1-0 B"])[OVERVIEW])
    in_picture = {
        row.findtext("span"): [points_of(d) for d in row.xpath(".//path/@d")[1:]]
        for row in page.xpath("//figure//li")
    }
    assert list(in_picture) == ["D", "A", "B", "C"]
    assert in_picture["A"] == [[(0, 40), (1, 47)]]
    assert in_picture["D"] == [[(0, 54)], [(0, 54), (1, 60)]]
    assert in_picture == {
        row.findtext(".//a"): [points_of(d) for d in row.xpath(".//path/@d")]
        for row in page.xpath("//tbody[@id]")
    }


def test_a_dot_stands_at_its_gap_and_score():
    # A scores 3 of 4, so the numbers are 12.5 and -12.5, and 75% is just what they expect.
    (rating_list,) = report_of(["A 1-0 B"] * 3 + ["B 1-0 A"]).lists
    chart = gap_chart(overview(rating_list)[0].rows[0].populations[0].bands())
    across, down = ({value: at for at, value in ticks} for ticks in (chart.x_ticks, chart.y_ticks))
    (dot,) = chart.dots
    assert dot.x == pytest.approx((across[20] + across[30]) / 2, abs=0.1)
    assert dot.actual == dot.expected == down[0.75]


@pytest.fixture(scope="module")
def long_series():
    """Players from 1 to over 100 opponents: a and b meet when a + b > 230."""
    chance = random.Random(2)
    pairs = [(a, b) for a in range(1, 231) for b in range(1, a) if a + b > 230]
    report = report_of([f"P{a} {chance.choice(list(PLACES))} P{b}" for a, b in pairs])
    renderer = new_renderer(report)
    site = {
        file.address: renderer.render(file).decode() for file in performance_pages.files(report)
    }
    return report.lists[0], site


def test_a_players_summary_is_small_and_leads_to_their_whole_row(long_series):
    rating_list, site = long_series
    assert len(rating_list.groups[0].populations) == 100
    pages, jinja = {}, new_renderer(report_of(["A 1-0 B"]))._jinja
    macros = jinja.get_template("macros/performance.html").module
    for player, summary in summaries(rating_list).items():
        html = macros.player_summary(summary)
        assert len(html.encode()) < 1_800
        address, anchor = re.findall(r'href="\0(.*)#(.*?)"', html)[-1]
        if address not in pages:
            pages[address] = markup.fromstring(site[address])
        row = pages[address].get_element_by_id(anchor)
        assert row.findtext(".//a") == player.name
        assert len(row[0].findall("td")) == 100


@pytest.mark.parametrize("size", [3, 1_100])
def test_a_players_block_gives_their_number_and_leads_to_the_row_that_has_it(size):
    # The hub beats everyone once, so has half of the games: 0 lies midway, and all others below.
    lines = [f"Hub 1-0 P{n}" for n in range(size)]
    report, site, pages = report_of(lines), site_of(lines), {}
    macros = new_renderer(report)._jinja.get_template("macros/performance.html").module
    for player, summary in summaries(report.lists[0]).items():
        number, games = ("25.0", size) if player.name == "Hub" else ("−25.0", 1)
        line = macros.player_summary(summary).split("<details>")[0]
        assert f"number {number} from {games:,} game" in text(line)
        address, anchor = re.search(r'href="\0(.*)#(.*?)"', line).groups()
        if address not in pages:
            rows = markup.fromstring(site[address]).xpath("//tr[@id]")
            pages[address] = {row.get("id"): row for row in rows}
        name, _, _, shown, *_ = (cell.text_content() for cell in pages[address][anchor])
        assert (name, shown) == (player.name, number)
    assert len(pages) == (2 if size > 1_000 else 1)
    for address in site.keys() - {EXPORT}:
        assert "not a federation’s" in site[address]
        assert "0 is average" not in site[address]


def test_a_long_series_names_everyone_but_links_them_once(long_series):
    rating_list, site = long_series
    group = rating_list.groups[0]
    for population in group.populations[:2]:
        address = f"lists/main/performance/group-1/population-{population.min_opponents}.html"
        members = markup.fromstring(site[address]).xpath("(//tbody)[1]/tr")
        assert len(members) == len(population.members)
        assert {row.find(".//a") is not None for row in members} == {population.min_opponents == 1}
    assert site[OVERVIEW].count("<li tabindex") == 20


def test_past_ten_parts_the_rest_are_counted():
    # Twelve groups of four, each joined to the next by someone who has only two opponents.
    lines = [f"{a}{n} draw {b}{n}" for n in range(12) for a, b in combinations("ABCD", 2)]
    lines += [f"Link{n} draw {end}" for n in range(11) for end in (f"A{n}", f"B{n + 1}")]
    page = markup.fromstring(site_of(lines)[OVERVIEW])
    (parts,) = page.xpath("//p[contains(., '3 or more different opponents fall into 12 parts')]")
    *named, rest = parts.getnext()
    assert [len(part.findall("a")) for part in named] == [4] * 10
    assert rest.text == "and 2 more parts"
