"""What every event's page says: its results by name, its winner or leader, the source's order."""

import re

import pytest
from lxml import html

from generator.building import build
from generator.pages.event.pagination import PAGE_BYTES
from tests.analysis.events.support import competition, games
from tests.support import read_club, rows_of, text_of, uscf

WALL_CHART = uscf(
    ("ANN ASH", 90000001, 1600, 0.0, ["L   4", "L   3"]),
    ("BOB BIRCH", 90000002, 1500, 1.0, ["W   3", "L   4"]),
    ("CAT CEDAR", 90000003, 1400, 1.0, ["L   2", "W   1"]),
    ("DAN DALE", 90000004, 1300, 2.0, ["W   1", "W   2"]),
)
CUP = games(
    *("SF,Ann Ash,Eve Elm,draw", "SF,Eve Elm,Ann Ash,0-1", "SF,Bob Birch,Cat Cedar,+:-"),
    *("QF,Ann Ash,bye,1-0", "Final,Ann Ash,Bob Birch,{}"),
)


def page_of(build_site, text, settings="", name="event.csv", **files):
    site = build_site({"club.toml": settings, f"results/{name}": text, **files})
    return site / "events/event.html"


def texts(page, path):
    found = html.fromstring(page.read_text("utf-8")).xpath(path)
    return [" ".join(" ".join(one.itertext()).split()) for one in found]


def test_results_are_written_by_name_with_their_scores_and_sets(build_site):
    rows = ("1,Ann,Bob,11-7 9-11 11-4", "1,Cat,Dan,5-11 8-11", "2,Ann,Cat,11-9 11-9")
    page = page_of(build_site, games(*rows, header="round,player1,player2,score"))
    assert texts(page, "//main//details") == [
        "Round 1 Ann 2–1 Bob 11–7, 9–11, 11–4 Cat 0–2 Dan 5–11, 8–11",
        "Round 2 Ann 2–0 Cat 11–9, 11–9",
    ]
    assert texts(page, "//tr[td/a='Bob']//small") == ["1–2"]


def test_each_player_has_a_rating_change_and_a_performance(build_site):
    page = page_of(build_site, games("1,Ann,Bob,1-0", "2,Bob,Ann,draw"))
    # 12.5 for the win, and 25 × (0.5 − 0.536) for the draw. Bob's mean rating was 1193.75, and
    # FIDE's table gives 193 for a score of 75%.
    assert texts(page, "//td[contains(@class, 'c ')]") == ["+12", "−12"]
    assert texts(page, "//td[@class='p']") == [str(1194 + 193), str(1206 - 193)]


def test_a_wall_chart_keeps_its_numbers_and_can_be_had_in_its_order(build_site):
    page = page_of(build_site, WALL_CHART, name="event.txt")
    as_in_source = page.parent / "event/source-order.html"
    names = ["Ann Ash", "Bob Birch", "Cat Cedar", "Dan Dale"]
    assert "not the source’s" in text_of(page)
    assert texts(page, "//td[@class='no']") == ["4", "2", "3", "1"]
    assert texts(page, "//tr[@id='n1']/td[not(@class)]") == ["W 1", "W 2"]
    assert texts(page, "//table[@class='summary']//td[1]") == names
    assert texts(as_in_source, "//td[@class='name']") == names
    assert texts(as_in_source, "//td[@class='n rank']") == ["4", "2", "3", "1"]
    assert texts(as_in_source, "//tr[@id='n1']/td[not(@class)]") == ["L 4", "L 3"]


def test_the_real_wall_chart_can_be_checked_row_by_row(shared, tmp_path):
    source = shared / "corpus/uscf/tournamentinfo.txt"
    build([source], tmp_path)
    page = tmp_path / "events/tournamentinfo/source-order.html"
    rows = re.findall(r"(?m)^ +(\d+) \|.*?\|.*?\|(.*)", source.read_text("utf-8"))
    assert len(rows) == 64
    for number, cells in rows:
        opponents = texts(page, f"//tr[@id='n{number}']/td[not(@class)]/a")
        assert opponents == re.findall(r"\d+", cells)


def test_downloads_are_named_for_their_event(build_site):
    page = page_of(build_site, games("1,Ann,Bob", header="round,winner,loser"))
    assert re.findall('download="(.*?)"', page.read_text("utf-8")) == [
        "event-standings.csv",
        "event-players.csv",
    ]


def test_a_bracket_shows_replays_byes_and_walkovers(build_site):
    page = page_of(build_site, CUP.format("0-1"))
    assert texts(page, "//*[@class='bracket']/section") == [
        "Quarter-finals Ann Ash bye",
        "Semi-finals Ann Ash 1½ Eve Elm ½ ½–½, 1–0 Bob Birch 1 Cat Cedar 0 walkover",
        "Final Ann Ash 0 Bob Birch 1",
    ]
    assert texts(page, "//*[@class='leads']") == ["Winner Bob Birch"]
    assert rows_of(page.parents[1] / "data/events/event/standings.csv")[0]["player"] == "Bob Birch"


def test_an_unfinished_event_has_games_to_play_and_no_winner(build_site):
    page = page_of(build_site, CUP.format("tbc"))
    assert texts(page, "//*[contains(@class, 'waiting')]/li") == ["Ann Ash v Bob Birch Final"]
    assert not re.search("(?i)winner|came first|first place", page.read_text("utf-8"))


