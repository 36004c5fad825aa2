"""Hides the members who are younger than `privacy.hide_under`."""

from collections.abc import Sequence
from dataclasses import replace

from generator.club.identity.people import Person
from generator.config.content import Content
from generator.model.club import Contest
from generator.model.dates import Date, first_day
from generator.model.problems import Problems
from generator.model.seasons import last_day

MOST_NAMED = 3
_KEY = ("privacy", "hide_under")


def hide_juniors(
    everyone: Sequence[Person], played: Sequence[Contest], content: Content, problems: Problems
) -> None:
    """Marks as hidden each member who may be under the age on the day of the latest result."""
    age = content.settings.privacy.hide_under
    if not age:
        return
    if not any("born" in member.row for member in content.roster):
        message = "`hide_under` needs a column `born` in players.csv, and hides nobody without it"
        hint = "Add that column, and give each junior a row with a date or a year of birth."
        problems.append(content.settings_file.problem(_KEY, message, hint))
        return
    latest = _latest_date(played, problems)
    for person in everyone:
        if (member := person.member) and member.born and may_be_under(age, member.born, latest):
            person.member = replace(member, hidden=True)
    _warn_of_unknown_ages(everyone, content, problems)


def may_be_under(age: int, born: Date, date: Date) -> bool:
    """Returns whether someone may be under an age on a date, though either is only partly known."""
    birth = last_day(born)
    return not date or first_day(date).isoformat() < f"{int(birth[:4]) + age:04}{birth[4:]}"


def _latest_date(played: Sequence[Contest], problems: Problems) -> Date:
    """A mistyped year would make every junior older, so a doubted date doesn't count."""
    for index, problem in enumerate(problems):
        if problem.kind == "future-date":
            message = f"{problem.message}, and `hide_under` would judge ages by it"
            problems[index] = replace(problem, severity="error", message=message)
    doubted = {problem.origin for problem in problems if problem.kind == "far-date"}
    dates = {contest.date for contest in played}
    return max(dates - {c.date for c in played if c.origin in doubted}, default="")


def _warn_of_unknown_ages(everyone: Sequence[Person], content: Content, problems: Problems) -> None:
    reported = {problem.origin for problem in problems if problem.kind == "roster"}
    # Only who played has a name on the site. Nobody knows the age of a visitor or a guest.
    unknown = [
        person
        for person in everyone
        if person.spellings
        and person.origin not in reported
        and not (person.guest or person.player.visitor)
        and not (person.member and (person.member.born or person.member.is_withheld))
    ]
    if unknown:
        names = ", ".join(person.own_name for person in unknown[:MOST_NAMED])
        if len(unknown) > MOST_NAMED:
            names += f" and {len(unknown) - MOST_NAMED:,} more"
        message = f"players.csv has no `born` for {names}, so `hide_under` doesn't hide them"
        hint = "Give each a row with `born`. For an adult any early year will do, such as 1900."
        problems.append(content.settings_file.problem(_KEY, message, hint, "warning"))
