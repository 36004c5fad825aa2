import csv

import pytest

from generator.model.results import Entrant, Outcome, Reading
from generator.readers import pgn
from generator.readers.source import ReadOptions, Source
from tests.support import of_sides

LICHESS = "https://lichess.org/abcd1234"
SPANISH_GAME = ("e4", "e5", "Nf3", "Nc6", "Bb5", "Nf6", "O-O")


def game(moves="1. e4 e5 1-0", **tags):
    tags = {"White": "Ann Ash", "Black": "Bob Birch", "Result": "1-0"} | tags
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{moves}\n\n"


def read(text, **options):
    data = text if isinstance(text, bytes) else text.encode()
    source = Source("results/spring_open.pgn", data, ReadOptions(**options))
    reading = Reading(source.path)
    assert pgn.recognises(source)
    pgn.read(source, reading)
    return reading


def only(text, **options):
    reading = read(text, **options)
    assert (reading.problems, reading.skipped) == ([], 0)
    (result,) = reading.results
    return result


def problems(reading):
    return [(problem.kind, problem.origin.line) for problem in reading.problems]


def test_tags_fill_the_result():
    result = only(
        game(
            Event="Spring Open", Date="2024.03.??", Round="5.21", Section="U1600", WhiteElo="1650"
        ).replace("[Black", '[WhiteFideId "123"]\n[WhiteUSCF "456"]\n[BlackFideId "0"]\n[Black')
    )
    assert result.lineup == (
        (Entrant("Ann Ash", ("fide:123", "uscf:456")),),
        (Entrant("Bob Birch"),),
    )
    assert (result.event, result.section, result.round) == ("Spring Open", "U1600", "5")
    assert (result.date, of_sides(result, "rating"), of_sides(result, "place")) == (
        "2024-03",
        (1650, None),
        (1, 2),
    )
    assert result.coloured
    assert result.chess.uci == ("e2e4", "e7e5")


def test_other_formats_are_not_recognised():
    assert not pgn.recognises(Source("a.pgn", b"[Spring]\nAnn Ash 1-0 Bob Birch\n"))


@pytest.mark.parametrize(
    "layout",
    [
        lambda text: text.replace("\n\n", "\n"),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: text.replace("\n", " "),
        lambda text: text.replace("1-0\n\n", "1-0"),
        lambda text: text.replace("1-0\n\n", "\n"),
        lambda text: text.replace(' "', " “").replace('"]', "”]"),
        lambda text: text.replace('"]', "]"),
        lambda text: text.replace("[White", "[WHITE"),
        lambda text: text.replace("[Black", "; a {note\n% another\n  [Black"),
        lambda text: text.replace("[Black", '[Result "1-0"]\n[Black'),
        lambda text: text.replace("e5", 'e5 {as in\n\n[White "Cat"]\n[Black "Dan"]\n\n1. d4 0-1}'),
        lambda text: text.replace("e5", 'e5 ; {see [White "Cat"]\n'),
        lambda text: text.replace("e5", "{a {b; c} e5"),
    ],
)
def test_layout_neither_loses_nor_invents_a_game(layout):
    reading = read(layout(game() + game(White="Eve Elm")))
    assert [result.sides[0].players[0].name for result in reading.results] == ["Ann Ash", "Eve Elm"]
    assert [result.chess.moves for result in reading.results] == [("e4", "e5")] * 2
    assert (reading.played, reading.skipped, reading.problems) == (2, 0, [])


def test_games_with_no_movetext():
    reading = read(game("") + game("", Result="0-1") + game("*", Result="½-½"))
    assert [of_sides(result, "place") for result in reading.results] == [(1, 2), (2, 1), (1, 1)]
    assert [result.origin.line for result in reading.results] == [1, 7, 13]
    assert reading.results[0].chess.fingerprint == ""


@pytest.mark.parametrize("written", [r"Ann \"Ace\" Ash", 'Ann "Ace" Ash'])
def test_quotes_in_a_tag(written):
    assert only(game(White=written)).sides[0].players[0].name == 'Ann "Ace" Ash'


@pytest.mark.parametrize("later", ["1. d4 1-0", "1. d4 {good} 1-0"])
def test_an_open_comment_ends_with_its_game(later):
    reading = read(game("1. e4\n{oops e5 1-0") + game(later))
    assert [result.chess.moves for result in reading.results] == [("e4",), ("d4",)]
    assert problems(reading) == [("open-comment", 6)]
    assert reading.results[1].origin.line == 8


def test_an_open_variation_is_reported():
    reading = read(game("1. e4 (1. d4 d5 1-0"))
    assert reading.results[0].chess.moves == ("e4",)
    assert problems(reading) == [("open-variation", 1)]


def test_prose_is_skipped_and_counted():
    reading = read("Our games\n" + game() + "Round two was wet.\n" + game())
    assert (reading.played, reading.skipped) == (2, 2)
    assert problems(reading) == [("stray-text", 1), ("stray-text", 8)]


