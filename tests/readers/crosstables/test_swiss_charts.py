"""The wall charts of pairing programs, with invented players."""

import pytest

from tests.readers.crosstables.charts import entries, faults, reading_of, told

# Ann has White against Bob and wins, then Black against Cat and draws.
RESULTS = ["1 Ann-Bob played 1:0", "1 Cat bye 1", "2 Cat-Ann played 0.5:0.5", "2 Bob bye 0.5"]
COLOURLESS = [result.replace("Cat-Ann", "Ann-Cat") for result in RESULTS]
CHART = "No;Name;1;2\n1;Ann Ash;{};{}\n2;Bob Birch;{};{}\n3;Cat Cedar;{};{}\n"


def names(reading):
    return [entry.spelling for entry in entries(reading)]


def html(rows):
    return "<table>\n" + "".join(f"<tr><td>{'</td><td>'.join(r)}</td></tr>\n" for r in rows)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("+W2;=B3;-B1;=BYE;+BYE;=W1", RESULTS),
        ("+ 2B;= 3N;- 1N;=;EXE;= 1B", RESULTS),
        ("2w+;3b=;1b-;=;+;1w=", RESULTS),
        ("1 (2w);½ (3s);0 (1s);½;1k;½ (1w)", RESULTS),
        ("2 w 1;3 s ½;1 s 0;½;+;1 w 0,5", RESULTS),
        ("w2 1;b3 1/2;b1 0;HALF;bye;w1 1/2", RESULTS),
        ("2+/w0;3=/b2;1-/b0;0=;0+;1=/w2", RESULTS),
        ("2o1;3•½;1•0;½;+;1o½", RESULTS),
        ("2□1;3■½;1■0;½;+;1□½", RESULTS),
        ("2w3;3b1;1b0;H;B;1w1", RESULTS),
        ("2:W;3:D;1:L;0:D;0:W;1:D", COLOURLESS),
        ("2W;3D;1L;H;B YE;1D", COLOURLESS),
        ("W---2;D---3;L---1;H---0;B---0;D---1", COLOURLESS),
        ("W2;D3;L1;-H-;-B-;D1", COLOURLESS),
    ],
)
def test_notations(cells, expected):
    reading = reading_of(CHART.format(*cells.split(";")))
    assert (told(reading), faults(reading)) == (expected, [])


@pytest.mark.parametrize("cells", ["+F2;-F1", "1k (2w);0k (1s)", "2+!w0;1-!b0", "> 2B;< 1N"])
def test_forfeits(cells):
    first, second = cells.split(";")
    reading = reading_of(CHART.format(first, "=B3", second, "U NP", "+BYE", "=W1"))
    assert (told(reading)[0], told(reading)[-1]) == ("1 Ann-Bob forfeit 1:0", "2 Bob absent 0")


def test_an_opponent_above_a_result_in_one_cell():
    rows = [["Nr", "Name", "1", "2", "3"]]
    for number, cells in enumerate(("4:1 2:1 3:0", "3:1 1:0 4:1", "2:0 4:1 1:1", "1:0 3:0 2:0"), 1):
        blocks = ["<div>{}</div><div>{}</div>".format(*cell.split(":")) for cell in cells.split()]
        rows.append([str(number), ("Ann", "Bob", "Cat", "Dan")[number - 1], *blocks])
    assert sorted(told(reading_of(html(rows) + "</table>"))) == [
        *("1 Ann-Dan played 1:0", "1 Bob-Cat played 1:0", "2 Ann-Bob played 1:0"),
        *("2 Cat-Dan played 1:0", "3 Ann-Cat played 0:1", "3 Bob-Dan played 1:0"),
    ]


def test_tabs_that_only_line_the_columns_up():
    text = "1\tAnn Ash\t\t2w1\t3b½\n2\tBob Birch\t1b0\tH\n3\tCat Cedar\t+\t1w½\n"
    reading = reading_of(text)
    assert (told(reading), faults(reading)) == (RESULTS, [])


def test_a_forfeit_with_a_dash_for_its_colour():
    reading = reading_of(CHART.format("2 - +", "3 s 1", "1 - -", "-", "- - 1", "1 w 0"))
    assert (told(reading)[:2], faults(reading)) == (["1 Ann-Bob forfeit 1:0", "1 Cat bye 1"], [])


def test_charts_side_by_side():
    reading = reading_of("No,Name,R1,,No,Name,R1\n1,Ann,W2,,1,Cat,L2\n2,Bob,L1,,2,Dan,W1\n")
    assert told(reading) == ["1 Ann-Bob played 1:0", "1 Cat-Dan played 0:1"]


def test_a_colour_without_a_result_is_a_game_to_come():
    reading = reading_of(CHART.format("2w1", "3w", "1b0", "-0", "-1", "1b"))
    assert told(reading)[2] == "2 Ann-Cat unfinished 0:0"


