"""Tells an event's pools from the section that decides it."""

import re

from generator.club.folder_names import section_key, stage_named
from generator.model.club import Event, Partners, Section
from generator.text.round_names import players_left, whole_rounds

FINALS = "Finals"
_POOL = re.compile(r"pool|poule|heat|qualif|prelim|vorrunde", re.IGNORECASE)
_LEAD_TO_A_FINAL = ("group", "quarter-final", "semi-final")
_IN_A_GROUP = re.compile(r"rr|(?:group|pool|gruppe|groupe|poule|grupo)\b.*", re.IGNORECASE)


def join_replays(section: Section) -> None:
    """Makes one round of `SF` and `SF replay`, or of `Semi-final 1` and `Semi-final 2`."""
    if any(contest.board for contest in section.contests):
        return  # Between teams, the round tells one match from the next.
    whole = whole_rounds({contest.round for contest in section.contests})
    for contest in section.contests if whole else ():
        contest.round = whole.get(contest.round, contest.round)


def split_off_finals(event: Event) -> None:
    """Makes a section of the knockout rounds that follow a Swiss or groups in one list of games."""
    for section in [section for section in event.sections if not section.entries]:
        named = players_left({contest.round for contest in section.contests})
        finals = [contest for contest in section.contests if contest.round in named]
        earlier = [contest for contest in section.contests if contest.round not in named]
        if finals and _losers_play_on(Section("", contests=earlier)):
            name = f"{section.name} {FINALS}".strip()
            section.contests, section.is_pool = earlier, True
            for contest in finals:
                contest.section = name
            event.sections.append(Section(name, contests=finals))


def _losers_play_on(section: Section) -> bool:
    if any(_IN_A_GROUP.fullmatch(contest.round) for contest in section.contests):
        return True
    beaten_in: dict[Partners, str] = {}
    again = set()
    for contest in section.contests:
        for side in contest.sides:
            if beaten_in.get(side.players, contest.round) != contest.round:
                again.add(side.players)
            if contest.played and not side.points:
                beaten_in[side.players] = contest.round
    return 2 * len(again) >= len(beaten_in) > 0


def mark_pools(event: Event, final: str) -> bool:
    """Marks the pools. Returns False if `final` is given, and the event has no such section."""
    stages = {section: stage_named(section.name) for section in event.sections}
    if final:
        finals = [s for s in event.sections if section_key(s.name) == section_key(final)]
    else:
        finals = [section for section in event.sections if stages[section] == "final"]
    finalists = {side.players for s in finals for contest in s.contests for side in contest.sides}
    for section in event.sections:
        if section in finals or stages[section] == "plate":
            continue
        sides = (side.players for contest in section.contests for side in contest.sides)
        is_early = stages[section] in _LEAD_TO_A_FINAL
        # `Group A` alone is as often a class with its own winner.
        awaits_a_final = is_early and len(stages) > 1 and bool(_POOL.search(section.name))
        section.is_pool |= bool(final) or awaits_a_final or not finalists.isdisjoint(sides)
    return bool(finals or not final)
