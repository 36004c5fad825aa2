import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.analysis.ratings.elo import Elo
from generator.analysis.ratings.rules import Rules
from generator.model.club import Player
from tests.support import contest, ratings_of

NIGHT = "Adam,Bobby,Charles,Dorris,Ethan\n1,2,3,4,5\n2,1,3,4,5\n1,2,3,5,4\n1,2,4,3,{}\n1,2,,,\n"


@pytest.mark.parametrize(
    ("ethan", "expected"),
    [
        ("5", [1029.38, 999.82, 997.50, 990.31, 982.99]),
        ("", [1030.57, 999.48, 993.82, 988.36, 987.77]),
    ],
)
def test_the_worked_examples(build_site, ethan, expected):
    site = build_site(
        {"club.toml": "[lists.main]\nstart = 1000\nk = 25", "results/a.csv": NIGHT.format(ethan)}
    )
    names = ["Adam", "Bobby", "Charles", "Dorris", "Ethan"]
    assert ratings_of(site) == dict(zip(names, expected, strict=True))


def test_a_team_plays_at_its_mean_and_each_member_gets_the_whole_change(build_site):
    site = build_site(
        {
            "club.toml": "[lists.main]\nstart = 1000\nk = 22",
            "players.csv": "name,start\nAnn,1600\nBob,1200\n",
            "results/a.txt": "Ann + Bob 0-1 Cat\n",
        }
    )
    # 1400 against 1000 is expected to score 10/11, so the team loses 20.
    assert ratings_of(site) == {"Ann": 1580, "Bob": 1180, "Cat": 1020}


def test_scale_by_field_multiplies_by_the_number_of_opponents():
    players = [Player(name) for name in "ABC"]
    game = [contest([[player] for player in players], [1, 2, 3])]
    plain = Elo(k=30).rate(game, Rules(start=0)).histories
    scaled = Elo(k=30, scale_by_field=True).rate(game, Rules(start=0)).histories
    assert [plain[player].rating for player in players] == pytest.approx([10, 0, -10])
    assert [scaled[player].rating for player in players] == pytest.approx([20, 0, -20])


@pytest.mark.parametrize(("published", "ann", "bob"), [("true", 1402, 998), ("false", 1013, 987)])
def test_a_start_is_the_rosters_else_the_published_else_the_lists(build_site, published, ann, bob):
    site = build_site(
        {
            "club.toml": f"[lists.main]\nstart = 1000\nk = {22 if published == 'true' else 26}\n"
            f"published = {published}",
            "players.csv": "name,start\nBob,1000\n",
            "results/a.csv": "white,black,result,rating1,rating2\nAnn,Bob,1-0,1400,2000\n",
        }
    )
    assert ratings_of(site) == {"Ann": ann, "Bob": bob}


fields = st.dictionaries(st.integers(0, 7), st.integers(1, 4), min_size=2)


@given(st.lists(fields, min_size=1, max_size=30), st.booleans())
def test_points_are_conserved_without_teams(games, scale_by_field):
    players = [Player(str(number)) for number in range(8)]
    contests = [contest([[players[n]] for n in game], game.values()) for game in games]
    histories = (
        Elo(k=32, scale_by_field=scale_by_field)
        .rate(contests, Rules(start=1200))
        .histories.values()
    )
    assert sum(history.rating for history in histories) == pytest.approx(1200 * len(histories))
    for history in histories:
        assert 1200 + sum(history.table.change[history.rows]) == pytest.approx(history.rating)
