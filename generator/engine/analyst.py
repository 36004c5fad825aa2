"""Answers questions from the cache, and starts engines only for the rest."""

import hashlib
import json
from collections.abc import Iterable
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from generator.cache import Cache
from generator.engine.kept_answers import KeptAnswers
from generator.engine.questions import Answer, EngineFailure, Question
from generator.model.progress import Progress

if TYPE_CHECKING:
    from generator.engine.engine_pool import EnginePool

_LARGEST_LAUNCHER = 1_000_000
"""In bytes. A smaller program may only start the real engine, which can change behind it."""


class Analyst:
    """One engine's opinions. When its block ends, they are saved and its processes are gone."""

    name: str
    """The engine's own."""

    def __init__(self, program: Path, cache: Cache | None, cores: int, progress: Progress) -> None:
        self._program, self._cache, self._cores, self._progress = program, cache, cores, progress
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        try:
            self.name, fingerprint = self._identity()
            self._kept = KeptAnswers(self._cache, fingerprint)
        except BaseException as failure:
            self.__exit__(type(failure), failure, failure.__traceback__)
            raise
        return self

    def __exit__(self, *failure: Any) -> None:
        self._cleanup.__exit__(*failure)

    def ask(self, stage: str, questions: Iterable[Question]) -> dict[Question, Answer]:
        """Returns the answer to each question. `stage` names the work for the progress bar."""
        known = {question: self._kept.get(question) for question in questions}
        answers = {question: answer for question, answer in known.items() if answer}
        if new := [question for question in known if question not in answers]:
            self._progress.begin(stage, len(new))
            try:
                for done, (question, answer) in enumerate(self._pool.answers(new), 1):
                    answers[question] = answer
                    self._kept.add(question, answer)
                    self._progress.reach(done)
            finally:
                self._kept.save()
        return answers

    @cached_property
    def _pool(self) -> "EnginePool":
        from generator.engine.engine_pool import EnginePool  # asyncio is slow to import.

        return self._cleanup.enter_context(EnginePool(self._program, self._cores))

    def _identity(self) -> tuple[str, str]:
        """Returns the engine's name and fingerprint, which are kept until its file changes."""
        try:
            status = self._program.stat()
            key = repr(("engine", self._program.resolve(), status.st_size, status.st_mtime_ns))
            cache = self._cache if status.st_size > _LARGEST_LAUNCHER else None
            if cache and (kept := cache.get(key.encode())):
                name, fingerprint = json.loads(kept)
                return name, fingerprint
            with self._program.open("rb") as file:
                digest = hashlib.file_digest(file, "sha256")
        except OSError as error:
            raise EngineFailure(f"can't be read: {error.strerror}") from None
        engine = self._pool.first()
        digest.update(f"{engine.name}\n{engine.defaults}".encode())
        if cache:
            cache.put(key.encode(), json.dumps([engine.name, digest.hexdigest()]).encode())
        return engine.name, digest.hexdigest()
