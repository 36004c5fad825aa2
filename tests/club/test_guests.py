from tests.support import pgn, ratings_of, read_club, text_of


def export(numbers, owner="me"):
    return "".join(
        pgn(
            owner,
            f"guest{n}",
            "1/2-1/2",
            Event="Rated blitz game",
            Site=f"https://lichess.org/{owner}{n:06}"[:28],
            TimeControl="300+0",
            WhiteElo=1700 + n,
            WhiteRatingDiff="+4",
            BlackElo=1700,
        )
        for n in numbers
    )


def members(club):
    return [player.name for player in club.players if player.slug]


def test_an_owners_games_are_counted_over_all_monthly_files(tmp_path):
    club, _ = read_club(tmp_path, {"results/1.pgn": export(range(19))})
    assert len(members(club)) == 20
    club, _ = read_club(tmp_path, {"results/2.pgn": export([19])})
    assert members(club) == ["me"]
    assert club.events == []


def test_the_roster_and_club_files_make_members_of_guests(tmp_path):
    files = {
        "results/mine.pgn": export(range(20)),
        "results/club.txt": "GUEST3 1-0 Ann",
        "players.csv": "name,aliases\nBob Birch,guest5",
    }
    club, _ = read_club(tmp_path, files)
    assert sorted(members(club)) == ["Ann", "Bob Birch", "GUEST3", "me"]


def test_owner_can_be_named(tmp_path):
    toml = '[[results]]\nfiles = "a.pgn"\nowner = "{}"'
    club, _ = read_club(tmp_path, {"a.pgn": export(range(3)), "club.toml": toml.format("ME")})
    assert members(club) == ["me"]
    _, [problem] = read_club(tmp_path, {"club.toml": toml.format("you")})
    assert problem.kind == "owner"


def test_the_owner_starts_from_their_first_tag_and_guests_keep_theirs(build_site):
    site = build_site({"club.toml": "", "results/mine.pgn": export(range(20))})
    assert ratings_of(site) == {"me": 1700}  # twenty draws with equals
    assert "Lichess Blitz 1723" in text_of(site / "players/me.html")
    assert "guest7" in text_of(site / "players/me.html")
    assert not (site / "players/guest7.html").exists()
    assert not (site / "lists/main/performance.html").exists()
