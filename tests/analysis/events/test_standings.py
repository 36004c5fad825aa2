import subprocess
import sys
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from generator.analysis.events.crosstable import GAME_OUTCOMES, crosstable
from generator.analysis.events.standings import standings
from generator.model.club import Kind
from generator.model.results import Outcome
from tests.analysis.events.support import column, games, standings_of
from tests.support import of_sides, read_club, rows_of, uscf

TIEBREAKS = ("DE", "BH-C1", "BH", "SB", "WIN", "ARO", "TPR")
NUMBERS = TIEBREAKS[1:]


def tables_of(folder, text, name="a.trf", **files):
    club, problems = read_club(folder, {f"results/{name}": text, **files})
    assert not problems.has_errors
    return [crosstable(event, section) for event in club.events for section in event.sections]


def trf(rows, totals=None, ranks=None, ratings=None):
    """A TRF file of rows of cells such as `2 w 1`."""
    text = "012 Open\n"
    for index, cells in enumerate(rows):
        points = sum({"1": 1, "+": 1, "U": 1, "=": 0.5, "H": 0.5}.get(c[-1], 0) for c in cells)
        total, rank = totals[index] if totals else points, ranks[index] if ranks else ""
        rating = (ratings[index] or "") if ratings else 1500
        text += f"001 {index + 1:4}      {f'Player {index + 1}':33} {rating:4}{'':28}"
        text += f"{total:4.1f} {rank:4}" + "".join(f"{cell:>10}" for cell in cells) + "\n"
    return text


def by_seat(result, code):
    values = {
        "rank": result.ranks,
        "points": [x.points for x in result.competitors],
        **result.values,
    }
    seats = [line.entry.start_number for line in result.competitors]
    return [value for _, value in sorted(zip(seats, values[code], strict=True))]


SWISS = [
    ["4 w 1", "2 b =", "3 w 1"],
    ["5 b 1", "1 w =", "0000 - H"],
    ["0000 - U", "4 w +", "1 b 0"],
    ["1 b 0", "3 b -", "5 w 1"],
    ["2 w 0", "0000 - U", "4 b 0"],
]


@pytest.mark.parametrize(
    ("rules", "buchholz", "cut", "berger"),
    [
        # The points are 2½, 2, 2, 1, 1. An unplayed round is worth the player's own...
        (2023, [5, 5.5, 6.5, 4.5, 4], [4, 3.5, 4.5, 3.5, 3], [4, 3.25, 4, 1, 1]),
        # ...but at most 1½ for a bye, and No. 4's 1 point for the forfeit that No. 3 won.
        (2026, [5, 5, 5, 4.5, 4], [4, 3.5, 4, 3.5, 3], [4, 3, 2.5, 1, 1]),
    ],
)
def test_unplayed_rounds(tmp_path, rules, buchholz, cut, berger):
    result = standings(*tables_of(tmp_path, trf(SWISS)), TIEBREAKS, rules=rules)
    assert [by_seat(result, code) for code in ("BH", "BH-C1", "SB")] == [buchholz, cut, berger]
    assert by_seat(result, "WIN") == [2, 1, 2, 1, 1]
    assert by_seat(result, "TPR") == [1773, 1693, 700, 1500, 700]


@pytest.mark.parametrize(
    ("order", "ranks"),
    [
        ([], [1, 2, 2, 4, 4]),
        (["DE"], [1, 2, 2, 4, 5]),
        (["SB"], [1, 2, 3, 4, 4]),
        (["WIN", "SB"], [1, 3, 2, 4, 4]),
    ],
)
def test_the_club_sets_the_order(tmp_path, order, ranks):
    assert by_seat(standings(*tables_of(tmp_path, trf(SWISS)), order, rules=2026), "rank") == ranks


@pytest.mark.parametrize(("last_round", "buchholz"), [("F    ", 0), ("U    ", 0.5)])
def test_opponents_see_a_withdrawal_as_a_draw_but_not_a_forfeit(tmp_path, last_round, buchholz):
    text = uscf(
        ("ANN ASH", 90000001, 1500, 2.0, ["W   2", "W   3"]),
        ("BOB BIRCH", 90000002, 1500, 0.0, ["L   1", last_round]),
        ("CAT CEDAR", 90000003, 1500, 0.0, ["U    ", "L   1"]),
    )
    result = standings(*tables_of(tmp_path, text, "a.txt"), [], rules=2026)
    assert by_seat(result, "BH")[0] == buchholz


def test_the_sources_ranks_are_the_ones_shown(tmp_path):
    (table,) = tables_of(tmp_path, trf(SWISS, ranks=[1, 3, 2, "", 4]))
    assert by_seat(standings(table, ["SB"], rules=2026), "rank") == [1, 3, 2, None, 4]


def test_start_numbers_in_the_rank_column_are_no_ranks(tmp_path):
    (table,) = tables_of(tmp_path, trf([["2 w 0"], ["1 b 1"]], ranks=[1, 2]))
    assert by_seat(standings(table, [], rules=2026), "rank") == [2, 1]


VOID = {"corrections.csv": "player1,player2,new_result\nPlayer 1,Player 3,void\n"}


