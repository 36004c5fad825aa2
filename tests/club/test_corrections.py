import pytest

from tests.club.test_privacy import every_byte
from tests.support import of_sides, ratings_of, read_club, rows_of, text_of, uscf

HEADER = "date,event,player1,player2,nth,new_result,new_player1,note\n"
GAMES = "2024-01-20 Ann 1-0 Bob\n2024-02-20 Cat 1-0 Dan\n2024-02-20 Cat 1-0 Dan\n"


def corrected(tmp_path, row, games=GAMES):
    club, problems = read_club(tmp_path, {"results/a.txt": games, "corrections.csv": HEADER + row})
    told = [
        (*("+".join(p.name for p in side) for side in contest.lineup), of_sides(contest, "place"))
        for contest in club.contests
    ]
    return told, problems


@pytest.mark.parametrize(
    ("row", "first"),
    [
        ("2024-01-20,,Ann,Bob,,draw", ("Ann", "Bob", (1, 1))),
        ("20/01/2024,,BOB,ann,,1-0", ("Ann", "Bob", (2, 1))),
        ("2024-01,,Bob,Ann,,,Eve", ("Ann", "Eve", (1, 2))),
        ("2024-01-20,,Ann,Bob,,void", ("Cat", "Dan", (1, 2))),
        ("2024-01-20,,Ann,Bob,,+:-", ("Cat", "Dan", (1, 2))),
    ],
)
def test_a_row_changes_its_game(tmp_path, row, first):
    told, problems = corrected(tmp_path, row)
    assert (told[0], problems) == (first, [])


def test_nth_picks_among_games_that_are_alike(tmp_path):
    told, _ = corrected(tmp_path, "2024-02-20,,Cat,Dan,2,0-1")
    assert [game[2] for game in told[1:]] == [(1, 2), (2, 1)]


def test_a_finishing_order_and_one_member_of_a_team(tmp_path):
    told, _ = corrected(tmp_path, ",,Cat,Ann,,Cat > Ann = Bob,Eve", "Ann,Bob,Cat + Dan\n1,2,3")
    assert told == [("Ann", "Bob", "Dan+Eve", (2, 2, 1))]


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("2024-01-21,,Ann,Bob,,void", "matches no game"),
        ("2024-01-20,,Anne,Bob,,void", "nobody is called Anne"),
        ("2024-02-20,,Cat,Dan,,void", "matches 2 games"),
        ("2024-01-20,,Ann,Bob,,", "changes nothing"),
        ("2024-01-20,,Ann,Bob,,won", "won is not a result"),
        ("2024-01-20,,Ann,,,void", "two players"),
    ],
)
def test_a_row_that_cannot_be_applied_is_an_error(tmp_path, row, said):
    _, [problem] = corrected(tmp_path, row)
    assert (problem.severity, problem.origin.line) == ("error", 2)
    assert said in problem.message


def test_pages_note_the_correction_and_the_events_totals_follow_it(build_site):
    table = uscf(
        ("ANN ASH", 90000001, 1500, 2.0, ["W   2", "W   2"]),
        ("BOB BIRCH", 90000002, 1400, 0.0, ["L   1", "L   1"]),
    )
    rows = ",Cup,Ann Ash,Bob Birch,1,0-1,,Sheet misread\n,Cup,Ann Ash,Bob Birch,2,void,,Wrong clock"
    site = build_site({"club.toml": "", "results/cup.txt": table, "corrections.csv": HEADER + rows})
    assert ratings_of(site) == {"Bob Birch": 1212.5, "Ann Ash": 1187.5}
    assert [r["total_points"] for r in rows_of(site / "data/events/cup/players.csv")] == [
        "0.0",
        "1.0",
    ]
    for page in ("players/ann-ash.html", "events/cup.html"):
        assert "The result was corrected. Sheet misread" in text_of(site / page)
        assert "Made void, and not rated. Wrong clock" in text_of(site / page)


def test_a_finishing_order_in_which_all_tie(tmp_path):
    corrections = "player1,player2,new_result\nAnn,Bob,Ann = Bob = Cat\n"
    files = {"results/a.txt": "Ann > Bob > Cat\nDan 1-0 Eve\n", "corrections.csv": corrections}
    club, problems = read_club(tmp_path, files)
    assert (list(problems), len(club.contests)) == ([], 1)
    assert [side.place for side in club.unrated[0].sides] == [1, 1, 1]


@pytest.mark.parametrize(
    ("rows", "line", "said"),
    [
        (",,Ann,Bob,,void\n,,Cat,Ann,,void", 3, "line 2 corrects this game already"),
        (",,Ann,Bob,,Bob > Ann", 2, "the new result must place all 3 sides of this game"),
        (",,Ann,Bob,,0-1", 2, "the new result must place all 3 sides of this game"),
    ],
)
def test_a_game_takes_one_row_and_a_place_for_each_side(tmp_path, rows, line, said):
    _, [problem] = corrected(tmp_path, rows, "Ann > Bob > Cat\n")
    assert (problem.severity, problem.origin.line, problem.message) == ("error", line, said)


@pytest.mark.parametrize(("hidden", "shown"), [("", "Zelda Quorn"), ("yes", "Anonymous 1")])
def test_who_really_played_has_the_point_in_the_event(build_site, hidden, shown):
    table = uscf(
        ("ANN ASH", 90000001, 1500, 2.0, ["W   2", "W   2"]),
        ("BOB BIRCH", 90000002, 1400, 0.0, ["L   1", "L   1"]),
    )
    files = {
        "results/cup.txt": table,
        "corrections.csv": HEADER + ",Cup,Ann Ash,Bob Birch,2,,Zelda Quorn",
        "players.csv": f"name,hidden\nZelda Quorn,{hidden}",
    }
    site = build_site({"club.toml": "", **files})
    rows = rows_of(site / "data/events/cup/standings.csv")
    points = {row["player"]: float(row["points"]) for row in rows}
    assert points == {"Ann Ash": 1, shown: 1, "Bob Birch": 0}
    assert ("quorn" in every_byte(site)) == (not hidden)


def test_an_ambiguous_date_gets_a_remedy_that_works_in_this_file(tmp_path):
    _, problems = corrected(tmp_path, "04/12/2024,,Ann,Bob,,draw")
    (problem,) = problems
    assert "year-month-day" in problem.hint and "club.toml" not in problem.hint
