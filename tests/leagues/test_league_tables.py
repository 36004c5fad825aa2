"""A league's order, tie-breaks and penalties, and its pages."""

import re

import pytest

from generator.config.settings import Settings
from generator.pages.event.pagination import PAGE_BYTES
from generator.report import Report
from tests.docs.manual import blocks
from tests.leagues.invented import HEADER, match, name, rounds, table
from tests.support import read_club, text_of

# Match points: Ash 4, Elm 4, Fir 3, Oak 1. Game points: Ash 5, Elm 6, Fir 4½, Oak 2½.
ALL_PLAY_ALL = rounds(
    "Ash-Elm 110, Fir-Oak 1=0", "Ash-Fir 001, Elm-Oak 111", "Ash-Oak 011, Elm-Fir 011"
)


def competition(keys):
    return f'[[competitions]]\nevent = "League"\n{keys}\n'


def teams_of(tmp_path, text, keys=""):
    club, problems = read_club(
        tmp_path, {"club.toml": competition(keys), "results/league.csv": text}
    )
    assert not problems.has_errors
    event = club.events[0]
    return Report(club, Settings()).standings(event, event.sections[0]).detail.teams


@pytest.mark.parametrize(
    ("code", "first", "ash", "elm"),
    [
        ("GP", "Elm", None, None),
        ("EDE", "Ash", 1, 2),
        ("EMMSB", "Ash", 4 * 2 + 3 * 0 + 1 * 2, 4 * 0 + 1 * 2 + 3 * 2),
        ("EMGSB", "Ash Elm", 4 * 2 + 3 * 1 + 1 * 2, 4 * 1 + 1 * 3 + 3 * 2),
        ("EMGSB-C1", "Ash", 4 * 2 + 3 * 1, 4 * 1 + 3 * 2),
        ("EGMSB", "Ash", 6 * 2 + 2.5 * 2, 2.5 * 2 + 4.5 * 2),
        ("EGGSB", "Ash Elm", 6 * 2 + 4.5 * 1 + 2.5 * 2, 5 * 1 + 2.5 * 3 + 4.5 * 2),
        # By board, Ash has 1, 2, 2 and Elm 1, 2, 3. Board count needs equal game points.
        ("BC", "Ash Elm", 1 + 4 + 6, 1 + 4 + 9),
        ("TBR", "Elm", 2, 1),
        ("BBE", "Ash Elm", None, None),
    ],
)
def test_tie_breaks(tmp_path, code, first, ash, elm):
    teams = teams_of(tmp_path, ALL_PLAY_ALL, f'tiebreaks = ["{code}"]')
    values = {team.name: team.values.get(code) for team in teams}
    assert [team.name for team in teams if team.rank == 1] == first.split()
    assert (values["Ash"], values["Elm"]) == (ash, elm)


@pytest.mark.parametrize(
    ("code", "boards", "first"),
    [("BC", "0101", "Elm"), ("TBR", "1001", "Ash"), ("BBE", "1001", "Elm")],
)
def test_boards_decide_a_drawn_match(tmp_path, code, boards, first):
    teams = teams_of(tmp_path, rounds(f"Ash-Elm {boards}"), f'tiebreaks = ["{code}"]')
    assert [team.name for team in teams if team.rank == 1] == [first]


def test_unplayed_rounds_of_a_swiss(tmp_path):
    text = rounds("Ash-Elm 11, Fir-Oak 1=", "Ash-Fir 1=, Elm-Yew 11")
    text += "2024-01-01,1,Yew,BYE,,,1-0,\n"
    teams = teams_of(tmp_path, text, 'tiebreaks = ["EMGSB"]')
    # Oak has left, so its second round is a draw for Fir. Yew's bye is a match against its own 2.
    assert {team.name: team.values["EMGSB"] for team in teams} == {
        "Ash": 2 * 2 + 2 * 1.5,
        "Elm": 4 * 0 + 2 * 2,
        "Fir": 1 * 1.5 + 4 * 0.5,
        "Yew": 2 * 2 + 2 * 0,
        "Oak": 2 * 0.5,
    }
    # The round that Oak skipped is the one that is cut.
    cut = teams_of(tmp_path, text, 'tiebreaks = ["EMGSB-C1"]')
    assert cut[-1].values == {"EMGSB-C1": 2 * 0.5}


