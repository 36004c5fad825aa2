"""Ratings here are worked out by hand: between equals, K = 100 moves each by 50."""

import pytest

from generator.analysis.contest_table import ContestTable
from generator.analysis.players.list_records import list_records
from generator.analysis.players.milestones import is_round, milestones
from generator.analysis.players.podium import Feat, Tie, podium
from generator.analysis.ratings.elo import Elo
from generator.analysis.ratings.ranking import first_recent, recent_change
from generator.analysis.ratings.rules import Rules
from generator.model.club import Event
from tests.support import contest, player


def played(*games):
    """`A>B` is a win, `A=B` a draw and `AB>CD` a team game. H is hidden, and G a guest."""
    players = {n: player(n, "" if n in "GH" else n.lower(), guest=n == "G") for n in "ABCDEGH"}
    contests = []
    for number, game in enumerate(games):
        ranks = [tied.split("=") for tied in game.split(">")]
        sides = [[players[name] for name in side] for tied in ranks for side in tied]
        places = [place for place, tied in enumerate(ranks, 1) for _ in tied]
        contests.append(contest(sides, places))
        contests[-1].number = number
    return players, contests


def records_of(contests, **options):
    rules = Rules(**{"start": 1000, **options})
    found = list_records(ContestTable(contests), Elo(k=100).rate(contests, rules), rules, [])
    return {record.kind: record for record in found}


def shown(record):
    return [
        (rank, "".join(one.name for one in feat.who + feat.against), feat.value)
        for rank, feat in record.rows
    ]


def test_a_draw_ends_a_winning_streak_but_not_an_unbeaten_one():
    _, games = played("B>A", "A>B", "A>C", "A=B", "A>B", "C>A")
    records = records_of(games)
    assert shown(records["win_streak"]) == [(1, "A", 2)]
    assert shown(records["unbeaten"]) == [(1, "A", 4)]
    assert records["unbeaten"].rows[0][1].contests == (games[1], games[4])
    assert shown(records["games"]) == [(1, "A", 6), (2, "B", 4), (3, "C", 2)]
    assert shown(records["wins"]) == [(1, "A", 3), (2, "B", 1), (2, "C", 1)]


def test_records_that_are_empty_or_say_nothing_new_are_left_out():
    records = records_of(played("A>B", "A>C")[1], provisional_games=5)
    assert list(records) == ["win_streak", "climb", "wins", "games"]


def test_peak_climb_and_upset():
    # 1050 to 950; then B, expected to score 0.36, gains 64.
    _, games = played("A>B", "B>A")
    records = records_of(games)
    assert shown(records["rating"]) == [(1, "A", 1050), (2, "B", 1014)]
    assert shown(records["climb"]) == [(1, "B", 64), (2, "A", 50)]
    assert records["climb"].rows[0][1][2:4] == ((games[1], games[1]), (950, 1014))
    assert shown(records["upset"]) == [(1, "BA", 100)]


def test_provisional_ratings_make_no_peak_and_no_upset():
    players, games = played("A>B", "B>A")
    records = records_of(games, provisional_games=2)
    assert shown(records["rating"]) == [(1, "B", 1014), (2, "A", 986)]
    assert "upset" not in records
    assert "upset" in records_of(games, provisional_games=2, starts={players["B"]: 1000})


def test_an_upset_among_many_is_measured_against_the_best_side_beaten():
    players, games = played("A=B>C>D")
    starts = {players[name]: r for name, r in zip("ABCD", (1000, 1900, 1100, 1300), strict=True)}
    assert shown(records_of(games, starts=starts)["upset"]) == [(1, "AD", 300)]


def test_a_teams_upset_is_listed_once():
    players, games = played("AB>CD")
    assert shown(records_of(games, starts={players["C"]: 1400})["upset"]) == [(1, "ABCD", 200)]


def test_events_played_and_gains():
    _, games = played("A>B", "C>D", "A>C")
    spring, autumn = Event("Spring"), Event("Autumn")
    for game, event in zip(games, (spring, autumn, autumn), strict=True):
        game.event = event
    records = records_of(games)
    assert shown(records["events"]) == [(1, "A", 2)]
    assert shown(records["event_gain"]) == [(1, "A", 50)]