def test_late_entries():
    text = "No,Name,R1,R2\n1,Ann,W2,L1A\n1A,Cat,H,W1\n2,Bob,L1,U\n"
    reading = reading_of(text)
    played = [result for result in told(reading) if "played" in result]
    assert (played, faults(reading)) == (["1 Ann-Bob played 1:0", "2 Ann-Cat played 0:1"], [])


def test_rounds_past_99():
    header = ",".join(f"R{number}" for number in range(1, 102))
    assert reading_of(f"No,Name,{header}\n1,Ann{',W2' * 101}\n2,Bob{',L1' * 101}\n").played == 101


def test_a_round_in_three_columns():
    text = "No;Name;1.Rd;;;2.Rd;;;Pts;BH/C1\n1;Ann;2;w;1;3;b;½;1,5\n2;Bob;1;b;0;-;-;½;0,5\n"
    reading = reading_of(text + "3;Cat;-;-;1;1;w;½;1,5\n")
    assert (told(reading), faults(reading)) == (RESULTS, [])


TWO_LINES = """\
#  Name/Rtng/ID    Rd 1   Rd 2   Tot
1  Ann Ash         W 2    B 3
   1850 10000001   1.0    1.5    1.5
2  Bob Birch       B 1    HALF
   1700 10000002   0.0    0.5    0.5
3  Cat Cedar       bye    W 1
   1620 10000003   1.0    1.5    1.5
"""
IN_ONE_CELL = [
    ["#", "Name", "Rd 1", "Rd 2"],
    ["1", "Ann Ash<br>1850 10000001", "W 2<br>1.0", "B 3<br>1.5"],
    ["2", "Bob Birch<br>1700 10000002", "B 1<br>0.0", "HALF<br>0.5"],
    ["3", "Cat Cedar<br>1620 10000003", "bye<br>1.0", "W 1<br>1.5"],
]
THREE_LINES = """\
No,Name,1,2
1,Ann Ash,W 2,B 3
,1850,1.0,1.5
,Millbrook,,
2,Bob Birch,B 1,HALF
,1700,0.0,0.5
,Millbrook,,
3,Cat Cedar,bye,W 1
,1620,1.0,1.5
"""
COLOURS_BELOW = """\
No,Name,1,2
1,Ann Ash,W2,D3
,1850,W,B
2,Bob Birch,L1,H
,1700,B,
3,Cat Cedar,B,D1
,1620,,W
"""


@pytest.mark.parametrize("text", [TWO_LINES, html(IN_ONE_CELL), THREE_LINES, COLOURS_BELOW])
def test_several_lines_a_player(text):
    reading = reading_of(text)
    assert (told(reading), faults(reading)) == (RESULTS, [])
    assert [(e.spelling, e.rating) for e in entries(reading)] == [
        ("Ann Ash", 1850),
        ("Bob Birch", 1700),
        ("Cat Cedar", 1620),
    ]


def test_a_forfeit_beside_a_running_total():
    text = THREE_LINES.replace("1850,1.0", "1850,x1.0").replace("1700,0.0", "1700,f0.0")
    assert told(reading_of(text))[0] == "1 Ann-Bob forfeit 1:0"


def test_vega_gives_colours_and_forfeits_as_classes():
    def cell(mark, kind, opponent):
        return f'<div class="res">{mark}</div><div class="c{kind}">{opponent} </div>'

    rows = [
        ["Player", "Rtg", "1", "2"],
        ["1 FM Ann Ash", "2300", cell(1, "f", 2), cell("½", "b", 3)],
        ["2 Bob Birch (W)", "0", cell(0, "f", 1), cell(" ½ ", "f", "BYE")],
        ["3 Cat Cedar", "0", cell(1, "f", "BYE"), cell("½", "w", 1)],
    ]
    reading = reading_of(html(rows))
    assert (told(reading), faults(reading)) == (["1 Ann-Bob forfeit 1:0", *RESULTS[1:]], [])
    assert names(reading) == ["Ann Ash", "Bob Birch", "Cat Cedar"]


def test_vega_as_text():
    text = """\
Pos NAME            Rtg   T  Fed  Pts |   1     2
--------------------------------------------------
  1 Ann Ash         2300  FM ENG  1.5 | +W2   =B3
  2 Bob Birch   (W) 1700     ENG  0.5 | -B1   =BYE
  3 Cat Cedar          0     GER  1.5 | +BYE  =W1
"""
    reading = reading_of(text)
    assert (told(reading), faults(reading)) == (RESULTS, [])


def test_papi_hides_a_table_in_each_name():
    box = "<div class=papi_joueur_box><b>{}</b><table>\n<tr><td>1</td><td>B</td></tr></table></div>"
    rows = [
        ["Pl", "Nom", "Elo", "R 1", "R 2", "Pts"],
        ["1", box.format("Ann ASH"), "1850 F", "+ 2B", "= 3N", "1½"],
        ["2", box.format("Bob BIRCH"), "1700 N", "- 1N", "=", "½"],
        ["3", box.format("Cat CEDAR"), "1199 E", "EXE", "= 1B", "1½"],
    ]
    reading = reading_of(html(rows))
    assert (told(reading), faults(reading)) == (RESULTS, [])
    assert [entry.origin.line for entry in entries(reading)] == [3, 5, 7]