@pytest.mark.parametrize(("year", "dummy"), [(2023, 4), (2026, 2)])
def test_the_newer_rules_cap_a_bye_at_half_the_match_points(build_site, year, dummy):
    text = rounds("Elm-Fir 11", "Ash-Elm 11, Fir-Oak 11") + "2024-01-01,1,Ash,BYE,,,1-0,\n"
    settings = f"[events]\nrules = {year}\n" + competition('tiebreaks = ["EMMSB"]')
    site = build_site({"club.toml": settings, "results/league.csv": text})
    assert f"1 Ash 1 1 0 0 4 4 {dummy * 2 + 2 * 2} " in text_of(site / "events/league.html")


def test_the_clubs_own_points(tmp_path):
    teams = teams_of(tmp_path, ALL_PLAY_ALL, "match_points = [3, 1, 0]\npoints = [3, 2, 1]")
    assert [(t.name, t.match_points, t.game_points) for t in teams] == [
        ("Elm", 6, 9 + 2 * 6),
        ("Ash", 6, 9 + 2 * 5),
        ("Fir", 4, 9 + 2 * 4.5),
        ("Oak", 1, 9 + 2 * 2.5),
    ]


def test_a_team_knockout_ranks_by_the_round_reached(build_site):
    semi_finals = match("Ash", "Elm", "10", round_="SF") + match("Fir", "Oak", "11", round_="SF")
    final = match("Elm", "Fir", "1=", "2024-02-01", "Final")
    site = build_site({"club.toml": "", "results/league.csv": HEADER + semi_finals + final})
    assert [row[:2] for row in table(site)] == [(1, "Elm"), (2, "Fir"), (3, "Ash"), (3, "Oak")]
    assert "Winner Elm" in text_of(site / "events/league.html")
    site = build_site({"club.toml": "", "results/league.csv": HEADER + semi_finals})
    assert "Winner" not in text_of(site / "events/league.html")


def test_a_team_knockout_of_which_only_the_match_for_third_place_is_known(tmp_path):
    teams = teams_of(tmp_path, HEADER + match("Ash", "Elm", "00", round_="Third place"))
    assert [team.name for team in teams] == ["Elm", "Ash"]


def test_one_teams_matches_name_no_leader(build_site):
    site = build_site({"club.toml": "", "results/league.csv": rounds("Ash-Elm 11", "Fir-Ash 0=")})
    page = text_of(site / "events/league.html")
    assert "not the league’s table" in page and not re.search("Winner|Leader", page)


@pytest.mark.parametrize("event", ["league", "Wessex Shield"])
def test_a_penalty_beside_a_rating_adjustment(build_site, event):
    rows = f"2024-02-01,Ann Ashley,,,5,\n,,{event},elm,-1,Late card.\n"
    site = build_site(
        {
            "club.toml": competition('title = "Wessex Shield"'),
            "results/league.csv": ALL_PLAY_ALL,
            "adjustments.csv": "date,player,event,team,change,note\n" + rows,
        }
    )
    assert [(row[1], row[-1]) for row in table(site)[:3]] == [("Ash", 4), ("Elm", 3), ("Fir", 3)]
    for page in ("league.html", "league/teams/elm.html"):
        assert "Elm: 1 match point deducted. Late card." in text_of(site / "events" / page)


@pytest.mark.parametrize(
    ("row", "message", "hint"),
    [
        ("Leage,Elm,-1", "there is no event `Leage`", "`League`"),
        ("League,Elms,-1", "League has no team `Elms`", "`Elm`"),
        (",Elm,-1", "this row names no event", "`event`"),
        ("League,,-1", "this row names no team", "`team`"),
        ("League,Elm,one", "this row has no number of match points", "`change`"),
    ],
)
def test_a_wrong_penalty_is_explained(tmp_path, row, message, hint):
    files = {"results/league.csv": ALL_PLAY_ALL, "adjustments.csv": f"event,team,change\n{row}\n"}
    (problem,) = read_club(tmp_path, files)[1]
    assert (problem.origin.line, problem.message) == (2, message) and hint in problem.hint


