"""Jinja without the checks that the built-in templates don't need, so that pages render sooner.

The bytes are the same as from the sandbox, in which a club's own templates run.
"""

import re
from collections.abc import Callable, MutableMapping
from functools import cache, lru_cache, partial
from types import CodeType
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from jinja2.runtime import Context
from markupsafe import Markup, escape

_CONSTANT_T_CALL = re.compile(r"""(?<![\w.])t\((["'][\w.]+["'])\)""")
_escaped_text = lru_cache(maxsize=1 << 12)(escape)


def escaped(value: object) -> str:
    """Returns what `escape` would, though not always as `Markup`."""
    kind = type(value)
    if kind is Markup:
        return value  # type: ignore[return-value]
    if kind is int or kind is float:
        return str(value)
    return _escaped_text(value) if kind is str else escape(value)


as_markup: Callable[[str], Markup] = partial(str.__new__, Markup)
"""Does what `Markup` does with text, without asking what kind of object it is."""


class _Context(Context):
    def call(
        self,
        function: Any,
        /,
        *args: Any,
        _loop_vars: Any = None,
        _block_vars: Any = None,
        **kwargs: Any,
    ) -> Any:
        """Calls it directly: nothing that a built-in template calls asks for the context."""
        return function(*args, **kwargs)


class _Template(jinja2.Template):
    @classmethod
    def from_code(cls, *args: Any, **kwargs: Any) -> jinja2.Template:
        template = super().from_code(*args, **kwargs)
        template.root_render_func.__globals__.update(escape=escaped, Markup=as_markup)
        return template


class _Compiled(jinja2.BytecodeCache):
    """Keeps compiled templates in memory, so that a preview compiles each only once."""

    def __init__(self) -> None:
        self._code: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key, bucket.checksum] = bucket.code


@cache
def compiled_for(language: str, *, is_chess: bool) -> jinja2.BytecodeCache:
    """Returns the store of compiled templates for one set of words, which are compiled in."""
    return _Compiled()


class QuickEnvironment(jinja2.Environment):
    """Renders the built-in templates."""

    context_class = _Context
    template_class = _Template

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Returns a plain dict, as Jinja's ChainMap is slow to copy for every page."""
        return {**self.globals, **(d or {})}

    def preprocess(self, source: str, name: str | None = None, filename: str | None = None) -> str:
        """Rewrites `t("key")` as `"key"|t`, which Jinja evaluates once, not on every page."""
        return _CONSTANT_T_CALL.sub(r"(\1|t)", super().preprocess(source, name, filename))
