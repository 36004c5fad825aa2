"""The tables of web pages and Markdown as grids."""

import pytest

from generator.model import limits
from generator.model.problems import InputError
from generator.readers.source import Source

TABLE = "<table><tr><td>Ann<td>Bob<td>1-0</table>"
GAME = "Ann|Bob|1-0"


def tables(text, path="f"):
    grids = Source(path, text.encode()).grids
    assert all(grid.container == "page" for grid in grids)
    return [["|".join(row.cells).rstrip("|") for row in grid.rows] for grid in grids]


def test_a_table_comes_under_the_headings_in_force():
    page = (
        f"<h1>Cup</h1><h2>Open</h2><h3>Round 1</h3>{TABLE}"
        f"<h2>Minor</h2><p><b>Round 2</b></p>{TABLE}"
        f"<p>{'Prose. ' * 20}</p><table><caption>Final</caption><tr><td>Ann<td>Bob<td>1-0</table>"
    )
    assert tables(page) == [
        ["Cup", "Open", "Round 1", GAME],
        ["Cup", "Minor", "Round 2", GAME],
        ["Cup", "Minor", "Final", GAME],
    ]


def test_tall_cells_fill_down_and_wide_ones_leave_gaps():
    page = "<table><tr><td rowspan=2>a<td colspan=2>b<td rowspan=2>c<tr><td>d<td>e<tr><td>f</table>"
    assert tables(page) == [["a|b||c", "a|d|e|c", "f"]]


def test_layout_tables_are_left_out_and_small_ones_are_part_of_their_cell():
    assert tables(f"<table><tr><td>Round 1<br>{TABLE}</td><td></td></table>") == [["Round 1", GAME]]
    flagged = "<table><tr><td><img></td><td>Ann</td></tr></table>"
    assert tables(TABLE.replace("Ann", flagged)) == [[GAME]]


def test_elements_in_a_cell_are_kept_apart():
    page = "<tr><td><span>GM</span><a>Ann</a><td><b>B</b>ob<div>Birch</div><td><font>1<br>0"
    assert tables(page) == [["GM Ann|Bob Birch|1 0"]]


@pytest.mark.parametrize(("before", "path"), [("---\na: b\n---\n", "f"), ("{% raw %}", "f.html")])
def test_a_fragment_may_start_with_text(before, path):
    assert tables(before + TABLE, path)[0][-1] == GAME


def test_a_page_is_within_the_limit_on_columns():
    with pytest.raises(InputError, match="2,000 columns"):
        tables("<table><tr>" + "<td colspan=50>a" * 41)


POST = """\
---
title: "Spring Cup"
date: 2024-03-07
---
## Round 1

| White | Black | Result |
|:--|--|--:|
| **Ann** | [Bob](bob.html) | <b>1-0</b> |
| Cat \\| Co | dan_d_ | 0-1 | late |

Eve 1-0 Fay was played later.

```
| an | example |
```
Round 2
-------
White | Black
--- | ---
Ann | Cat
"""


@pytest.mark.parametrize("path", ["f.md", "f"])
def test_a_post_gives_its_tables_and_its_stray_results(path):
    first, second = tables(POST, path)
    assert first == [
        *("Spring Cup", "2024-03-07", "Round 1", "White|Black|Result", GAME),
        *("Cat | Co|dan_d_|0-1|late", "Eve 1-0 Fay was played later."),
    ]
    assert second == ["Spring Cup", "2024-03-07", "Round 2", "White|Black", "Ann|Cat"]


def test_a_menu_is_no_title():
    assert tables(f"<p>Round 3</p><ul><li><a>6</a><li><a>7</a></ul>{TABLE}") == [["Round 3", GAME]]


def test_a_block_of_code_in_a_post_may_be_an_aligned_table():
    [grid] = Source("f.md", b"Text\n```\nAnn  Bob  1-0\nCat  Dan  0-1\n```\n").aligned_grids
    assert grid.rows[0] == (3, ["Ann", "Bob", "1-0"])


@pytest.mark.parametrize(
    ("text", "path"),
    [
        (TABLE * 4, "f"),
        ("|a|b|c|\n\n" * 4, "f.md"),
        ('{"a": [{"b": [1,2,3]}], "c": [[1,2,3,4]]}', "f"),
    ],
)
def test_the_tables_of_a_file_share_the_limit_on_cells(monkeypatch, text, path):
    monkeypatch.setattr(limits, "TABLE_CELLS", limits.TABLE_CELLS._replace(most=10))
    with pytest.raises(InputError, match="10 cells"):
        tables(text, path)


@pytest.mark.parametrize("stray", ["\x0f", "\x0c", "\x1b"])
def test_a_control_character_after_a_block_in_a_cell_is_dropped(stray):
    assert tables(TABLE.replace("Ann", f"<div>Ann</div>{stray}")) == [[GAME]]


def test_a_markdown_header_that_begins_with_a_number_sign_is_no_heading():
    text = "## Cup\n\n# | White | Black\n--|--|--\n1 | Ann | Bob\n## Plate | B\n"
    assert tables(text, "f.md") == [["Cup", "#|White|Black", "1|Ann|Bob"]]
