import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.model.results import Outcome
from generator.readers import FORMATS, read
from generator.readers.source import Source
from generator.readers.tables.bare_header import bare_header_of
from tests.readers.support import faults, reading_of, told
from tests.support import ending, of_sides


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Ann Ash 1-0 Bob Birch", ("Ann Ash", "Bob Birch", (1, 2))),
        ("Ann\t0 – 1\tBob  # on time", ("Ann", "Bob", (2, 1))),
        ("Ann Drew Draw Drew Bob", ("Ann Drew", "Drew Bob", (1, 1))),
        ("Round 2: \x1b[32mAnn\x1b[0m 1-0 Bob", ("Ann", "Bob", (1, 2))),
        ("Team 1 1-0 Team 0", ("Team 1", "Team 0", (1, 2))),
        ("3. Ann (1650) - Bob (1500) ½-½", ("Ann", "Bob", (1, 1))),
        ("Ann + Bob 1-0 =1+1", ("Ann & Bob", "=1+1", (1, 2))),
        ("<script> 1-0 ../x", ("<script>", "../x", (1, 2))),
        ("7 March 2024: May Ash 1-0 Bob", ("May Ash", "Bob", (1, 2))),
        ("Ann 1-0 Bob (forfeit)", ("Ann", "Bob", (1.0, 0.0))),
        ("spielfrei ½-½ Bob", ("Bob", (0.5,))),
    ],
)
def test_result_lines(line, expected):
    reading = reading_of(f"Our ladder, 2023-24\n\nCat 1-0 Dan\n{line}\n")
    assert (reading.format, reading.skipped, faults(reading)) == ("lines", 0, [])
    assert told(reading)[1:] == [expected]


@pytest.mark.parametrize(
    "line",
    [
        "Ann 1-1 Bob",
        "Ann 1-O Bob",
        "Ann1-0Bob",
        "Ann 1-0",
        "Ann 0.5-0.5",
        "Ann 1-0 Bob (unrated)",
        "Ann 1-0 Bob after a long fight",
        "The draw for round 2 is up",
    ],
)
def test_a_near_result_is_a_warning(line):
    reading = reading_of(f"Cat 1-0 Dan\n{line}")
    assert (reading.played, reading.skipped) == (1, 1)
    assert faults(reading) == [("warning", "unreadable-line", 2)]


def test_lines_keep_their_dates_and_leave_others_undated():
    reading = reading_of("01/02/2024 A 1-0 B\nA 1-0 B\n13/02/2024 19:30 A 1-0 B")
    assert [(r.date, r.time) for r in reading.results] == [
        ("2024-02-01", ""),
        ("", ""),
        ("2024-02-13", "19:30:00"),
    ]


@pytest.mark.parametrize("text", ["Ann 1-0 ANN", "Ann + Bob 1-0 Bob", "Ann,Ann + Bob\n1,2"])
def test_nobody_is_on_two_sides(text):
    assert [problem.kind for problem in reading_of(text).problems] == ["self-play"]


@pytest.mark.parametrize("text", ["", "Dear members,\nsee you soon", "name,start\nAnn,1500"])
def test_a_file_with_no_results_is_shown_the_layouts(text):
    (problem,) = reading_of(text).problems
    assert problem.kind == "no-results"
    assert "Ann Ash 1-0 Bob Birch" in problem.hint


def test_a_named_format_is_used():
    assert faults(reading_of("A 1-0 B", format="games"))[0] == ("error", "no-results", 0)
    assert faults(reading_of("A 1-0 B", format="gmaes")) == [("error", "unknown-format", 0)]


PIECES = ["white,black,result\n", "Ann,Bob\n", "1 | A |1|W 2|\n", "date", "1-0", "BYE", "Ann"]


@given(
    st.lists(st.sampled_from([*PIECES, *'\n\n,,;|" +-*012½²'])).map("".join),
    st.sampled_from([None, *FORMATS]),
)
def test_any_text_gives_results_or_an_error(text, name):
    reading = reading_of(text, format=name)
    is_a_header = bare_header_of(reading) and any(
        w in text.lower() for w in ("white", "1st", "player")
    )
    assert reading.results or reading.problems.has_errors or is_a_header


