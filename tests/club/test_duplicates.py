import pytest

from generator.model.results import Outcome
from tests.support import of_sides, pgn, read_club, uscf

CUP = uscf(
    ("ANN ASH", 90000001, 1500, 1.5, ["W   2", "D   2"]),
    ("BOB BIRCH", 90000002, 1400, 0.5, ["L   1", "D   1"]),
)
CUP_ENTRY = '[[results]]\nfiles = "results/*"\nevent = "Cup"\ndate = 2024-05-20'
LADDER = "2024-01-20 Ann 1-0 Bob\n2024-01-21 Cat draw Ann\n2024-01-22 Bob 1-0 Cat\n"


def read(tmp_path, toml="", **files):
    files = {f"results/{name}.txt": text for name, text in files.items()}
    club, problems = read_club(tmp_path, {"club.toml": toml, **files})
    return club.contests, problems


def online(game_id, **tags):
    return pgn("Ann", "Bob", Site=f"https://lichess.org/{game_id}", Date="2024.01.20", **tags)


def test_the_same_address_is_one_game_and_another_address_is_another(tmp_path):
    games, problems = read(
        tmp_path,
        a=online("aaaaaaaa") * 2 + online("bbbbbbbb"),
        b=online("bbbbbbbb") + online("cccccccc"),
    )
    assert ([game.chess.url[-1] for game in games], problems) == (["a", "b", "c"], [])


def test_the_same_players_date_and_moves_in_two_files_are_one_game(tmp_path):
    game = pgn("Ash, Ann", "Bob", Date="2024.01.20", Event="One")
    again = pgn("ANN ASH", "Bob", moves="1. e4 {best} e5!", Date="2024.01.20", Event="Two")
    games, problems = read(tmp_path, a=game + pgn("C", "D"), b=again + pgn("E", "F"))
    assert (len(games), problems) == (3, [])


@pytest.mark.parametrize(
    ("second", "count"),
    [
        ({"moves": "1. e4 {again} e5"}, 1),
        ({"moves": "1. d4 d5"}, 2),
        ({"UTCTime": "10:30:00"}, 2),
        ({"Date": "2024.01.21"}, 2),
    ],
)
def test_inside_one_file_a_duplicate_needs_the_same_time_and_moves(tmp_path, second, count):
    tags = {"Date": "2024.01.20", "UTCTime": "10:00:00"}
    games, problems = read(tmp_path, a=pgn("A", "B", **tags) + pgn("A", "B", **tags | second))
    assert (len(games), problems) == (count, [])


def test_a_repeated_line_is_a_rematch(tmp_path):
    games, problems = read(tmp_path, a="2024-01-20 Ann 1-0 Bob\n" * 2)
    assert (len(games), problems) == (2, [])


def test_a_crosstable_and_its_pgn_count_once_and_keep_the_moves_and_colours(tmp_path):
    game = pgn(
        "Birch, Bob", "Ash, Ann", "0-1", Event="Our own name", Round="1.4", Date="2024.05.19"
    )
    [first, _], problems = read(tmp_path, CUP_ENTRY, a=game, b=CUP)
    assert problems == []
    assert (first.chess.moves, first.coloured) == (("e4", "e5"), True)
    assert ([side[0].name for side in first.lineup], of_sides(first, "place")) == (
        ["Bob Birch", "Ann Ash"],
        (2, 1),
    )
    assert (of_sides(first, "rating"), of_sides(first, "start_number")) == ((1400, 1500), (2, 1))


def test_files_that_disagree_are_an_error_with_both_lines_until_corrected(tmp_path):
    game = pgn("Bob Birch", "Ann Ash", "1-0", Round=1)
    _, [problem] = read(tmp_path, CUP_ENTRY, a="\n" + game, b=CUP)
    assert (problem.severity, str(problem.origin)[-7:]) == ("error", "a.txt:2")
    assert "b.txt:5" in problem.message
    fix = "round,player1,player2,new_result\n1,Ann Ash,Bob Birch,0-1"
    club, problems = read_club(tmp_path, {"club.toml": CUP_ENTRY, "corrections.csv": fix})
    assert (problems, club.contests[0].sides[0].points) == ([], 1)