def test_a_void_game_counts_for_nobody_and_outdates_the_sources_ranks(tmp_path):
    (table,) = tables_of(tmp_path, trf(SWISS, ranks=[1, 2, 3, 4, 5]), **VOID)
    result = standings(table, ["WIN"], rules=2026)
    assert by_seat(result, "points") == [1.5, 2, 2, 1, 1]
    assert by_seat(result, "rank") == [3, 2, 1, 4, 4]
    assert by_seat(result, "ARO")[2] is None
    assert by_seat(result, "BH-C1")[0] == 1 + 2


def test_three_points_for_a_win_outlast_a_correction(tmp_path):
    (table,) = tables_of(tmp_path, trf(SWISS, totals=[7, 5, 6, 3, 3]), **VOID)
    result = standings(table, [], rules=2026)
    assert by_seat(result, "points") == [4, 5, 6, 3, 3]
    assert by_seat(result, "BH")[0] == 3 + 5 + 4


def test_a_list_of_games_has_buchholz_only_if_it_accounts_for_every_round(tmp_path):
    text = "round,white,black,result\n1,Ann,Bob,1-0\n1,Cat,Dan,1-0\n2,Ann,Cat,1-0\n"
    (whole,) = tables_of(tmp_path / "a", text + "2,Bob,Dan,1-0\n", "a.csv")
    (part,) = tables_of(tmp_path / "b", text, "a.csv")
    assert standings(whole, TIEBREAKS, rules=2026).values["BH"] == [2, 2, 2, 2]
    assert standings(part, TIEBREAKS, rules=2026).values.keys() == {"WIN"}


def test_a_round_robin_counts_forfeits_as_games_and_has_no_buchholz(tmp_path):
    rows = [
        ["4 w 0", "2 w +", "3 b 1"],
        ["3 w 1", "1 b -", "4 w 1"],
        ["2 b 0", "4 b 1", "1 w 0"],
        ["1 b 1", "3 w 0", "2 b 0"],
    ]
    result = standings(*tables_of(tmp_path, trf(rows)), TIEBREAKS, rules=2026)
    assert not result.values.keys() & {"BH", "BH-C1"}
    assert by_seat(result, "SB") == [3, 2, 1, 2]
    assert by_seat(result, "rank") == [1, 2, 3, 4]


@pytest.mark.parametrize(("name", "rules"), [("published_2023", 2023), ("computed_2026", 2026)])
def test_fides_own_example(shared, tmp_path, name, rules):
    (table,) = tables_of(tmp_path, (shared / "corpus/trf/fide_swiss16.trf").read_bytes())
    result = standings(table, TIEBREAKS, rules=rules)
    expected = rows_of(shared / f"reference/fide_swiss16_{name}.csv")
    codes = [code for code in ("points", *NUMBERS) if code in expected[0]]
    assert len(codes) == (7 if rules == 2023 else 4)
    for code in codes:
        assert by_seat(result, code) == [float(row[code]) for row in expected], code


def assert_gacrux_agrees(table, path, rules, *options):
    """On every number, and on the order that they and the direct encounter give."""
    for line in table.competitors:
        line.entry = replace(line.entry, rank=None)
        line.points = sum(cell[3] for cell in line.cells)
    ours = standings(table, TIEBREAKS, rules=rules, unrated=1400)
    codes = [code for code in NUMBERS if code in ours.values]
    version = "/V2026" if rules == 2026 else "/V2024"
    names = [code.replace("-", "/") + version for code in codes]
    command = [sys.executable, "-m", "gacrux.tiebreakchecker", "-i", path, "-f", "TRF", "-dT"]
    command += ["-p" if table.kind is Kind.ALL_PLAY_ALL else "-s", "-u", "1400", *options]
    output = subprocess.check_output([*command, "-t", "PTS", "DE", *names], text=True)
    assert output.startswith("StartNo"), output
    rows = [line.split("\t") for line in output.splitlines()[1:] if line]
    _, ranks, points, _, *columns = zip(*rows, strict=True)
    for code, theirs in zip(["points", *codes, "rank"], [points, *columns, ranks], strict=True):
        expected = [0 if value in ("None", "") else float(value) for value in theirs]
        assert [value or 0 for value in by_seat(ours, code)] == expected, code


@pytest.mark.parametrize("rules", [2023, 2026])
@pytest.mark.parametrize(
    "name", ["fide_swiss16", "bbp_issue_7", "javafo_sample2", "sklangen_2020_06"]
)
def test_gacrux_agrees_on_the_files_that_it_reads(shared, tmp_path, name, rules):
    path = shared / f"corpus/trf/{name}.trf"
    (table,) = tables_of(tmp_path, path.read_bytes())
    assert_gacrux_agrees(table, path, rules, "-n", str(len(table.section.rounds)))


