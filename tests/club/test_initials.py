import pytest

from tests.support import pgn, read_club

SHOWN = {
    "Zelda Quorn (U12)": "Zelda Q.",
    "Quorn [5A], Yara": "Yara Q.",
    "(new) Xena Quorn": "Xena Q.",
    "Wanda Quorn U12": "Wanda Q.",
    "Y. Vexley": "Y. V.",
    "J.Vexley": "J. V.",
    "WOMBLE Xavier": "Xavier W.",
    "VAN DER MOLEN Pieter": "Pieter M.",
    "Yves WOMBLE": "Yves W.",
    "LI Wei": "L. W.",
    "Jarndyce,K": "K J.",
    "Plimsoll T": "T. P.",
    "Plimsoll R.J.": "R. P.",
    "Plimsoll SJ": "S. P.",
    "Uma Oxbow-Nye Jr": "Uma O.",
    "van der Molen": "M.",
    "王小明": "小明",
    "rita.snodgrass@example.org": "R. S.",
    "snodgrass@example.org": "S.",
    "Vic Snodgrass <vic@example.org>": "Vic S.",
    "Tim Grubb & Sal Prewitt": "Tim G. & Sal P.",
    "Ned Fallow 1650": "Ned F.",
    "Ola_Fallow": "Ola F.",
    "dark_knight": "dark_knight",
}


def test_no_surname_or_address_shows(tmp_path):
    games = "".join(pgn(name, "Cher") for name in SHOWN)
    files = {"club.toml": '[privacy]\nnames = "initial"', "results/a.pgn": games}
    club, problems = read_club(tmp_path, files)
    assert [contest.players[0].name for contest in club.contests] == list(SHOWN.values())
    assert not problems.has_errors


@pytest.mark.parametrize(
    "name", ["(a)", "A,", "&", "a & ", "@a.b", "1@2.3", "1 2", "A / B", "Jr Jr"]
)
def test_an_odd_name_still_gets_a_name(tmp_path, name):
    files = {"club.toml": '[privacy]\nnames = "initial"', "results/a.pgn": pgn(name, "Cher")}
    club, _ = read_club(tmp_path, files)
    assert all(player.name.strip() for player in club.players)
