"""Writes the reply to a form, in Markdown. Anyone may read it, so it has only the site's names."""

from collections.abc import Callable, Iterator

from generator.commands.add.appending import Added
from generator.commands.add.changes import Change, ListChanges
from generator.commands.add.form import Submission
from generator.commands.add.request import NO_EVENT, TYPED, quoted
from generator.model.club import Contest
from generator.model.problems import InputError, Origin
from generator.model.sides import PARTNERS
from generator.text.sentences import score_phrase

MOST_PROBLEMS = 10
_OCCASIONS = {
    "pairing": "It fills their open pairing in {}.",
    "replay": "It is the replay of their drawn game in {}.",
    "night": "It joins {}.",
    "ladder": "It counts in {}.",
}


def result_phrase(contest: Contest, show: Callable[[str], str]) -> str:
    """Returns the result as a phrase, with each name passed through `show`."""
    sides = [PARTNERS.join(show(player.name) for player in side) for side in contest.lineup]
    if len(sides) > 2:
        placed = ", ".join(
            f"{s.place}. {name}" + ("" if s.score is None else f" ({s.score:.12g})")
            for s, name in zip(contest.sides, sides, strict=True)
        )
        return f"{placed}, on {contest.date}"
    verb = {1: "beat", 0: "lost to", 0.5: "drew with"}[contest.sides[0].points]
    colour = " (White)" if contest.coloured else ""
    return f"{sides[0]}{colour} {verb} {sides[1]}{score_phrase(contest)} on {contest.date}"


def occasion_note(added: Added, show: Callable[[str], str]) -> str:
    """Returns what the result filled or joined, in sentences, or "" if it stands by itself."""
    if not (occasion := added.occasion):
        return ""
    round_name = f"round {occasion.round}" if occasion.round.isdecimal() else occasion.round
    place = show(", ".join(filter(None, (occasion.event.name, occasion.section.name, round_name))))
    sentences = [_OCCASIONS[occasion.what].format(place)]
    if occasion.others:
        sentences.append(f"They have {occasion.others} more to play there.")
    if not added.contest.played:
        sentences.append("It is not rated.")
    if not added.names_event:
        sentences.append(
            f"If it is a casual game, take it back and give {show(NO_EVENT)} as its event."
        )
    return " ".join(sentences)


def change_cells(change: Change) -> list[str]:
    """Returns the rating before, the rating after, and the difference of the two as printed."""
    before, after = round(change.before, 1), round(change.after, 1)
    return [f"{before:.1f}", f"{after:.1f}", f"{after - before:+.1f}"]


def other_changes_note(changes: ListChanges) -> str:
    """Returns a sentence on how many other players' ratings move, or "" if none does."""
    others = f"{changes.others:,} other {'rating moves' if changes.others == 1 else 'ratings move'}"
    return f"Other games are rated anew, so {others} too." if changes.others else ""


def added_answer(added: Added, submission: Submission) -> str:
    """Returns the reply for a result that was added, with the rating changes."""
    paragraphs = [
        f"**Added:** {result_phrase(added.contest, quoted)}.",
        occasion_note(added, quoted),
    ]
    if added.newcomers:
        names = ", ".join(quoted(player.name) for player in added.newcomers)
        paragraphs.append(f"New to the club: {names}.")
    paragraphs += [f"**Note:** {remark}" for remark in added.remarks]
    for changes in added.lists:
        paragraphs += ["\n".join(_table(changes)), other_changes_note(changes)]
    if any(warning.kind == "rematch" for warning in added.warnings):
        paragraphs.append("Another file has the same players, day and result. Both games count.")
    if any(warning.kind != "rematch" for warning in added.warnings):
        paragraphs.append("It brought a warning, perhaps of a name or a date: see the run's log.")
    return "\n\n".join(filter(None, [*paragraphs, _how_to_undo(added.origin, submission)]))


def repeated_answer(origin: Origin, submission: Submission) -> str:
    """Returns the reply for a form whose result is at `origin` already."""
    return f"**Added already.** This result counts once.\n\n{_how_to_undo(origin, submission)}"


def refused_answer(error: InputError, submission: Submission) -> str:
    """Returns the reply for a result that was refused. It gives only the form's own problems."""
    typed = [problem for problem in error.problems if problem.origin == TYPED]
    if not typed:
        reasons = [
            "- The site couldn't be built with this result, or its file couldn't be changed. "
            "The run's log says why, and which file and line to mend."
        ]
    else:
        reasons = [f"- {p.message[0].upper()}{p.message[1:]}. {p.hint}" for p in typed]
    return "\n\n".join(
        [
            "**Not added.** Nothing was changed.",
            "\n".join(reasons[:MOST_PROBLEMS]),
            f"To try again, [send a new form]({submission.form_url}).",
        ]
    )


def _table(changes: ListChanges) -> Iterator[str]:
    yield f"| {quoted(changes.title)} | before | after | change |"
    yield "| --- | --: | --: | --: |"
    for change in changes.changes:
        yield f"| {' | '.join([quoted(change.player.name), *change_cells(change)])} |"


def _how_to_undo(origin: Origin, submission: Submission) -> str:
    return (
        f"To take it back, [edit {quoted(origin.path)}]({submission.edit_url(origin.path)}), "
        f"delete the line that has {quoted(submission.issue)} (now line {origin.line}) and press "
        "**Commit changes**."
    )