def test_wins_and_places_among_many():
    records = records_of(played("A>B>C", "A=B>C", "A=B=C", "C>B=D>A")[1])
    assert shown(records["wins"]) == [(1, "A", 2), (2, "B", 1), (2, "C", 1)]
    # A is 1, 1, 1, 4; B 2, 1, 1, 2; C 3, 3, 1, 1. D has too few games.
    assert shown(records["average_place"]) == [(1, "B", 1.5), (2, "A", 1.75), (3, "C", 2)]


def test_partnerships_count_pairs_within_a_team():
    records = records_of(played("AB>CD", "BAE>CD", "DC>AB", "AH>CE", "AH>BE")[1])
    assert shown(records["partnership"]) == [(1, "AB", 0.67), (2, "BE", 0.5), (3, "CD", 0.33)]
    assert "average_place" not in records
    assert "rivalry" not in records


def test_a_rivalry_counts_both_orders_and_names_its_leader_first():
    records = records_of(played("A>B", "B>A", "A=B", "B>A", "A>C", "C>A")[1])
    assert shown(records["rivalry"]) == [(1, "BA", 4)]
    assert records["rivalry"].rows[0][1].figures == (2, 1, 1)


def test_guests_and_hidden_members_hold_no_record():
    records = records_of(played(*["H>A"] * 4, *["G>B"] * 3)[1])
    holders = {p.name for record in records.values() for _, feat in record.rows for p in feat.who}
    assert holders == {"A", "B"}
    assert shown(records["rivalry"]) == [(1, "BG", 3)]


@pytest.mark.parametrize(
    ("values", "ranks", "tie"),
    [
        ([9, 8, 7, 6, 5, 4], [1, 2, 3, 4, 5], None),
        ([9, 9, 7, 6, 5, 5, 5, 4], [1, 1, 3, 4, 5, 5, 5], None),
        ([9, 8, 5, 5, 5, 5, 5, 5], [1, 2], Tie(3, 5, 6)),
    ],
)
def test_a_tie_is_named_whole_or_not_at_all(values, ranks, tie):
    record = podium("games", [Feat(v, (player(f"P{n}"),)) for n, v in enumerate(values)])
    assert ([rank for rank, _ in record.rows], record.tie) == (ranks, tie)


def history_of(*games, k=100):
    players, contests = played(*games)
    return Elo(k=k).rate(contests, Rules(start=1000)).histories[players["A"]]


def reached(history, first, provisional_games=0):
    found = milestones(history, first, provisional_games)
    return [(kind, value, game.number) for kind, value, game in found]


def test_a_round_rating_is_a_milestone_only_the_first_time():
    # 1050, 1093, 1130, then down to 1062 and up to 1103.
    history = history_of("A>B", "A>C", "A>D", "E>A", "A>G")
    assert history.table.after[history.rows].round().tolist() == [1050, 1093, 1130, 1062, 1103]
    assert reached(history, 0) == [("first", 1, 0), ("rating", 1100, 2)]
    assert reached(history, 3) == []
    assert reached(history, 1, provisional_games=6) == []


def test_round_games_and_a_new_peak():
    history = history_of(*["A=B"] * 24, "A>B", "B>A", k=20)
    assert reached(history, 24) == [("games", 25, 24), ("peak", 1010, 24)]
    assert reached(history, 22) == reached(history, 24)
    assert reached(history, 25) == []
    assert reached(history_of("A=B", "A>B", k=20), 1) == []
    assert list(filter(is_round, range(801, 2001))) == [900, 1000, 1500, 2000]


def test_the_month_is_that_of_the_rating_lists_recent_change():
    players, games = played("A>B", "A>C", "A>D")
    for game, date in zip(games, ("2024-03-01", "2024-03-02", "2024-03-31"), strict=True):
        game.date = date
    history = Elo().rate(games, Rules()).histories[players["A"]]
    assert first_recent(history, "2024-03-31") == 1
    assert (
        recent_change(history, "2024-03-31")
        == history.rating - history.table.before[history.row(1)]
    )
    assert first_recent(history, "2024-04-30") == 3
    assert first_recent(history_of(*["A>B"] * 7), "") == 2
