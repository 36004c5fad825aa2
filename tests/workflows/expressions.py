"""GitHub's `${{ }}` language, as far as our workflows use it."""

import json
import re

_TOKEN = re.compile(r"'(?:[^']|'')*'|[\w.-]+|&&|\|\||[=!]=|\S")
_LITERALS = {"true": True, "false": False, "null": None}
_FUNCTIONS = {
    "contains": lambda whole, part: _folded(part) in _folded(whole or ""),
    "startsWith": lambda whole, part: _folded(as_text(whole)).startswith(_folded(part)),
    "format": lambda pattern, *values: pattern.format(*map(as_text, values)),
    "fromJSON": json.loads,
}


def as_text(value):
    return "" if value is None else value if isinstance(value, str) else json.dumps(value)


def expand(text, contexts):
    """`text` with each `${{ }}` replaced by its value."""
    return re.sub(
        r"\$\{\{(.*?)\}\}",
        lambda found: as_text(evaluate(found[1], contexts)),
        as_text(text),
        flags=re.DOTALL,
    )


def holds(condition, contexts, *, success, failure):
    """The value of an `if`, which asks for `success()` too unless it names a status itself."""
    condition = as_text(condition).strip().removeprefix("${{").removesuffix("}}") or "true"
    statuses = {"success": success, "failure": failure, "always": True, "cancelled": False}
    if not re.search(rf"\b({'|'.join(statuses)})\(", condition):
        condition = f"success() && ({condition})"
    return bool(evaluate(condition, contexts, statuses))


def evaluate(expression, contexts, statuses=None):
    tokens = [None, *reversed(_TOKEN.findall(expression))]

    def taken(token):
        return tokens[-1] == token and tokens.pop()

    def either():
        value = both()
        while taken("||"):
            other = both()
            value = value or other
        return value

    def both():
        value = comparison()
        while taken("&&"):
            other = comparison()
            value = value and other
        return value

    def comparison():
        value = operand()
        if operator := taken("==") or taken("!="):
            return (_folded(value) == _folded(operand())) == (operator == "==")
        return value

    def arguments():
        values = []
        while not taken(")"):
            values.append(either())
            taken(",")
        return values

    def operand():
        token = tokens.pop()
        if token == "!":
            return not operand()
        if token == "(":
            return arguments()[0]
        if token.startswith("'"):
            return token[1:-1].replace("''", "'")
        if taken("("):
            values = arguments()
            return _FUNCTIONS[token](*values) if token in _FUNCTIONS else statuses[token]
        if token.isdigit():
            return int(token)
        return _LITERALS[token] if token in _LITERALS else _look_up(token, contexts)

    value = either()
    assert tokens == [None], f"not understood: {expression}"
    return value


def _look_up(path, contexts):
    context, *keys = path.split(".")
    value = contexts[context]
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _folded(value):
    """GitHub compares text without regard to case, and takes null for empty text."""
    if isinstance(value, list):
        return [_folded(item) for item in value]
    return "" if value is None else value.lower() if isinstance(value, str) else value
