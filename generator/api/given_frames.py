"""Reads a pandas DataFrame as a build would read the same table saved as CSV."""

import sys
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, TypeGuard

from generator import readers
from generator.club import assemble
from generator.club.batches import Batch
from generator.config.content import Content
from generator.config.finding.result_files import ResultFile
from generator.config.own_files import SETTINGS_FILE
from generator.config.settings import ResultsEntry, Settings
from generator.config.settings_file import SettingsFile
from generator.model.club import Contest
from generator.model.problems import Problem, Problems
from generator.readers.source import ReadOptions, Source, Values

if TYPE_CHECKING:
    from pandas import DataFrame

_NAME = "DataFrame"
_MOST_TOLD = 10
_WITHOUT_SETTINGS = (
    "A DataFrame has no club.toml: rename its columns instead (player1, player2, result), "
    "give dates as datetimes, or pass `values`."
)


def is_frame(games: object) -> TypeGuard["DataFrame"]:
    """Tells whether this is a DataFrame, without importing pandas."""
    pandas = sys.modules.get("pandas")
    return pandas is not None and isinstance(games, pandas.DataFrame)


def contests_in(frame: "DataFrame", values: Values | None) -> list[Contest]:
    """Returns the played contests in rating order.

    Raises `ValueError` for what would stop a build, and warns of what a build would warn of.
    """
    if not len(frame):
        return []
    settings, problems = Settings(), Problems()
    entry = ResultsEntry(files=[_NAME], values=values)
    file = ResultFile(Path(_NAME), Path(), _NAME, entry, tuple(settings.lists))
    text = _as_csv(frame)
    options = ReadOptions(encoding="utf-8", values=values)
    reading = readers.read(Source(_NAME, text.encode(), options))
    problems.extend(reading.problems)
    contests = []
    if not problems.has_errors:
        with problems.catching():
            content = Content(settings, SettingsFile(SETTINGS_FILE), [file], [])
            contests = assemble([Batch(file, reading)], content, problems).contests
    first_line = text.count("\n") - len(frame) + 1
    if told := [one for one in problems if one.severity in ("error", "warning")]:
        told.sort(key=lambda problem: problem.severity != "error")
        parts = [_described(problem, frame, first_line) for problem in told[:_MOST_TOLD]]
        if len(told) > _MOST_TOLD:
            parts.append(f"And {len(told) - _MOST_TOLD} more.")
        if any("[[results]]" in part or SETTINGS_FILE in part for part in parts):
            parts.append(_WITHOUT_SETTINGS)
        if problems.has_errors:
            raise ValueError("\n".join(parts))
        warnings.warn("\n".join(parts), stacklevel=4)
    return contests


def _as_csv(frame: "DataFrame") -> str:
    """Returns a line for each row, without the labels that pandas made up itself."""
    counts_rows = frame.index.dtype.kind in "iu" and frame.index.name is None
    counts_columns = list(frame.columns) == list(range(frame.shape[1]))
    text: str = frame.to_csv(
        index=not counts_rows,
        header=not counts_columns,
        # A gap turns a column's whole numbers into floats.
        float_format="%.15g",
        lineterminator="\0",
    )
    return text.replace("\r", " ").replace("\n", " ").replace("\0", "\n")


def _described(problem: Problem, frame: "DataFrame", first_line: int) -> str:
    position = problem.origin.line - first_line
    place = f"row {frame.index[position]}" if 0 <= position < len(frame) else "the DataFrame"
    text = f": {problem.text}" if problem.text else ""
    return f"{place}: {problem.message}{text}\n  {problem.hint}"
