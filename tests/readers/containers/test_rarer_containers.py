"""Records, posts and pages in rarer shapes, each with all that is to be read from it."""

import json

import pytest

from generator.readers import read
from generator.readers.containers.records.flattening import singular
from generator.readers.source import Source
from tests.readers.crosstables.test_trf import player
from tests.readers.support import reading_of, retold
from tests.readers.test_limits import zipped

TABLE = "| White | Black | Result |\n|-|-|-|\n"
GAME = {"white": "Ann", "black": "Bob", "result": "0-1"}
# fmt: off
FILES = {
    "front-matter.md": (
        "---\ntitle: Club night\ngames:\n  - white: Ann\n    black: Bob\n    result: 0-1\n"
        "  - white: Cat\n    black: Ann\n    result: 1-0\n---\nA good evening.",
        "Bob > Ann; Cat > Ann"),
    "draft-in-a-comment.md": (
        f"<!--\n{TABLE}| Cat | Dan | 1-0 |\n-->\n\n{TABLE}| Ann | Bob | 0-1 |", "Bob > Ann"),
    "line-break.md": (f"{TABLE}| Ann<br>Ash | Bob | 0-1 |", "Bob > Ann Ash"),
    "empty-row.html": (
        "<table><tr><th>White<th>Black<th>Result<tr></tr><tr><td>Ann<td>Bob<td>0-1</table>",
        "Bob > Ann"),
    "empty-row-in-a-span.html": (
        "<table><tr><th>White<th>Black<th>Result<tr><td rowspan=2>Ann<td>Bob<td>0-1<tr></tr>"
        "<tr><td>Cat<td>Dan<td>1-0</table>",
        "Bob > Ann; Cat > Dan"),
    "text-beside-attributes.xml": (
        '<games><game white="Ann" black="Bob">0-1</game><game white="Cat" black="Ann">1-0</game>'
        "</games>",
        "Bob > Ann; Cat > Ann"),
    "names-with-attributes.xml": (
        '<games><game><white elo="1500">Ann</white><black elo="1600">Bob</black>'
        '<result>0-1</result></game><game><white elo="1400">Cat</white><black elo="1500">Ann'
        "</black><result>1-0</result></game></games>",
        "Bob > Ann; Cat > Ann"),
    "keys-given-twice.json": (
        '[{"player": "Ann", "score": 3, "player": "Bob", "score": 11},\n'
        ' {"player": "Cat", "score": 11, "player": "Ann", "score": 7}]',
        "Bob 11 > Ann 3; Cat 11 > Ann 7"),
    "a-stray-value.jsonl": (f"{json.dumps(GAME)}\n17\n", "bad-json at 2"),
    "ids-of-teams.json": (
        json.dumps({
            "teams": [{"id": 1, "name": "Owls"}, {"id": 2, "name": "Larks"}],
            "games": [{"homeId": 2, "awayId": 1, "score": "5-3"},
                      {"homeId": 1, "awayId": 2, "score": "4-0"}],
        }),
        "Larks 5 > Owls 3; Owls 4 > Larks 0"),
    "names-by-number.json": (
        json.dumps({
            "players": {str(n): f"Ann {letter}" for n, letter in enumerate("ABCDEFGHIJKLMN", 1)},
            "games": [GAME | {"white": 3, "black": 1}, GAME | {"white": 2, "black": 3}],
        }),
        "Ann A > Ann C; Ann C > Ann B"),
    "many-names-by-number.json": (
        json.dumps({
            "players": {str(n): f"Ann {'ABCDEFGHIJKL'[n // 10]}{'abcdefghij'[n % 10]}"
                        for n in range(1, 120)},
            "games": [GAME | {"white": 3, "black": 110}, GAME | {"white": 21, "black": 3}],
        }),
        "Ann La > Ann Ad; Ann Ad > Ann Cb"),
    "games-by-label.json": (
        json.dumps({"one": GAME, "two": GAME | {"white": "Cat"}, "end": GAME | {"black": "Dan"}}),
        "Bob > Ann; Bob > Cat; Dan > Ann"),
    "a-key-with-a-dot.json": (
        json.dumps([GAME | {"venue.town": "Ely", "venue": {"town": "Hull"}}] * 2),
        "Bob > Ann; Bob > Ann"),
    "like-json.txt": ("{Club night}\nAnn 0-1 Bob", "Bob > Ann"),
    "like-json-list.txt": ('["Club night"] in the hall\nAnn 0-1 Bob', "Bob > Ann"),
    "like-yaml.txt": (
        "Notes:\n  - venue: hall\n  - venue: hall: upstairs\nResults:\n  - Ann 0-1 Bob",
        "Bob > Ann"),
    "unknown-headers.txt": (
        "Home      Away      HG  AG\nAnn Ash   Bob Birch 11   7\nBob Birch Cat Cedar  9  11\n"
        "Cat Cedar Ann Ash   11   2\n",
        "Ann Ash 11 > Bob Birch 7; Cat Cedar 11 > Bob Birch 9; Cat Cedar 11 > Ann Ash 2; "
        "guess at 1"),
    "right-aligned.txt": (
        "Home     Away      Pts Pts\nAnn Ash  Bob Birch   9  11\nCat Elm  Bob Birch 121  11\n",
        "Bob Birch 11 > Ann Ash 9; Cat Elm 121 > Bob Birch 11"),
}
# fmt: on


@pytest.mark.parametrize(("name", "case"), FILES.items(), ids=FILES)
def test_a_file(name, case):
    text, expected = case
    assert retold(read(Source(name, text.encode()))) == expected


@pytest.mark.parametrize(
    ("key", "noun"), [("matches", "match"), ("categories", "category"), ("series", "series")]
)
def test_a_list_gives_its_name_to_one_item(key, noun):
    assert singular(key) == noun


def quad(first, second, head="012 Open\n"):
    return head + player(1, first, 1, "2 w 1") + player(2, second, 0, "1 b 0")


@pytest.mark.parametrize(
    ("head", "sections"),
    [("012 Open\n", [("Open", ""), ("Open", "minor")]), ("", [("major", ""), ("minor", "")])],
)
def test_start_lists_in_one_archive_are_kept_apart(head, sections):
    files = {"major.trf": quad("Ann", "Bob", head), "minor.trf": quad("Cat", "Dan", head)}
    reading = reading_of(zipped(files))
    assert retold(reading) == "Ann > Bob; Cat > Dan"
    for own in (reading.results, reading.start_lists):
        assert [(one.event, one.section) for one in own] == sections
