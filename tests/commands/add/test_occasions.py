"""A result finds its place: an open pairing, a drawn tie, a night in a file, or a ladder."""

import pytest

import generator
from generator.building import check
from tests.commands.add.clubs import DAY, GAMES, HEADER, added_contests
from tests.support import read_club, rows_of, write_files

ANN, BOB, DAN = "Ann Ash", "Bob Birch", "Dan Dale"
COLUMNS = "round,date,white,black,result\n"
SWISS = COLUMNS + (
    "1,2025-03-01,Ann Ash,Dan Dale,1-0\n1,2025-03-01,Bob Birch,Eve Elm,1-0\n"
    "1,2025-03-01,Fay Fir,Gus Gum,1-0\n2,,Bob Birch,Ann Ash,tbc\n2,,Dan Dale,Fay Fir,tbc\n"
    "2,,Eve Elm,Gus Gum,tbc\n"
)
CUP = COLUMNS + "SF,2025-03-01,Ann Ash,Bob Birch,draw\nSF,2025-03-01,Dan Dale,Eve Elm,1-0\n"
POOL = "date,white,black,result\n" + "".join(
    f"2025-03-01,{pair},1-0\n"
    for pair in ("Ann Ash,Dan Dale", "Ann Ash,Eve Elm", "Bob Birch,Dan Dale", "Eve Elm,Bob Birch")
)


def events_of(content):
    findings = check([content])
    assert not findings.problems
    return {event.name: event for event in findings.club.events}


def open_pairs(event):
    games = (game for section in event.sections for game in section.to_play)
    return [{side[0].name for side in game.sides} for game in games]


@pytest.mark.parametrize("date", ["2025-03-01", "2025-03-14", "2025-12-20"])
@pytest.mark.parametrize("named", [(), ("--event", "club open")])
def test_it_fills_an_open_pairing(add, content, named, date):
    toml = '[[competitions]]\nevent = "Open"\ntitle = "Club Open"\n'
    write_files(content, {"results/open.csv": SWISS, "club.toml": toml})
    said = add(ANN, "11-7", BOB, "--date", date, *named).stdout
    assert "It fills their open pairing in Club Open, round 2." in said
    (game,) = added_contests(content)
    assert (game.event.name, game.round, game.date) == ("Club Open", "2", date)
    assert [(s.name, s.colour, s.score) for s in game.sides] == [
        (BOB, "white", 7),
        (ANN, "black", 11),
    ]
    (event,) = events_of(content).values()
    assert open_pairs(event) == [{DAN, "Fay Fir"}, {"Eve Elm", "Gus Gum"}]
    assert (content / "results/open.csv").read_text() == SWISS


def test_it_takes_the_lists_and_terms_of_the_pairings_file(add, content):
    toml = '[lists.main]\n[lists.rapid]\n[[results]]\nfiles = "results/open.csv"\nlist = "rapid"\n'
    others = '[[results]]\nfiles = "results/old.csv"\n'
    write_files(content, {"results/open.csv": SWISS, "club.toml": f"{toml}weight = 0.5\n{others}"})
    add(ANN, "1-0", BOB, *DAY)
    assert [(game.lists, game.weight) for game in added_contests(content)] == [(("rapid",), 0.5)]
    write_files(content, {"club.toml": f"{toml}rated = false\n{others}"})
    assert "It is not rated." in add(DAN, "1-0", "Fay Fir", *DAY).stdout
    assert len(added_contests(content)) == 1
    assert len(open_pairs(events_of(content)["Open"])) == 1


def test_of_two_events_it_asks_and_of_two_rounds_it_takes_the_earlier(add, content):
    twice = SWISS.replace("03-01", "03-02") + "3,,Ann Ash,Bob Birch,tbc\n"
    write_files(content, {"results/open.csv": SWISS, "results/shield.csv": twice})
    refusal = add(ANN, "1-0", BOB, *DAY)
    assert refusal.exit_code == 1
    assert "`Open` or `Shield`" in refusal.output
    said = add(ANN, "1-0", BOB, *DAY, "--event", "Shield").stdout
    assert "Shield, round 2. They have 1 more to play there." in said
    add(ANN, "1-0", BOB, *DAY, "--event", "Shield")
    assert [game.round for game in added_contests(content)] == ["2", "3"]


