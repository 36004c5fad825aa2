"""Invented team matches, and the table that a site makes of them."""

from tests.support import rows_of

HEADER = "date,round,home team,away team,board,home player,result,away player\n"
RESULTS = {"1": "1-0", "=": "½-½", "0": "0-1", "*": "*"}


def match(home, away, boards, date="2024-01-10", round_=""):
    """A match's rows. `boards` has the home side's result on each board: `1=0`."""
    return "".join(
        f"{date},{round_},{home},{away},{n},{name(home, n)},{RESULTS[result]},{name(away, n)}\n"
        for n, result in enumerate(boards, 1)
    )


def name(team, board):
    return f"{['Ann', 'Bob', 'Cat', 'Dan'][board - 1]} {team}ley"


def rounds(*pairings):
    """A file with a round for each text, such as `Ash-Elm 1=0, Fir-Oak 111`."""
    rows = [HEADER]
    for number, text in enumerate(pairings, 1):
        for teams, boards in map(str.split, text.split(", ")):
            rows.append(match(*teams.split("-"), boards, f"2024-01-{number:02}", number))
    return "".join(rows)


def table(site, event="league"):
    """Each row of teams.csv: rank, team, played, won, drawn, lost, game points, match points."""
    rows = rows_of(site / "data/events" / event / "teams.csv")
    return [
        tuple(value if key == "team" else float(value) for key, value in list(row.items())[1:])
        for row in rows
    ]