@pytest.mark.parametrize("name", ["?", "", "NN"])
def test_an_unknown_player_is_skipped(name):
    reading = read(game(Black=name))
    assert (reading.results, reading.skipped) == ([], 1)
    assert problems(reading) == [("unknown-player", 1)]


@pytest.mark.parametrize(
    "moves",
    [
        "1.e4 e5 2.Nf3 Nc6 3.Bb5 Nf6 4.0-0 1-0",
        "1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6 4. 0-0",
        "1. e4! $1 (1. d4 -- (1... d5) 0-1) 1... e5?! 2. Nf3$2 Nc6 += 3. Bb5 N Nf6 4. O-O 1 - 0",
        "1. e2-e4 e7-e5 2. Ng1-f3 Nb8c6 3. f1b5 Ngf6 4. o-o 1-0",
        "1. e4 e5 2. ♘f3 ♞c6 3. ♗b5 ♞f6 4. O–O 1–0",
        "1. e4 e5 2. Sf3 Sc6 3. Lb5 Sf6 4. 0-0 1:0",
    ],
)
def test_spellings_of_one_game(moves):
    chess = only(game(moves)).chess
    assert chess.moves == SPANISH_GAME
    assert chess.fingerprint == only(game(" ".join(SPANISH_GAME))).chess.fingerprint
    assert chess.fingerprint != only(game(" ".join(SPANISH_GAME[:-1]))).chess.fingerprint


@pytest.mark.parametrize("capture", ["exd6 e.p.", "exd6e.p.", "e:d6 ep", "ed6"])
def test_en_passant(capture):
    assert only(game(f"1. e4 a6 2. e5 d5 3. {capture} 1-0")).chess.moves[-1] == "exd6"


@pytest.mark.parametrize("move", ["Ke3", "Nxc6", "--", "Z0", "Sc6", "O-O", "Bb8c6", "xyz", "d6=Q"])
def test_an_illegal_move_is_a_warning_at_its_line(move):
    reading = read(game(f"1. e4 {{a\nb}} e5 (1... c5\n2. c3) 2. Nf3\n{move} 3. d4 1-0"))
    assert reading.played == 1
    assert reading.results[0].chess.moves == ("e4", "e5", "Nf3")
    assert problems(reading) == [("illegal-move", 8)]
    assert reading.problems[0].message.startswith("2... ")


@pytest.mark.parametrize(("bishop", "language"), [("F", "French"), ("A", "Spanish")])
def test_other_piece_letters_are_refused_by_name(bishop, language):
    reading = read(game(f"1. e4 e5 2. Cf3 Cc6 3. {bishop}b5 1-0"))
    assert (reading.played, reading.results[0].chess.moves) == (1, ())
    assert language in reading.problems[0].message


@pytest.mark.parametrize(
    ("text", "outcome", "points"),
    [
        (game("1. e4 *", Result="*"), Outcome.UNFINISHED, (0, 0)),
        (game("+:-", Result="+:-"), Outcome.FORFEIT, (1, 0)),
        (game("-:+", Result="0-1"), Outcome.FORFEIT, (0, 1)),
        (game("0-0", Result="0-0"), Outcome.FORFEIT, (0, 0)),
        (game("1. e4 e5 0-0", Result="0-0"), Outcome.FORFEIT, (0, 0)),
        (game("1. e4 1-0", Termination="Abandoned"), Outcome.FORFEIT, (1, 0)),
        (game("*", Black="BYE", Result="*"), Outcome.BYE, (1,)),
        (game(Termination="Time forfeit"), Outcome.PLAYED, (1, 0)),
        (game(Result="*"), Outcome.PLAYED, (1, 0)),
    ],
)
def test_outcomes(text, outcome, points):
    result = only(text)
    assert (result.outcome, of_sides(result, "points")) == (outcome, points)


def test_results_that_disagree_are_an_error():
    reading = read(game(Result="0-1"))
    assert problems(reading) == [("result-conflict", 1)]
    assert reading.problems.has_errors


def test_an_unreadable_result():
    reading = read(game("1. e4", Result="good") + game(Result="good"))
    assert (reading.played, reading.skipped) == (1, 1)
    assert problems(reading) == [("bad-result", 1), ("bad-result", 7)]


def test_other_starts():
    ending = only(game("1. a8=Q+ 1-0", FEN="7k/P7/8/8/8/8/8/K7 w - - 0 1")).chess
    assert (ending.moves, ending.standard) == (("a8=Q+",), False)
    shuffled = game("1. O-O 1-0", Variant="Chess960", FEN="k7/8/8/8/8/8/8/5KR1 w G - 0 1")
    assert only(shuffled).chess.uci == ("f1g1,g1f1",)
    drops = only(game("1. e4 d5 2. exd5 Qxd5 3. P@e4 1-0", Variant="Crazyhouse")).chess
    assert (drops.moves, drops.standard) == ((), False)
    assert problems(read(game(FEN="nonsense"))) == [("bad-position", 1)]
    assert problems(read(game(Variant="Duck"))) == [("unknown-variant", 1)]