@pytest.mark.parametrize(
    "files",
    [
        {"results/league.csv": ALL_PLAY_ALL.replace(",Elm,", ",Ann Ashley's Aces,")},
        {"results/league.csv": ALL_PLAY_ALL + "2024-02-01,4,Ann Ashley's Aces,Elm,,,,\n"},
        {"adjustments.csv": "event,team,change,note\nLeague,Elm,-1,Ann Ashley was late\n"},
    ],
)
def test_a_withheld_name_in_a_team_or_a_note_stops_the_build(tmp_path, files):
    usual = {"results/league.csv": ALL_PLAY_ALL, "players.csv": "name,hidden\nAnn Ashley,yes\n"}
    assert {problem.kind for problem in read_club(tmp_path, usual | files)[1]} == {"withheld-name"}


def test_the_clubs_own_teams_lead(build_site):
    site = build_site(
        {
            "club.toml": 'members = "roster"',
            "players.csv": "name\n" + "".join(f"{name('Fir', n)}\n" for n in (1, 2, 3)),
            "results/league.csv": ALL_PLAY_ALL,
        }
    )
    page = text_of(site / "events/league.html")
    assert "Our teams Fir Place 3 of 4" in page
    assert "Perf. Ann Firley Fir 3 3 3 0 0" in page
    assert [row[1] for row in table(site)] == ["Elm", "Ash", "Fir", "Oak"]
    index = (site / "data/search.js").read_text(encoding="utf-8")
    assert '"teams":[["Fir","League","league/teams/fir"]' in index
    team = text_of(site / "events/league/teams/fir.html")
    assert "Ash Round 2 · 2 Jan 2024 · away W 2–1" in team
    assert "1 Ann Ashley 0–1 Ann Firley" in team


def test_the_manuals_example_with_a_clubs_own_template(build_site):
    results, penalties = blocks("docs/leagues.md", "csv")
    files = {"results/2025/county-league.csv": results, "adjustments.csv": penalties}
    layout = blocks("docs/customising.md", "jinja")[0]
    site = build_site({"club.toml": "", "templates/layout.html": layout, **files})
    assert table(site, "county-league-2025") == [
        (1, "Oakfield", 2, 1, 0, 1, 3.5, 2),
        (2, "Millbrook A", 1, 1, 0, 0, 2.5, 2),
        (3, "Riverside", 1, 0, 0, 1, 0, -1),
    ]


def test_a_league_without_teams_is_explained(tmp_path):
    files = {
        "club.toml": competition('kind = "league"'),
        "results/league.txt": "Round 1\nAnn 1-0 Bob",
    }
    (problem,) = read_club(tmp_path, files)[1]
    assert "names no teams" in problem.message and problem.origin.line == 3


def test_games_csv_reads_back_to_the_same_table(build_site):
    text = HEADER + "".join(
        match(*teams, boards, "")
        for teams, boards in [(("Ash", "Elm"), "11="), (("Elm", "Ash"), "1=0")]
    )
    site = build_site(
        {"club.toml": "", "results/league.csv": text + match("Elm", "Ash", "1==", "2024-01-20")}
    )
    games = (site / "data/lists/main/games.csv").read_text(encoding="utf-8")
    assert table(build_site({"club.toml": "", "results/games.csv": games})) == table(site)


def test_a_big_team_swiss_keeps_its_pages_small(build_site):
    names = [f"{a}{b}{c}ford".title() for a in "bcdfg" for b in "aeiou" for c in "lmnprstv"]
    pairings = [
        ", ".join(f"{names[n]}-{names[100 + (n + r) % 100]} {'1=0='[n % 4]}1=0" for n in range(100))
        for r in range(11)
    ]
    site = build_site({"club.toml": "", "results/league.csv": rounds(*pairings)})
    pages = [site / "events/league.html", *(site / "events/league/page").iterdir()]
    assert max(page.stat().st_size for page in pages) < PAGE_BYTES
    assert sum(page.read_text(encoding="utf-8").count("<article") for page in pages) == 1100


SEMI_FINALS = match("Ash", "Elm", "11", round_="SF") + match("Fir", "Oak", "11", round_="SF")


def in_division(division, text):
    return "".join(f"{division},{row}\n" for row in text.removeprefix(HEADER).splitlines())


