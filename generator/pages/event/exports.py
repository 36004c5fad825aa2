"""An event's summary and standings as CSV."""

from collections.abc import Sequence

from generator.analysis.events.standings import Standings
from generator.analysis.events.us_tiebreaks import CODES
from generator.model import addresses
from generator.model.club import Event
from generator.model.sides import side_name
from generator.render.files import Columns, Export

SUMMARY_COLUMNS = (
    "player_name",
    "state",
    "total_points",
    "pre_rating",
    "average_opponent_pre_rating",
)
SUMMARY_DOWNLOAD = "chess_tournament_players.csv"
"""The file name under which a browser saves a chess event's summary."""
_TIEBREAKS = ("BH-C1", "BH", "SB", "WIN", "ARO", "TPR", "DE")
_TALLIES = ("games", "wins", "draws", "losses", "average_place", "for", "against", "DIFF", *CODES)
"""These have a column only in an event where they apply."""


def summary_export(event: Event, sections: list[Standings]) -> Export:
    """Returns the CSV of each player's total and ratings, in the source's order."""
    rows = (
        (
            line.spelling,
            line.entry.state if line.entry else "",
            round(float(line.points), 4),
            line.rating,
            line.average_opponent,
        )
        for section in sections
        for line in section.table.competitors
    )
    return Export(addresses.event_export(event, "players"), SUMMARY_COLUMNS, rows)


def standings_export(event: Event, sections: list[Standings]) -> Export:
    """Returns the CSV of every section's ranks, points, tie-breaks and tallies."""
    tallies = [name for name in _TALLIES if any(name in section.values for section in sections)]
    header = ("rank", "player", "points", *_TIEBREAKS, "section", *tallies)
    rows = Columns(_standings_columns(section, tallies) for section in sections)
    return Export(addresses.event_export(event, "standings"), header, rows)


def _standings_columns(section: Standings, tallies: list[str]) -> Sequence[Sequence[object]]:
    lines, values = section.competitors, section.values
    blank = [None] * len(lines)
    return (
        section.ranks,
        [side_name(line.players) for line in lines],
        [round(float(line.points), 4) for line in lines],
        *(values.get(code, blank) for code in _TIEBREAKS),
        [section.table.section.name] * len(lines),
        *([value and round(value, 4) for value in values.get(name, blank)] for name in tallies),
    )
