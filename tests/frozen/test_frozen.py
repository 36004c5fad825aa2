"""The promise of docs/interface.md: every later version builds content/ to the same effect.

A failure here means that a club's site would change. Mend the program, not these files. content/
is version 1, and later/ has the keys, files and columns that came after it. The numbers in
later-exports.txt were worked out from the definitions in docs/, and not copied from a build.
"""

import csv
import json
import tomllib
from pathlib import Path
from typing import get_args

import pytest
from pydantic import BaseModel

import generator
from generator.config.own_tables import adjustments, amendments, honours_file, official_file, roster
from generator.config.settings import Settings
from tests.frozen import by_definition
from tests.support import ratings_of, rows_of

HERE = Path(__file__).parent
CONTENT = HERE / "content"
LATER = HERE / "later"
FITTED = {"strength": 15, "error": 15}
"""How far a better fit may move these, in rating points."""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("frozen") / "site"
    generator.build(CONTENT, folder, strict=True)
    return folder


@pytest.fixture(scope="module")
def later(tmp_path_factory):
    folder = tmp_path_factory.mktemp("later") / "site"
    generator.build(LATER, folder, strict=True)
    return folder


def exports():
    for club, name in (("site", "exports.txt"), ("later", "later-exports.txt")):
        for part in (HERE / name).read_text("utf-8").split("== ")[1:]:
            address, *lines = part.strip().split("\n")
            yield pytest.param(club, address, lines, id=f"{club}-{address}")


def models_in(annotation):
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from models_in(argument)


def unused_keys(model, tables):
    for name, field in model.model_fields.items():
        key = field.alias or name
        values = [table[key] for table in tables if isinstance(table, dict) and key in table]
        if not values:
            yield f"{model.__name__}.{key}"
        for inner in models_in(field.annotation):
            if inner is field.annotation:
                yield from unused_keys(inner, values)
            else:
                many = (value.values() if isinstance(value, dict) else value for value in values)
                yield from unused_keys(inner, [table for each in many for table in each])


def test_every_key_is_used():
    both = [tomllib.loads((club / "club.toml").read_text("utf-8")) for club in (CONTENT, LATER)]
    assert list(unused_keys(Settings, both)) == []
    del both[0]["lists"]["cup"]["tau"]
    assert list(unused_keys(Settings, both)) == ["ListSettings.tau"]


@pytest.mark.parametrize(
    ("name", "table"),
    [
        ("players", roster),
        ("corrections", amendments),
        ("adjustments", adjustments),
        ("official", official_file),
        ("honours", honours_file),
    ],
)
def test_every_column_is_used(name, table):
    paths = (path for club in (CONTENT, LATER) for path in club.glob(f"{name}.csv"))
    filled = {key for path in paths for row in rows_of(path) for key in row if row[key]}
    further = {"house", *roster.DATE_COLUMNS} if table is roster else set()
    further |= set(adjustments.TEAM_COLUMNS) if table is adjustments else set()
    assert filled == {*table.COLUMNS, *further}


def test_the_later_keys_keep_their_effect(later):
    # Ann's 300 points even out the handicap. K is 16, and log 16 / log 4 is 2.
    for name in ("main", "juniors"):
        (row,) = rows_of(later / f"data/lists/{name}/ratings.csv")
        assert (row["player"], row["official"]) == ("Ann Ash", "1610")
        assert float(row["rating"]) == 1500 + 16 * 2 * 0.5 - 10
    pages = {page.stem for page in later.glob("players/*.html")}
    assert pages == {"ann-ash", "annie-ash", "anna", "bob-birch", "birchy"}
    assert (later / "lists/main/strength.html").exists()
    assert not (later / "lists/main/performance.html").exists()

    def cells(export, *columns):
        return [" ".join(row[c] for c in columns) for row in rows_of(later / f"data/{export}.csv")]

    assert cells("events/cup-2025/standings", "player", "points")[-2:] == [
        "Bob Birch 3.0",
        "Ann Ash 0.0",
    ]
    # The fetched file is found by its source's address, and read with that source's keys.
    assert cells("events/pond-nights/standings", "player") == ["Bob Birch", "Ann Ash"]
    honours = cells("honours", "season", "event", "place", "player")
    assert {"2019 Pond Cup 1 Olga Oldtimer", "2025 Pond Cup 2025 1 Bob Birch"} <= set(honours)
    assert "2019 Plate 2 Pia Past" in cells("honours", "season", "section", "place", "player")
    header = (later / "data/honours.csv").read_text("utf-8")
    assert header.startswith("season,event,section,place,player")