TWO_STAGES = f"division,{HEADER}" + in_division("North", ALL_PLAY_ALL)
TWO_STAGES += in_division("Play-off", rounds("Ash-Elm 111").replace("-01-", "-03-"))


@pytest.mark.parametrize(
    ("boards", "code", "said"),
    [
        ("0101", "BC", "Winner Fir"),
        ("1001", "TBR", "Winner Ash"),
        ("1001", "BBE", "Winner Fir"),
        ("1001", "BC", "Joint winners Ash , Fir"),
        ("1001", "GP", "Still in Ash , Fir"),
        ("1***", "TBR", "Still in Ash , Fir"),
    ],
)
def test_boards_decide_a_drawn_final_but_not_an_open_one(build_site, boards, code, said):
    """The final has more boards than the other matches."""
    text = HEADER + SEMI_FINALS + match("Ash", "Fir", boards, "2024-02-01", "Final")
    settings = competition(f'tiebreaks = ["{code}"]')
    site = build_site({"club.toml": settings, "results/league.csv": text})
    assert f"{said} # Rank" in text_of(site / "events/league.html")


@pytest.mark.parametrize(
    ("result", "game_points", "match_points"), [("1-0", 2, 2), ("½-½", 1, 1), ("0-1", 0, 0)]
)
def test_a_bye_that_is_written_board_by_board(tmp_path, result, game_points, match_points):
    byes = "".join(f"2024-01-01,1,Yew,BYE,{n},{name('Yew', n)},{result},BYE\n" for n in (1, 2))
    (yew,) = [t for t in teams_of(tmp_path, rounds("Ash-Elm 1=") + byes) if t.name == "Yew"]
    assert (yew.game_points, yew.match_points, yew.tally[0]) == (game_points, match_points, 0)


def test_a_bye_or_a_fixture_adds_nothing_in_an_all_play_all(tmp_path):
    text = rounds("Ash-Elm 11", "Elm-Fir 11", "Fir-Ash 1=", "Elm-Ash **")
    teams = teams_of(tmp_path, text + "2024-01-01,1,Fir,BYE,,,1-0,\n", 'tiebreaks = ["EMGSB"]')
    values = {team.name: team.values["EMGSB"] for team in teams}
    assert values == {"Ash": 2 * 2 + 4 * 0.5, "Elm": 2 * 0 + 4 * 2, "Fir": 2 * 0 + 2 * 1.5}


def test_a_defaulted_match_of_a_swiss_is_cut_only_if_it_counts_for_more(tmp_path):
    text = rounds("Ash-Elm 11, Fir-Oak 11, Yew-Bay 11", "Ash-Fir 1=, Elm-Yew 11, Oak-Bay 11")
    text += "2024-01-03,3,Ash,Oak,,,-:+,\n" + match("Elm", "Fir", "11", "2024-01-03", 3)
    (ash,) = [t for t in teams_of(tmp_path, text, 'tiebreaks = ["EMGSB-C1"]') if t.name == "Ash"]
    # Elm has 4 match points. The 2 × 1.5 from Fir is cut, as it is more than the default's 0.
    assert ash.values == {"EMGSB-C1": 4 * 2}


@pytest.mark.parametrize(
    ("pairings", "first"),
    [
        # Each has 4 match points. Ash beat both others, who can't catch it by meeting.
        (["Ash-Elm 11, Fir-Oak 11", "Ash-Fir 11, Elm-Yew 11", "Elm-Bay 11, Fir-Yew 11"], "Ash"),
        # Each has 2. Fir could still beat both others.
        (["Ash-Elm 11, Fir-Oak 11", "Elm-Yew 11"], "Ash Elm Fir"),
    ],
)
def test_direct_encounter_among_teams_that_have_not_all_met(tmp_path, pairings, first):
    teams = teams_of(tmp_path, rounds(*pairings), 'tiebreaks = ["EDE"]')
    assert sorted(team.name for team in teams if team.rank == 1) == first.split()


