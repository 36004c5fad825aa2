"""Works out a title's honours from its standings, and from what the club states."""

from collections.abc import Sequence

from generator.model.club import Kind
from generator.model.honours import Honour, Title

LAST_HONOURED = 3


def honours_of(title: Title, places: Sequence[Honour]) -> list[Honour]:
    """Returns a title's honours, best first, given everyone's final place if there are any.

    A stated honour wins. Computed ones stay above it, and below it too if it only confirms them.
    """
    computed, stated = _podium(title, places), title.honours
    if not stated:
        return computed
    stated_places = {honour.place for honour in stated}
    agree = {honour for honour in places if honour.place in stated_places} == set(stated)
    named = {(honour.players, honour.team) for honour in stated}
    kept = [
        honour
        for honour in computed
        if (honour.players, honour.team) not in named
        and (agree or honour.place < min(stated_places))
    ]
    return sorted(stated + kept, key=lambda honour: honour.place)


def _podium(title: Title, places: Sequence[Honour]) -> list[Honour]:
    """The last place is no honour, and a game night has only its winner."""
    section = title.section
    worst = min(LAST_HONOURED, max((honour.place for honour in places), default=0) - 1)
    if section and section.kind is Kind.KNOCKOUT:
        worst = LAST_HONOURED if section.third_place else 2
    if title.event and title.event.run is not None:
        worst = min(worst, 1)
    return [honour for honour in places if honour.place <= worst]