def test_the_later_ratings_follow_their_definition(later):
    ann, bob, vic, xan, yve = "Ann Ash", "Bob Birch", "Vic", "Xan", "Yve"
    rating = dict.fromkeys((ann, bob, vic, xan, yve), 1200.0)

    def play(first, second, score, *, k=20, received=0):
        change = k * (score - by_definition.expected(rating[first], rating[second] + received))
        rating[first] += change
        rating[second] -= change

    def assert_listed(month):
        rows = rows_of(later / f"data/lists/table/history/{month}.csv")
        listed = {row["player"]: float(row["rating"]) for row in rows}
        assert listed == pytest.approx({ann: rating[ann], bob: rating[bob]}, abs=0.006)

    play(ann, vic, 1, received=2 * 100)
    play(ann, bob, 1)
    assert_listed("2025-01")
    play(ann, xan, 0.5)
    play(bob, yve, 1)
    assert_listed("2025-02")
    play(bob, ann, 1, k=20 * 0.5)
    night = {name: rating[name] for name in (vic, ann, bob)}
    for beaten, name in enumerate((bob, ann, vic)):
        others = (other for other in night if other != name)
        expected = sum(by_definition.expected(night[name], night[other]) for other in others)
        rating[name] += 20 * (beaten - expected) / 3
    assert_listed("2025-03")

    online = 1500
    for score in [1] * 12 + [0] * 8:
        online += 20 * (score - by_definition.expected(online, 1600))
    assert ratings_of(later, "online") == pytest.approx({ann: online}, abs=0.006)


def test_line_ends_are_as_committed():
    assert b"\r\n" in (CONTENT / "results/ladder.csv").read_bytes()
    assert b"\r" not in (CONTENT / "results/cup.csv").read_bytes()


@pytest.mark.parametrize(("club", "name"), [("site", "addresses"), ("later", "later-addresses")])
def test_every_address_stays(request, club, name):
    site = request.getfixturevalue(club)
    addresses = (HERE / f"{name}.txt").read_text("utf-8").split()
    assert [address for address in addresses if not (site / address).is_file()] == []


@pytest.mark.parametrize(("club", "address", "lines"), list(exports()))
def test_every_export_stays(request, club, address, lines):
    """More columns may follow the promised ones."""
    site = request.getfixturevalue(club)
    header, *rows = csv.reader(lines)
    found_header, *found = csv.reader((site / address).read_text("utf-8").splitlines())
    assert found_header[: len(header)] == header
    if FITTED.keys() & header:  # Their order is as loose as they are.
        rows, found = sorted(rows), sorted(found)
    for row, found_row in zip(rows, found, strict=True):
        for column, cell, found_cell in zip(header, row, found_row, strict=False):
            if cell != found_cell:
                near = pytest.approx(float(cell), abs=FITTED.get(column, 1e-8))
                assert float(found_cell) == near, (column, row)


@pytest.mark.parametrize("name", ["main", "cup", "azul", "online"])
def test_ratings_follow_their_definition(site, name):
    assert ratings_of(site, name) == pytest.approx(getattr(by_definition, name)(), abs=0.006)


def test_the_list_as_json_stays(site):
    found = json.loads((site / "data/lists/main/ratings.json").read_bytes())
    about = {"club": "Frozen Pond Club", "base_url": "https://example.org/pond/", "list": "main"}
    about |= {"title": "Club rating", "system": "elo", "updated": "2025-06-01"}
    last = {"rank": None, "player": "Zoë Z.", "rating": 1396.25, "games": 2, "deviation": None}
    last |= {"provisional": False, "inactive": True, "page": "players/zoe-z.html"}
    assert found.items() >= about.items()
    assert found["players"][-1].items() >= last.items()


@pytest.mark.parametrize(
    ("address", "marks"),
    [
        ("index.html", "<title>[title]; [description]; [home_intro]; [home_lists]; [home_news]"),
        ("index.html", '[home_highlights]; [home_events]; content="extra_head"'),
        ("about.html", "[header Frozen Pond Club|An invented club that uses every setting.]"),
        ("about.html", "[before_content de|https://example.org/pond/|about.html]"),
        ("about.html", "[after_content 2025-06-02|2. Juni 2025]"),
        ("lists/main/index.html", "[ratings]; [footer ../../logo.svg]"),
        ("players/bobby.html", "[player Bob B.]"),
        ("events/autumn-cup.html", "[event Autumn Cup]"),
        ("events/spring-match.html", "game.html#id=e202822a7412df"),
        ("pages/joining.html", "[prose Joining]"),
        ("news/cup.html", "[news_item The cup|2024-10-06]"),
        ("404.html", "[not_found]"),
    ],
)
def test_blocks_variables_and_links_stay(site, address, marks):
    page = (site / address).read_text("utf-8")
    assert [mark for mark in marks.split("; ") if mark not in page] == []
