"""Stops a build in which a withheld member may be playing under a name that the site shows."""

from collections.abc import Sequence

from generator.club.identity.lookalikes import never_met
from generator.club.identity.people import Person
from generator.club.identity.roster_lines import how_to_join, how_to_part
from generator.club.privacy.initials import BETWEEN_TWO_PEOPLE
from generator.club.privacy.resemblance import resembling
from generator.config.content import Content
from generator.model.club import Contest
from generator.model.problems import Problems
from generator.text.spellings import name_key


def check_unjoined(
    everyone: Sequence[Person], contests: Sequence[Contest], content: Content, problems: Problems
) -> set[Person]:
    """Reports who looks like a withheld member, and the rows that withhold nobody.

    Returns the lookalikes. Initials alone make nobody withheld here, as a lookalike gets them too.
    """
    withheld = [person for person in everyone if person.member and person.member.is_withheld]
    allowed = set(map(name_key, content.settings.privacy.allow))
    shown = [p for p in everyone if p.spellings and not (p.member and p.member.is_withheld)]
    pairs = list(resembling(withheld, shown))
    # Where the row matches nobody, its id is as likely to have the slip as its name.
    open_pairs = [
        (member, other)
        for member, other in pairs
        if not (other.member or name_key(other.own_name) in allowed)
        and not (member.spellings and member.differs_from(other))
    ]
    stops = never_met(open_pairs, contests)
    told: dict[Person, list[Person]] = {}
    for member, other in stops:
        told.setdefault(member, []).append(other)
    for member, others in told.items():
        # One line joins them all, or else pasting the second would undo the first.
        join = how_to_join(member, others, content.roster)
        for other in others:
            hint = f"{join}\n{how_to_part(other, content.roster)}"
            _report_lookalike(member, other, hint, problems)
    nearest = dict(reversed(pairs))
    # A junior who is hidden only by age, and hasn't played yet, is nothing unusual.
    by_hand = {member.origin for member in content.roster if member.is_withheld}
    for person in withheld:
        is_doubtful = person.origin in by_hand or person in nearest
        if is_doubtful and not person.spellings and person not in told:
            _report_idle_row(person, nearest.get(person), problems)
    return {other for _, other in stops}


def _report_lookalike(member: Person, other: Person, hint: str, problems: Problems) -> None:
    assert member.member
    message = (
        f"{other.own_name} may be {member.own_name}, whose name is withheld "
        f"({member.member.origin}), and would be shown"
    )
    if not other.ids and name_key(other.own_name) in map(name_key, member.names):
        hint = "Two people share this name. Spell it here in a way that is only one's alias."
    elif BETWEEN_TWO_PEOPLE.search(other.own_name):
        hint = f"If these are partners, write them as Ann Ash + Bob Birch.\n{hint}"
    problems.error("withheld-name", other.origin, message, hint)


def _report_idle_row(person: Person, near: Person | None, problems: Problems) -> None:
    message = f"{person.own_name} is in no result, so this row withholds no player's name"
    if near:
        message += f"; {near.own_name} is taken for someone else, and is shown"
    hint = "If they have played, spell the name as the results do, in one row. If not, all is well."
    problems.warning("withheld-row", person.origin, message, hint)
