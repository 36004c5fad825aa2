"""The steps of a build, in order."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from generator.club import assemble
from generator.club.reading import read_files
from generator.config.content import Content, load_content
from generator.model.club import Club
from generator.model.problems import InputError, Origin, Problems
from generator.model.progress import Progress
from generator.model.results import Reading
from generator.output import replacing_site
from generator.pages.navigation import navigation
from generator.pages.report import Report
from generator.pages.site import expected_files, site_files
from generator.render.renderer import Renderer


@dataclass
class Findings:
    """What was understood of the input, and what is wrong with it."""

    problems: Problems = field(default_factory=Problems)
    readings: list[Reading] = field(default_factory=list)
    club: Club = field(default_factory=lambda: Club([], [], []))
    content: Content | None = None
    """None if the settings couldn't be read."""


def check(paths: Sequence[Path], *, progress: Progress | None = None) -> Findings:
    """Read everything and write nothing."""
    return _read(paths, progress or Progress())


def build(
    paths: Sequence[Path],
    output: Path,
    *,
    strict: bool = False,
    progress: Progress | None = None,
    base_url: str | None = None,
) -> Findings:
    """Build the site. Raises `InputError` with every problem, and then leaves the last site be."""
    progress = progress or Progress()
    findings = _read(paths, progress, output)
    if findings.content is None or findings.problems.stop_a_build(strict=strict):
        raise InputError(findings.problems)
    if base_url:
        settings = findings.content.settings
        findings.content.settings = settings.model_copy(update={"base_url": base_url})
    with findings.problems.catching():
        _write(findings.content, findings.club, output, progress)
    if findings.problems.has_errors:
        raise InputError(findings.problems)
    return findings


def _read(paths: Sequence[Path], progress: Progress, output: Path | None = None) -> Findings:
    findings = Findings()
    problems = findings.problems
    with problems.catching():
        content = findings.content = load_content(paths, problems, output)
        batches = read_files(content, problems, progress)
        findings.readings = [batch.reading for batch in batches]
        progress.begin("Working out who is who")
        findings.club = assemble(batches, content, problems)
        if not findings.club.contests and not problems.has_errors:
            hint = "Forfeits, byes and unfinished games are never rated. Add a played game."
            problems.error("no-results", Origin(batches[0].reading.path), "no played games", hint)
        elif not findings.club.lists and not problems.has_errors:
            hint = "Widen or take out a list's `from`, `to`, `event`, `game` or `speed`."
            problems.append(content.settings_file.problem(("lists",), "no list has a game", hint))
    return findings


def _write(content: Content, club: Club, output: Path, progress: Progress) -> None:
    with replacing_site(output, content.places) as draft:
        progress.begin("Computing ratings")
        report = Report(club, content.settings)
        renderer = Renderer(report, navigation(report, content.pages))
        progress.begin("Writing pages", expected_files(report))
        for done, file in enumerate(chain(renderer.assets(), site_files(report, content)), 1):
            draft.write(file.address, renderer.render(file))
            progress.reach(done)
