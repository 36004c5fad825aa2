import textwrap

import pytest

from generator.building import check
from tests.fetching.mock_server import Reply

ALL = 'roster = "all"\nlist = "main"'
ROSTER = """name,ids,aliases,hidden,left
Ann Ash,lichess:AnnA; https://www.chess.com/de/member/ash77?ref=1,,,
Bob Birch,https://lichess.org/@/Birchy/all; chess.com:bobby,,,
Cat Cole,Xan,Yve,,
"""


@pytest.fixture(autouse=True)
def _games(lichess, chess_com):
    lichess.play("2025-01-01T10:00", "AnnA", "Birchy")
    lichess.play("2025-01-02T10:00", "Zed", "AnnA")
    lichess.play("2025-02-03T10:00", "Birchy", "Zed")
    lichess.play("2025-02-03T11:00", "Xan", "Yve")
    chess_com.play("2025-02-04T10:00", "Bobby", "Ash77")
    chess_com.play("2025-02-05T10:00", "Ash77", "Wes")


def test_all_games_of_the_accounts_whose_server_is_named(club_with, server):
    club = club_with(ALL, files={"players.csv": ROSTER})
    club.fetch()
    assert not [path for path in server.paths if "xan" in path or "yve" in path]
    club.fetch_nothing_new()
    assert club.games() == [
        "Ann Ash-Bob Birch",
        "Zed-Ann Ash",
        "Bob Birch-Zed",
        "Bob Birch-Ann Ash",
        "Ann Ash-Wes",
    ]
    assert club.guests == ["Wes", "Zed"]


def test_games_between_members_as_the_roster_and_the_choice_change(club_with):
    club = club_with('roster = "members"', files={"players.csv": ROSTER})
    club.fetch()
    club.fetch_nothing_new()
    assert club.games() == ["Ann Ash-Bob Birch", "Bob Birch-Ann Ash"]
    assert not any(b"Zed" in path.read_bytes() for path in club.folder.rglob("*.pgn"))
    club_with(
        'roster = "members"', files={"players.csv": ROSTER + "Zoe Zinn,lichess:zed,,,\n"}
    ).fetch()
    assert (len(club.games()), club.guests) == (4, [])
    club_with(ALL, files={"players.csv": ROSTER}).fetch()
    assert len(club.games()) == 5
    assert (
        b"Zed"
        in (club.folder / "results/fetched/roster/lichess-user-anna/2025-01.pgn").read_bytes()
    )


def test_nothing_is_fetched_for_a_member_after_leaving(club_with):
    club = club_with(ALL, files={"players.csv": ROSTER.replace("bobby,,,", "bobby,,,2025-01")})
    club.fetch()
    assert [name for name in club.files if "birchy" in name or "bobby" in name] == [
        "roster/lichess-user-birchy/2025-01.pgn"
    ]


def test_the_games_after_leaving_come_once_the_date_is_taken_out(club_with, lichess):
    roster = (
        "name,ids,left\nAnn Ash,lichess:AnnA; chess.com:ash77,{}\nBob Birch,lichess:Birchy,{}\n"
    )
    lichess.play("2025-03-01T10:00", "Birchy", "Zed")
    club = club_with(ALL, files={"players.csv": roster.format("2025-02-04", "2025-01-01")})
    club.fetch()
    club.fetch_nothing_new()
    assert len(club.games()) == 3
    club_with(ALL, files={"players.csv": roster.format("", "")}).fetch()
    assert len(club.games()) == 6


def test_a_closed_account_is_a_warning_and_a_failure_stops_no_other(club_with, server):
    server.routes["/api/games/user/anna"] = Reply(status=404)
    club = club_with(ALL, files={"players.csv": ROSTER})
    output = club.fetch()
    assert "players.csv:2" in output and "no open account" in output
    server.routes["/api/games/user/anna"] = Reply(status=500)
    assert "players.csv:2" in club.fetch(status=1)
    assert "/api/games/user/birchy" in server.paths
    server.routes["/api/games/user/anna"] = Reply(status=401)
    club.fetch(status=1)
    assert "/api/games/user/birchy" not in server.paths


def test_a_roster_without_accounts_is_told_how_to_name_them(club_with, server):
    output = club_with(ALL, files={"players.csv": "name,ids\nCat Cole,Xan\n"}).fetch()
    assert "lichess:NAME" in output
    assert server.asked == []


def test_a_withheld_member_brings_a_warning_and_is_on_no_page(club_with, lichess, tmp_path):
    (tmp_path / ".git").mkdir()
    games = [("Birchy", "AnnA", "1-0"), ("AnnA", "Birchy", "1-0")]
    lichess.tournament("arena", "Arena001", "Spring", "2025-03-06T19:00", games)
    roster = ROSTER.replace("bobby,,,", "bobby,,yes,").replace("Bob Birch", "Bob Quince")
    club = club_with(ALL, "https://lichess.org/team/pond", files={"players.csv": roster})
    output = club.fetch().lower()
    assert output.count("names 1 withheld player (content/players.csv:3)") == 2
    assert club.read().events[0].sections[0].kind.value == "arena"
    pages = [path for path in club.build().rglob("*") if path.is_file()]
    for text in (output.encode(), *(bytes(page) + page.read_bytes().lower() for page in pages)):
        assert not any(word in text for word in (b"quince", b"birchy", b"bobby", b"game0000"))


def test_each_token_goes_to_its_own_service_alone(club_with, server, monkeypatch):
    monkeypatch.setenv("CLUBRANK_LICHESS_TOKEN", "lip_invented")
    monkeypatch.setenv("CLUBRANK_USCHESS_TOKEN", "key-invented")
    server.routes["/api/v1/affiliates/A1/events"] = {"items": [], "hasNextPage": False}
    affiliate = "https://ratings.uschess.org/affiliate/A1"
    club = club_with(ALL, affiliate, files={"players.csv": ROSTER})
    output = club.fetch()
    assert {
        (asked.path[:7], asked.headers["Authorization"], asked.headers["X-Api-Key"])
        for asked in server.asked
    } == {
        ("/api/ga", "Bearer lip_invented", None),
        ("/pub/pl", None, None),
        ("/api/v1", None, "key-invented"),
    }
    files = [path.read_text() for path in club.folder.rglob("*") if path.is_file()]
    assert not any("invented" in text for text in (output, *files))


def test_the_advice_for_two_servers_ratings_holds_for_later_games(club_with, lichess):
    club = club_with('roster = "all"', files={"players.csv": ROSTER})
    club.fetch()
    (warning,) = check([club.folder]).problems
    assert "mixes Chess.com's and Lichess's ratings" in warning.message
    advice = textwrap.dedent("\n".join(warning.hint.split("\n")[1:-1]))
    lichess.play("2025-03-01T10:00", "AnnA", "Zed")
    club_with('roster = "all"', top=advice).fetch()
    assert {(game.chess.server, game.lists) for game in club.read().contests} == {
        ("Lichess", ("main",)),
        ("Chess.com", ("chess-com",)),
    }
