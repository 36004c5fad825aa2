import pytest

from generator import check
from generator.text.ordinals import parse_ordinal
from tests.pages.honours.seasons import all_play_all, club, table, texts
from tests.support import read_club, write_files

COLUMNS = "season,event,place,player\n"
NAMES = "Ann Ash", "Bob Birch", "Cat Cedar", "Dan Dale"
ANN, BOB, CAT, DAN = NAMES
OPEN = all_play_all("2024-03-01", "Spring Open 2024", *NAMES)
CUP = (
    f"2024-04-01,Ko 2024,Main,SF,{ANN},{CAT},1-0\n2024-04-01,Ko 2024,Main,SF,{BOB},{DAN},1-0\n"
    f"2024-04-08,Ko 2024,Main,F,{ANN},{BOB},0-1\n2024-04-08,Ko 2024,Plate,F,{CAT},{DAN},1-0\n"
)


def places(site):
    return [(int(row[3]), row[4]) for row in table(site, "honours.csv")]


@pytest.mark.parametrize(
    ("stated", "expected"),
    [
        ([], [(1, ANN), (2, BOB), (3, CAT)]),
        ([(1, ANN)], [(1, ANN), (2, BOB), (3, CAT)]),
        ([(1, BOB)], [(1, BOB)]),
        ([(1, BOB), (1, ANN)], [(1, BOB), (1, ANN)]),
        ([(2, CAT)], [(1, ANN), (2, CAT)]),
    ],
)
def test_a_stated_honour_wins(build_site, stated, expected):
    rows = "".join(f"2024,spring open,{place},{name}\n" for place, name in stated)
    site = build_site(club(OPEN, honours=COLUMNS + rows))
    assert places(site) == expected
    winners = [name for place, name in expected if place == 1]
    assert texts(site, "events.html", "//li//p/a") == winners
    assert texts(site, "records.html", "//*[@id='events_won']//a") == sorted(winners)


def test_a_plate_is_a_title_and_a_row_finds_it_by_the_events_title(build_site):
    settings = '[[competitions]]\nevent = "Ko*"\ntitle = "Open Knockout"\n'
    stated = f"player,season,event,place\n{DAN},2024,Open Knockout Plate,1st\n"
    site = build_site(club(CUP, settings=settings, honours=stated))
    assert [row[2:] for row in table(site, "honours.csv")] == [
        ("Plate", "1", DAN),
        ("Main", "1", BOB),
        ("Main", "2", ANN),
    ]
    assert texts(site, "players/dan-dale.html", "//*[@id='honours']/li") == [
        "Open Knockout Plate 2024 1st"
    ]


@pytest.mark.parametrize("season", ["2023-24", "2023/24", "2023–2024", "2024"])
def test_a_season_may_be_spelt_in_any_way(build_site, season):
    stated = f"{COLUMNS}{season},Spring Open,1,{DAN}\n"
    site = build_site(club(OPEN, settings="season_month = 9\n", honours=stated))
    assert table(site, "honours.csv") == [("2023–24", "Spring Open 2024", "", "1", DAN)]


def test_winning_a_pool_is_no_honour(build_site):
    pools = (
        all_play_all("2024-01-05", "Cup", ANN, CAT, section="Pool A"),
        all_play_all("2024-01-05", "Cup", BOB, DAN, section="Pool B"),
    )
    site = build_site(club(*pools))
    assert places(site) == []
    assert "First" not in (site / "feed.xml").read_text(encoding="utf-8")
    site = build_site(club(*pools, all_play_all("2024-01-06", "Cup", BOB, ANN, section="Final")))
    assert places(site) == [(1, BOB)]
    assert texts(site, "players/cat-cedar.html", "//*[@id='events']//small") == ["Pool A: 2nd of 2"]


def test_the_export_reads_back_as_the_same_roll(build_site):
    past = f"{COLUMNS}1998,Doubles,1,Olive Oak + {ANN}\n"
    export = (build_site(club(OPEN, CUP, honours=past)) / "data/honours.csv").read_text("utf-8")
    again = build_site(club(OPEN, CUP, honours=export))
    assert (again / "data/honours.csv").read_text("utf-8") == export
    assert texts(again, "players/ann-ash.html", "//*[@id='honours']/li")[-1] == (
        "Doubles 1998 · with Olive Oak 1st"
    )


@pytest.mark.parametrize(
    ("place", "spellings"),
    [
        (1, "1|1st|=1st|1.|1er|1re|1ère|1.º|1ª|1ro|1. Platz|Platz 1|Winner|Campeón|1.0"),
        (2, "=2nd|2=|T2|joint 2nd|2e ex æquo|2ème|2. (geteilt)|2do|2.º puesto|Runner up"),
        (11, "11th|11e"),
        (None, "0|-1|1.5|1-2|1st/2nd|best game|=|20245"),
    ],
)
def test_places(place, spellings):
    assert {text: parse_ordinal(text) for text in spellings.split("|")} == dict.fromkeys(
        spellings.split("|"), place
    )


