"""Makes a new club's roster from the names in its results."""

import csv
import io
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from generator.club.batches import fill_dates
from generator.club.contests import Resolver
from generator.club.events.naming import fill_events
from generator.club.identity.guests import mark_guests
from generator.club.identity.lookalikes import never_met
from generator.club.identity.people import Person, identify, mentions_in
from generator.club.identity.similar_names import similar_pairs
from generator.club.identity.simultaneous import simultaneous_sections
from generator.club.privacy.resemblance import resembling
from generator.club.reading import read_files
from generator.config.content import load_content
from generator.model.club import Contest
from generator.model.problems import InputError, Problems
from generator.model.progress import Progress
from generator.text.names import sort_key
from generator.text.spellings import filing_form, name_key, spoken_form

HEADER = ("name", "aliases", "hidden", "display")


class FirstRoster(NamedTuple):
    """The text of a players.csv, which is empty if there is nobody to list."""

    text: str = ""
    left_out: Sequence[str] = ()
    """The names that have no row, as they may be someone else's."""


def first_roster(folder: Path) -> FirstRoster:
    """Returns a roster of the people in a content folder's results, without online guests."""
    problems = Problems()
    try:
        content = load_content([folder], problems)
        batches = read_files(content, problems, Progress())
    except InputError:
        return FirstRoster()
    # A new roster would mask the error about a misnamed one.
    if any(problem.kind == "own-file" for problem in problems):
        return FirstRoster()
    fill_dates(batches, problems)
    fill_events(batches)
    mark_guests(batches, problems)
    mentions = identify(mentions_in(batches), [], problems, simultaneous_sections(batches))
    people = [person for person in dict.fromkeys(mentions.values()) if not person.guest]
    contests = [c for batch in batches for c in Resolver(batch, mentions).resolve()[0]]
    chosen = _beyond_doubt(people, contests)
    rows = sorted(map(_row, chosen))
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([HEADER, *(row for _, row in rows)])
    left_out = [person.own_name for person in people if person not in chosen]
    return FirstRoster(text.getvalue() if rows else "", left_out)


def _beyond_doubt(people: Sequence[Person], contests: Sequence[Contest]) -> set[Person]:
    """Returns the people who can have a row without its settling who is who.

    Two rows are two people. So of two lookalikes only the one with the fuller name gets a row, and
    namesakes get none.
    """
    keys = {person: {name_key(name) for name in person.spellings} for person in people}
    uses = Counter(key for own in keys.values() for key in own)
    alike: dict[Person, set[Person]] = {person: set() for person in people}
    for one, other in never_met([*similar_pairs(people), *resembling(people, people)], contests):
        if not one.differs_from(other):
            alike[one].add(other)
            alike[other].add(one)
    chosen: set[Person] = set()
    for person in sorted(people, key=lambda person: -len(name_key(person.own_name))):
        is_unique = all(uses[key] == 1 for key in keys[person])
        is_listed_as_is = name_key(spoken_form(person.own_name)) in keys[person]
        # A spreadsheet would run the cell as a formula.
        is_plain = not person.own_name.startswith(("=", "+", "-", "@"))
        if is_unique and is_listed_as_is and is_plain and chosen.isdisjoint(alike[person]):
            chosen.add(person)
    return chosen


def _row(person: Person) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Returns a key that sorts by surname, and the cells."""
    name = spoken_form(person.own_name)
    return sort_key(name, filing_form(person.spellings, name)), (name, "", "", "")
