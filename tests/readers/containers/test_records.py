"""JSON, YAML and XML as grids."""

import json

import pytest

from generator.model.problems import InputError
from generator.readers.source import Source

GAMES = [["white", "black", "result"], ["Ann", "Bob", "1-0"], ["Bob", "Cat", "0-1"]]
RECORDS = [dict(zip(GAMES[0], row, strict=True)) for row in GAMES[1:]]
PLAYERS = [{"id": 1, "name": "Ann"}, {"id": 2, "name": "Bob"}, {"id": 3, "name": "Cat"}]
YAML = "- white: Ann\n  black: Bob\n  result: 1-0\n- white: Bob\n  black: Cat\n  result: 0-1\n"


def grids(content, path="f"):
    text = content if isinstance(content, str) else json.dumps(content)
    return Source(path, text.encode()).grids


def cells(content, name="", path="f"):
    return next([row.cells for row in g.rows] for g in grids(content, path) if g.name == name)


def fault(content, path="f"):
    with pytest.raises(InputError) as raised:
        grids(content, path)
    return raised.value.problems[0]


@pytest.mark.parametrize(
    ("text", "path", "lines"),
    [
        (json.dumps(RECORDS), "f", [1, 1]),
        (json.dumps(RECORDS, indent=1), "f", [2, 7]),
        ("\n\n".join(map(json.dumps, RECORDS)), "f", [1, 3]),
        (f"// made [nightly]\nconst games = {json.dumps(RECORDS)};\n", "f.js", [2, 2]),
        (f"show({json.dumps(RECORDS)});", "f", [1, 1]),
        (YAML, "f", [1, 4]),
        ("\n---\n".join(str(record) for record in RECORDS), "f.yml.gz", [1, 3]),
    ],
)
def test_records_keep_their_keys_and_lines(text, path, lines):
    [grid] = grids(text, path)
    assert grid.has_keys and [row.cells for row in grid.rows] == GAMES
    assert [row.line for row in grid.rows[1:]] == lines


def test_xml_attributes_and_elements_are_keys():
    game = '<game white="{white}"><black>{black}</black><result>{result}</result></game>'
    text = f"<games>{''.join(game.format(**record) for record in RECORDS)}</games>"
    assert cells(text, "game", "f.xml") == GAMES
    entity = '<?xml version="1.0"?><!DOCTYPE a [<!ENTITY e "Ann">]><a><b>&e;</b></a>'
    assert fault(entity).kind == "bad-xml"


def test_json_on_one_line_is_not_too_long():
    source = Source("f", json.dumps(RECORDS * 2000).encode())
    assert source.lines == [""] and len(source.grids[0].rows) == 4001


def test_scalars_stay_as_written():
    text = "a: 1-0\nb: 6:4\nc: no\nd: 010\ne: ~\nf: 'null'\ng: 1.50"
    assert cells(text, path="f.yaml")[1] == ["1-0", "6:4", "no", "010", "", "null", "1.50"]
    assert cells('[{"a": 1.50, "b": true, "c": null, "d": "\\ud800"}]')[1] == [
        "1.50",
        "true",
        "",
        "?",
    ]


@pytest.mark.parametrize(
    "text", ["Round 1:\n- Ann 1-0 Bob\n- Cat 0-1 Dan\n", "Ann: 3\nBob: 2\n", "[1] Ann,Bob\n"]
)
def test_plain_text_is_not_taken_for_records(text):
    assert [grid.container for grid in grids(text)] == ["text"]


def test_nested_values_flatten_into_the_row():
    game = {"white": {"name": "Ann"}, "sets": [[6, 4], [7, 5]], "winners": ["Ann", "Bob"]}
    keys, row = cells([game | {"players": [{"name": "Cat"}]}])
    assert dict(zip(keys, row, strict=True)) == {
        **{"white.name": "Ann", "winners.1": "Ann", "winners.2": "Bob", "players.1.name": "Cat"},
        **{"sets.1.1": "6", "sets.1.2": "4", "sets.2.1": "7", "sets.2.2": "5"},
    }


def test_one_long_list_keeps_all_at_its_path_out_of_the_parent():
    rounds = [{"day": "a", "games": RECORDS}, {"day": "b", "games": RECORDS * 7}]
    assert cells(rounds) == [["day"], ["a"], ["b"]]
    assert len(cells(rounds, "games")) == 17


def test_a_child_gets_the_scalars_of_enclosing_levels():
    rounds = [{"number": 4 + n, "result": "done", "games": [g]} for n, g in enumerate(RECORDS)]
    tree = {"tournament": {"name": "Cup", "date": "2024-03-07", "rounds": rounds}}
    assert [g.name for g in grids(tree)] == ["", "tournament.rounds", "tournament.rounds.games"]
    assert cells(tree, "tournament.rounds.games") == [
        [*GAMES[0], "round.number", "round.result", "round #", "tournament.name", "date"],
        [*GAMES[1], "4", "done", "1", "Cup", "2024-03-07"],
        [*GAMES[2], "5", "done", "2", "Cup", "2024-03-07"],
    ]


