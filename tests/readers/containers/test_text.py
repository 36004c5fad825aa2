"""Delimited and aligned text as grids, and text in the wrong encoding."""

import pytest

from generator.readers.source import Source
from tests.readers.support import faults, reading_of, told


def rows(grids):
    return ["/".join(row.cells).rstrip("/") for grid in grids for row in grid.rows]


@pytest.mark.parametrize("above", ["", "Cup, spring\n", "# a, b, c\n" * 70])
def test_titles_and_comments_do_not_choose_the_delimiter(above):
    text = above + "Ash, Ann;Birch, Bob;1-0\nCedar, Cat;Dale, Dan;0-1\n"
    assert rows(Source("f", text.encode()).grids)[-1] == "Cedar, Cat/Dale, Dan/0-1"


ALIGNED = "Ann Ash    Bob Birch  1-0\nCat Cedar  Dan Dale   0-1"


@pytest.mark.parametrize(
    "text",
    [
        ALIGNED,
        f"<html><pre>{ALIGNED}</pre>More  words  here",
        "Ann Ash   Bob Birch 1-0\nCat Cedar Dan Dale  0-1",
        "Ann Ash  Bob Birch  1-0\nCat Cedar  Dan Dale  0-1",
        "┌──┬──┐\n│ Ann Ash │ Bob Birch │ 1-0 │\n├──┼──┤\n│ Cat Cedar │ Dan Dale │ 0-1 │\n└──┴──┘",
        "+--+--+\n| Ann Ash | Bob Birch | 1-0 |\n| Cat Cedar | Dan Dale | 0-1 |\n+--+--+",
    ],
)
def test_columns_are_found_without_a_delimiter(text):
    expected = ["Ann Ash/Bob Birch/1-0", "Cat Cedar/Dan Dale/0-1"]
    assert rows(Source("f", text.encode()).aligned_grids) == expected


def test_a_line_of_the_longest_names_is_still_a_row():
    text = "Round 1\nAnn Ash   Bob Birch 1-0\nCat Cedar Dan Dale  0-1\nCat Cedar Bob Birch 1-0"
    found = rows(Source("f", text.encode()).aligned_grids)
    assert (found[0], found[-1]) == ("Round 1", "Cat Cedar/Bob Birch/1-0")


def test_single_spaces_split_fields_but_not_full_names():
    text = b"# our games\nann bob 11 7\nbob cat 9 11\n"
    assert rows(Source("f", text).aligned_grids) == ["# our games", "ann/bob/11/7", "bob/cat/9/11"]
    assert Source("f", b"Ann Ash 1-0 Bob Birch\nCat Cedar 0-1 Dan Dale").aligned_grids == []


def game(white, black):
    return f"White,Black,Result\n{white},{black},1-0\n"


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (("Иванов Иван", "Петрова Анна"), "cp1251"),
        (("José Peña", "Jürgen Böhm"), "mac_roman"),
        (("Michał Wąsik", "Paweł Żak"), "cp1250"),
        (("Jiří Dvořák", "Petr Černý"), "cp1250"),
    ],
)
def test_another_encoding_is_read_on_a_guess(names, encoding):
    data = game(*names).encode(encoding)
    guessed = reading_of(data)
    assert told(guessed)[0][:2] == names
    [problem] = guessed.problems
    assert (problem.kind, problem.origin.line) == ("doubtful-encoding", 2)
    assert f'    encoding = "{encoding}"' in problem.hint
    reading = reading_of(data, encoding=encoding)
    assert told(reading)[0][:2] == names and not reading.problems


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
@pytest.mark.parametrize(
    "name",
    ["José Peña", "Þórður Sæþórsson", "O’Néill", "Väätäinen", "JOÃO GONÇALVES", "Mª Søby", "Šimek"],
)
def test_western_names_get_no_warning(name, encoding):
    assert faults(reading_of(game(name, "Èric Weiß").encode(encoding))) == []


def test_bytes_that_fit_no_encoding_are_told():
    [problem] = reading_of(game("A¤¤¤b¬x", "Bo°°b ±").encode("cp1252")).problems
    assert (problem.kind, problem.origin.line) == ("doubtful-encoding", 2)
    assert "read as Windows-1252" in problem.message


def test_utf8_that_was_read_twice_is_told():
    [problem] = reading_of(game("José", "Bob").encode().decode("cp1252")).problems
    assert problem.kind == "doubtful-encoding" and '"José"' in problem.message


@pytest.mark.parametrize("saved_as", ["cp1251", "utf-8"])
def test_a_page_is_in_its_declared_encoding_unless_it_is_utf8(saved_as):
    source = Source("f", '<meta charset="windows-1251"><table><tr><td>Иван'.encode(saved_as))
    assert rows(source.grids) == ["Иван"] and not source.warnings