@pytest.mark.parametrize(
    ("toml", "words"),
    [
        ("", ("--date", "2026-03-14")),
        ("", ("--date", "2025-02-14")),
        ("", (*DAY, "--event", "-")),
        ('[[competitions]]\nevent = "Open"\nfinished = true\n', DAY),
    ],
)
def test_a_casual_game_stays_one(add, content, toml, words):
    write_files(content, {"results/open.csv": SWISS, "club.toml": toml})
    assert "fills" not in add(ANN, "1-0", BOB, *words).stdout
    assert [game.event for game in added_contests(content)] == [None]


def test_an_undated_event_is_as_old_as_its_folder(add, content):
    write_files(content, {"results/2023/open/pairings.csv": SWISS.replace("2025-03-01", "")})
    add(ANN, "1-0", BOB, *DAY)
    assert [game.event for game in added_contests(content)] == [None]


def test_a_pair_that_has_not_met_in_its_pool_is_open(add, content):
    other = (
        POOL.replace(ANN, "Ivy").replace(BOB, "Joe").replace(DAN, "Kim").replace("Eve Elm", "Lee")
    )
    write_files(
        content, {"results/cup/pool1/games.csv": POOL, "results/cup/pool2/games.csv": other}
    )
    assert "open pairing in Cup, Pool1." in add(ANN, "1-0", BOB, *DAY).stdout
    assert [len(section.to_play) for section in events_of(content)["Cup"].sections] == [1, 2]


@pytest.mark.parametrize("date", ["2025-03-01", "2025-03-14"])
def test_a_replay_joins_its_tie(add, content, date):
    write_files(content, {"results/cup.csv": CUP})
    assert "replay of their drawn game in Cup, SF." in add(BOB, "1-0", ANN, "--date", date).stdout
    assert "replay" not in add(BOB, "1-0", ANN, "--date", "2025-03-20").stdout
    assert [game.round for game in added_contests(content)] == ["SF", ""]
    assert list(events_of(content)) == ["Cup"]


@pytest.mark.parametrize(
    ("event", "name"), [("", "Thursdays 2025-03-14"), ("Pi night", "Pi night")]
)
@pytest.mark.parametrize("words", [(ANN, "1-0", BOB), ("--places", DAN, BOB, ANN, "--game", "Go")])
def test_it_joins_the_night_in_a_file(add, content, event, name, words):
    night = f"date,event,game,1st,2nd,3rd\n2025-03-14,{event},Azul,Ann Ash,Bob Birch,Dan Dale\n"
    write_files(content, {"results/thursdays.csv": night})
    assert f"It joins {name}." in add(*words, *DAY).stdout
    (night,) = events_of(content).values()
    assert (night.name, [len(section.contests) for section in night.sections]) == (name, [2])


def test_it_begins_an_event_that_has_only_a_header(add, content):
    write_files(content, {"results/2025/cup/pairings.csv": COLUMNS})
    add(ANN, "1-0", BOB, *DAY, "--event", "cup 2025")
    (event,) = events_of(content).values()
    assert (event.name, event.slug, len(event.sections)) == ("Cup 2025", "cup-2025", 1)


def test_an_older_row_fills_its_pairing_and_is_rated_as_it_was(tmp_path):
    rows = (
        "2025-03-01,Ann Ash,win,Bob Birch,white,Open,,\n2025-03-14,Dan Dale,win,Fay Fir,white,,,\n"
    )
    club, problems = read_club(tmp_path, {"results/open.csv": SWISS, GAMES: HEADER + rows})
    assert not problems
    # With no round of its own, it came before the day's first round.
    first = club.contests[0]
    assert (first.sides[0].name, first.sides[0].colour, first.round) == (ANN, "white", "2")
    assert club.contests[-1].event is None
    assert len(open_pairs(club.events[0])) == 2


