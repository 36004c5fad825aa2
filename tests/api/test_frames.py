"""DataFrames in and out. Expected ratings are worked out here, by Elo's formula."""

import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import generator
from generator import performances, ratings, strengths
from tests.support import pgn, write_files

GAMES = [("Ann Ash", "Bob Birch", 1), ("Bob Birch", "Cat Cole", 0.5), ("Cat Cole", "Ann Ash", 0)]
DAYS = pd.to_datetime(["2025-01-02", "2025-02-01", "2025-03-01"])
BY_RESULT = pd.DataFrame(GAMES, columns=["white", "black", "result"])
LAYOUTS = {
    "a result as a number": BY_RESULT,
    "a result as text": BY_RESULT.assign(result=["1-0", "½-½", "0-1"]),
    "no header": pd.DataFrame(BY_RESULT.assign(result=["1-0", "½-½", "0-1"]).to_numpy()),
    "scores": BY_RESULT[["white", "black"]].assign(score1=[11, 9, 4], score2=[7, 9, 11]),
    "dates out of order, as the index": BY_RESULT.set_index(DAYS).iloc[::-1],
    "times in a zone": BY_RESULT.assign(date=DAYS.tz_localize("Europe/Berlin")).iloc[[2, 0, 1]],
    "rows picked from a larger table": BY_RESULT.set_index(pd.Index([40, 7, 19])),
    "categories and a note of two lines": BY_RESULT.astype({"white": "category"}).assign(
        note=["a long\ngame", None, ""]
    ),
    "surnames first": BY_RESULT.assign(black=["Birch, Bob", "Cole, Cat", "Ash, Ann"]),
    "a column of places for each, with gaps": pd.DataFrame(
        {"Ann Ash": [1, None, 1], "Bob Birch": [2, 1, None], "Cat Cole": [None, 1, 2]},
        index=DAYS.rename("date"),
    ),
    "a row for each player": pd.DataFrame(
        {
            "game_id": [1, 1, 2, 2, 3, 3],
            "player": [name for game in GAMES for name in game[:2]],
            "place": [1, 2, 1, 1, 2, 1],
        }
    ),
}


def elo(games, starts=()):
    found = dict(starts)
    for first, second, score in games:
        one, other = found.get(first, 1200), found.get(second, 1200)
        gain = 25 * (score - 1 / (1 + 10 ** ((other - one) / 400)))
        found |= {first: one + gain, second: other - gain}
    return found


def numbers(found):
    return {name: own.rating for name, own in found.items()}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_frame_in_any_layout_gives_the_same_ratings(layout):
    assert numbers(ratings(LAYOUTS[layout])) == pytest.approx(elo(GAMES))


def test_the_other_functions_take_a_frame_too():
    assert performances(BY_RESULT) == performances(GAMES)
    assert strengths(BY_RESULT) == strengths(GAMES)
    starts = {"Ann Ash": 1500}
    assert numbers(ratings(BY_RESULT, starts=starts)) == pytest.approx(elo(GAMES, starts))
    assert ratings(BY_RESULT.iloc[:0]) == {}


def test_a_row_that_is_not_read_is_named_by_its_label():
    rows = [(f"Ann Ash {c}", f"Bob Birch {c}", "1-0") for c in "ABCDEFGH"]
    frame = pd.DataFrame(rows, columns=BY_RESULT.columns, index=range(100, 108))
    frame.loc[102, "black"] = "Bob\nBirch"
    frame.loc[105, "result"] = "1-O0"
    with pytest.warns(UserWarning, match="row 105: .*1-O0") as caught:
        assert len(ratings(frame)) == 14
    assert caught[0].filename == __file__


def test_a_frame_without_results_is_refused():
    with pytest.raises(ValueError, match="the DataFrame: no results found"):
        ratings(pd.DataFrame({"name": ["Ann Ash", "Bob Birch"], "town": ["Ely", "Rye"]}))


@pytest.fixture(scope="module")
def frames(tmp_path_factory):
    results = {1: "1-0", 0.5: "1/2-1/2", 0: "0-1"}
    games = "".join(
        pgn(white, black, results[score], Event="Cup", Date=f"{day:%Y.%m.%d}")
        for (white, black, score), day in zip(GAMES, DAYS, strict=True)
    )
    files = {
        "club.toml": "",
        "results/cup.pgn": games,
        "adjustments.csv": "date,player,change\n2025-02-15,Ann Ash,50\n",
    }
    return generator.read(write_files(tmp_path_factory.mktemp("club"), files))


def test_the_games_are_in_rating_order_and_read_back(frames):
    games = frames.games
    assert list(games[["player1", "player2", "result"]].itertuples(index=False)) == GAMES
    assert list(games.date) == list(DAYS)
    assert (games.sides[0], games.places[0]) == ((("Ann Ash",), ("Bob Birch",)), (1, 2))
    assert (games.event[0], games.path[0], games.line[0]) == ("Cup", "results/cup.pgn", 1)
    assert numbers(ratings(games)) == pytest.approx(elo(GAMES))
    assert numbers(ratings(games[games.date > "2025-01-31"])) == pytest.approx(elo(GAMES[1:]))


