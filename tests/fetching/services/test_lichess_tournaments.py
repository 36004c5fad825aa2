import pytest

from generator.fetching.kinds.lichess import team_tournaments
from tests.fetching.mock_server import Reply
from tests.support import rows_of

TEAM = "https://lichess.org/team/pond/tournaments"
ARENA = "https://lichess.org/tournament/Arena001#Ann"
SWISS = "https://lichess.org/swiss/Swiss001"
# Ann is in every game, as she would be in an export of her own.
ARENA_GAMES = [("Ann", "Bob", "1-0"), ("Cat", "Ann", "0-1"), ("Ann", "Cat", "1-0")]


def add_swiss(lichess, key="Swiss001", when="2025-03-06T19:00", **more):
    """Dan joins late and then doesn't start a game; Bob has a bye, and Cat leaves."""
    pairings = [
        ("Ann", "Cat", "1-0"),
        ("Bob", "Ann", "1/2-1/2"),
        ("Cat", "Dan", "1-0", {"status": "noStart"}),
        ("Ann", "Dan", "0-1"),
    ]
    report = {
        "ann": (1.5, ["3 w 1", "2 b =", "4 w 0"]),
        "bob": (2.5, ["U", "1 w =", "U"]),
        "cat": (1, ["1 b 0", "4 w +", "-"]),
        "dan": (1.5, ["H", "3 b -", "1 b 1"]),
    }
    return lichess.tournament("swiss", key, 'The "Pond" Cup', when, pairings, report=report, **more)


def events_of(club):
    return [
        (event.name, event.first_date, section.kind.value, len(section.contests))
        for event in club.read().events
        for section in event.sections
    ]


def points_in(site, event):
    rows = rows_of(site / f"data/events/{event}/standings.csv")
    return {row["player"]: float(row["points"]) for row in rows}


def test_an_arena_is_one_though_its_name_does_not_say_so(club_with, lichess):
    lichess.tournament("arena", "Arena001", "Titled May", "2025-03-06T19:00", ARENA_GAMES * 8)
    club = club_with(ARENA)
    club.fetch()
    club.fetch_nothing_new()
    assert lichess.server.paths == []
    assert events_of(club) == [("Titled May", "2025-03-06", "arena", 24)]
    # After two wins, each counts double.
    assert points_in(club.build(), "titled-may") == {"Ann": 2 * 2 + 22 * 4, "Bob": 0, "Cat": 0}


def test_a_swiss_has_its_rounds_byes_and_forfeits(club_with, lichess):
    add_swiss(lichess)
    club = club_with(SWISS)
    club.fetch()
    club.fetch_nothing_new()
    assert club.games("round") == ["Ann-Cat 1", "Bob-Ann 2", "Ann-Dan 3"]
    assert events_of(club) == [('The "Pond" Cup', "2025-03-06", "swiss", 7)]
    assert points_in(club.build(), "the-pond-cup") == {"Bob": 2.5, "Ann": 1.5, "Dan": 1.5, "Cat": 1}


def test_a_forfeit_that_has_no_game_still_scores(club_with, lichess):
    add_swiss(lichess)
    del lichess.games[2]
    club = club_with(SWISS)
    club.fetch()
    (forfeit,) = (
        c for c in club.read().events[0].sections[0].contests if c.round == "2" and not c.played
    )
    assert [(side.name, side.points) for side in forfeit.sides] == [("Cat", 1), ("Dan", 0)]


@pytest.mark.parametrize(
    ("url", "path", "words"),
    [
        (ARENA, "/api/tournament/Arena001/games", "sent 2 of its 3 games"),
        (SWISS, "/api/swiss/Swiss001/games", "fewer games than its report"),
        (SWISS, "/swiss/Swiss001.trf", "report of the rounds is cut short"),
    ],
)
def test_a_stream_that_lacks_its_last_line_is_noticed(club_with, lichess, url, path, words):
    lichess.tournament("arena", "Arena001", "Pond Arena", "2025-03-06T19:00", ARENA_GAMES)
    add_swiss(lichess)
    whole = lichess.server.routes[path]

    def shortened(asked):
        body = getattr(whole(asked), "body", whole(asked))
        return "".join(body.splitlines(True)[:-1])

    lichess.server.script(path, shortened, whole)
    club = club_with(url)
    assert words in club.fetch(status=1)
    assert club.files == []
    club.fetch()
    assert len(club.games()) == 3


def test_a_tournament_waits_for_its_end_and_for_its_last_game(club_with, lichess):
    games = [*ARENA_GAMES, ("Bob", "Cat", "*")]
    arena = lichess.tournament(
        "arena", "Arena001", "Pond", "2025-03-06T19:00", games, finished=False
    )
    club = club_with(ARENA)
    assert "has not finished" in club.fetch()
    arena["finished"] = True
    assert "has not finished" in club.fetch()
    lichess.games[-1]["result"] = "1-0"
    club.fetch()
    assert len(club.games()) == 4