def test_a_go_table_need_not_be_aligned():
    reading = reading_of(
        "; EV[Harbour Cup]\n; DT[2024-03-01,2024-03-02]\n; KM[6.5]\n"
        "1 Ann van_Ash 2D NL Harb 21 40 2+/w0 3=/b2 |10000001\n"
        "2 Bob Birch 3k DE Mill 20 41 1-/b0 0=\n"
        "3 Cat Cedar 11k UK Mill 19 39 0+ 1=/w2\n"
    )
    assert (told(reading), faults(reading)) == (RESULTS, [])
    assert {(r.event, r.date) for r in reading.results} == {("Harbour Cup", "2024-03-01")}
    assert names(reading)[0] == "Ann van Ash"


def test_a_chart_in_a_post():
    rows = CHART.format("2w1", "3s½", "1s0", "½", "+", "1w½").replace(";", " | ").splitlines()
    table = "\n".join(f"| {row} |" for row in [rows[0], "--- | --- | --- | ---", *rows[1:]])
    prose = "It was long, hard, and close.\n\n" * 9
    reading = reading_of(f"# Spring Open\n\n{prose}{table}\n")
    assert (told(reading), faults(reading), reading.skipped) == (RESULTS, [], 0)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("Ann Ash (1850);Bob Birch;Cat Cedar", "Ann Ash;Bob Birch;Cat Cedar"),
        ("Ann Ash 3 FM 2300;Bob Birch 1 - 1700;Cat Cedar 2 - 0", "Ann Ash;Bob Birch;Cat Cedar"),
        ("Player 1;Player 2;Player 3", "Player 1;Player 2;Player 3"),
        ("Ann (1);Ann (2);Cat", "Ann (1);Ann (2);Cat"),
    ],
)
def test_figures_beside_names(written, expected):
    text = "No;Name;1\n1;{};2w1\n2;{};1b0\n3;{};-1\n".format(*written.split(";"))
    assert names(reading_of(text)) == expected.split(";")


def test_a_row_without_a_name_is_no_player():
    reading = reading_of("No;Name;1;2\n1;Ann;2w1;3b1\n2;Bob;1b0;-0\n3;?;-0;1w0\n")
    assert (names(reading), faults(reading)) == (["Ann", "Bob"], [("warning", "no-name", 4)])


def test_a_rare_bad_cell_leaves_its_game_out():
    reading = reading_of("No,Name,1,2,3,4\n1,Ann,W2,W2,W2,what\n2,Bob,L1,L1,L1,L1\n")
    assert (reading.played, faults(reading)) == (3, [("warning", "bad-cell", 2)])


PLAIN = CHART.format("2w1", "3b½", "1b0", "-½", "-1", "1w½")


@pytest.mark.parametrize(
    "below",
    [
        "Nr;Reserves;A;B\n1;Dan Dale;W7;L9\n2;Eve Elm;D8;W9\n",
        "Play-off\nAnn Ash - Cat Cedar 1-0\nCat Cedar - Ann Ash 0-1\n".replace("Cat", "Dan"),
        "Friendlies\nDan Dale;Eve Elm;21-15\nEve Elm;Dan Dale;21-3\n",
        "Blitz\nBob Birch;Cat Cedar;21;15\nCat Cedar;Bob Birch;21;3\n",
    ],
)
def test_other_results_are_reported(below):
    reading = reading_of(PLAIN + below)
    assert (told(reading), faults(reading)) == (RESULTS, [("warning", "unread-results", 6)])
    assert reading.skipped == 2


def test_remarks_and_the_charts_own_pairings_lose_nothing():
    reading = reading_of(PLAIN + "Round 1\nAnn Ash;Bob Birch;1-0\nThanks;to;all who came\n")
    assert (told(reading), faults(reading), reading.skipped) == (RESULTS, [], 0)


def test_a_second_view_of_a_chart_is_counted_once():
    grid = "Name;1;2;3\nAnn Ash;X;1;½\nBob Birch;0;X;\nCat Cedar;½;;X\n"
    reading = reading_of(grid + PLAIN)
    assert (told(reading), faults(reading)) == (RESULTS, [])


@pytest.mark.parametrize(
    "text",
    [
        "Home,Away,Set 1,Set 2\nAnn,Bob,2:1,2:0\nBob,Ann,1:0,1:1\n",
        "Bo.;No.;White;Result;Black;No.\n1;1;Ann;1 - 0;Bob;2\n2;3;Cat;+ - -;Dan;4\n",
        "1,Ann,Bob,0:1\n2,Cat,Dan,1:0\n3,Ann,Cat,1:1\n",
    ],
)
def test_a_game_to_a_row_is_no_chart(text):
    assert reading_of(text).format != "wall-chart"
