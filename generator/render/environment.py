"""Jinja, with the club's templates in front of the built-in ones."""

import re
from collections.abc import Callable, Mapping, MutableMapping
from typing import Any

import jinja2

from generator.config.theme import Override
from generator.render.resources import TEMPLATES
from generator.render.sandbox import Sandbox

BUILT_IN = "clubrank/"
"""Before a template's name, this passes over the club's own."""
_FOLDERS = ("pages/", "parts/", "macros/", "layout.html")
_FIXED_WORDS = re.compile(r"""(?<![\w.])t\((["'][\w.]+["'])\)""")


class _Loader(jinja2.FileSystemLoader):
    """The club's templates are read already, so no name leads to another of the builder's files."""

    def __init__(self, overrides: Mapping[str, Override]) -> None:
        super().__init__(TEMPLATES)
        self._overrides = overrides

    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        if override := self._overrides.get(template):
            return override.text, override.path, lambda: True
        return super().get_source(environment, template.removeprefix(BUILT_IN))

    def list_templates(self) -> list[str]:
        """The built-in ones."""
        return [name for name in super().list_templates() if name.startswith(_FOLDERS)]


class _Environment(jinja2.Environment):
    """For the built-in templates, with two shortcuts that take a third off a page's time."""

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dict: Jinja's own chain of two is slow to copy, as it is for every page."""
        return {**self.globals, **(d or {})}

    def preprocess(self, source: str, name: str | None = None, filename: str | None = None) -> str:
        """Jinja works out a filter of a constant when it compiles, but a call on every page."""
        return _FIXED_WORDS.sub(r"(\1|t)", super().preprocess(source, name, filename))


class _OverriddenEnvironment(Sandbox):
    def join_path(self, template: str, parent: str) -> str:
        """A template that names itself means the built-in one."""
        return BUILT_IN + template if template == parent else template


def environment(overrides: Mapping[str, Override]) -> jinja2.Environment:
    """The sandbox is slower, so only a club with templates of its own gets it."""
    jinja = (_OverriddenEnvironment if overrides else _Environment)(
        loader=_Loader(overrides),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    # The same input must give the same bytes.
    del jinja.filters["random"], jinja.globals["lipsum"]
    return jinja
