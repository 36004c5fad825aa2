"""Tells poor moves from sound ones: a quick look at all of them, and a deep one at the doubtful."""

from collections.abc import Iterable, Sequence

from generator.analysis.openings.habits import Choice
from generator.analysis.openings.winning_chances import LEAST_LOSS, PoorMove, winning_chance
from generator.engine.analyst import Analyst
from generator.engine.questions import Question, Variation

SCREENING_NODES = 20_000
CONFIRMING_NODES = 400_000
DOUBTFUL_LOSS = LEAST_LOSS / 2
"""A quick search is rough, so a much smaller loss in it earns a move the deep one."""
_FIRST_WIDTH = 8
_NODES_PER_MOVE = 50_000


def poor_moves_by_engine(analyst: Analyst, choices: Iterable[Choice]) -> dict[Choice, PoorMove]:
    """Returns those of the choices that are poor. Raises `EngineFailure`."""
    distinct = list(dict.fromkeys(choices))
    stages = "Screening positions", "Screening moves"
    doubtful = _losing(analyst, stages, distinct, SCREENING_NODES, DOUBTFUL_LOSS)
    stages = "Confirming positions", "Confirming mistakes"
    poor = _losing(analyst, stages, list(doubtful), CONFIRMING_NODES, LEAST_LOSS)
    good = _good_moves(analyst, [choice.epd for choice in poor])
    found = {}
    for choice, (best, played) in poor.items():
        # The deeper searches of these two moves outrank the wide one.
        others = [san for san in good[choice.epd] if san not in (best.moves[0], choice.san)]
        found[choice] = PoorMove(
            _chance(best), _chance(played), best.moves, (best.moves[0], *others), True
        )
    return found


def _losing(
    analyst: Analyst, stages: tuple[str, str], choices: Sequence[Choice], nodes: int, loss: float
) -> dict[Choice, tuple[Variation, Variation]]:
    """Returns the best variation and the played one, for each choice that loses at least so much.

    Both are searched from the same position with the same number of nodes.
    """
    answers = analyst.ask(stages[0], [Question(choice.epd, nodes) for choice in choices])
    best = {question.epd: answer[0] for question, answer in answers.items()}
    questions = {
        choice: Question(choice.epd, nodes, only=choice.san)
        for choice in choices
        if choice.san != best[choice.epd].moves[0]
    }
    answers = analyst.ask(stages[1], questions.values())
    pairs = {choice: (best[choice.epd], answers[one][0]) for choice, one in questions.items()}
    return {choice: pair for choice, pair in pairs.items() if _loss(*pair) >= loss}


def _good_moves(analyst: Analyst, epds: Sequence[str]) -> dict[str, list[str]]:
    """Returns every good move of each position, widening the search until it sees a poor one."""
    found: dict[str, list[str]] = {}
    width = _FIRST_WIDTH
    while epds:
        questions = [Question(epd, width * _NODES_PER_MOVE, width) for epd in epds]
        for question, answer in analyst.ask("Finding good moves", questions).items():
            good = [one.moves[0] for one in answer if _loss(answer[0], one) < LEAST_LOSS]
            found[question.epd] = good
        epds = [epd for epd in epds if len(found[epd]) == width]
        width *= 2
    return found


def _chance(variation: Variation) -> float:
    return winning_chance(variation.centipawns)


def _loss(best: Variation, other: Variation) -> float:
    return _chance(best) - _chance(other)