def cup_of(players, rounds):
    """The first rounds of a cup in which the lower number always wins."""
    halves = [(number, players >> number) for number in range(1, rounds + 1)]
    return games(
        *(f"{r},Player {n},Player {n + half},1-0" for r, half in halves for n in range(half))
    )


@pytest.mark.parametrize(
    ("players", "rounds", "drawn"),
    [
        (64, 2, [32, 16]),
        (128, 1, []),
        (256, 4, [32, 16]),
        (256, 8, [32, 16, 8, 4, 2, 1]),
        (2048, 3, []),
    ],
)
def test_rounds_too_large_for_the_bracket_are_in_the_paged_results(
    build_site, players, rounds, drawn
):
    first = page_of(build_site, cup_of(players, rounds), competition(kind="knockout"))
    columns = html.fromstring(first.read_text("utf-8")).xpath("//*[@class='bracket']/section")
    assert [len(column.find_class("tie")) for column in columns] == drawn
    pages = [first, *first.parent.glob("event/page/*.html")]
    assert max(page.stat().st_size for page in pages) < PAGE_BYTES
    # They start folded only where the bracket has them all.
    state = "folded" if len(drawn) == rounds else "played"
    listed = [game for page in pages for game in texts(page, f"//*[@class='{state}']//li")]
    assert len(set(listed)) == players - (players >> rounds)


def test_the_clubs_rules_are_on_the_page(build_site):
    rules = {"pages/rules.md": "# Cup rules\n\nAsk [[Ann Ash]]."}
    page = page_of(build_site, CUP.format("1-0"), competition(page="pages/rules.md"), **rules)
    assert texts(page, "//*[@class='rules']") == ["Cup rules Ask Ann Ash ."]


@pytest.mark.parametrize("language", ["en", "de", "fr", "es"])
@pytest.mark.parametrize("kind", ["knockout", "ladder", "arena", "all-play-all", "swiss"])
def test_every_kind_withholds_a_name(build_site, kind, language):
    settings = f'language = "{language}"\n' + competition(kind=kind, order=["Ann Ash"])
    roster = {"players.csv": "name,hidden\nAnn Ash,yes\n"}
    page = page_of(build_site, CUP.format("1-0"), settings, **roster)
    assert re.search(r"An[oó]n\w+ 1", text_of(page))
    site = page.parents[1]
    for path in set(site.rglob("*.*")) - set(site.glob("static/**/*")):
        assert not re.search(r"(?i)\bann\b|\bash\b", path.read_text("utf-8")), path


def test_a_round_of_many_games_shows_their_total(build_site):
    rows = [f"1,Ann,Bob,{result}" for result in ["1-0"] * 4 + ["draw", "0-1", "0-1"]]
    rows += ["1,Cat,Dan,1-0", "1,Eve,Fay,1-0", "2,Ann,Cat,1-0", "2,Bob,Eve,1-0", "2,Dan,Fay,1-0"]
    page = page_of(build_site, games(*rows), competition(kind="swiss"))
    assert texts(page, "//td[contains(., ' of ')]") == ["4½ of 7", "2½ of 7"]


def test_rounds_of_more_than_two_sides_show_places_and_a_void_game(build_site):
    rows = ("1,Ann,Bob,Cat", "2,Cat,Ann,Bob", "3,Dan,Bob,Ann")
    void = "player1,player2,new_result\nDan,Ann,void\n"
    text = games(*rows, header="round,1st,2nd,3rd")
    page = page_of(build_site, text, **{"corrections.csv": void})
    assert texts(page, "//tr[td/a='Ann']/td[b]") == ["1 /3", "2 /3", "V"]


def test_each_chart_of_an_event_is_a_section_and_a_late_game_finds_its_own(tmp_path):
    def chart(one, other, number):
        return uscf((one, number, 900, 1.0, ["W   2"]), (other, number + 1, 800, 0.0, ["L   1"]))

    files = {
        "club.toml": '[[results]]\nfiles = "results"\nevent = "Congress"',
        "results/a/open.txt": WALL_CHART,
        "results/b/open.txt": chart("EVE ELM", "FAY FIR", 90000005),
        "results/c/open.txt": chart("GUS GUM", "HAL HAY", 90000007),
        "results/late.csv": "section,white,black,result\nPlay-off,Hal Hay,Gus Gum,1-0",
    }
    (event,) = read_club(tmp_path, files)[0].events
    sizes = {
        section.name: (len(section.entries), len(section.contests)) for section in event.sections
    }
    assert sizes == {"": (4, 4), "Open": (2, 1), "Open (2)": (2, 2)}


def test_a_section_that_fits_a_page_is_not_split(build_site):
    names = [f"{a}{b}{c}ford".title() for a in "bcdfghklmn" for b in "aeiou" for c in "lmnprstv"]
    rows = [
        f"{section},{r},{names[n]} {section},{names[100 + (n + r) % 100]} {section},1-0"
        for section in ("Major", "Minor", "Novice")
        for r in range(1, 6)
        for n in range(100)
    ]
    first = page_of(build_site, games(*rows, header="section,round,white,black,result"))
    pages = [first, *sorted(first.parent.glob("event/page/*.html"))]
    tables = [table for page in pages for table in html.parse(page).xpath("//tbody")]
    assert [len(table) for table in tables] == [200] * 3
    assert len({table.base for table in tables}) > 1
    assert max(page.stat().st_size for page in pages) < PAGE_BYTES
