"""Team matches in each format, and files with teams that are no league."""

import pytest

from generator.model.club import Kind
from tests.leagues.invented import HEADER, match, table
from tests.support import pgn, ratings_of, read_club, rows_of, text_of

ASH_WON = [(1, "Ash", 1, 1, 0, 0, 2.5, 2), (2, "Elm", 1, 0, 0, 1, 0.5, 0)]
BOARDS = "1,Ann Abel,1-0,Dan Dale\n2,Bob Bell,½-½,Eve East\n3,Cat Cole,1-0,Default\n"
IN_PGN = (
    pgn("Ann Abel", "Dan Dale", WhiteTeam="Ash", BlackTeam="Elm", Board=1)
    + pgn("Eve East", "Bob Bell", "1/2-1/2", WhiteTeam="Elm", BlackTeam="Ash", Board=2)
    + pgn("Cat Cole", "Fay Ford", "+/-", "", WhiteTeam="Ash", BlackTeam="Elm", Board=3)
)


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        ("csv", "Board,Ash,Result,Elm\n" + BOARDS),
        ("csv", "Board,Home,Result,Away\n,Ash,2½-½,Elm\n" + BOARDS),
        (
            "csv",
            "date,home team,away team,board,home player,result,away player\n"
            + "2024-01-10,Ash,Elm,1,Ann Abel,1-0,Dan Dale\n,,,2,Bob Bell,½-½,Eve East\n"
            + ",,,3,Default,1-0,Default\n",
        ),
        (
            "csv",
            "away team,home team,board,away player,result,home player\n"
            "Elm,Ash,1,Dan Dale,0-1,Ann Abel\nElm,Ash,2,Eve East,½-½,Bob Bell\n"
            "Elm,Ash,3,Default,0-1,Default\n",
        ),
        ("pgn", IN_PGN),
        ("txt", "Ash 2½-½ Elm\nAnn Abel 1-0 Dan Dale\nBob Bell ½-½ Eve East\nCat Cole 1-0 Default"),
    ],
)
def test_a_default_counts_for_the_match_and_not_for_ratings(build_site, suffix, text):
    site = build_site({"club.toml": "", f"results/league.{suffix}": text})
    assert table(site) == ASH_WON
    assert set(ratings_of(site)) == {"Ann Abel", "Dan Dale", "Bob Bell", "Eve East"}


@pytest.mark.parametrize(("result", "points"), [("w/o", 3), ("+:-", 3), ("2-0", 2)])
def test_a_match_with_no_players_counts(build_site, result, points):
    text = HEADER + match("Ash", "Elm", "1=0") + f"2024-03-01,,Elm,Ash,,,{result},\n"
    site = build_site({"club.toml": "", "results/league.csv": text})
    assert table(site) == [(1, "Elm", 2, 1, 1, 0, 1.5 + points, 3), (2, "Ash", 2, 0, 1, 1, 1.5, 1)]


def test_a_heading_with_no_boards_is_a_match(build_site):
    text = "Board,Home,Result,Away\n,Ash,2½-½,Elm\n" + BOARDS + ",Elm,0-3,Ash\n"
    site = build_site({"club.toml": "", "results/league.csv": text})
    assert table(site) == [(1, "Ash", 2, 2, 0, 0, 5.5, 4), (2, "Elm", 2, 0, 0, 2, 0.5, 0)]


@pytest.mark.parametrize(
    "fixture", ["2024-03-01,,Elm,Ash,,,,\n", match("Elm", "Ash", "1**", "2024-03-01")]
)
def test_a_league_with_a_match_to_play_has_a_leader(build_site, fixture):
    text = HEADER + match("Ash", "Elm", "11=") + fixture
    site = build_site({"club.toml": "", "results/league.csv": text})
    page = text_of(site / "events/league.html")
    assert "Leader Ash" in page and "Winner" not in page
    assert [(row[2], row[-1]) for row in table(site)] == [(1, 2), (1, 0)]


@pytest.mark.parametrize("board", ["", "n/a", "#REF!"])
def test_a_game_whose_board_cant_be_read_counts(build_site, board):
    text = HEADER + match("Ash", "Elm", "1=1").replace(",3,", f",{board},")
    assert table(build_site({"club.toml": "", "results/league.csv": text})) == ASH_WON


def test_a_postponed_board_joins_its_match(build_site):
    late = "2024-01-24,,Ash,Elm,3,Cat Ashley,1-0,Cat Elmley\n"
    site = build_site(
        {"club.toml": "", "results/league.csv": HEADER + match("Ash", "Elm", "1=") + late}
    )
    assert table(site) == ASH_WON


def test_a_file_of_matches_is_named_from_its_file_and_folder(tmp_path):
    one, other = HEADER + match("Ash", "Elm", "1="), HEADER + match("Fir", "Oak", "10")
    files = {
        "results/2024/county-league.csv": one + match("Elm", "Ash", "00", "2024-02-01"),
        "results/2024/schools/division-1.csv": one.replace("ley", "ton").replace("-01-", "-03-"),
        "results/2024/schools/division-2.csv": other,
    }
    club, _ = read_club(tmp_path, files)
    assert {event.name: {s.name for s in event.sections} for event in club.events} == {
        "County league 2024": {""},
        "Schools 2024": {"Division 1", "Division 2"},
    }