def as_plain_trf(table):
    lines = sorted(table.competitors, key=lambda line: line.entry.start_number)
    rows = []
    for line in lines:
        cells = dict.fromkeys(table.section.rounds, "0000 - Z")
        for contest, side, opponent, score in line.cells:
            if opponent:
                codes = "0=1" if contest.outcome in GAME_OUTCOMES else "- +"
                cell = f"{lines.index(opponent) + 1} {'wb'[side]} {codes[int(2 * score)]}"
            else:
                cell = f"0000 - {'ZHU'[int(2 * score)]}"
            cells[contest.round] = cell
        rows.append(list(cells.values()))
    return trf(rows, ratings=[line.rating for line in lines])


@pytest.mark.parametrize("rules", [2023, 2026])
@pytest.mark.parametrize(
    "name",
    [
        "trf/fide_example1.trf",
        "trf/icu_irish_junior_2011.tab",
        "uscf/tournamentinfo.txt",
        "uscf/msa_dual_rated.html",
        "uscf/msa_many_sections.html",
        "uscf/waukesha2022_msa_paste_2sections.txt",
        "tables/chessresults_arad2026.html",
        "tables/swissperfect_gonzaga_2010.txt",
        "tables/us_standings_headerless.csv",
    ],
)
def test_gacrux_agrees_on_other_wall_charts_once_rewritten(shared, tmp_path, name, rules):
    path = shared / "corpus" / name
    tables = tables_of(tmp_path, path.read_bytes(), path.name)
    assert tables
    for table in tables:
        for contest in table.section.contests:
            # To gacrux, a loss by forfeit to an unnamed opponent is an absence.
            if contest.outcome is Outcome.FORFEIT and of_sides(contest, "points") == (0,):
                contest.outcome = Outcome.ABSENT
        (tmp_path / "plain.trf").write_text(as_plain_trf(table), "utf-8")
        assert_gacrux_agrees(table, tmp_path / "plain.trf", rules)


@pytest.mark.parametrize("seed", range(12))
def test_gacrux_agrees_on_small_events_full_of_ties_and_byes(tmp_path, seed):
    random, rows = Random(seed), [[] for _ in range(9)]
    unmet = list(combinations(range(9), 2))
    for _ in range(6):
        random.shuffle(unmet)
        free = set(random.sample(range(9), random.choice([8, 9])))
        cells = [f"0000 - {random.choice('UHZ')}" for _ in rows]
        for white, black in list(unmet):
            if {white, black} <= free:
                free -= {white, black}
                unmet.remove((white, black))
                first, second = random.choice(["10", "01", "=="] * 4 + ["+-", "-+"])
                cells[white], cells[black] = f"{black + 1} w {first}", f"{white + 1} b {second}"
        for row, cell in zip(rows, cells, strict=True):
            row.append(cell)
    (table,) = tables_of(tmp_path, trf(rows, ratings=[random.randrange(1400, 2200) for _ in rows]))
    assert_gacrux_agrees(table, tmp_path / "results/a.trf", (2023, 2026)[seed % 2])


@pytest.mark.parametrize("day", ["01", "09"])
def test_a_game_outside_the_rounds_is_no_round_for_the_tie_breaks(tmp_path, day):
    pairs = ["1,Ann,Bob", "1,Cat,Dan", "1,Eve,Fay", "2,Ann,Cat", "2,Eve,Bob", "2,Dan,Fay"]
    rows = [f"2024-03-05,{pair},1-0" for pair in pairs] + [f"2024-03-{day},,Ann,Eve,1-0"]
    (final,) = standings_of(tmp_path, games(*rows, header="date,round,white,black,result"))
    assert "BH" not in final.values  # Nothing shows that such a list has its byes.
    chart = "No;Name;1;2\n1;Ann;2w1;3b1\n2;Bob;1b0;5w0\n3;Cat;4w1;1w0\n4;Dan;3b0;6w1\n"
    chart += "5;Eve;6w1;2b1\n6;Fay;5b0;4b0\n"
    play_off = games(rows[-1], header="date,round,white,black,result")
    entry = '[[results]]\nfiles = "results"\nevent = "Event"\ndate = 2024-03-05'
    (final,) = standings_of(tmp_path, chart, entry, **{"results/b.csv": play_off})
    assert column(final, "points")["Ann"] == 3
    # Without the play-off, Ann and Eve have 2, Cat and Dan 1, and the others 0.
    assert column(final, "BH") == {"Ann": 1, "Bob": 4, "Cat": 3, "Dan": 1, "Eve": 0, "Fay": 3}


def test_someone_who_entered_again_has_two_rows_and_one_rating(build_site):
    text = uscf(
        ("ANN ASH", 90000001, 1600, 0.0, ["L   2", "U    "]),
        ("BOB BIRCH", 90000002, 1500, 1.0, ["W   1", "L   3"]),
        ("ANN ASH", 90000001, 1600, 1.5, ["H    ", "W   2"]),
    )
    site = build_site({"club.toml": "", "results/open.txt": text})
    (table,) = tables_of(site.parent / "again", text, "open.txt")
    met = {
        one.entry.start_number: [c[2].entry.start_number for c in one.cells if c[2]]
        for one in table.competitors
    }
    assert met == {1: [2], 2: [1, 3], 3: [2]}
    assert [row["games"] for row in rows_of(site / "data/lists/main/ratings.csv")] == ["2", "2"]
