"""Small competitions, and ways to read what the site says of them."""

from itertools import combinations

from lxml import html

from tests.support import rows_of

HEADER = "date,event,section,round,player1,player2,result\n"


def all_play_all(date, event, *names, section=""):
    """Everyone beats all who are named after them."""
    return "".join(f"{date},{event},{section},,{a},{b},1-0\n" for a, b in combinations(names, 2))


def club(*games, settings="", **files):
    own = {f"{name}.csv": text for name, text in files.items()}
    return {"club.toml": settings, "results/games.csv": HEADER + "".join(games), **own}


def table(site, address):
    return [tuple(row.values()) for row in rows_of(site / "data" / address)]


def texts(site, page, path):
    tree = html.fromstring((site / page).read_text(encoding="utf-8"))
    return [" ".join(" ".join(found.itertext()).split()) for found in tree.xpath(path)]
