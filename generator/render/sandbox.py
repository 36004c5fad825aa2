"""Where a club's own templates run. They may arrive by pull request, so they get data and no more.

Jinja's sandbox hides only private attributes, and public ones would be enough: pydantic's
`parse_file` reads files, and numpy's `tofile` writes them. Nothing may be changed either, as an
entry put into the catalogue of words would be run as a format string.
"""

from functools import cache
from typing import Any

from jinja2.sandbox import ImmutableSandboxedEnvironment

from generator.pages import addresses

_PACKAGES = {"generator", "jinja2", "markupsafe"}
_PLAIN_DATA = {str, int, float, tuple, list, dict, set, frozenset, range}


class Sandbox(ImmutableSandboxedEnvironment):
    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        kind: type = type(obj)
        is_ours = obj is addresses or _is_ours(kind, attr)
        return is_ours and super().is_safe_attribute(obj, attr, value)


@cache
def _is_ours(kind: type, attribute: str) -> bool:
    """Whether it comes from plain data, from clubrank or from Jinja."""
    owner = next((base for base in kind.__mro__ if attribute in vars(base)), kind)
    return owner in _PLAIN_DATA or owner.__module__.partition(".")[0] in _PACKAGES
