import pytest

from generator.club import assemble
from generator.club.batches import Batch
from generator.club.identity.people import identify
from generator.config.content import load_content
from generator.config.own_tables.roster import read_roster
from generator.model.problems import Origin, Problems
from generator.model.results import Entrant, Entry, Reading, Result, StartList
from generator.model.sides import Side, placed
from generator.text.names import sort_key
from generator.text.slugs import slugify
from tests.support import pgn, read_club, uscf, write_files


def names(club):
    return [player.name for player in club.players]


@pytest.mark.parametrize(
    ("one", "other", "shown"),
    [
        ("Hua,Jun (Gary)", "Jun (Gary) Hua", "Jun (Gary) Hua"),
        ("Hua, Gary, Dr.", "Gary Hua", "Gary Hua"),
        ("GARY HUA", "Hua, Gary", "Gary Hua"),
        ("gary  hua", "GM Gary Hua", "Gary Hua"),
        ("Zoe\u0308 Ash", "ZOË ASH", "Zoë Ash"),
        ("O'BRIEN, PAT, JR.", "PAT O’BRIEN JR", "Pat O'Brien Jr."),
        ("MR. RON MCDONALD III", "McDonald III, Ron", "Ron McDonald III"),
    ],
)
def test_spellings_that_are_certainly_one_person(tmp_path, one, other, shown):
    club, problems = read_club(tmp_path, {"results/a.pgn": pgn(one, "X") + pgn(other, "Y")})
    assert names(club) == [shown, "X", "Y"]
    assert not problems


def test_one_name_twice_in_a_chart_is_two_people_and_a_warning(tmp_path):
    chart = "No;Name;1\n1;Jo Lee;3w1\n2;Jo Lee;4b0\n3;Ann Ash;1b0\n4;Bob Birch;2w1\n"
    club, problems = read_club(tmp_path, {"results/a.csv": chart})
    assert {"Jo Lee", "Jo Lee (2)"} <= set(names(club))
    assert [(problem.kind, problem.origin.line) for problem in problems] == [("namesakes", 3)]


def test_an_id_joins_two_spellings_and_the_fullest_is_shown(tmp_path):
    games = pgn("Ash,A", "X", WhiteFideId=77) + pgn("Ash, Ann", "Y", WhiteFideId=77)
    games += pgn("Bob", "Cat", WhiteFideId=0, BlackFideId=0)
    club, _ = read_club(tmp_path, {"results/a.pgn": games})
    assert names(club) == ["Ann Ash", "X", "Y", "Bob", "Cat"]


def test_the_roster_joins_aliases_ids_and_handles(tmp_path):
    games = pgn("Annie", "X") + pgn("AA_99", "X", "0-1") + pgn("Q", "Y", WhiteFideId=77)
    roster = "name,aliases,ids\nAnn Ash,Annie,77; lichess:aa_99\n"
    club, _ = read_club(tmp_path, {"results/a.pgn": games, "players.csv": roster})
    assert names(club) == ["Ann Ash", "X", "Y"]


def test_namesakes_with_different_ids_stay_apart_and_each_gets_an_address(tmp_path):
    later = pgn("Jo Lee", "X", WhiteFideId=2, Date="2024.05.05")
    earlier = pgn("Jo Lee", "Y", WhiteFideId=1, Date="2023.05.05")
    club, _ = read_club(tmp_path, {"results/a.pgn": later + earlier})
    first, second = (contest.sides[0].players[0] for contest in club.contests)
    assert (first.name, second.name) == ("Jo Lee", "Jo Lee (2)")
    assert first.slug != second.slug
    assert first.slug.startswith("jo-lee-") and second.slug.startswith("jo-lee-")


@pytest.mark.parametrize("order", [1, -1])
def test_a_display_name_is_never_a_namesakes_numbered_one(tmp_path, order):
    roster = "name,display\nAnn Ash,Jo\nAnn Alder,Jo\nAnn Apple,Jo (2)\n"
    games = ["Ann Ash,Bob,1-0\n", "Ann Alder,Bob,1-0\n", "Ann Apple,Bob,1-0\n"][::order]
    files = {"players.csv": roster, "results/a.csv": "white,black,result\n" + "".join(games)}
    club, _ = read_club(tmp_path, files)
    assert len(set(names(club))) == 4


def test_a_mention_that_could_be_either_namesake_is_not_guessed(tmp_path):
    games = (
        pgn("Jo Lee", "X", WhiteFideId=1) + pgn("Jo Lee", "Y", WhiteFideId=2) + pgn("Jo Lee", "Z")
    )
    club, problems = read_club(tmp_path, {"results/a.pgn": games})
    assert len(club.players) == 6
    assert [problem.kind for problem in problems] == ["namesakes"]
    roster = "name,ids\nJo Lee,fide:1\nJo Lee junior,fide:2\n"
    club, problems = read_club(tmp_path, {"players.csv": roster})
    assert names(club) == ["Jo Lee", "X", "Jo Lee junior", "Y", "Z"]
    assert not problems


@pytest.mark.parametrize(("second_id", "people"), [(90000001, 3), (90000009, 4)])
def test_two_rows_of_an_event_are_two_people_unless_the_id_shows_a_reentry(
    tmp_path, second_id, people
):
    table = uscf(
        ("JO LEE", 90000001, 1500, 0.0, ["L   2", "U    "]),
        ("BOB BIRCH", 90000002, 1500, 1.0, ["W   1", "U    "]),
        ("JO LEE", second_id, 1500, 1.0, ["U    ", "W   4"]),
        ("DAN DALE", 90000004, 1500, 0.0, ["U    ", "L   3"]),
    )
    club, _ = read_club(tmp_path, {"results/a.txt": table})
    assert len(club.players) == people


