"""Runs a fetch: loads the club's settings, and takes each source in turn."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from generator.cache import open_cache
from generator.config.content import Content, load_content
from generator.config.own_files import ROSTER_FILE, own_path
from generator.config.paths import shown_path
from generator.config.settings import SourceEntry
from generator.config.source_faults import source_faults
from generator.fetching.answers import FetchError
from generator.fetching.client import Client
from generator.fetching.drafts import clear_leftovers
from generator.fetching.exposure import exposure_warning
from generator.fetching.fetch_progress import FetchProgress
from generator.fetching.intake import Intake, StoredFile
from generator.fetching.job import FetchJob
from generator.fetching.kinds import KINDS
from generator.fetching.source_files import SourceFiles
from generator.model.problems import InputError, Origin, Problems


@dataclass
class SourceOutcome:
    """What came of one source."""

    entry: SourceEntry
    origin: Origin
    stored: list[StoredFile]
    problems: Problems


def load_sources(folder: Path, problems: Problems) -> Content:
    """Returns the club's content, and adds the warnings about its sources to `problems`.

    Raises `InputError` if the sources or the roster are in doubt. Other errors stop no fetch, as
    they may only be about files that have yet to come.
    """
    found = Problems()
    content = load_content([folder], found)
    problems.extend(source_faults(content.settings, content.settings_file))
    roster = shown_path(own_path(folder, ROSTER_FILE))
    if content.settings.sources:
        problems.extend(p for p in found if p.severity == "error" and p.origin.path == roster)
    if problems.has_errors:
        raise InputError(problems)
    problems.extend(problem for problem in found if problem.kind == "abandoned")
    return content


def fetch_sources(
    folder: Path, content: Content, progress: FetchProgress, *, allow_smaller: bool
) -> Iterator[SourceOutcome]:
    """Fetches each source in turn. One that fails keeps its files, and stops no other."""
    clear_leftovers(folder)
    cache = open_cache(writable=True, clear_of=content.places)
    with Client(_contact(content), progress) as client:
        for index, entry in enumerate(content.settings.sources):
            key = "url" if entry.url else entry.address.kind
            origin = content.settings_file.problem(("sources", index, key), "", "").origin
            files = SourceFiles(folder, entry, cache)
            job = FetchJob(
                entry,
                origin,
                client,
                files,
                content.roster,
                progress=progress,
                folder=folder,
                cache=cache,
                hide_under=content.settings.privacy.hide_under,
            )
            intake = Intake(job, files, content, folder, allow_smaller=allow_smaller)
            progress.begin(f"Fetching {entry.address.folder}")
            _run(job, intake)
            if intake.withheld:
                job.problems.append(exposure_warning(origin, intake.withheld, content))
            yield SourceOutcome(entry, origin, intake.stored, job.problems)
    if cache:
        cache.prune()


def _run(job: FetchJob, intake: Intake) -> None:
    kind = KINDS[job.entry.address.kind]
    try:
        with job.problems.catching():
            for download in kind(job):
                intake.take(download)
    except FetchError as error:
        job.fail(error)
    except MemoryError:
        job.fail(FetchError("there is not enough memory for this download", "Fetch a smaller one."))
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError) as error:
        # No service promises to keep its fields, and the other sources must still be fetched.
        message = f"the answer is not in the form that clubrank knows ({type(error).__name__})"
        job.fail(FetchError(message, "Fetch again later. If that doesn't help, update clubrank."))
    intake.store()


def _contact(content: Content) -> str:
    """Returns where a server's keeper can find the club."""
    repository = os.environ.get("GITHUB_REPOSITORY")
    on_github = f"https://github.com/{repository}" if repository else ""
    return os.environ.get("CLUBRANK_CONTACT") or content.settings.base_url or on_github
