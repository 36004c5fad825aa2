import pytest

from tests.fetching.mock_server import Reply
from tests.fetching.services.mock_us_chess import MockUsChess
from tests.support import rows_of

AFFILIATE = "https://ratings.uschess.org/affiliate/A6000001"
SWISS = ("Swiss", {"Ann": "W2 D3", "Bob": "L1 H", "Cat": "B D1"})
# An all-play-all may have a column for each opponent, or for each round.
GRID = ("RoundRobin", {"Dan": "U W2 D3", "Eve": "L1 U W3", "Fay": "D1 L2 U"})
ROUNDS = ("RoundRobin", {"Dan": "W2 D3 U", "Eve": "L1 U W3", "Fay": "U D1 L2"})


@pytest.fixture
def us_chess(server):
    return MockUsChess(server)


def sections_of(club):
    return [
        (event.first_date, section.name, section.kind.value)
        for event in club.read().events
        for section in event.sections
    ]


@pytest.mark.parametrize(("quad", "rounds"), [(GRID, ["", "", ""]), (ROUNDS, ["1", "2", "3"])])
def test_an_event_has_its_name_date_and_sections(club_with, us_chess, server, quad, rounds):
    key = us_chess.rate("Spring Open", "2025-03-08", {"Open": SWISS, "Quad": quad})
    club = club_with(f"https://www.uschess.org/msa/XtblMain.php?{key}.0-30000001")
    club.fetch()
    club.fetch_nothing_new()
    assert server.paths == []
    assert sections_of(club) == [
        ("2025-03-08", "Open", "swiss"),
        ("2025-03-08", "Quad", "all-play-all"),
    ]
    assert {c.round for c in club.read().contests if c.section == "Quad"} == set(rounds)
    rows = rows_of(club.build() / "data/events/spring-open/standings.csv")
    points = {row["player"][:3]: float(row["points"]) for row in rows}
    assert points == {"Ann": 1.5, "Bob": 0.5, "Cat": 1.5, "Dan": 1.5, "Eve": 1, "Fay": 0.5}
    stored = (club.folder / "results/fetched" / club.files[0]).read_text()
    assert not any(word in stored for word in ("12345", "Val", "USA", "1510"))


def test_an_affiliates_events_are_fetched_once_even_if_sent_in_late(club_with, us_chess, server):
    us_chess.rate("Tuesday", "2024-12-31", {"Open": SWISS})
    keys = [
        us_chess.rate("Tuesday", f"2025-03-{day}", {"Open": section})
        for day, section in [("04", SWISS), ("11", GRID), ("18", SWISS)]
    ]
    one_again = f"https://ratings.uschess.org/event/{keys[0]}?section=1"
    club = club_with(f'url = "{AFFILIATE}"\nfrom = "2025"', one_again)
    club.fetch()
    club.fetch_nothing_new()
    assert set(server.paths) == {"/api/v1/affiliates/A6000001/events"}
    us_chess.rate("Tuesday", "2025-02-25", {"Open": SWISS})
    club.fetch()
    assert [own[0][5:] for own in sections_of(club)] == ["02-25", "03-04", "03-11", "03-18"]
    assert len(club.games()) == 2 + 2 + 3 + 2


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (Reply(status=404), "answered 404"),
        ({"items": [], "hasNextPage": True}, "has no end"),
        ({"items": [{"ordinal": 1}], "hasNextPage": False}, "at `roundOutcomes`"),
        ("the first page alone", "who isn't in the table"),
    ],
)
def test_a_failed_event_stops_no_other_and_comes_later(club_with, us_chess, server, answer, words):
    key = us_chess.rate("March", "2025-03-04", {"Quad": GRID, "Open": SWISS})
    us_chess.rate("April", "2025-04-01", {"Open": SWISS})
    path = f"/api/v1/rated-events/{key}/sections/2/standings"
    whole = server.routes[path]
    server.routes[path] = (
        (lambda a: whole(a) | {"hasNextPage": False}) if isinstance(answer, str) else answer
    )
    club = club_with(AFFILIATE)
    assert words in club.fetch(status=1)
    assert {game.split()[-1] for game in club.games("event")} == {"April"}
    server.routes[path] = whole
    club.fetch()
    assert len(club.games()) == 3 + 2 + 2


def test_a_refusal_names_the_key_and_ends_the_asking(club_with, us_chess, server):
    for day in ("2025-03-04", "2025-04-01"):
        server.routes[f"/api/v1/rated-events/{us_chess.rate('Cup', day, {})}"] = Reply(status=401)
    assert "CLUBRANK_USCHESS_TOKEN" in club_with(AFFILIATE).fetch(status=1)
    assert len(server.paths) == 2


def test_a_quick_rating_is_not_taken_for_the_regular_one(club_with, us_chess):
    us_chess.rate("Slow", "2025-03-04", {"Open": SWISS})
    us_chess.rate("Quick", "2025-04-01", {"Open": SWISS}, rating=("Q", 1111))
    club = club_with(AFFILIATE)
    club.fetch()
    assert {own.rating for player in club.read().players for own in player.official} == {1500}
