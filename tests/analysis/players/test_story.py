import pytest

from generator.analysis.players.story import Story, longest_run
from generator.analysis.ratings.elo import Elo
from generator.analysis.ratings.rating_table import DRAW, LOSS, WIN
from generator.analysis.ratings.rules import Rules
from generator.model.club import Event, Player
from tests.support import contest

ANN, BOB, CY, DI = map(Player, ("Ann", "Bob", "Cy", "Di"))
WON, DREW, LOST = (1, 2), (1, 1), (2, 1)


def story_of(contests, **starts):
    rules = Rules(starts={p: starts[p.name] for p in (ANN, BOB, CY, DI) if p.name in starts})
    return Story(ANN, Elo(k=20).rate(contests, rules).histories[ANN])


def duel(opponent, places):
    return contest([[ANN], [opponent]], places)


def test_the_earliest_of_the_longest_runs():
    assert longest_run(bytes([WIN, LOSS, WIN, WIN, DRAW, WIN, WIN]), WIN) == (2, 2)
    assert longest_run(bytes([LOSS]), DRAW).length == 0


def test_totals_streaks_and_rivals():
    results = [WON, WON, WON, DREW, LOST, WON, WON]
    story = story_of([duel(CY if n == 4 else BOB, places) for n, places in enumerate(results)])
    assert (story.total.games, story.total.score) == (7, 5.5 / 7)
    assert story.streaks() == {"wins": 3, "unbeaten": 4, "current": 2}
    assert [(rival, tally[:3]) for rival, tally in story.rivals(5)] == [(BOB, (5, 1, 0))]


def test_the_peak_best_wins_and_opposition_go_by_the_ratings_at_the_time():
    games = [duel(CY, WON), duel(BOB, WON), duel(BOB, WON), duel(DI, LOST)]
    for day, game in enumerate(games, 1):
        game.date = f"2025-01-0{day}"
    story = story_of(games, Bob=1600, Cy=1200, Di=900)
    assert story.peak.date == games[2].date
    assert story.best_wins(5) == [1, 0]
    assert story.streaks() == {"wins": 3}
    kinds = {kind: tally[:3] for kind, tally in story.by_opposition().items()}
    assert kinds == {"stronger": (2, 0, 0), "similar": (1, 0, 0), "weaker": (0, 0, 1)}


def test_among_more_sides_places_count_and_the_opposition_is_their_mean():
    table = [[ANN], [BOB], [CY]]
    games = [contest(table, places) for places in ((3, 1, 1), (1, 1, 2), (1, 1, 1), (2, 1, 3))]
    story = story_of(games, Bob=1500, Cy=1300)
    assert (story.total[:3], story.total.average_place) == ((1, 1, 2), 7 / 4)
    assert story.against[0] == 1400
    assert list(story.by_opposition()) == ["stronger"]


def test_a_long_good_partnership_is_better_than_a_short_perfect_one():
    games = [contest([[ANN, CY], [BOB, DI]], WON) for _ in range(2)]
    games += [contest([[ANN, BOB], [CY, DI]], places) for places in [WON] * 7 + [LOST]]
    games += [contest([[ANN, DI], [BOB, CY]], places) for places in (DREW, DREW, WON)]
    # With a win and a loss added: 8 of 10, 3 of 4, and 3 of 5.
    assert [partner for partner, _ in story_of(games).partners(5)] == [BOB, CY, DI]


def test_the_second_side_has_the_first_as_its_opponent_and_only_so_many_rivals():
    games = [contest([[other], [ANN]], LOST) for other in (BOB, BOB, BOB, CY, CY, DI, DI)]
    story = story_of(games, Bob=1500)
    assert (story.against[0], story.opponents[0]) == (1500, (BOB,))
    assert [rival for rival, _ in story.rivals(2)] == [BOB, CY]


def test_an_events_games_add_up():
    games = [duel(BOB, WON), duel(CY, DREW), duel(DI, LOST)]
    cup = games[0].event = games[1].event = Event("Cup")
    story = story_of(games, Cy=1210)
    [(event, tally, change)] = story.appearances(5)
    assert event is cup
    assert (tally[:3], change) == ((1, 1, 0), pytest.approx(10))
