"""A service's address and token, which come from the environment."""

import os
import re
from typing import NamedTuple
from urllib.parse import urlsplit

from generator.config.source_addresses import THIS_COMPUTER
from generator.fetching.answers import FetchError


class Service(NamedTuple):
    """A website with an interface for programs."""

    name: str
    """As in the variables CLUBRANK_NAME_URL and CLUBRANK_NAME_TOKEN."""
    usual_base: str
    """Its address, without a closing slash."""
    token_header: str = ""
    """The header that carries a token, if the service takes one."""
    token_prefix: str = ""
    """What stands before the token there, such as `Bearer `."""

    @property
    def base(self) -> str:
        """The address that its paths follow. Raises `FetchError` if the variable's is unsafe."""
        variable = f"CLUBRANK_{self.name}_URL"
        base = os.environ.get(variable, "").strip().rstrip("/") or self.usual_base
        if not _is_safe_base(base):
            message = f"{variable} must begin with https:// or http://{THIS_COMPUTER}"
            raise FetchError(message, "Correct this environment variable, or unset it.")
        return base

    @property
    def token_variable(self) -> str:
        return f"CLUBRANK_{self.name}_TOKEN"

    @property
    def token(self) -> str:
        """Its token, or "". Raises `FetchError` for one that no header could carry."""
        token = os.environ.get(self.token_variable, "").strip() if self.token_header else ""
        if not re.fullmatch(r"[!-~]*", token):
            message = f"{self.token_variable} holds a space or a character that no token has"
            raise FetchError(message, "Copy the token into this environment variable again.")
        return token


def _is_safe_base(base: str) -> bool:
    try:
        parts = urlsplit(base)
    except ValueError:
        return False
    is_local = (parts.scheme, parts.hostname) == ("http", THIS_COMPUTER)
    return (parts.scheme == "https" or is_local) and "@" not in parts.netloc
