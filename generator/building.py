"""Runs a check or a build: reads the input, assembles the club, and writes the site."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator.club import assemble
from generator.club.identity.people import Mention, Person
from generator.club.reading import read_files
from generator.config.content import Content, load_content
from generator.config.settings import NO_ENGINE
from generator.engine.consulting import consult_engine
from generator.model.club import Club
from generator.model.collector import collector_paused
from generator.model.problems import InputError, Origin, Problems
from generator.model.progress import Progress
from generator.model.results import Reading
from generator.output.swap import replacing_site
from generator.output.writing import warn_of_size, write_site
from generator.pages.site import Site, check_templates
from generator.report import Report


@dataclass
class Findings:
    """What was understood of the input, and what is wrong with it."""

    problems: Problems = field(default_factory=Problems)
    readings: list[Reading] = field(default_factory=list)
    club: Club = field(default_factory=lambda: Club([], [], []))
    named: dict[Mention, Person] = field(default_factory=dict)
    """The person behind each name in the files."""
    content: Content | None = None
    """None if the settings couldn't be read."""
    report: Report | None = None
    """None if the settings couldn't be read."""
    site: Site | None = None
    """None if there is an error in the input."""
    own_base_url: str | None = None
    """That of club.toml, even if the build was given another."""


class NotBuiltError(InputError):
    """Raised when problems stop a build. It has what was understood up to then."""

    def __init__(self, findings: Findings) -> None:
        super().__init__(findings.problems)
        self.findings = findings


@collector_paused()
def check(paths: Sequence[Path], *, progress: Progress | None = None) -> Findings:
    """Reads the input and returns what it found, problems included. Writes nothing."""
    findings = _read(paths, progress or Progress())
    _plan_site(findings)
    if findings.site and not findings.problems.has_errors:
        findings.site.dry_run(findings.problems)
    return findings


@collector_paused()
def build(
    paths: Sequence[Path],
    output: Path,
    *,
    strict: bool = False,
    progress: Progress | None = None,
    base_url: str | None = None,
    processes: int = 1,
    engine: str | None = None,
) -> Findings:
    """Builds the site. Raises `NotBuiltError` with every problem, and then keeps the last site.

    `engine` is a name, a path or "none", in place of club.toml's.
    """
    progress = progress or Progress()
    findings = plan(
        paths,
        output,
        progress,
        strict=strict,
        base_url=base_url,
        processes=processes,
        engine=engine,
    )
    assert findings.site
    with (
        findings.problems.catching(),
        replacing_site(output, findings.site.content.places) as draft,
    ):
        write_site(findings.site, draft, processes, progress)
        warn_of_size(draft, Origin(str(output)), findings.problems)
        if findings.problems.stop_a_build(strict=strict):
            raise InputError([])  # Its problems are among the findings already.
    if findings.problems.stop_a_build(strict=strict):
        raise NotBuiltError(findings)
    return findings


@collector_paused()
def plan(
    paths: Sequence[Path],
    output: Path,
    progress: Progress,
    *,
    strict: bool = False,
    base_url: str | None = None,
    processes: int = 1,
    engine: str | None = None,
) -> Findings:
    """Does all of `build` up to the first page, and returns the findings with their `site`."""
    findings = _read(paths, progress, output, base_url, processes)
    if findings.content and findings.report and not findings.problems.stop_a_build(strict=strict):
        engine = engine or findings.content.settings.openings.engine
        if engine != NO_ENGINE:
            with findings.problems.catching():
                findings.report.engine_opinion = consult_engine(
                    engine, findings.report, findings.content, output, progress
                )
    _plan_site(findings)
    if findings.site is None or findings.problems.stop_a_build(strict=strict):
        raise NotBuiltError(findings)
    return findings


def _read(
    paths: Sequence[Path],
    progress: Progress,
    output: Path | None = None,
    base_url: str | None = None,
    processes: int = 1,
) -> Findings:
    findings = Findings()
    problems = findings.problems
    with problems.catching():
        content = findings.content = load_content(paths, problems, output)
        findings.own_base_url = content.settings.base_url
        if base_url:
            content.settings = content.settings.model_copy(update={"base_url": base_url})
        batches = read_files(content, problems, progress, output, processes)
        findings.readings = [batch.reading for batch in batches]
        progress.begin("Working out who is who")
        findings.club = assemble(batches, content, problems, findings.named)
        if not findings.club.lists and _has_yet_to_begin(findings.club):
            findings.club.lists = [next(iter(content.settings.lists))]
        elif not findings.club.contests and not problems.has_errors:
            hint = "Forfeits, byes and unfinished games are never rated. Add a played game."
            problems.error("no-results", Origin(batches[0].reading.path), "no played games", hint)
        elif not findings.club.lists and not problems.has_errors:
            hint = "Widen or take out a list's `from`, `to`, `event`, `game` or `speed`."
            problems.append(content.settings_file.problem(("lists",), "no list has a game", hint))
    if findings.content:
        findings.report = Report(findings.club, findings.content.settings)
    return findings


def _plan_site(findings: Findings) -> None:
    """Sets `findings.site` if the input has no error, and checks the club's links and templates."""
    if findings.content and findings.report:
        if not findings.problems.has_errors:
            findings.site = Site(findings.report, findings.content, findings.problems)
        check_templates(findings.report, findings.content.theme, findings.problems)


def _has_yet_to_begin(club: Club) -> bool:
    """Returns whether nothing has been played, but an event is announced or paired."""
    return not club.contests and any(
        not event.sections or any(section.to_play for section in event.sections)
        for event in club.events
    )
