from dataclasses import replace

import pytest

from generator.fetching.kinds.lichess import user_games
from tests.fetching.mock_server import Reply, json_lines
from tests.fetching.services.mock_lichess import moment
from tests.support import rows_of

ANN = "https://lichess.org/@/Ann_1/all"
EXPORT = "/api/games/user/ann_1"


@pytest.fixture
def three_games(lichess):
    lichess.play("2025-01-31T23:59", "Ann_1", "Xan")
    lichess.play("2025-02-01T00:00", "Yve", "Ann_1")
    lichess.play("2025-02-09T10:00", "Ann_1", "Zed")
    return ["Ann_1-Xan", "Yve-Ann_1", "Ann_1-Zed"]


def test_games_are_stored_by_month_and_only_new_ones_are_asked_for(club_with, lichess, three_games):
    lichess.play("2025-01-05T10:00", "Ann_1", "lichess AI level 3")
    lichess.play("2025-01-06T10:00", "Ann_1", "Xan", "*", "aborted")
    club = club_with(ANN)
    assert "3 new games" in club.fetch()
    assert club.files == [f"lichess-user-ann_1/2025-0{month}.pgn" for month in (1, 2)]
    lichess.sent.clear()
    club.fetch_nothing_new()
    assert lichess.sent == ["game0002"]
    lichess.play("2025-02-10T10:00", "Ann_1", "Xan")
    assert "2025-02.pgn, with 1 new game" in club.fetch()
    assert club.games() == [*three_games, "Ann_1-Xan"]
    assert all(game.chess.evaluations for game in club.read().contests)
    assert b"[%clk" in (club.folder / "results/fetched" / club.files[0]).read_bytes()
    # Four games are too few to tell an export by, but the source says whose it is.
    (row,) = rows_of(club.build() / "data/lists/main/ratings.csv")
    assert (row["player"], club.guests) == ("Ann_1", ["Xan", "Yve", "Zed"])


def test_a_game_that_ends_late_is_not_missed(club_with, lichess, three_games):
    slow, slower = (lichess.play(f"2024-12-0{n}T10:00", "Ann_1", f"Slo{n}", "*") for n in (1, 2))
    club = club_with(ANN)
    club.fetch()
    club.fetch_nothing_new()
    assert club.games() == three_games
    slow["result"] = "1-0"
    lichess.sent.clear()
    club.fetch()
    assert lichess.sent == [slower["id"], slow["id"], "game0002"]
    slower["result"] = "0-1"
    club.fetch()
    assert club.games() == ["Ann_1-Slo1", "Ann_1-Slo2", *three_games]
    club.fetch_nothing_new()
    assert lichess.server.paths == [EXPORT]


def test_pages_that_came_whole_are_kept_and_the_rest_follows(
    club_with, lichess, three_games, monkeypatch
):
    monkeypatch.setattr(user_games, "PAGE", 2)
    export = lichess.server.routes[EXPORT]
    lichess.server.script(EXPORT, export, lambda asked: replace(export(asked), cut=2000), export)
    club = club_with(ANN)
    assert "cut short" in club.fetch(status=1)
    assert club.games() == three_games[:2]
    club.fetch()
    assert club.games() == three_games


def test_a_stream_that_ends_early_at_a_game_leaves_no_gap(club_with, lichess, three_games):
    export = lichess.server.routes[EXPORT]
    lichess.server.script(EXPORT, lambda asked: export(asked).body.splitlines(True)[0], export)
    club = club_with(ANN)
    club.fetch()
    club.fetch()
    assert club.games() == three_games


def test_an_earlier_first_date_and_a_deleted_month_are_made_up(club_with, lichess, three_games):
    club = club_with(f'url = "{ANN}"\nfrom = 2025-02-02')
    club.fetch()
    assert lichess.server.asked[0].query["since"] == str(moment("2025-02-02T00:00"))
    assert club.games() == three_games[2:]
    club_with(f'url = "{ANN}"\nfrom = "2001"').fetch()
    assert club.games() == three_games
    (club.folder / "results/fetched" / club.files[0]).unlink()
    club.fetch()
    assert club.games() == three_games


def test_damaged_notes_and_other_line_ends_bring_no_game_twice(club_with, three_games):
    club = club_with(ANN)
    club.fetch()
    folder = club.folder / "results/fetched/lichess-user-ann_1"
    (folder / ".notes.json").write_text("<<<<<<< HEAD")
    for path in folder.glob("*.pgn"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert "nothing new" in club.fetch()


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (Reply("<html>", 404), "no open account of this name"),
        (Reply(status=401), "CLUBRANK_LICHESS_TOKEN"),
        (Reply(status=429), "429"),
        ("<html><body>Sign in</body></html>", "web page"),
        ('{"id": "game0009", "createdAt": 17', "cut short"),
        (json_lines([{"id": "game0009"}]), "unknown form, at `createdAt`"),
    ],
)
def test_a_failure_keeps_the_games(club_with, server, three_games, answer, words):
    club = club_with(ANN)
    club.fetch()
    server.routes[EXPORT] = answer
    assert words in club.fetch(status=1)
    assert club.games() == three_games


def test_it_waits_a_minute_after_a_429(club_with, server, three_games, waits):
    server.script(EXPORT, Reply(status=429), server.routes[EXPORT])
    club = club_with(ANN)
    club.fetch()
    assert (waits, club.games()) == ([60], three_games)


def test_a_closed_accounts_folder_keeps_its_owner_when_moved(club_with, three_games):
    club = club_with(ANN)
    club.fetch()
    results = club.folder / "results"
    (results / "fetched/lichess-user-ann_1").rename(results / "lichess-user-ann_1")
    assert club_with().guests == ["Xan", "Yve", "Zed"]
