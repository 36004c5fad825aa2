"""The engine's step of a build: finds it, asks it, and explains its failures."""

from pathlib import Path

from generator.cache import open_cache
from generator.config.content import Content
from generator.engine import locating
from generator.engine.analyst import Analyst
from generator.engine.questions import EngineFailure
from generator.engine.screening import poor_moves_by_engine
from generator.model.problems import InputError, Origin, input_error
from generator.model.progress import Progress
from generator.report import EngineOpinion, Report
from generator.workers import cores

MOST_ENGINES = 16
"""Each takes up to 300 MB."""
_DO_WITHOUT = "To build without an engine, use --engine none."
_GIVE_PATH = f"give its path with --engine PATH or in {locating.VARIABLE}"


def consult_engine(
    wanted: str, report: Report, content: Content, output: Path, progress: Progress
) -> EngineOpinion:
    """Returns what the engine of this name or path thinks of the players' repeated moves.

    Raises `InputError` if it is missing or fails. Either way, none of its processes is left.
    """
    program = locating.find_program(wanted, content.folder)
    if program is None:
        raise _missing(wanted, content)
    progress.begin("Finding repeated moves")
    choices = [habit.choice for habit in report.habits.repeated] if report.opening_games else []
    cache = open_cache(writable=True, clear_of=[*content.places, output])
    try:
        with Analyst(program, cache, cores(MOST_ENGINES), progress) as analyst:
            return EngineOpinion(analyst.name, poor_moves_by_engine(analyst, choices))
    except EngineFailure as failure:
        hint = (
            "Build again, which goes on from where this stopped. If it fails again, install "
            f"Stockfish anew, in a version for this computer, and {_GIVE_PATH}.\n{_DO_WITHOUT}"
        )
        raise input_error("engine", Origin(str(program)), f"the engine {failure}", hint) from None


def _missing(wanted: str, content: Content) -> InputError:
    if path := locating.path_from_environment(wanted):
        hint = f"Set it to the engine's program itself, or unset it.\n{_DO_WITHOUT}"
        return input_error("engine", Origin(locating.VARIABLE), f"there is no file {path}", hint)
    message = f'the engine "{wanted}" was not found'
    hint = f"{locating.HOW_TO_INSTALL}\nIf it is installed, {_GIVE_PATH}."
    if wanted != content.settings.openings.engine:
        return input_error("engine", Origin("--engine"), message, hint)
    key = ("openings", "engine")
    hint += "\nOn GitHub, pages.yml installs it. `clubrank init . --renew` mends an old one."
    return InputError([content.settings_file.problem(key, message, f"{hint}\n{_DO_WITHOUT}")])
