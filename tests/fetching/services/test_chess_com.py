import pytest

from tests.fetching.mock_server import Reply, redirect
from tests.support import rows_of

ANN = "https://www.chess.com/member/Ann_1"
GAMES = "/pub/player/ann_1/games"


@pytest.fixture
def four_months(chess_com):
    for month in range(1, 5):
        chess_com.play(f"2025-0{month}-15T10:00", "Ann_1", f"Foe{month}")
    return [f"Ann_1-Foe{month}" for month in range(1, 5)]


def months_asked(server):
    return [path[-2:] for path in server.paths if not path.endswith("archives")]


def test_only_the_last_two_months_are_asked_for_again(club_with, chess_com, server, four_months):
    chess_com.play("2025-01-16T10:00", "Ann_1", "Bug", rules="bughouse")
    club = club_with(ANN)
    club.fetch()
    club.fetch_nothing_new()
    assert months_asked(server) == ["03", "04"]
    assert [asked.headers["If-None-Match"] for asked in server.asked[1:]] == ['"1"', '"1"']
    # A daily game is filed by its end, and an archive may be late to show it.
    chess_com.play("2025-04-30T23:00", "Ann_1", "Daily", began="2024.11.02")
    chess_com.play("2025-06-01T10:00", "Ann_1", "Foe6")
    chess_com.play("2025-07-01T10:00", "Ann_1", "Foe7")
    club.fetch()
    assert months_asked(server) == ["03", "04", "06", "07"]
    assert club.games("date")[4] == "Ann_1-Daily 2025-04-30"
    (row,) = rows_of(club.build() / "data/lists/main/ratings.csv")
    assert (row["player"], row["games"]) == ("Ann_1", "7")


def test_an_earlier_first_date_and_a_deleted_month_are_made_up(club_with, server, four_months):
    club = club_with(f'url = "{ANN}"\nfrom = 2025-02-16')
    club.fetch()
    assert (months_asked(server), club.games()) == (["02", "03", "04"], four_months[2:])
    club.fetch_nothing_new()
    assert months_asked(server) == ["03", "04"]
    club_with(ANN).fetch()
    (club.folder / "results/fetched" / club.files[0]).unlink()
    club.fetch()
    assert club.games() == four_months


def test_an_archive_that_has_lost_games_takes_none_away(club_with, server, four_months):
    club = club_with(ANN)
    club.fetch()
    server.routes[f"{GAMES}/2025/04"] = {"games": []}
    club.fetch_nothing_new()


@pytest.mark.parametrize(
    ("path", "answer", "words"),
    [
        ("archives", Reply(status=404), "no account of this name"),
        ("archives", Reply(status=410), "no account of this name"),
        ("archives", Reply(status=403), "CLUBRANK_CONTACT"),
        ("archives", {"archives": ["/pub/titled/GM"]}, "no month"),
        ("2025/02", Reply(status=404), "the games of 2025-02"),
        ("2025/02", Reply(status=429), "429"),
        ("2025/02", '{"games": [{"url": "', "cut short"),
        ("2025/02", {"code": 0, "message": "An internal error"}, "at `games`"),
    ],
)
def test_what_failed_is_fetched_next_time(club_with, server, four_months, path, answer, words):
    working = server.routes[f"{GAMES}/{path}"]
    server.routes[f"{GAMES}/{path}"] = answer
    club = club_with(ANN)
    assert words in club.fetch(status=1)
    assert len(club.files) == (0 if path == "archives" else 1 if words == "429" else 3)
    server.routes[f"{GAMES}/{path}"] = working
    club.fetch()
    assert club.games() == four_months


def test_a_renamed_account_is_not_fetched_under_a_name_unknown_here(club_with, server, four_months):
    for part in ("archives", "2025/01"):
        server.routes[f"/pub/player/former/games/{part}"] = redirect(f"{GAMES}/{part}", 301)
    club = club_with("https://www.chess.com/member/former")
    assert "has changed its name" in club.fetch(status=1)
    assert club.files == []