@pytest.mark.parametrize("delimiter", [",", ";", "\t", "|"])
def test_places_under_a_title(delimiter):
    text = "Game nights,,,\n\n,Date,Game,Ann,White,Cat + Dan\n,2024-03-07,Azul,2,1st,2\n,,,1,,2\n"
    reading = reading_of(text.replace(",", delimiter))
    assert (reading.format, reading.skipped, faults(reading)) == ("places", 0, [])
    assert told(reading) == [("Ann", "White", "Cat & Dan", (2, 1, 2)), ("Ann", "Cat & Dan", (1, 2))]
    assert [(r.origin.line, r.date, r.game_title) for r in reading.results] == [
        (4, "2024-03-07", "Azul"),
        (5, "", ""),
    ]


@pytest.mark.parametrize("place", ["3", "0", "1.5", "two"])
def test_an_illegal_place_names_row_and_player(place):
    (problem,) = reading_of(f"Ann,Bob,Cat\n1,2,3\n1,{place},\n").problems
    assert (problem.kind, problem.origin.line) == ("illegal-place", 3)
    assert problem.message.startswith(f'Bob has "{place}"')
    assert "values" in problem.hint


def test_places_that_belong_to_nobody_or_stand_alone():
    assert faults(reading_of("Ann,Bob\n1,2\n1,\n1,2,3")) == [
        ("warning", "lone-player", 3),
        ("error", "unnamed-column", 4),
    ]


@pytest.mark.parametrize(("values", "places"), [("scores", (2, 1, 2)), ("low-scores", (1, 3, 1))])
def test_scores_in_place_of_places(values, places):
    (result,) = reading_of("A;B;C\n7,5;40;7,5", values=values).results
    assert (of_sides(result, "place"), of_sides(result, "score")) == (places, (7.5, 40, 7.5))


@pytest.mark.parametrize(
    "text",
    [
        "Player 1,Player 2,Result\nAnn,Bob,0-1",
        "Results, spring\n\nWHITE;RESULT;BLACK\nAnn;0;Bob",
        "sep=;\nhome;away;score\nAnn;Bob;7-11",
        "player1,score1,player2,score2\nAnn,7,Bob,11",
        "player1,player2,winner\nAnn,Bob,bob",
        "player,opponent,colour,result\nBob,Ann,black,win",
        "| white | black | result |\n|---|---|---|\n| Ann | Bob | 0-1 |",
    ],
)
def test_a_game_per_row(text):
    reading = reading_of(text)
    assert (reading.format, told(reading), faults(reading)) == (
        "games",
        [("Ann", "Bob", (2, 1))],
        [],
    )


def test_named_columns():
    columns = {"winner": "Champ", "loser": "Chump"}
    assert told(reading_of("chump,champ\nAnn,Bob", columns=columns)) == [("Bob", "Ann", (1, 2))]
    reading = reading_of("chump,champ\nAnn,Bob", columns=columns | {"date": "On"})
    assert faults(reading) == [("error", "missing-column", 1)]


def test_our_own_export():
    reading = reading_of(
        "date,event,round,player1,player2,result,rating1,rating2,colour1,guest,order\n"
        ",,,'=1+1,Bob,1-0,,,,,1\n"
        '2024-03,"Open, A",2,Ann,Bob,1/2-1/2,1500.5,,white,2,2\n'
    )
    first, second = reading.results
    assert reading.in_rating_order
    assert (first.sides[0].players[0].name, first.date, first.coloured) == ("=1+1", "", False)
    assert (second.date, second.event, second.round) == ("2024-03", "Open, A", "2")
    assert (second.coloured, of_sides(second, "rating")) == (True, (1500.5, None))
    assert [side[0].guest for side in second.lineup] == [False, True]


def test_every_row_of_games_is_counted():
    reading = reading_of(
        'white,black,result,white elo\nAnn,Bob,1-0,x\n"Ann,Bob,1-0\nAnn,Bob,1-9\nAnn,,1-0\n'
        "Ann,,bye\nAnn,Bob,\nAnn,Bob,+:-\n"
    )
    outcomes = [result.outcome for result in reading.results]
    assert outcomes == [*[Outcome.PLAYED] * 2, Outcome.BYE, Outcome.UNFINISHED, Outcome.FORFEIT]
    assert reading.skipped == 2
    assert [(p.kind, p.origin.line) for p in reading.problems] == [
        ("bad-rating", 2),
        ("unreadable-result", 4),
        ("missing-player", 5),
    ]


