"""Words the warning for an all-play-all grid whose cells could mean something else."""

from generator.model.problems import Problem
from generator.readers.crosstables.matching import WallChart
from generator.readers.crosstables.wall_chart.grid_cells import GridReading, Pair
from generator.readers.source import Source
from generator.text.numbers import parse_number


def guess_warning(
    table: WallChart, reading: GridReading, texts: dict[Pair, str], of_teams: bool, source: Source
) -> Problem | None:
    """Returns a warning that shows one game as it is read, or None if nothing is guessed."""
    if not reading.guess or (reading.guess in ("points", "scores") and source.options.values):
        return None
    entries = {row.entry.start_number: row.entry for row in table.rows}
    filled = [p for p, own in reading.games.items() if own and entries.keys() >= set(p)]
    if not filled:
        return None
    if reading.guess == "sums":
        pair = max(
            filled, key=lambda p: parse_number(texts[p]) == parse_number(texts[p[::-1]]) == 1
        )
    else:
        pair = max(filled, key=lambda p: (reading.games[p] or [])[0].points)
    one, other = entries[pair[0]], entries[pair[1]]
    verb = "beat" if (reading.games[pair] or [])[0].points == 1 else "drew with"
    setting = source.lines_to_set('values = "scores"')
    confirm = f"If that is right, add to club.toml:\n{setting}\n"
    message, hint = {
        "points": (
            "the cells are read as 2 for a win and 1 for a draw",
            f"{confirm}If each is the sum of two games, write both, as in 1 0.",
        ),
        "scores": (
            "each cell is read as a score in one game, which the higher wins",
            f'{confirm}If the lower wins, write "low-scores" there.',
        ),
        "sums": (
            "each cell is read as the sum of two games, and 1 against 1 as two draws",
            "Write both games in such a cell: ½ ½ or 1 0.",
        ),
        "halves": (
            "the grid's two halves differ, so they are read as different games",
            "If that is right, write Home \\ Away or White \\ Black above the names. "
            "If not, correct the cells.",
        ),
    }[reading.guess]
    if of_teams:
        message = f"these teams are rated as players, and {message}"
    example = f"{one.spelling} {verb} {other.spelling}"
    shown = f"{texts[pair]} | {texts[pair[::-1]]}"
    return Problem("warning", "guessed-grid", one.origin, f"{message}: {example}", hint, shown)
