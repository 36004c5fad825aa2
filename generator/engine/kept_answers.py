"""Keeps an engine's answers in the cache, all in one file, which is quick to read."""

import json
import time

from generator.cache import Cache
from generator.engine.questions import Answer, Question, Variation

_FORMAT = b"engine answers 1 "
"""Raise the number whenever the same question could get another answer."""
_MOST_UNUSED = 20_000
"""How many answers are kept beyond this build's own, for other clubs on the same computer."""
_SAVE_SECONDS = 10


class KeptAnswers:
    """The answers of one engine. With no cache, they last only as long as this object."""

    def __init__(self, cache: Cache | None, fingerprint: str) -> None:
        self._cache, self._key = cache, _FORMAT + fingerprint.encode()
        self._earlier = self._stored()
        self._used: dict[str, Answer] = {}
        self._unsaved = False
        self._saved_at = time.monotonic()

    def get(self, question: Question) -> Answer | None:
        """Returns the answer to a question, or None if the engine has yet to give it."""
        key = _key_of(question)
        if key not in self._used and key in self._earlier:
            rows = self._earlier[key]
            self._used[key] = [Variation(value, tuple(moves)) for value, moves in rows]
        return self._used.get(key)

    def add(self, question: Question, answer: Answer) -> None:
        """Takes a new answer. It saves now and then, so that a killed build loses little."""
        self._used[_key_of(question)] = answer
        self._unsaved = True
        if time.monotonic() - self._saved_at > _SAVE_SECONDS:
            self.save()

    def save(self) -> None:
        """Writes the answers, if any is new. Those that another build has added are kept."""
        if self._cache and self._unsaved:
            everything = self._earlier | self._stored()
            unused = [item for item in everything.items() if item[0] not in self._used]
            # Halfway through a build, some of the unused are its own, so it gets extra room.
            kept = dict(unused[-(_MOST_UNUSED + len(self._used)) :]) | self._used
            self._cache.put(self._key, json.dumps(kept, separators=(",", ":")).encode())
        self._unsaved, self._saved_at = False, time.monotonic()

    def _stored(self) -> dict[str, Answer]:
        data = self._cache.get(self._key) if self._cache else None
        stored: dict[str, Answer] = json.loads(data) if data else {}
        return stored


def _key_of(question: Question) -> str:
    return " ".join(map(str, question))