def test_keys_and_groups_become_a_first_column():
    by_id = {"g1": RECORDS[0], "g2": RECORDS[1]}
    assert [row[0] for row in cells(by_id)] == ["key", "g1", "g2"]
    by_date = {"nights": {"2024-03-07": RECORDS}}
    assert cells(by_date, "nights")[::2] == [["nights", *GAMES[0]], ["2024-03-07", *GAMES[2]]]
    in_rounds = {"rounds": [RECORDS[:1], RECORDS[1:]]}
    assert [row[0] for row in cells(in_rounds, "rounds")] == ["round #", "1", "2"]


def test_lists_of_lists_are_rows_without_keys():
    [grid] = grids(GAMES)
    assert grid.container == "text" and [row.cells for row in grid.rows] == GAMES


@pytest.mark.parametrize("players", [PLAYERS, {"1": "Ann", "2": "Bob", "3": "Cat"}])
def test_ids_become_names_but_scores_and_row_ids_do_not(players):
    game = {"id": 1, "whiteId": 3, "black_id": 1, "whiteScore": 2, "round": 1, "players": [2, 3]}
    row = cells({"players": players, "games": [game]}, "games")[1]
    assert row[:7] == ["1", "Cat", "Ann", "2", "1", "Bob", "Cat"]


@pytest.mark.parametrize(("second", "winners"), [(2, ["Ann", "Bob"]), (1, ["1", "1"])])
def test_a_winner_is_an_id_only_if_always_one_of_the_players(second, winners):
    games = [{"p1": 3, "p2": 1, "winner": 1}, {"p1": 2, "p2": 3, "winner": second}]
    assert [row[2] for row in cells({"players": PLAYERS, "games": games}, "games")[1:]] == winners


def test_each_event_may_number_its_players_anew():
    events = [
        {"players": [{"id": 1, "name": name}], "games": [{"whiteId": 1}]} for name in ("Ann", "Bob")
    ]
    assert [row[0] for row in cells(events, "games")[1:]] == ["Ann", "Bob"]


def test_yaml_aliases_and_merges_are_followed():
    text = (
        "- &first {white: Ann, black: &b Bob, result: 1-0}\n- {<<: *first, white: *b, black: Cat}"
    )
    assert cells(text, path="f.yml")[2] == ["Bob", "Cat", "1-0"]


@pytest.mark.parametrize(
    ("text", "path", "kind", "line"),
    [
        ('[{"a": 1},\n{"a" 2}]', "f", "bad-json", 2),
        ('{"a": 1}\n"end"', "f", "bad-json", 2),
        ('{"a": 1}\n{"a": 2}\n2', "f", "bad-json", 3),
        ("a: 1\nb: c: d\n", "f.yml", "bad-yaml", 2),
        ("a: &a\n - *a\n", "f.yml", "bad-yaml", 2),
        ("<a>\n<b></a>", "f.xml", "bad-xml", 2),
    ],
)
def test_damage_is_told_with_its_line(text, path, kind, line):
    problem = fault(text, path)
    assert (problem.kind, problem.origin.line) == (kind, line)


ALIASES = "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(9))
CHAIN = "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(201))


@pytest.mark.parametrize(
    ("content", "path", "limit"),
    [
        ("[" * 201 + "]" * 201, "f", "200 levels"),
        ("[" * 50_000 + "]" * 50_000, "f", "200 levels"),
        ("a: " + "[" * 50_000, "f.yml", "200 levels"),
        ("<a>" * 201 + "</a>" * 201, "f.xml", "200 levels"),
        ("<a>" * 300 + "</a>" * 300, "f.xml", "200 levels"),
        (CHAIN, "f.yml", "200 levels"),
        (ALIASES, "f.yml", "repeated by aliases"),
        ([{f"k{n}": 1} for n in range(2001)], "f", "2,000 columns"),
    ],
    ids=range(8),
)
def test_limits_hold(content, path, limit):
    assert limit in fault(content, path).message


def test_nesting_at_the_limit_is_read():
    assert cells('{"a":' * 200 + "1" + "}" * 200)[1] == ["1"]
    assert cells("<a>" * 200 + "1" + "</a>" * 200, path="f.xml")[1] == ["1"]


def test_a_remark_among_keyed_records_does_not_hide_them():
    nights = {"version": "2"} | {f"2024-03-{day}": RECORDS for day in range(10, 30)}
    assert len(cells(nights)) == 41


def test_a_record_filed_under_its_own_id_is_a_row():
    assert (
        cells({"cups": {"spring": {"id": "spring", "games": RECORDS}}}, "cups.games")[1][0] == "Ann"
    )


def test_many_short_lists_do_not_make_their_parent_too_wide():
    games = [{f"k{n}": 1 for n in range(30)}] * 12
    assert len(grids({"name": "Cup"} | dict.fromkeys("abcdefg", games))) == 8


def test_a_long_key_is_not_repeated_in_every_header():
    assert "1,000 characters" in fault([{"k" * 1001: {"a": 1}}]).message
