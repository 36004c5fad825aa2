"""The counts, medians and findings of a personal export, by docs/methods/openings.md."""

from collections import Counter
from itertools import product

import chess.pgn
import pytest
from scipy.stats import binomtest, fisher_exact

from generator.analysis.endings.how_games_go import how_games_go
from generator.analysis.endings.significance import counts_differ, means_differ
from tests.online_games import export
from tests.support import read_club

TIME, RESIGNED = "won on time", "won by resignation"


def endings(folder, text, **files):
    club, _ = read_club(folder, {"results/a.pgn": text, **files})
    (owner,) = [player for player in club.players if player.owner]
    return how_games_go(owner, club.contests)


def test_each_way_is_counted_by_result_and_speed(tmp_path):
    text = export(
        (9, 0, TIME),
        (5, 1, "won by checkmate"),
        (3, 0.5, "drawn by stalemate"),
        (4, 1, TIME, "900+10"),
        (1, 0, "drawn by stalemate", "900+10"),
    )
    found = endings(tmp_path, text)
    assert [(speed, one.won, one.drawn, one.lost) for speed, one in found.by_speed.items()] == [
        ("blitz", {"mate": 5}, {"stalemate": 3}, {"time": 9}),
        ("rapid", {"time": 4}, {}, {"unstated": 1}),
    ]
    assert (found.overall.games, found.overall.won) == (22, {"mate": 5, "time": 4})


def test_twenty_games_must_say_how_they_ended(tmp_path):
    assert endings(tmp_path, export((19, 0, TIME), (5, 1, "vann"))) is None
    assert endings(tmp_path, export((20, 0, TIME))).overall.lost == {"time": 20}


def test_the_clock_is_the_owners_with_either_colour(tmp_path):
    text = export(
        (7, 0, TIME, "180", 44, 100),
        (3, 1, TIME, "180+2", 10, 10),
        (11, 0.5, "drawn by agreement", "180", 45, 30),
        (4, 1, TIME, "1/86400", 9, 9),
        (2, 1, TIME),
    )
    clock = endings(tmp_path, text).overall.clock
    assert (clock.games, clock.own_seconds, clock.opponent_seconds) == (21, 45, 30)
    assert (clock.behind, clock.ahead) == (7, 11)
    assert (clock.short, clock.not_short) == ((10, 0.3), (11, 0.5))


def test_few_games_get_no_median_or_score(tmp_path):
    found = endings(tmp_path, export((9, 0, TIME, "180", 1, 9), (11, 1, TIME, "900", 800, 900)))
    assert found.by_speed["blitz"].clock is None
    assert (found.overall.clock.short, found.overall.clock.scores_differ) == ((9, None), False)


@pytest.mark.parametrize(
    ("groups", "findings"),
    [
        ([(10, 0, TIME), (10, 1, RESIGNED)], ["loses_on_time"]),
        ([(10, 1, TIME), (10, 0, RESIGNED)], ["wins_on_time"]),
        ([(30, 0, TIME), (12, 1, TIME)], []),
        ([(9, 0, TIME), (1, 0, RESIGNED), (30, 1, RESIGNED)], []),
        ([(20, 0, TIME), (9, 1, RESIGNED)], []),
        ([(20, 0, TIME), (20, 1, "vann på tid")], []),
        ([(10, 0, RESIGNED, "180", 9, 1), (10, 1, RESIGNED, "180", 90, 99)], ["short"]),
        ([(20, 1, RESIGNED, "180", 90, 91)], ["behind"]),
        ([(20, 1, RESIGNED, "180", 91, 90)], ["ahead"]),
        (
            [(10, 0, TIME, "180", 9, 99), (10, 1, RESIGNED, "180", 90, 99)],
            ["loses_on_time", "short"],
        ),
    ],
)
def test_findings(tmp_path, groups, findings):
    assert endings(tmp_path, export(*groups)).findings == findings


def test_the_approximations_are_close_to_the_exact_tests():
    for hits, other_hits in product(range(0, 41, 2), range(0, 61, 3)):
        exact = fisher_exact([[hits, 40 - hits], [other_hits, 60 - other_hits]]).pvalue
        some, others = [1] * hits + [0] * (40 - hits), [1] * other_hits + [0] * (60 - other_hits)
        assert exact < 0.012 if means_differ(some, others) else exact > 0.002
    for behind in range(51):
        assert counts_differ(behind, 50 - behind) == (binomtest(behind, 50).pvalue < 0.01)


def test_a_real_export_agrees_with_its_tags(tmp_path, shared):
    path, distinct = shared / "corpus/pgn/chesscom_faheem.pgn", set()
    with path.open(encoding="utf-8") as file:
        while tags := chess.pgn.read_headers(file):
            distinct.add(tuple(tags.items()))
    ways = Counter(dict(tags)["Termination"].partition(" ")[::2] for tags in distinct)
    lost = Counter()
    for (winner, way), games in ways.items():
        lost[way] += games * (winner not in ("notdankenoughq", "Game"))
    found = endings(tmp_path, path.read_text(encoding="utf-8"))
    assert (found.overall.lost["time"], found.overall.lost.total()) == (lost[TIME], lost.total())
    assert (lost[TIME], lost.total(), found.findings) == (187, 345, ["loses_on_time"])
