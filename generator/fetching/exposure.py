"""Finds withheld members in downloads, as a repository shows its files to all who can see it."""

import datetime
import os
from collections.abc import Collection, Iterator
from pathlib import Path

from generator.building import Findings
from generator.club.identity.people import Person
from generator.config.content import Content
from generator.config.own_tables.roster import Member
from generator.config.paths import shown_path
from generator.config.settings import PrivacySettings
from generator.model.problems import Origin, Problem
from generator.text.spellings import name_key


def is_in_a_repository(folder: Path) -> bool:
    """Returns whether git keeps this folder, or one above it."""
    real = Path(os.path.realpath(folder))
    return any(os.path.lexists(place / ".git") for place in (real, *real.parents))


def withheld_in(findings: Findings, paths: Collection[Path]) -> set[Origin]:
    """Returns a place for each withheld person whom these files name: their row, if any."""
    shown = set(map(shown_path, paths))
    return {*_in_results(findings, shown), *_in_official_ratings(findings, shown)}


def _in_results(findings: Findings, paths: set[str]) -> Iterator[Origin]:
    readings = [reading for reading in findings.readings if reading.path in paths]
    names = {one.name for own in readings for result in own.results for one in result.players}
    for chart in (chart for reading in readings for chart in reading.start_lists):
        names.update(one.name for entry in chart.entries for one in entry.players)
    for person in dict.fromkeys(findings.named.values()):
        if not names.isdisjoint(person.spellings) and _is_withheld(person):
            yield person.member.origin if person.member else person.origin


def _is_withheld(person: Person) -> bool:
    return name_key(person.called) != name_key(person.own_name)


def _in_official_ratings(findings: Findings, paths: set[str]) -> Iterator[Origin]:
    if not (content := findings.content):
        return
    named = {name_key(row.player) for row in content.official if row.origin.path in paths}
    for member in content.roster if named else ():
        keys = map(name_key, (member.name, *member.aliases, *member.ids))
        if _may_be_withheld(member, content.settings.privacy) and not named.isdisjoint(keys):
            yield member.origin


def _may_be_withheld(member: Member, privacy: PrivacySettings) -> bool:
    """Goes by the roster alone, as a member with an official rating may have no game here."""
    of_age = int(member.born[:4]) + privacy.hide_under if member.born and privacy.hide_under else 0
    return member.is_withheld or privacy.names == "initial" or of_age >= datetime.date.today().year


def exposure_warning(source: Origin, withheld: Collection[Origin], content: Content) -> Problem:
    """Returns the warning for a source. It has no name in it, as a workflow's log may be public."""
    rows = [str(member.origin) for member in content.roster if member.origin in withheld]
    who = f"{len(withheld):,} withheld {'player' if len(withheld) == 1 else 'players'}"
    where = f" ({', '.join(rows[:3])}{', …' * (len(rows) > 3)})" if rows else ""
    message = f"what was fetched names {who}{where}, and this folder is in a git repository"
    hint = (
        "The site leaves the names out, but whoever can see the repository can read the files. "
        "Keep it private (docs/privacy.md), or take the source out and delete its files."
    )
    return Problem("warning", "withheld-fetched", source, message, hint)