@pytest.mark.parametrize(
    ("row", "severity", "words"),
    [
        (f"2020,Cup,top,{ANN}", "error", "top is not a place"),
        (f",Cup,1,{ANN}", "error", "has no season"),
        ("2020,Cup,1,", "error", "has no player"),
        ("2020,Cup,1,fide:123456", "error", "nobody is called"),
        ("2020,Cup,1,Bob Brich", "warning", "Did you mean `Bob Birch`?"),
        (f"2020,Cup,1,{ANN} & {BOB}", "warning", "is taken for one name"),
        (f"2024,Sprong Open,1,{ANN}", "warning", "Did you mean `Spring Open`?"),
        ("1998,Cup,2,Olive Oak", "warning", "has a place in Cup, 1998 already"),
    ],
)
def test_a_bad_row_is_reported_at_its_line(tmp_path, row, severity, words):
    stated = f"{COLUMNS}1998,Cup,1,Olive Oak\n{row}\n"
    _, [problem] = read_club(tmp_path, club(OPEN, honours=stated))
    assert (problem.severity, problem.origin.line) == (severity, 3)
    assert problem.origin.path.endswith("honours.csv") and problem.hint
    assert words in f"{problem.message} {problem.hint}"


def test_the_file_is_not_taken_for_games_in_silence(tmp_path):
    stated = f"{COLUMNS}1998,Cup,1,Olive Oak\n1998,Cup,2,Pat Pine\n"
    files = club(OPEN, honours=stated)
    loose = {"games.csv": files["results/games.csv"], "honours.csv": stated}
    assert len(check(write_files(tmp_path / "loose", loose)).files) == 1
    _, problems = read_club(tmp_path / "inner", club(OPEN) | {"results/honours.csv": stated})
    assert any("not as the roll of honour" in problem.message for problem in problems)


def test_a_clubs_own_page_of_honours_stays(build_site):
    site = build_site(club(OPEN) | {"static/honours.html": "Ours"})
    assert (site / "honours.html").read_text(encoding="utf-8") == "Ours"


@pytest.mark.parametrize(
    ("files", "shown"),
    [
        ({"players": f"name,display\n{ANN},Annie\nOlive Oak,Liv\n"}, ["Annie", "Liv"]),
        ({"players": f"name,hidden\n{ANN},yes\nOlive Oak,yes\n"}, ["Anonymous 1", "Anonymous 2"]),
        ({"settings": '[privacy]\nnames = "initial"\n'}, ["Ann A.", "Olive O."]),
    ],
)
def test_withheld_names_stay_withheld(build_site, files, shown):
    stated = f'{COLUMNS}1998,Cup,1,"Ash, Ann"\n1998,Cup,2,Olive Oak\n'
    site = build_site(club(OPEN, honours=stated, **files))
    assert [name for _, name in places(site)[-2:]] == shown
    everything = b"".join(path.read_bytes() for path in site.rglob("*.*") if path.is_file())
    assert b"Ann Ash" not in everything and b"Olive Oak" not in everything


@pytest.mark.parametrize(
    "row",
    [
        "1998,Cup,1,Anne Ash",
        "1998,Cup,1,A. Ash",
        "1998,Cup,1,The Ann Ash All-Stars",
        "1998,Ann Ash Trophy,1,Olive Oak",
        "Year of Ann Ash,Cup,1,Olive Oak",
    ],
)
def test_a_row_that_would_show_a_withheld_name_stops_the_build(tmp_path, row):
    files = club(OPEN, honours=f"{COLUMNS}{row}\n", players=f"name,hidden\n{ANN},yes\n")
    _, problems = read_club(tmp_path, files)
    assert [(p.severity, p.kind, p.origin.line) for p in problems] == [
        ("error", "withheld-name", 2)
    ]


def test_each_event_on_a_players_page_gives_the_place(build_site):
    site = build_site(club(OPEN, CUP))
    found = {
        slug: texts(site, f"players/{slug}.html", "//*[@id='events']//small")
        for slug in ("ann-ash", "bob-birch", "cat-cedar")
    }
    assert found == {
        "ann-ash": ["Final", "1st of 4"],
        "bob-birch": ["Winner", "2nd of 4"],
        "cat-cedar": ["Semi-finals · Plate: Winner", "3rd of 4"],
    }


LEAGUE = {
    "results/games.csv": "date,event,board,team1,player1,result,player2,team2\n"
    f"2024-03-01,League,1,Rooks,{ANN},1-0,{BOB},Pawns\n"
    f"2024-03-01,League,2,Rooks,{CAT},draw,{DAN},Pawns\n"
}


def test_a_teams_honour_and_place_are_on_its_players_pages(build_site):
    site = build_site(club(honours=f"{COLUMNS}1998,League,1,pawns\n") | LEAGUE)
    assert places(site) == [(1, "Rooks"), (1, "Pawns")]
    assert texts(site, "honours.html", "//dd/a") == ["Rooks"]
    page = "players/cat-cedar.html"
    assert texts(site, page, "//*[@id='honours']/li") == ["League 2024 · Rooks 1st"]
    assert texts(site, page, "//*[@id='events']//small") == ["Rooks: 1st of 2"]


def test_a_team_may_be_stated_for_an_event_that_it_has_no_page_in(build_site):
    files = club(CUP, honours=f"{COLUMNS}2024,Ko,1,Rooks\n")
    site = build_site(files | {"results/league.csv": LEAGUE["results/games.csv"]})
    assert texts(site, "events.html", "//li//p")[0] == "First: Rooks"


def test_an_honour_may_use_a_members_display_name(build_site):
    files = club(
        OPEN, honours=f"{COLUMNS}1999,Cup,1,The Rook\n", players=f"name,display\n{DAN},The Rook"
    )
    assert texts(build_site(files), "players/the-rook.html", "//*[@id='honours']/li") == [
        "Cup 1999 1st"
    ]
