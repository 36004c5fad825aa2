import json

import pytest

from generator.building import build
from generator.config.settings import Settings
from generator.pages.games import replay_address
from generator.pages.openings import player_openings, replays
from generator.pages.openings.filters import period_choices, speed_choices
from generator.render.files import Export, Shard
from generator.report import Report
from tests.support import pgn, read_club, write_files

GAME = pgn("Ann Ash", "Bob Birch", Date="2024.03.05")


def addresses_of(folder, text):
    club, _ = read_club(folder, {"results/games.pgn": text})
    return [replay_address(contest) for contest in club.contests]


def test_an_address_stays_when_other_results_are_added(tmp_path):
    (alone,) = addresses_of(tmp_path / "a", GAME)
    earlier = pgn("Cat Cole", "Ann Ash", Date="2024.03.04")
    twin = pgn("Cat Cole", "Dan Dale", Date="2024.03.05")
    found = addresses_of(tmp_path / "b", earlier + twin + GAME)
    assert found[2] == alone
    assert len(set(found)) == 3


def test_an_address_owes_nothing_to_the_name_of_someone_without_a_page(tmp_path):
    found = set()
    for name in ("Ann Ash", "Zoe Zed"):
        text = GAME.replace("Ann Ash", name)
        (contest,) = read_club(tmp_path / name, {"results/games.pgn": text})[0].contests
        contest.sides[0].players[0].slug = ""
        found.add(replay_address(contest))
    assert len(found) == 1


def test_an_online_game_is_linked_and_one_without_moves_is_not(tmp_path):
    online = pgn("Ann Ash", "Bob Birch", Site="https://lichess.org/abcd1234")
    assert addresses_of(tmp_path, online + pgn("Ann Ash", "Cat Cole", moves="")) == [
        "https://lichess.org/abcd1234",
        "",
    ]


def test_games_are_shared_out_over_files_that_their_ids_name(build_site):
    text = "".join(pgn("Ann Ash", "Bob Birch", Date=f"{1800 + n}.01.01") for n in range(200))
    site = build_site({"club.toml": "", "results/games.pgn": text})
    found = {}
    for path in (site / "data/games").iterdir():
        games = json.loads(path.read_text(encoding="utf-8").partition("] = ")[2].rstrip(";\n"))
        assert {int(own[:8], 16) % 4 for own in games} == {int(path.stem)}
        found |= games
    assert len({game["date"] for game in found.values()}) == 200


@pytest.mark.parametrize("kind", [player_openings, replays])
@pytest.mark.parametrize("parts", [2, 7])
def test_the_shares_make_up_the_whole(tmp_path, kind, parts):
    names, lines = ("Ann Ash", "Bob Birch", "Cat Cole"), ("1. e4 e5", "1. d4 d5", "1. e4 c5 2. a3")
    text = "".join(
        pgn(names[n % 3], "Dan Dale", "1-0" if n % 5 else "0-1", lines[n % 7 % 3], Date=1800 + n)
        for n in range(200)
    )
    report = Report(read_club(tmp_path, {"results/games.pgn": text})[0], Settings())

    def made(*share):
        files = kind.files(report, *share)
        return [(f.address, list(f.rows) if isinstance(f, Export) else f) for f in files]

    shares = [made(Shard(number, parts)) for number in range(parts)]
    assert shares[0] and shares[1]
    assert sorted(file for share in shares for file in share) == sorted(made())


def test_a_club_with_only_set_up_games_has_replays_and_no_openings(build_site):
    text = pgn("Ann Ash", "Bob Birch", moves="1. Ra8#", FEN="6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
    site = build_site({"club.toml": "", "results/games.pgn": text})
    assert (site / "game.html").exists()
    assert not (site / "openings.html").exists()


def test_a_filter_is_offered_only_if_it_leaves_some_games_out():
    assert speed_choices(["rapid", "rapid"]) == []
    assert speed_choices(["rapid", "", "blitz"]) == ["blitz", "rapid"]
    assert period_choices(["", ""], "") == []
    periods = period_choices(["2023-12-20", "2024", "2024-03-01"], "2024-03-10")
    assert [period.key for period in periods] == ["30d", "2024", "2023"]
    assert periods[0].first == "2024-02-10"


def test_chess960_from_the_usual_position_needs_no_set_up(build_site):
    site = build_site({"club.toml": "", "results/a.pgn": pgn("Ann", "Bob", Variant="Chess960")})
    (path,) = (site / "data/games").iterdir()
    (game,) = json.loads(
        path.read_text(encoding="utf-8").partition("] = ")[2].rstrip(";\n")
    ).values()
    assert (game["moves"], "FEN" in game["tags"]) == ("e4 e5", False)


def test_a_game_that_no_list_counts_is_in_the_openings_with_no_expected_score(tmp_path):
    text = pgn("Ann Ash", "Bob Birch", "0-1", Date="2020.01.01") + GAME
    files = {"club.toml": "[lists.main]\nfrom = 2024-01-01", "results/games.pgn": text}
    assert build(
        [write_files(tmp_path / "content", files)], tmp_path / "site"
    ).report.book.expected == [None, 0.5]