def test_a_teams_weekly_arenas_are_events_of_their_own(club_with, lichess, monkeypatch):
    monkeypatch.setattr(team_tournaments, "FIRST_LISTED", 2)
    for day in range(1, 5):
        lichess.tournament(
            "arena", f"Arena00{day}", "Pond Arena", f"2025-03-0{day}T19:00", ARENA_GAMES
        )
    lichess.tournament("arena", "Nobody00", "Pond Arena", "2025-03-05T19:00")
    club = club_with(f'url = "{TEAM}"\nfrom = 2025-03-02')
    club.fetch()
    assert [event[1:] for event in events_of(club)] == [
        (f"2025-03-0{n}", "arena", 3) for n in (2, 3, 4)
    ]
    assert club.guests == []
    club.fetch_nothing_new()
    assert lichess.server.paths == ["/api/team/pond/arena", "/api/team/pond/swiss"]
    (club.folder / "results/fetched" / club.files[0]).unlink()
    assert "3 new games" in club.fetch()
    assert "2025-03-01-Arena001.pgn" in club_with(TEAM).fetch()


def test_a_long_swiss_and_a_failed_one_are_fetched_later(club_with, lichess, monkeypatch):
    monkeypatch.setattr(team_tournaments, "FIRST_LISTED", 1)
    long = add_swiss(lichess, "Swiss001", "2025-03-01T19:00", finished=False)
    for day in range(2, 8):
        add_swiss(lichess, f"Swiss00{day}", f"2025-03-0{day}T19:00")
    path = "/swiss/Swiss002.trf"
    lichess.server.script(path, Reply(status=500), lichess.server.routes[path])
    club = club_with(TEAM)
    assert "lichess.org/swiss/Swiss002: 127.0.0.1 answered 500" in club.fetch(status=1)
    assert len(club.files) == 5
    assert "Swiss002.pgn" in club.fetch()
    long["finished"] = True
    assert "Swiss001.pgn" in club.fetch()
    assert [event[2:] for event in events_of(club)] == [("swiss", 7)] * 7


def test_the_other_teams_of_a_battle_are_guests(club_with, lichess):
    teams = {"Ann": "pond", "Bob": "pond", "Xan": "lake", "Yve": "sea"}
    games = [
        (white, black, "1-0", {"WhiteTeam": teams[white], "BlackTeam": teams[black]})
        for white, black in [("Ann", "Xan"), ("Xan", "Yve"), ("Yve", "Bob")]
    ]
    lichess.tournament("arena", "Battle01", "Liga Team Battle", "2025-03-06T19:00", games)
    club = club_with(TEAM)
    club.fetch()
    assert (club.games(), club.guests) == (["Ann-Xan", "Yve-Bob"], ["Xan", "Yve"])


def test_a_game_from_several_sources_counts_once_in_its_tournament(club_with, lichess):
    lichess.tournament("arena", "Arena000", "Pond Arena", "2025-02-26T19:00", ARENA_GAMES)
    lichess.tournament(
        "arena", "Arena001", "Pond Arena", "2025-03-05T19:00", [*ARENA_GAMES, ("Bob", "Cat", "1-0")]
    )
    by_hand = "".join(lichess.pgn(game, {}) for game in lichess.games)
    add_swiss(lichess)
    lichess.play("2025-03-09T10:00", "Ann", "Xan")
    # Her game against a stranger brings Lichess's scale, which `list` accepts.
    own_games = 'url = "https://lichess.org/@/ann"\nlist = "main"'
    club = club_with(own_games, SWISS, TEAM, ARENA, files={"results/a.pgn": by_hand})
    club.fetch()
    assert [event[1:] for event in events_of(club)] == [
        ("2025-02-26", "arena", 3),
        ("2025-03-05", "arena", 4),
        ("2025-03-06", "swiss", 7),
    ]
    assert club.games("round")[7:] == ["Ann-Cat 1", "Bob-Ann 2", "Ann-Dan 3", "Ann-Xan "]
    assert club.guests == ["Xan"]


def test_an_event_in_club_toml_joins_a_teams_tournaments(club_with, lichess):
    for day in (1, 8):
        lichess.tournament(
            "arena", f"Arena00{day}", f"No. {day}", f"2025-03-0{day}T19:00", ARENA_GAMES
        )
    club = club_with(f'url = "{TEAM}"\nevent = "Winter"')
    club.fetch()
    assert events_of(club) == [("Winter", "2025-03-01", "arena", 6)]


def test_a_swiss_that_nobody_played_is_no_failure(club_with, lichess):
    report = {"ann": (0, []), "bob": (0, [])}
    lichess.tournament("swiss", "Swiss001", "Cup", "2025-03-06T19:00", report=report)
    assert "has no games" in club_with(SWISS).fetch()