def test_an_online_game_keeps_its_opening_and_is_checked_in_full_in_a_small_file():
    opening = ("Nf3", "Nf6", "Ng1", "Ng8") * 5
    text = game(f"{' '.join(opening)} Nf3 Ke3 1-0", Site=LICHESS)
    small, large = read(text, opening_plies=2), read(text * 201, opening_plies=2)
    assert (problems(small), problems(large)) == ([("illegal-move", 6)], [])
    assert small.results[0].chess == large.results[-1].chess
    assert small.results[0].chess.moves == opening
    assert len(read(text * 201, opening_plies=22).problems) == 201


def test_lichess_tags():
    moment = {"Date": "2024.03.06", "UTCDate": "2024.03.07", "UTCTime": "00:10:00"}
    result = only(game(Event="Rated blitz game", Site=LICHESS, TimeControl="300+5", **moment))
    assert (result.event, result.date, result.time) == ("", "2024-03-07", "00:10:00")
    assert (result.chess.server, result.chess.url) == ("Lichess", LICHESS)
    assert result.chess.speed == "rapid"


@pytest.mark.parametrize("time", ["99:99:99", "12:60:00", "25:00:00", "1930h99"])
def test_an_impossible_time_is_told_once_and_left_out(time):
    reading = read(game(Date="2024.03.06") + game(Date="2024.03.06", Time=time) * 2)
    assert problems(reading) == [("bad-time", 8)]
    assert [result.time for result in reading.results] == ["", "", ""]


@pytest.mark.parametrize("time", ["??:??:??", "19:??:??", "", "-"])
def test_an_unknown_time_is_no_fault(time):
    assert only(game(Date="2024.03.06", Time=time)).time == ""


def test_chess_com_games_are_dated_by_their_end():
    link = "https://www.chess.com/game/daily/42"
    tags = {"Site": "Chess.com", "Date": "2024.03.01", "EndTime": "1:32:02 PST"}
    daily = only(game(Link=link, EndDate="2024.04.02", TimeControl="1/259200", **tags))
    assert (daily.date, daily.time, daily.chess.url) == ("2024-04-02", "01:32:02", link)
    assert daily.chess.speed == "correspondence"
    live = only(game(Event="Live Chess", Link="Chess.com", **tags))
    assert (live.event, live.chess.server, live.chess.url) == ("", "Chess.com", "")


@pytest.mark.parametrize(
    ("tags", "event"),
    [
        ({"Event": "Round 1: Ann Ash - Bob Birch"}, "spring open"),
        ({"Event": "Round 1: Ann Ash - Bob Birch", "BroadcastName": "May Cup"}, "May Cup"),
        ({"Event": "May Cup, Round 2: Board 1", "ChapterName": "Board 1"}, "May Cup"),
        ({"Event": "?"}, ""),
    ],
)
def test_a_broadcast_is_one_event(tags, event):
    result = only(game(Site="https://lichess.org/study/abcd1234/efgh5678", **tags))
    assert (result.event, result.chess.server) == (event, "")


def test_an_arena_is_an_event_unless_the_export_is_personal():
    arena = {"Event": "Friday Arena", "Site": LICHESS}
    personal = read(game(**arena) + game(Black="Cat", **arena))
    whole = read(game(**arena) + game(White="Dan", Black="Cat", **arena))
    assert [result.event for result in personal.results] == ["", ""]
    assert [result.event for result in whole.results] == ["Friday Arena"] * 2


def test_real_files(shared):
    with (shared / "corpus/INDEX.tsv").open(encoding="utf-8") as index:
        rows = [row for row in csv.DictReader(index, delimiter="\t") if ".pgn" in row["file"]]
    readings = {row["file"]: read((shared / "corpus" / row["file"]).read_bytes()) for row in rows}
    for row in rows:
        assert readings[row["file"]].played == int(row["played_results"])
        assert not readings[row["file"]].problems.has_errors
    games = readings["pgn/chesscom_faheem.pgn"].results
    assert len(games) - len({(g.lineup, g.date, g.time, g.chess.fingerprint) for g in games}) == 94
    assert len({g.event for g in readings["pgn/lichess_broadcast_lezcano2025.pgn"].results}) == 1


@pytest.mark.parametrize(
    ("clock", "speed"),
    [
        ("180+2", "blitz"),
        ("3+2", "blitz"),
        ("60+0", "bullet"),
        ("15+10", "rapid"),
        ("90+30", "classical"),
        ("40/5400+30:1800+30", "classical"),
        ("?", ""),
    ],
)
def test_the_speed_over_the_board(clock, speed):
    assert read(game(TimeControl=clock)).results[0].chess.speed == speed


def test_a_bye_against_a_bye_is_no_game():
    reading = read(game("1-0", White="BYE", Black="BYE") + game("1. e4 1-0"))
    assert (len(reading.results), reading.played, reading.skipped) == (1, 1, 1)