def test_a_history_has_each_game_and_adjustment_in_turn(frames):
    own = frames.histories.query("player == 'Ann Ash'")
    before_the_last = elo(GAMES[:2]) | {"Ann Ash": 1262.5}
    assert list(own.cause) == ["game", "adjustment", "game"]
    assert own.game.fillna(-1).tolist() == [0, -1, 2]
    last = elo(GAMES[2:], before_the_last)["Ann Ash"]
    assert list(own.rating) == pytest.approx([1212.5, 1262.5, last])


def test_events_populations_and_openings_hold_numbers(frames):
    points = frames.events.set_index("player_name").total_points.to_dict()
    assert points == {"Ann Ash": 2, "Bob Birch": 0.5, "Cat Cole": 0.5}
    # Each number is the opponents' mean, and 50 for each win less each loss over the games.
    first = frames.populations.query("min_opponents == 1").set_index("player").performance
    assert first.to_dict() == pytest.approx(
        {"Ann Ash": 100 / 3, "Bob Birch": -50 / 3, "Cat Cole": -50 / 3}, abs=0.01
    )
    own = frames.openings.query("player == 'Ann Ash' and moves == 'e4 e5'")
    assert own[["colour", "wins", "impact"]].to_numpy().tolist() == [
        ["white", 1, 0.5],
        ["black", 1, 0.5],
    ]


def test_a_game_night_has_no_openings_and_its_games_read_back(tmp_path):
    night = "Date,Game,Ann,Bob,Cy + Di\n2025-01-03,Azul,2,1,3\n"
    frames = generator.read(write_files(tmp_path, {"night.csv": night}) / "night.csv")
    assert frames.games.player1.isna().all()
    assert list(ratings(frames.games)) == ["Bob", "Ann", "Cy", "Di"]
    assert frames.openings.empty
    assert "impact" in frames.openings


def test_an_error_in_the_files_is_raised(tmp_path):
    with pytest.raises(generator.BuildError, match="no results found"):
        generator.read(write_files(tmp_path, {"a.txt": "Nothing here.\n"}) / "a.txt")


def test_pandas_is_imported_only_for_frames(tmp_path, project):
    results = write_files(tmp_path, {"a.txt": "Ann 1-0 Bob\n"}) / "a.txt"
    code = (
        "import generator, sys\n"
        "generator.ratings([('Ann', 'Bob', 1)]), generator.build(*sys.argv[1:])\n"
        "print('pandas' in sys.modules)\n"
        "generator.read(sys.argv[1])\n"
        "print('pandas' in sys.modules)"
    )
    command = [sys.executable, "-c", code, results, tmp_path / "site"]
    assert subprocess.check_output(command, cwd=project, text=True).split() == ["False", "True"]


def test_a_real_crosstable_gives_its_published_summary(shared):
    (path,) = shared.glob("corpus/**/tournamentinfo.txt")
    found = generator.read(path).events
    published = pd.read_csv(shared / "reference/tournamentinfo_published.csv")
    assert found.iloc[:, 1:5].to_numpy().tolist() == published.iloc[:, :4].to_numpy().tolist()
    assert list(found.average_opponent_pre_rating) == pytest.approx(
        list(published.iloc[:, 4]), abs=0.5
    )


@pytest.mark.parametrize("spelling", ["Ash, Ann", "Ann Ash"])
@pytest.mark.parametrize("holder", [dict, pd.Series])
def test_a_start_is_found_under_the_frames_own_spelling(spelling, holder):
    games = pd.DataFrame({"winner": ["Ash, Ann"], "loser": ["Bob"]})
    found = ratings(games, starts=holder({spelling: 1600}), k=22)
    assert found["Ann Ash"].rating == pytest.approx(1600 + 22 * (1 - 10 / 11))


def test_sides_may_be_arrays_and_a_date_may_be_missing():
    """A frame that was saved as Parquet comes back with arrays in place of tuples."""
    sides = np.array([["Ann", "Bob"], ["Cat", "Dan"]])
    places = [np.array([1, 2]), np.array([2, 1])]
    games = pd.DataFrame({"sides": [sides] * 2, "places": places, "date": ["2024-03-01", None]})
    # The undated loss comes first, and leaves Ann's side 20 points behind.
    expected = 1 / (1 + 10 ** (20 / 400))
    assert ratings(games, k=20)["Ann"].rating == pytest.approx(1190 + 20 * (1 - expected))
    with pytest.raises(ValueError, match="ISO8601"):
        ratings(games.assign(date=["03/04/2024", "04/03/2024"]))


def test_past_ten_faults_the_rest_are_counted():
    games = pd.concat([BY_RESULT] * 20 + [BY_RESULT.assign(black=BY_RESULT.white)] * 4)
    with pytest.warns(UserWarning, match=r"\nAnd 2 more\.$"):
        ratings(games.reset_index(drop=True))


def test_advice_about_settings_is_put_in_a_dataframes_terms():
    with pytest.warns(UserWarning, match=r"A DataFrame has no club\.toml: rename its columns"):
        ratings(
            pd.DataFrame(
                {
                    "one": ["Ann Ash", "Bob Birch"],
                    "other": ["Bob Birch", "Cat Cole"],
                    "result": [1, 2],
                }
            )
        )
