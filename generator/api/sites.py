"""`build` and `check`: the commands of those names, printing nothing."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from generator import building
from generator.api.summary import Problem, Summary, public_problems, summary_of
from generator.config.content import content_folder
from generator.config.settings import Settings
from generator.model.problems import InputError

AnyPath = str | PathLike[str]


class BuildError(Exception):
    """Nothing was built or read, for the reasons in `problems`. The previous site is unchanged."""

    def __init__(self, problems: tuple[Problem, ...]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def check(content: AnyPath | Iterable[AnyPath] = "content") -> Summary:
    """Reads a folder with a club.toml, or result files. Problems are returned, never raised."""
    paths = paths_of(content)
    return summary_of(building.check(paths), content_folder(paths))


def build(
    content: AnyPath | Iterable[AnyPath] = "content",
    output: AnyPath = "site",
    *,
    strict: bool = False,
    base_url: str | None = None,
    engine: AnyPath | None = None,
) -> Summary:
    """Builds the site. Raises `BuildError` for an error, and with `strict` for a warning too.

    `engine` is "stockfish", the path of a UCI engine, or "none", in place of club.toml's.
    """
    paths = paths_of(content)
    base_url = Settings(base_url=base_url).base_url
    if isinstance(engine, PathLike):
        engine = str(Path(engine).absolute())  # Or `Path("./stockfish")` would be taken for a name.
    try:
        findings = building.build(
            paths, Path(output), strict=strict, base_url=base_url, engine=engine
        )
    except InputError as error:
        raise BuildError(public_problems(error.problems, content_folder(paths))) from None
    return summary_of(findings, content_folder(paths))


def paths_of(content: AnyPath | Iterable[AnyPath]) -> list[Path]:
    """Returns one path or several as a list. Raises `ValueError` for none."""
    paths = [Path(content)] if isinstance(content, str | PathLike) else list(map(Path, content))
    if not paths:
        raise ValueError("name a folder with a club.toml, or at least one result file")
    return paths