@pytest.mark.parametrize(
    ("later", "fills"),
    [
        ("date,event,winner,loser\n2025-03-14,Open,Ann Ash,Bob Birch", True),
        ("date,event,round,white,black,result\n2025-03-14,Open,2,Bob Birch,Ann Ash,0-1", True),
        ("date,winner,loser\n2025-03-15,Ann Ash,Bob Birch", True),
        ("date,winner,loser\n2025-03-14,Ann Ash,Bob Birch", False),
        ("date,event,white,black,result\n2025-03-14,Open,Ann Ash,Bob Birch,1-0", False),
        ("date,event,winner,loser\n2025-01-14,Open,Ann Ash,Bob Birch", False),
    ],
)
def test_a_result_in_another_file(tmp_path, later, fills):
    pairings = SWISS.replace("2,,", "2,2025-03-15,")
    club, problems = read_club(tmp_path, {"results/open.csv": pairings, "results/z.csv": later})
    assert not problems
    assert len(club.contests) == 4
    assert ({ANN, BOB} not in open_pairs(club.events[0])) == fills
    if fills:
        game = club.contests[-1]
        assert (game.round, game.sides[0].name, game.coloured, game.won_by(1)) == (
            "2",
            BOB,
            True,
            True,
        )


@pytest.mark.parametrize("date", ["2025-03-01", "2025-03-14", "2025-05-14"])
def test_a_board_takes_its_teams_and_its_match(add, content, date):
    card = (
        "date,home team,away team,board,home player,away player,result\n"
        "2025-03-01,Oaks,Pines,1,Dan Dale,Eve Elm,1-0\n"
        "2025-03-01,Oaks,Pines,2,Bob Birch,Ann Ash,tbc\n"
    )
    write_files(content, {"results/league.csv": card})
    assert "open pairing in League." in add(ANN, "1-0", BOB, "--date", date).stdout
    (match,) = events_of(content)["League"].sections[0].matches
    game = match.boards[1]
    assert (len(match.boards), game.board.number) == (2, 2)
    assert [(s.name, s.team, s.points) for s in game.sides] == [(BOB, "Oaks", 0), (ANN, "Pines", 1)]


def test_a_finishing_order_in_which_all_tie_is_kept_and_not_rated(add, content):
    assert add("--places", f"{ANN} = {BOB} = {DAN}", *DAY).exit_code == 0
    (game,) = check([content]).club.unrated
    assert [side.place for side in game.sides] == [1, 1, 1]


LADDER = {
    "club.toml": '[[competitions]]\nevent = "Rungs"\nkind = "ladder"\n',
    "results/rungs.csv": "date,event,winner,loser\n2025-03-01,Rungs,Ann Ash,Bob Birch\n",
}


@pytest.mark.parametrize(
    ("words", "order"),
    [
        ((BOB, "2-0", ANN), [BOB, ANN]),
        ((DAN, "2-0", BOB), [ANN, DAN, BOB]),
        ((BOB, "2-0", ANN, "--event", "-"), [ANN, BOB]),
        ((BOB, "2-0", ANN, "--game", "Darts"), [ANN, BOB]),
        ((DAN, "2-0", "Cat Cedar"), [ANN, BOB]),
    ],
)
def test_a_game_of_someone_on_a_running_ladder_moves_it(add, content, tmp_path, words, order):
    write_files(content, LADDER)
    said = add(*words, *DAY).stdout
    assert ("It counts in Rungs. If it is a casual game" in said) == (order != [ANN, BOB])
    generator.build(content, tmp_path / "site", strict=True)
    standings = rows_of(tmp_path / "site/data/events/rungs/standings.csv")
    assert [row["player"] for row in standings] == order


def test_an_open_pairing_comes_before_a_ladder(add, content):
    write_files(content, LADDER | {"results/open.csv": SWISS})
    assert "open pairing in Open" in add(ANN, "1-0", BOB, *DAY).stdout
    assert "It counts in Rungs" in add(ANN, "0-1", BOB, *DAY).stdout
