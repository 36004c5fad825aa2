"""Repeated moves against python-chess, and the mistakes that `%eval` comments show."""

import math
import random
from collections import defaultdict

import chess
import pytest

from generator import building
from tests.support import pgn, write_files


def chance(centipawns):
    return 1 / (1 + math.exp(-0.00368208 * centipawns))


def report_of(folder, games, settings=""):
    """Of Ann's games as White against Bob, one a day, unless a game has its own tags."""
    text = ""
    for number, game in enumerate(games):
        moves, tags = (game, {}) if isinstance(game, str) else game
        tags = {"white": "Ann", "black": "Bob", "Date": f"{1800 + number}.01.01", **tags}
        text += pgn(moves=moves, **tags)
    findings = building.check([write_files(folder, {"club.toml": settings, "results/a.pgn": text})])
    assert not findings.problems.has_errors, findings.problems
    return findings.report


def mistakes_of(folder, games, settings=""):
    report = report_of(folder, games, settings)
    return {player.name: found for player, found in report.mistakes.items()}


def repeated_by_definition(report):
    found = set()
    for player, contests in report.opening_games.items():
        games = defaultdict(set)
        for contest in contests:
            board = chess.Board()
            for ply, san in enumerate(contest.chess.moves[:20]):
                if contest.sides[ply % 2].players[0] is player:
                    games[board.epd(), san].add(contest)
                board.push_san(san)
        least = 2 if len(contests) < 200 else 3
        found |= {(player, choice) for choice, where in games.items() if len(where) >= least}
    return found


def shuffling(rng):
    """Few moves, which take each other back, so that positions recur at other plies."""
    board, moves = chess.Board(), []
    squares = {"g1", "f3", "g8", "f6", "e2", "e3", "e4", "e7", "e6", "e5", "h1", "h8"}
    for _ in range(rng.randint(1, 24)):
        legal = [one for one in board.legal_moves if {one.uci()[:2], one.uci()[2:]} <= squares]
        if legal:
            moves.append(board.san_and_push(rng.choice(legal)))
    return " ".join(moves)


@pytest.mark.parametrize("count", [199, 200])
def test_the_repeated_moves_are_those_of_the_definition(tmp_path, count):
    rng, games = random.Random(1), []
    for _ in range(count):
        white, black = rng.sample(["Ann", rng.choice(["Bob", "Cat"])], 2)
        games.append((shuffling(rng), {"white": white, "black": black}))
    report = report_of(tmp_path, games, "[openings]\nmax_plies = 2")
    found = [(habit.player, habit.choice) for habit in report.habits.repeated]
    assert len(found) == len(set(found)) > 100
    assert set(found) == repeated_by_definition(report)


def test_the_repeated_moves_of_a_real_export_are_those_of_the_definition(shared):
    report = building.check([shared / "corpus/pgn/lichess_etiennebonnafoux.pgn"]).report
    found = {(habit.player, habit.choice) for habit in report.habits.repeated}
    assert found == repeated_by_definition(report)


def evaluated(moves, *values):
    """Gives the last moves these evaluations."""
    sans = moves.split()
    comments = [""] * (len(sans) - len(values)) + [f" {{ [%eval {one}] }}" for one in values]
    return " ".join(map(str.__add__, sans, comments))


POOR = "e4 e5 Nf3 Nc6 Ng5"
SOUND = "e4 e5 Nf3 Nc6 Bb5"


def test_one_analysed_game_speaks_for_every_order_of_its_moves(tmp_path):
    games = [
        evaluated("Nf3 Nc6 e4 e5 Ng5", 0.3, -5) + " ( 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 )",
        (POOR, {"result": "0-1"}),
        ("e3 e6 e4 e5 Nf3 Nc6 Ng5", {"result": "1/2-1/2"}),
        POOR + " Nb8 Nf3 Nc6 Ng5",
    ]
    ((name, (mistake,)),) = mistakes_of(tmp_path, games).items()
    assert (name, mistake.played, mistake.moves) == ("Ann", "Ng5", ("e4", "e5", "Nf3", "Nc6"))
    assert mistake.epd == "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq -"
    assert mistake.name.startswith("King's Knight Opening")
    assert [game.date[:4] for game in mistake.games] == ["1800", "1801", "1802", "1803"]
    assert mistake.points == 2.5
    assert mistake.loss == pytest.approx(chance(30) - chance(-500))
    assert mistake.better == ("Bb5", "a6", "Ba4", "Nf6", "O-O", "Be7")
    assert (mistake.good, mistake.all_good_known) == (("Bb5",), False)


def test_evaluations_are_pooled_by_their_median_and_name_the_good_moves(tmp_path):
    others = {"white": "Cat", "black": "Dan"}
    games = [evaluated(POOR, 0.3, value) for value in (-4, 9, -5)]
    for move, value in [("Bc4", 0.2), ("Bb5", 0.3), ("Ba6", -4)]:
        games.append((evaluated(f"e4 e5 Nf3 Nc6 {move}", value), others))
    (mistake,) = mistakes_of(tmp_path, games)["Ann"]
    assert mistake.chance == pytest.approx(chance(-400))
    assert (mistake.better, mistake.good) == (("Bb5",), ("Bb5", "Bc4"))


@pytest.mark.parametrize(("value", "count"), [(-0.76, 0), (-0.77, 1)])
def test_a_mistake_starts_at_seven_hundredths(tmp_path, value, count):
    assert 0.5 - chance(-76) < 0.07 < 0.5 - chance(-77)
    assert len(mistakes_of(tmp_path, [evaluated(POOR, 0, value), POOR])) == count


def test_blacks_mistakes_and_mates_are_seen_from_the_players_side(tmp_path):
    game = evaluated("e4 e5 Qh5 Nc6 Bc4 Nf6", -0.2, "#1")
    ((name, (mistake,)),) = mistakes_of(tmp_path, [game, game]).items()
    assert (name, mistake.side, mistake.points, mistake.better) == ("Bob", 1, 0, ())
    assert (mistake.best_chance, mistake.chance) == pytest.approx((chance(20), 0), abs=1e-9)


def test_mistakes_are_ranked_by_loss_times_games(tmp_path):
    losses = {"g4": (-1.3, 5), "f3": (-1, 2), "Nh3": (-2, 2)}
    games = [evaluated(move, value) for move, (value, n) in losses.items() for _ in range(n)]
    found = mistakes_of(tmp_path, games)["Ann"]
    assert [mistake.played for mistake in found] == ["g4", "Nh3", "f3"]
    assert (found[0].moves, found[0].name) == ((), "Grob Opening")


@pytest.mark.parametrize(
    ("history", "since", "stopped"),
    [
        ("xx", 0, False),
        ("xxxxxxxx.", 1, False),
        ("xx..", 2, True),  # One order in six ends so.
        (".x.x..", 2, False),  # Six in fifteen do.
        ("xxx....x", 0, False),
    ],
)
def test_a_move_is_stopped_when_its_absence_is_unlikely_by_chance(
    tmp_path, history, since, stopped
):
    games = [evaluated(POOR, 0.3, -5) if mark == "x" else SOUND for mark in history]
    (mistake,) = mistakes_of(tmp_path, [*games, "d4 d5"])["Ann"]
    assert (mistake.games_since, mistake.stopped) == (since, stopped)


def test_a_club_without_evaluations_never_looks_for_repeated_moves(tmp_path):
    report = report_of(tmp_path, [POOR, POOR])
    assert (report.mistakes, report.mistakes_judge) == ({}, "")
    assert "habits" not in vars(report)
