"""A real club's two seasons, from its files as they are, against what it published."""

import shutil

import pytest

import generator
from tests.support import rows_of, text_of

TITLES = {
    "Championship": "Club Championship",
    "Openko": "Open Knockout",
    "U1800ko": "U1800 Knockout",
    "Openswiss": "Open Swiss",
    "U1800swiss": "U1800 Swiss",
    "U1400swiss": "U1400 Swiss",
    "Allplayallblitz": "All-play-all Blitz",
}
SETTINGS = 'members = "roster"\n' + "".join(
    f'[[competitions]]\nevent = "{name}*"\ntitle = "{title}"\n' for name, title in TITLES.items()
)


@pytest.fixture(scope="module")
def club(shared, tmp_path_factory):
    folder = tmp_path_factory.mktemp("real") / "club"
    shutil.copytree(shared / "corpus/club", folder)
    (folder / "club.toml").write_text(SETTINGS, "utf-8")
    generator.build(folder, folder.parent / "site")
    return folder


@pytest.mark.parametrize(
    ("title", "event", "section"),
    [
        ("Open Knockout", "Open Knockout 2024", "main"),
        ("Open Knockout Plate", "Open Knockout 2024", "plate"),
        ("U1800 Knockout", "U1800 Knockout 2024", "main"),
        ("U1800 Knockout Plate", "U1800 Knockout 2024", "plate"),
        ("Club Championship", "Club Championship 2024", "Finalpool"),
    ],
)
def test_the_winners_and_runners_up_of_2024(club, title, event, section):
    published = rows_of(club / "published/honours.csv")
    expected = {
        (row["place"].strip("=stnd"), row["player"])
        for row in published
        if (row["season"], row["event"]) == ("2024", title)
    }
    computed = rows_of(club.parent / "site/data/honours.csv")
    own = (row for row in computed if (row["event"], row["section"]) == (event, section))
    assert len(expected) > 1
    assert {(row["place"], row["player"]) for row in own} == expected


def test_the_running_championship_has_its_published_scores_and_no_winner(club):
    rows = rows_of(club.parent / "site/data/events/championship-2025/standings.csv")
    for section in ("Final", "Pool1", "Pool2", "Pool3", "Pool4"):
        published = rows_of(club / f"published/2025-championship-{section.lower()}.csv")
        assert {r["player"]: float(r["points"]) for r in rows if r["section"] == section} == {
            row["name"]: float(row["score"]) for row in published
        }
    text = text_of(club.parent / "site/events/championship-2025.html")
    assert ("In progress" in text, "Winner" in text) == (True, False)


def test_an_undated_event_of_a_past_season_is_not_running(club):
    assert "Unfinished" in text_of(club.parent / "site/events/allplayallblitz-2024.html")
