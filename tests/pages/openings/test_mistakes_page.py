import io

import chess
import chess.pgn
import pytest
from lxml import html

from generator.pages.openings import mistake_cards, mistakes_page
from tests.repeated_mistakes import ANN, CLUB, GAMES, ITALIAN, PAGE, SCHOLARS, chance
from tests.support import rows_of, text_of

DATA = "data/openings/ann-ace-ash/mistakes"


@pytest.fixture(scope="module")
def site(build_site):
    return build_site(CLUB)


def epd_after(moves):
    board = chess.Board()
    for move in moves.split():
        board.push_san(move)
    return board.epd()


def test_the_export_has_each_mistake_in_san_the_costliest_first(site):
    rows = rows_of(site / f"{DATA}.csv")
    assert ",".join(rows[0]) == "colour,moves,epd,played,games,score,better,loss"
    assert [list(row.values())[:7] for row in rows] == [
        ["black", SCHOLARS, epd_after(SCHOLARS), "Nf6", "2", "0.0000", "g6"],
        ["white", ITALIAN, epd_after(ITALIAN), "c3", "3", "0.5000", "Bxf7+"],
    ]
    losses = [chance(30) - chance(-900), chance(300) - chance(50)]
    assert [float(row["loss"]) for row in rows] == pytest.approx(losses, abs=1e-4)


def test_the_study_has_a_chapter_for_each_with_both_moves_and_their_arrows(site):
    text = (site / f"{DATA}.pgn").read_text(encoding="utf-8")
    assert '[StudyName "Ann \\"Ace\\" Ash’s repeated mistakes"]' in text
    file = io.StringIO(text)
    first, second = iter(lambda: chess.pgn.read_game(file), None)
    assert first.errors == second.errors == []
    assert [game.headers["Orientation"] for game in (first, second)] == ["black", "white"]
    assert second.headers["ChapterName"].startswith("6. c3? Italian Game")
    nodes = list(second.mainline())
    assert " ".join(node.san() for node in nodes) == f"{ITALIAN} Bxf7+ Kxf7 Qh5+"
    assert [arrow.pgn() for arrow in nodes[9].arrows()] == ["Gc4f7", "Rc2c3"]
    usual = nodes[9].variations[1]
    assert (usual.san(), usual.nags) == ("c3", {chess.pgn.NAG_MISTAKE})
    assert "$2 { Played in 3 games. The winning chance is 55% instead of 75%. }" in text


def test_the_page_reads_without_scripts_and_links_the_games(site):
    page = html.fromstring((site / PAGE).read_text(encoding="utf-8"))
    assert page.findtext(".//h1") == ANN
    assert page.xpath("//*[contains(@class, 'choice')]/b/text()") == [
        "3... Nf6",
        "3... g6 4. Qf3",
        "6. c3",
        "6. Bxf7+ Kxf7 7. Qh5+",
    ]
    # From 53% to 4%, and from 75% to 55%.
    assert page.xpath("//*[@class='impact']/b/text()") == ["−49", "−20"]
    games = page.xpath("(//details[ul])[2]//li")
    assert [game[0].text for game in games] == ["Lost", "Drew", "Won"]
    assert all(game[2].get("href").endswith("&side=white&ply=10") for game in games)
    assert "Hidden" not in html.tostring(page, encoding="unicode")


def test_the_openings_page_leads_to_the_mistakes_of_those_who_have_some(site):
    def links(slug):
        page = html.fromstring((site / f"openings/{slug}.html").read_text(encoding="utf-8"))
        return page.xpath("//a[contains(@href, 'mistakes')]/text()")

    assert links("ann-ace-ash") == ["Mistakes", "See and practise"]
    assert links("bob-birch") == []
    assert not (site / "openings/bob-birch/mistakes.html").exists()


def test_the_page_says_what_it_leaves_out_and_the_export_has_all(build_site, monkeypatch):
    monkeypatch.setattr(mistakes_page, "MOST_SHOWN", 1)
    monkeypatch.setattr(mistake_cards, "MOST_GAMES", 1)
    site = build_site(CLUB)
    text = text_of(site / PAGE)
    assert "2 games Lost Cy Cole 5 Mar 2024 Replay These are the latest 1." in text
    assert "These are the 1 that cost most." in text and "6. c3" not in text
    assert len(rows_of(site / f"{DATA}.csv")) == 2


def test_without_a_better_move_the_study_ends_on_the_mistake(build_site):
    site = build_site(CLUB | {"results/games.pgn": GAMES.replace("(3... g6 4. Qf3)", "")})
    game = chess.pgn.read_game(io.StringIO((site / f"{DATA}.pgn").read_text(encoding="utf-8")))
    last = game.end()
    assert (last.ply(), last.san(), last.nags) == (6, "Nf6", {chess.pgn.NAG_MISTAKE})
    assert [arrow.pgn() for arrow in last.parent.arrows()] == ["Rg8f6"]
    assert rows_of(site / f"{DATA}.csv")[0]["better"] == ""