def test_two_spellings_of_one_person_cannot_play_each_other(tmp_path):
    files = {
        "results/a.txt": "Ann 1-0 Bob\nAnnie 1-0 Ann",
        "players.csv": "name,aliases\nAnn,Annie",
    }
    _, [problem] = read_club(tmp_path, files)
    assert (problem.severity, problem.kind, problem.origin.line) == ("error", "self-play", 2)


def test_sorting_is_by_surname():
    ordered = [
        "Zed Ash",
        "Berg, Al",
        "Tom Cole Jr",
        "Van Morrison",
        "Anna van der Berg",
        "Al Wu III",
    ]
    by_first_name = sorted(ordered)
    assert sorted(by_first_name, key=sort_key) == ordered


@pytest.mark.parametrize(
    ("name", "slug"),
    [("Gary Hua", "gary-hua"), ("Łukasz O'Ré", "lukasz-ore"), ("../x", "x"), ("Иван Й", "иван-й")],
)
def test_slugs(name, slug):
    assert slugify(name) == slug


@pytest.mark.parametrize("name", ["CON", "lpt1", "王" * 300, "x" * 300, "***"])
def test_every_name_gets_a_file_name_that_windows_can_hold(name):
    assert 0 < len(slugify(name).encode()) <= 80
    assert slugify(name) not in {"con", "lpt1"}


def sections(**players):
    """One file's start lists of one round, in which the first meets the second, and so on."""
    reading = Reading("a.txt")
    for section, names in players.items():
        entrants = [Entrant(name, start_number=n) for n, name in enumerate(names.split(), 1)]
        origin = Origin("a.txt", len(reading.results) + 1)
        entries = [
            Entry(origin=origin, start_number=e.start_number, players=(e,), spelling=e.name)
            for e in entrants
        ]
        reading.start_lists.append(StartList(origin=origin, entries=entries, section=section))
        for pair in zip(entrants[::2], entrants[1::2], strict=True):
            sides = placed([Side((entrant,)) for entrant in pair], [1, 2])
            reading.results.append(Result(sides, origin, section=section, round="1"))
    return reading


@pytest.mark.parametrize(
    ("lists", "date", "people"),
    [
        ({"March": "Ann Bob Cat Dan", "April": "Bob Ann Eve Cat"}, "", 5),
        ({"Rapid": "Ann Bob Cat Dan", "Blitz": "Bob Ann Eve Cat"}, "2024-03-14", 5),
        ({"Pool": "Ann Bob Cat Dan", "Final": "Eve Ann"}, "2024-03-14", 5),
        ({"Open": "Ann Bob Cat Dan", "Minor": "Eve Ann Fay Gus"}, "", 7),
        ({"Open": "Ann Bob Cat Dan", "Minor": "Eve Ann Fay Gus"}, "2024-03-14", 8),
        ({"Open": "Ann Bob Ann Dan"}, "", 4),
    ],
)
def test_a_name_in_two_sections_is_one_person_unless_they_were_played_at_once(
    tmp_path, lists, date, people
):
    problems = Problems()
    content = load_content([write_files(tmp_path, {"a.txt": ""})], problems)
    reading = sections(**lists)
    for result in reading.results:
        result.date = date
    club = assemble([Batch(content.results[0], reading)], content, problems)
    assert len(club.players) == people
    assert len(club.contests) == len(reading.results)


@pytest.mark.parametrize(
    ("ann", "bob", "said"),
    [
        ("", "", [("warning", 8, "Bob Birch has the id of Ann Ash here")]),
        ("fide:77", "", [("warning", 8, "Bob Birch has the id of Ann Ash here")]),
        ("fide:77", "fide:77", [("error", 3, "the id 77 joins Ann Ash and Bob Birch")]),
        ("fide:77", "fide:78", []),
    ],
)
def test_one_id_for_two_members(tmp_path, ann, bob, said):
    games = pgn("Ann Ash", "X", WhiteFideId=77) + pgn("Bob Birch", "Y", WhiteFideId=77)
    files = {"results/a.pgn": games, "players.csv": f"name,ids\nAnn Ash,{ann}\nBob Birch,{bob}"}
    problems = read_club(tmp_path, files)[1]
    assert [(p.severity, p.origin.line, p.message.partition(",")[0]) for p in problems] == said


@pytest.mark.parametrize("step", [1, -1])
def test_a_second_id_joins_another_spelling_to_a_withheld_member(tmp_path, step):
    write_files(tmp_path, {"players.csv": "name,ids,hidden\nZelda Quorn,fide:77,yes"})
    roster = read_roster(tmp_path / "players.csv", tmp_path, Problems())
    entrants = [Entrant("Zed Q", ids=("uscf:5",)), Entrant("Z", ids=("fide:77", "uscf:5"))]
    people = identify(dict.fromkeys(entrants[::step], Origin("a")), roster, Problems())
    assert [person.member for person in people.values()] == roster * 2


def test_a_withheld_name_beside_anothers_id_stops_the_build(tmp_path):
    games = pgn("Ann Ash", "X", WhiteFideId=77) + pgn(
        "Zelda Quorn", "Y", WhiteFideId=77, Event="Cup"
    )
    files = {"results/a.pgn": games, "players.csv": "name,hidden\nAnn Ash,\nZelda Quorn,yes"}
    (error,) = [one for one in read_club(tmp_path, files)[1] if one.severity == "error"]
    assert (error.kind, error.origin.line) == ("withheld-name", 8)
    assert error.message.startswith("a player's name, as this file spells it, has")
