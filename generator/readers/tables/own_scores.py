"""Reads the scores and sets in the tables that clubrank writes: games.csv and the added files.

Each row there stands by itself. One with no score is no slip, however many others have one.
"""

from collections.abc import Sequence

from generator.model.results import Result
from generator.readers.tables.harvest import Harvest
from generator.readers.tables.plan import Plan
from generator.text.numbers import parse_number
from generator.text.scorelines import match_score, parse_sets, sets_won

_COLUMNS = ("score1", "score2", "sets", "colour1")


def is_export(plan: Plan) -> bool:
    """Returns whether the table is a site's games.csv."""
    return all(plan[role] for role in ("colour1", "guest", "order"))


def read_own_scores(plan: Plan, results: Sequence[Result], harvest: Harvest) -> None:
    """Completes the results of such a table. Any other is left as it is."""
    exported = is_export(plan)
    indexes = {c.header.lower(): c.index for c in plan.columns if c.header.lower() in _COLUMNS}
    if not (exported or harvest.source.options.literal_names) or "score1" not in indexes:
        return
    rows = {row.line: row.cells for row in plan.region.rows}
    # An export gathers many files, in some of which the lowest score may have won.
    no_faults = ("no-score", "columns-disagree") if exported else ("no-score",)
    harvest.problems[:] = [one for one in harvest.problems if one.kind not in no_faults]
    for result in results:
        cells = {name: rows[result.origin.line][index] for name, index in indexes.items()}
        if len(result.sides) != 2 or not cells["score1"] or not any(s.points for s in result.sides):
            continue
        turn = -1 if cells.get("colour1", "").lower().startswith("b") else 1
        scores = tuple(parse_number(cells.get(name, "")) for name in ("score1", "score2"))
        is_drawn = scores[0] == scores[1] and result.sides[0].points == 0.5
        if None not in scores and (exported or is_drawn):
            sides = zip(result.sides, scores[::turn], strict=True)
            result.sides = tuple(side._replace(score=score) for side, score in sides)
        sets = parse_sets(cells.get("sets", ""))
        adds_up = scores in (sets_won(sets), match_score(sets))
        if sets and adds_up and result.sides[0].score is not None:
            by_side = zip(result.sides, tuple(zip(*sets, strict=True))[::turn], strict=True)
            result.sides = tuple(side._replace(sets=own) for side, own in by_side)
        elif text := cells.get("sets"):
            message = "these sets don't add up to this row's scores, so they are left out"
            hint = "Correct one of them. Each set has the first player's score first: 6-4 3-6 7-5."
            harvest.problems.warning("bad-sets", result.origin, message, hint, text)