def test_a_result_replaces_an_unfinished_copy_and_a_forfeit_a_bare_result(tmp_path):
    def game(result, number):
        return pgn("A", "B", result, moves="", Event="Cup", Round=number)

    files = {
        "results/a.pgn": game("*", 1) + game("1-0", 2),
        "results/b.pgn": game("0-1", 1) + game("+:-", 2),
    }
    club, problems = read_club(tmp_path, files)
    outcomes = [(c.outcome, c.sides[0].points) for c in club.events[0].sections[0].contests]
    assert (outcomes, problems) == ([(Outcome.PLAYED, 0), (Outcome.FORFEIT, 1)], [])


@pytest.mark.parametrize(
    "text", [LADDER, CUP, "A 1-0 B\nA 1-0 B\nB draw C", "A,B,C\n1,2,3\n2,1,3\n1,,2"]
)
def test_a_file_copied_twice_counts_once(tmp_path, text):
    once, _ = read(tmp_path / "once", a=text)
    twice, _ = read(tmp_path / "twice", a=text, b=text, c=text)
    assert len(twice) == len(once)


def test_an_older_copy_of_a_file_that_has_grown_counts_once(tmp_path):
    games, problems = read(tmp_path, a=LADDER, b=LADDER + "2024-01-22 Bob 1-0 Cat")
    assert (len(games), problems) == (4, [])


def test_the_same_players_date_and_result_alone_count_twice_until_named_as_one_event(tmp_path):
    files = {"a": LADDER, "b": "2024-01-20 Bob 0-1 Ann\n2024-01-25 Dan 1-0 Ann"}
    games, [problem] = read(tmp_path, **files)
    assert (len(games), problem.kind) == (5, "rematch")
    assert "event =" in problem.hint
    games, problems = read(tmp_path, CUP_ENTRY, **files)
    assert (len(games), problems) == (4, [])


@pytest.mark.parametrize("order", ["ab", "ba"])
@pytest.mark.parametrize(("moves", "errors"), [("", []), ("1. e4 e5", ["error"])])
def test_a_forfeit_in_a_crosstable_is_a_bare_win_in_pgn(tmp_path, order, moves, errors):
    chart = uscf(
        ("ANN ASH", 90000001, 1500, 1.5, ["X   2", "D   2"]),
        ("BOB BIRCH", 90000002, 1400, 0.5, ["F   1", "D   1"]),
    )
    game = pgn("Ann Ash", "Bob Birch", moves=moves, Round=1)
    games, problems = read(tmp_path, CUP_ENTRY, **dict(zip(order, (chart, game), strict=True)))
    assert [game.round for game in games] == ["2"]
    assert [problem.severity for problem in problems] == errors


def test_a_game_in_three_files_counts_once(tmp_path):
    game = pgn("Ann Ash", "Bob Birch", Round=1, Date="2024.05.20")
    games, problems = read(tmp_path, CUP_ENTRY, a=CUP, b=game, c=game + pgn("Cat", "Dan"))
    assert (len(games), problems) == (3, [])


def test_charts_of_one_round_on_two_days_are_two_games(tmp_path):
    ann = ("ANN ASH", 90000001, 1500, 1.0, ["W   2"])
    chart = uscf(ann, ("BOB BIRCH", 90000002, 1400, 0.0, ["L   1"]))
    entry = '[[results]]\nfiles = "results/{}.txt"\nevent = "Cup"\ndate = 2024-05-{}\n'.format
    games, _ = read(tmp_path, entry("a", 20) + entry("b", 23), a=chart, b=chart)
    assert [game.date for game in games] == ["2024-05-20", "2024-05-23"]