@pytest.mark.parametrize(
    "games",
    [
        ["Ann A Bob A", "Cat A Dan A"],
        ["Ann A Bob B", "Ann A Bob B", "Bob B Ann A"],
        ["Ann A Bob B", "Cat A Dan B", "Eve A Fay A"],
        ["Ann A Bob B", "Cat A Dan B", "Eve A Fay C", "Gus A Hal C"],
    ],
)
def test_clubs_beside_the_names_make_no_league(tmp_path, games):
    rows = [f"Open,1,{n},{game.replace(' ', ',')},1-0\n" for n, game in enumerate(games, 1)]
    text = "event,round,board,white,white club,black,black club,result\n" + "".join(rows)
    text = text.replace(",A,", ",Ash,").replace(",B,", ",Elm,").replace(",C,", ",Fir,")
    club, _ = read_club(tmp_path, {"results/open.csv": text})
    assert all(side.team for contest in club.contests for side in contest.sides)
    assert club.events[0].sections[0].kind is not Kind.LEAGUE


def test_a_club_in_an_individual_events_pgn_is_not_published(build_site):
    text = pgn("Ann Abel", "Dan Dale", Event="Open", WhiteTeam="Ash School", BlackTeam="Elm")
    site = build_site({"club.toml": "", "results/a.pgn": text})
    assert rows_of(site / "data/lists/main/games.csv")[0]["team1"] == ""


def trf(*teams):
    """Ash, Elm and Fir on two boards. Fir has the bye, then Ash; Elm forfeits round 2."""
    cells = [
        ("Ann Abel", 1, "   3 w 1", "0000 - -"),
        ("Bob Bell", 1, "0000 - +", "0000 - -"),
        ("Cat Cole", 0, "   1 b 0", "   5 w -"),
        ("Dan Dale", 0, "0000 - -", "   6 b -"),
        ("Eve East", 1, "0000 - -", "   3 b +"),
        ("Fay Ford", 1, "0000 - -", "   4 w +"),
    ]
    players = [
        f"001 {n:4}      {name:33} 1500{'':28}{total:4.1f}{'':5}  {first}  {second}"
        for n, (name, total, first, second) in enumerate(cells, 1)
    ]
    return "\n".join(["012 League", "042 2024/01/10", *players, *teams]) + "\n"


def record_310(number, name, match_points, game_points, rank):
    figures = f"{match_points:6.1f} {game_points:6.1f} {rank:3}"
    return f"310 {number:3} {name:32} {'':12} {figures}  {2 * number - 1:4} {2 * number:4}"


def test_trf_teams_with_byes_and_forfeits(build_site):
    teams = [
        f"013 {name:32}{2 * n + 1:4} {2 * n + 2:4}"
        for n, name in enumerate(["Ash", "Elm", "Fir 2"])
    ]
    text = trf(
        *teams, "362 TW 3.0   TD 1.0   TL 0.0", "320  1.0  0.5   3   1", "330 -+   2   2   3"
    )
    assert table(build_site({"club.toml": "", "results/a.trf": text})) == [
        (1, "Ash", 1, 1, 0, 0, 2.5, 4),
        (1, "Fir 2", 1, 1, 0, 0, 2.5, 4),
        (3, "Elm", 2, 0, 0, 2, 0, 0),
    ]


def test_a_trf_files_totals_and_ranks_stand(build_site):
    teams = (
        record_310(1, "Ash", 3, 3, 2),
        record_310(2, "Elm", 0.5, 0, 3),
        record_310(3, "Fir", 3, 2.5, 1),
    )
    scores = (
        "802   1 ASH      3    3.0    2 w  1.5   HPB    1.0",
        "802   2 ELM      0    0.0    1 b  0.5",
    )
    site = build_site({"club.toml": "", "results/a.trf": trf(*teams, *scores)})
    assert [(row[1], *row[-2:]) for row in table(site)] == [
        ("Fir", 2.5, 3),
        ("Ash", 3, 3),
        ("Elm", 0, 0.5),
    ]
    assert "Ash 1½–½ Elm" in text_of(site / "events/league/teams/ash.html")


def test_the_sharly_file_shows_its_stated_totals(build_site, shared):
    text = (shared / "corpus/trf/sharly_example_trf26.trf").read_text(encoding="utf-8")
    stated = sorted(
        (int(line[68:71]), line[8:40].strip(), float(line[61:67]), float(line[54:60]))
        for line in text.splitlines()
        if line.startswith("310")
    )
    rows = table(build_site({"club.toml": "", "results/a.trf": text}), "grandmommys-cup")
    assert len(rows) == 50 and [(*row[:2], *row[-2:]) for row in rows] == stated


@pytest.mark.parametrize("year", [2024, 2025])
def test_the_real_clubs_tables_are_the_published_ones(build_site, shared, year):
    club, path = shared / "corpus/club", f"results/{year}/county-league.csv"
    files = {"club.toml": "", path: (club / path).read_text(encoding="utf-8")}
    if year == 2025:
        files["adjustments.csv"] = "event,team,change\nCounty league 2025,Castlegate E,-1\n"
    rows = table(build_site(files), f"county-league-{year}")
    published = [list(row.values()) for row in rows_of(club / f"published/league-{year}.csv")]
    assert [row[1:] for row in rows] == [(row[1], *map(float, row[2:])) for row in published]


def test_a_game_that_is_also_in_a_pgn_stays_on_its_board(build_site):
    moves = pgn("Ann Ashley", "Ann Elmley", Event="League", Date="2024.01.10")
    files = {"results/league.csv": HEADER + match("Ash", "Elm", "1=1"), "results/a.pgn": moves}
    site = build_site({"club.toml": "", **files})
    assert table(site) == ASH_WON
    assert len(rows_of(site / "data/lists/main/games.csv")) == 3