SWISS = """\
Section 1 - OPEN
Section Date(s)  2024-03-01 thru 2024-03-07
 Pair | Player Name | Total|Round|Round|Round|
 Num  | USCF ID / Rtg (Pre->Post) | Pts | 1 | 2 | 3 |
-----------------------------------------
    1 | ANN ASH                       |2.5 |W   2|D   2|X   3|
   ON | 10000001 / R: 1641P17->1650   |N:2 |B    |W    |     |
      |            Q: 1400   ->1410   |    |     |     |     |
-----------------------------------------
    2 | ANN ASH                       |1.5 |L   1|D   1|B   3|
      | 10000002 / R: Unrated-> 981P2 |    |W    |B    |     |
-----------------------------------------
    3 | CAT CEDAR                     |0.5 |H    |U    |F   1|
   MI | 00000000 / R:  992   -> 992   |    |     |     |     |
"""
ROUND_ROBIN = """\
Thanks to all who came.
Section 2 - QUAD
    1 | DAN |1.5 |*    |W   2|D   2|
    2 | EVE |0.5 |D   1|L   1|*    |
"""


def test_a_swiss_crosstable():
    reading = reading_of(SWISS)
    assert (reading.format, reading.skipped, faults(reading)) == ("uscf", 0, [])
    assert [
        (r.round, [side[0].start_number for side in r.lineup], r.outcome.value, ending(r))
        for r in reading.results
    ] == [
        ("1", [2, 1], "played", (2, 1)),
        ("1", [3], "bye", (0.5,)),
        ("2", [1, 2], "played", (1, 1)),
        ("2", [3], "absent", (0,)),
        ("3", [1, 3], "forfeit", (1, 0)),
        ("3", [2], "bye", (1,)),
    ]
    game = reading.results[0]
    assert (game.date, game.section, game.coloured) == ("2024-03-07", "OPEN", True)
    assert of_sides(game, "rating") == (None, 1641)
    assert [
        (e.state, e.players[0].ids, e.rating, e.provisional_games, e.total)
        for e in reading.start_lists[0].entries
    ] == [
        ("ON", ("uscf:10000001",), 1641, 17, 2.5),
        ("", ("uscf:10000002",), None, None, 1.5),
        ("MI", (), 992, None, 0.5),
    ]


def test_a_double_round_robin_after_prose():
    reading = reading_of(SWISS + ROUND_ROBIN)
    assert (reading.skipped, faults(reading)) == (1, [])
    assert [(s.section, s.all_play_all) for s in reading.start_lists] == [
        ("OPEN", False),
        ("QUAD", True),
    ]
    assert told(reading)[6:] == [("DAN", "EVE", (1, 2)), ("DAN", "EVE", (1, 1))]
    assert {(r.round, r.coloured) for r in reading.results[6:]} == {("", False)}


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("1.5 |L   1", "2.5 |W   1", ("error", "rows-disagree", 6)),
        ("0.5 |H    ", "0.5 |D   9", ("error", "unknown-opponent", 13)),
        ("0.5 |H    ", "0.5 |D   3", ("error", "self-play", 13)),
        ("0.5 |H    ", "0.5 |D   1", ("error", "rows-disagree", 13)),
        ("|L   1", "|Q   1", ("error", "bad-cell", 10)),
        ("3 | CAT", "2 | CAT", ("error", "repeated-seat", 13)),
        ("|2.5", "|3.0", ("warning", "wrong-total", 6)),
        ("N:2 |B", "N:2 |W", ("warning", "same-colour", 6)),
        ("R:  992 ", "R:  9g2 ", ("warning", "bad-rating", 14)),
    ],
)
def test_a_crosstables_faults(old, new, expected):
    assert faults(reading_of(SWISS.replace(old, new))) == [expected]


def test_a_split_result_counts_in_the_event_only():
    reading = reading_of("1 | A |2|W 2|N 2|\n2 | B |0.5|L 1|R 1|")
    assert (reading.results[1].outcome, of_sides(reading.results[1], "points")) == (
        Outcome.UNRATED,
        (1, 0.5),
    )
    assert faults(reading) == [("warning", "split-result", 1)]


@pytest.mark.parametrize(
    ("name", "played"),
    [
        ("history/club_a.csv", 8157),
        ("tables/mk_knockout_2024.csv", 26),
        ("tables/mk_openswiss_2024.csv", 42),
        ("uscf/tournamentinfo.txt", 204),
        ("uscf/waukesha2022_msa_paste_2sections.txt", 54),
    ],
)
def test_real_files(shared, name, played):
    reading = read(Source(name, (shared / "corpus" / name).read_bytes()))
    assert (reading.played, reading.problems.has_errors) == (played, False)
