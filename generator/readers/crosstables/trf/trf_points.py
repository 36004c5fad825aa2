"""Reads a TRF file's own point values: record 162, JaVaFo's `XXS` and bbpPairings' `BBW`."""

import re
from collections.abc import Iterable

from generator.model.problems import Problems
from generator.model.results import Outcome, Scoring
from generator.readers.crosstables.matching import ChartRow, RoundCell

# By JaVaFo's codes: a win, draw or loss with White and with Black; a forfeit won and lost; a bye
# from the pairing; a requested bye of a full point, a half and none. X is an unfinished game.
_STANDARD = {
    **dict.fromkeys(("WW", "BW", "FW", "PAB", "FPB"), 1.0),
    **dict.fromkeys(("WD", "BD", "HPB"), 0.5),
    **dict.fromkeys(("WL", "BL", "FL", "ZPB", "X"), 0.0),
}
_SHORTHANDS = {
    "W": "WW BW FW FPB",
    "D": "WD BD HPB",
    "L": "WL BL",
    "A": "ZPB FL",
    "P": "PAB",
    "U": "PAB",
    "Z": "ZPB",
    "F": "FL",
}
_VALUE = re.compile(r"\b([A-Z]{1,3}) *+=? *+([0-9]{0,3}[.,][0-9]{1,3}|[0-9]{1,3})")
_OWN_RECORD = re.compile("BB([WDLZFU]) ")


def point_values(lines: Iterable[str]) -> dict[str, float] | None:
    """Returns the points for each kind of result, or None if no line sets any."""
    stated: dict[str, float] = {}
    bye_is_a_win = True
    for line in map(str.upper, lines):
        if _OWN_RECORD.match(line) or line.startswith(("162", "XXS")):
            bye_is_a_win = bye_is_a_win and not line.startswith("XXS")
            for code, value in _VALUE.findall(line[2:] if line[0] == "B" else line[3:]):
                codes = _SHORTHANDS.get(code, code).split()
                stated |= dict.fromkeys(codes, float(value.replace(",", ".")))
    if bye_is_a_win and "WW" in stated:
        stated.setdefault("PAB", stated["WW"])
    return _STANDARD | stated if stated else None


def scoring_of(values: dict[str, float], rows: list[ChartRow]) -> Scoring:
    """Returns the scoring that the values give. It may change how full byes are told in `rows`."""
    byes = [c for row in rows for c in row.cells if c.outcome is Outcome.BYE and c.points == 1]
    requested = [cell for cell in byes if cell.text[-1:] in ("F", "f", "+")]
    bye = values["FPB" if len(requested) == len(byes) else "PAB"]
    if bye != values["FPB"]:
        # A section has one value for a full bye, and a requested one is worth a win by forfeit.
        for cell in requested:
            cell.outcome = Outcome.FORFEIT
    return Scoring(
        white={1.0: values["WW"], 0.5: values["WD"], 0.0: values["WL"]},
        black={1.0: values["BW"], 0.5: values["BD"], 0.0: values["BL"]},
        unplayed={
            (Outcome.FORFEIT, 1.0): values["FW"],
            (Outcome.FORFEIT, 0.0): values["FL"],
            (Outcome.BYE, 1.0): bye,
            (Outcome.BYE, 0.5): values["HPB"],
            (Outcome.ABSENT, 0.0): values["ZPB"],
            (Outcome.UNFINISHED, 0.0): values["X"],
        },
    )


def total_of(cells: list[RoundCell], scoring: Scoring) -> float:
    """Returns what a player's rounds add up to."""
    awards = (scoring.award(c.outcome, c.points, c.colour) for c in cells if c.outcome)
    return round(sum(awards), 6)


def check_total(row: ChartRow, with_booked: float, scoring: Scoring, problems: Problems) -> None:
    """Warns unless the row's total is the sum of its rounds, with or without byes booked ahead."""
    entry, points = row.entry, total_of(row.cells, scoring)
    if entry.total not in (None, points, with_booked) and all(cell.outcome for cell in row.cells):
        message = (
            f"by the file's point values, {entry.spelling}'s rounds add up to {points:g}, "
            f"but the total is {entry.total:g}"
        )
        hint = "Correct the total, the round or the values. Until then the file's total is shown."
        problems.warning("wrong-total", entry.origin, message, hint)
