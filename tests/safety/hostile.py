"""A club with markup in every kind of text that a member can send in."""

import csv
import io
import json
import zipfile

from tests.support import pgn, uscf

# Each piece would make an element or an attribute called `evil`, were it taken for markup.
MARKUP = "\"' evil=1 ></script></title></text>--><evil>]]>&lt;{{7*7}}"
FILE_MARKUP = "' evil=1 ><evil>&lt;"
ANN, BOB, CY = (f"{name} {MARKUP}" for name in ("=Ann", "@Bob", "+Cy"))
DI = "Diana Dale"
EVENT = f"=Cup {MARKUP}"
LINKS = ["javascript:evil()", " JaVa\tScript:evil()", "data:text/html,<evil>", "file:///evil"]


def _csv(*rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def _game(number, white, black, **tags):
    tags = {
        "Event": EVENT,
        "Date": f"2024.0{number % 3 + 1}.{number + 1:02}",
        "Round": f"{number + 1} {MARKUP}",
        **dict.fromkeys(("Site", "Link", "GameURL"), LINKS[number % len(LINKS)]),
        **dict.fromkeys(("Opening", "ECO", "TimeControl", "Termination", "WhiteTitle"), MARKUP),
        **tags,
    }
    white, black, *values = (text.replace('"', '\\"') for text in (white, black, *tags.values()))
    moves = f"1. e4 {{{MARKUP.partition('{')[0]}}} e5 2. Nf3 Nc6 3. Bc4 Bc5"
    return pgn(white, black, "1-0", moves, **dict(zip(tags, values, strict=True)))


def _archive():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        rows = [("date", "winner", "loser"), ("2024-05-01", ANN, CY)]
        archive.writestr(f"{FILE_MARKUP}.csv", _csv(*rows))
    return data.getvalue()


def _markdown():
    links = " ".join(f'[a](<{link}>) <a href="{link}">b</a> ![c]({link})' for link in LINKS)
    return (
        f"---\ntitle: Title {MARKUP}\ndescription: About {MARKUP}\n---\n## {MARKUP}\n\n{links}\n\n"
        '<script>evil()</script><img src=x onerror=evil()><svg onload=evil()><p style="x:evil">\n'
        f"<iframe src=x></iframe><form action=x><base href=x>\n\n`{MARKUP}`\n\n[[top 3]]\n"
    )


def hostile_club():
    text = json.dumps(MARKUP)
    pairs = [(ANN, BOB), (ANN, BOB), (BOB, ANN), (ANN, CY), (CY, DI), (DI, ANN), (BOB, DI)]
    return {
        "club.toml": f"""title = {text}
description = {text}
base_url = "https://club.example/'><evil>/"
navigation = ["players.html", {{link = "events.html", title = {text}}}]
seasons = [{{name = {text}, from = "2024", to = "2024"}}]
lists.main = {{title = {text}, frozen = "season"}}
lists.night = {{title = {text}, system = "glicko2", game = "*"}}
""",
        "players.csv": _csv(("name", "display"), (DI, f"-Tiger {MARKUP}")),
        "corrections.csv": _csv(
            ("player1", "player2", "new_result", "note"), (CY, DI, "draw", MARKUP)
        ),
        f"results/{FILE_MARKUP}.pgn": "".join(_game(n, *pair) for n, pair in enumerate(pairs)),
        "results/online.pgn": "".join(
            _game(n, ANN, f"Guest{n} {MARKUP}", Event="Live Chess", Site="Chess.com")
            for n in range(20)
        ),
        "results/night.csv": _csv(
            ("Date", "Event", "Game", ANN, BOB, CY), ("2024-04-01", MARKUP, MARKUP, 1, 2, 3)
        ),
        "results/sections.csv": _csv(
            ("date", "event", "section", "round", "white", "black", "result"),
            ("2024-04-02", f"Open {MARKUP}", f"A {MARKUP}", MARKUP, ANN, BOB, "1-0"),
            ("2024-04-02", f"Open {MARKUP}", f"B {MARKUP}", MARKUP, BOB, CY, "1-0"),
        ),
        f"results/Swiss {FILE_MARKUP}.txt": uscf(
            (ANN, "12345678", 1500, "1.0", ["W   2"]), (BOB, "12345679", 1400, "0.0", ["L   1"])
        ).replace("MI", "<evil>"),
        "results/packed.zip": _archive(),
        f"pages/{FILE_MARKUP}.md": _markdown(),
        f"news/2024-06-01-{FILE_MARKUP}.md": _markdown(),
    }
