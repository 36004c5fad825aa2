"""Sets up Jinja, with the club's templates taking precedence over the built-in ones."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment

from generator.config.theme import Override
from generator.model import addresses
from generator.render.quick_jinja import QuickEnvironment
from generator.render.resources import TEMPLATES

BUILT_IN = "clubrank/"
"""A prefix to a template's name that picks the built-in one, even if the club has its own."""
_FOLDERS = ("pages/", "parts/", "macros/", "layout.html")
_TRUSTED_PACKAGES = {"generator", "jinja2", "markupsafe"}
_PLAIN_DATA = {str, int, float, tuple, list, dict, set, frozenset, range}


class _Loader(jinja2.FileSystemLoader):
    """Serves the club's templates from memory, so that a name can't reach other files on disk."""

    def __init__(self, overrides: Mapping[str, Override]) -> None:
        super().__init__(TEMPLATES)
        self._overrides = overrides

    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        """Returns the club's template of this name, or else the built-in one."""
        if override := self._overrides.get(template):
            return override.text, override.path, lambda: True
        return super().get_source(environment, template.removeprefix(BUILT_IN))

    def list_templates(self) -> list[str]:
        """Returns the names of the built-in templates."""
        return [name for name in super().list_templates() if name.startswith(_FOLDERS)]


class Sandbox(ImmutableSandboxedEnvironment):
    """Runs the club's templates, which may read the site's data but not change it."""

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Returns whether Jinja's sandbox allows the attribute and it comes from a trusted type."""
        kind: type = type(obj)
        is_trusted = obj is addresses or _is_trusted(kind, attr)
        return is_trusted and super().is_safe_attribute(obj, attr, value)


@cache
def _is_trusted(kind: type, attribute: str) -> bool:
    """Returns whether the attribute is defined by plain data, by clubrank or by Jinja."""
    owner = next((base for base in kind.__mro__ if attribute in vars(base)), kind)
    return owner in _PLAIN_DATA or owner.__module__.partition(".")[0] in _TRUSTED_PACKAGES


class _OverriddenEnvironment(Sandbox):
    def join_path(self, template: str, parent: str) -> str:
        """Returns the name to load. A template that names itself gets the built-in one."""
        return BUILT_IN + template if template == parent else template


def environment(overrides: Mapping[str, Override]) -> jinja2.Environment:
    """Returns the Jinja environment. Only a club with its own templates gets the slower sandbox."""
    jinja = (_OverriddenEnvironment if overrides else QuickEnvironment)(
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