def test_a_team_in_two_divisions_has_both_on_its_page_and_a_penalty_in_one(build_site):
    penalty = "event,section,team,change\nLeague,north,Ash,-1\n"
    files = {"club.toml": "", "results/league.csv": TWO_STAGES, "adjustments.csv": penalty}
    page = text_of(build_site(files) / "events/league/teams/ash.html")
    assert re.findall(r"(\S+) Place (\d / \d) Match points (\S+)", page) == [
        ("North", "2 / 4", "3*"),
        ("Play-off", "1 / 2", "2"),
    ]


@pytest.mark.parametrize(
    ("text", "row", "message", "hint"),
    [
        (TWO_STAGES, "League,,Ash", "Ash is in several sections", "one of: North, Play-off."),
        (TWO_STAGES, "League,South,Fir", "Fir is not in a section `South`", "one of: North."),
        (ALL_PLAY_ALL, "League,South,Fir", "Fir is not in a section `South`", "`section` empty"),
        (HEADER + SEMI_FINALS, "League,,Ash", "a knockout has no match points", "Correct the"),
        ("round,white,black,result\n1,Al,Bo,1-0", "League,,Al", "League has no teams", "`player`"),
    ],
)
def test_a_penalty_needs_one_table(tmp_path, text, row, message, hint):
    files = {"results/league.csv": text, "adjustments.csv": f"event,section,team,change\n{row},-1"}
    (problem,) = read_club(tmp_path, files)[1]
    assert (problem.origin.line, problem.message) == (2, message) and hint in problem.hint


def test_a_team_that_meets_two_others_in_a_round_is_in_no_knockout(tmp_path):
    text = rounds("Ash-Elm 11, Ash-Fir 11, Oak-Yew 11", "Ash-Oak 11")
    club, _ = read_club(tmp_path, {"results/league.csv": text})
    assert not club.events[0].sections[0].is_team_knockout


@pytest.mark.parametrize(
    ("round_", "board", "matches"), [(1, 3, 1), (1, 1, 2), ("", 3, 1), ("", 1, 2)]
)
def test_a_later_board_joins_its_match_unless_that_board_was_played(
    tmp_path, round_, board, matches
):
    late = f"2024-01-17,{round_},Ash,Elm,{board},Cat Ashley,1-0,Cat Elmley\n"
    ash, _ = teams_of(tmp_path, HEADER + match("Ash", "Elm", "11", round_=round_) + late)
    assert (ash.tally[0], ash.game_points) == (matches, 3)


@pytest.mark.parametrize(("second_leg", "winners"), [("11", []), ("1=", ["Ash"]), ("111", ["Fir"])])
def test_a_final_of_two_legs(build_site, second_leg, winners):
    legs = match("Ash", "Fir", "11", "2024-02-01", "F") + match(
        "Fir", "Ash", second_leg, "2024-02-08", "F"
    )
    site = build_site({"club.toml": "", "results/league.csv": HEADER + SEMI_FINALS + legs})
    assert re.findall(r"[Ww]inners? ([A-Z]\w+)", text_of(site / "events/league.html")) == winners


def test_a_penalty_by_a_title_that_two_editions_have(tmp_path):
    files = {
        "club.toml": '[[competitions]]\nevent = "League*"\ntitle = "Shield"',
        "results/league-2024.csv": ALL_PLAY_ALL,
        "results/league-2025.csv": ALL_PLAY_ALL.replace("2024", "2025"),
    }
    penalty = "event,team,change\n{},Elm,-1\n".format
    (problem,) = read_club(tmp_path, files | {"adjustments.csv": penalty("Shield")})[1]
    assert (problem.origin.line, problem.hint) == (2, "Write one of: Shield 2024, Shield 2025.")
    club, _ = read_club(tmp_path, files | {"adjustments.csv": penalty("Shield 2025")})
    assert [len(event.sections[0].penalties) for event in club.events] == [0, 1]


def test_a_game_of_a_team_against_itself_is_rated_and_pointed_out(tmp_path):
    slip = "2024-01-04,4,Ash,ASH,1,Ann Ashley,1-0,Bob Ashley\n"
    club, problems = read_club(tmp_path, {"results/league.csv": ALL_PLAY_ALL + slip})
    assert (len(club.contests), len(club.events[0].sections[0].matches)) == (19, 6)
    assert [(one.origin.line, one.message) for one in problems.suggestions] == [
        (20, "Ash plays itself, so this game is in no match")
    ]
