"""Jinja, with the club's templates in front of the built-in ones."""

from collections.abc import Callable, Mapping

import jinja2

from generator.config.theme import Override
from generator.render.resources import TEMPLATES
from generator.render.sandbox import Sandbox

BUILT_IN = "clubrank/"
"""Before a template's name, this passes over the club's own."""
_FOLDERS = ("pages/", "parts/", "macros/", "layout.html")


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


class _OverriddenEnvironment(Sandbox):
    def join_path(self, template: str, parent: str) -> str:
        """A template that names itself means the built-in one."""
        return BUILT_IN + template if template == parent else template


def environment(overrides: Mapping[str, Override]) -> jinja2.Environment:
    """The sandbox is slower, so only a club with templates of its own gets it."""
    jinja = (_OverriddenEnvironment if overrides else jinja2.Environment)(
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
