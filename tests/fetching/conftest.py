import os
import socket

import pytest
from typer.testing import CliRunner

from generator.commands import app
from generator.fetching import client
from tests.fetching.mock_server import MockServer
from tests.support import write_files

SERVICES = ("SHEETS", "LICHESS", "CHESSCOM", "USCHESS", "ECF", "FIDE")


@pytest.fixture(autouse=True)
def _only_this_computer(monkeypatch):
    """Fails a test before it can look up, or connect to, any host but 127.0.0.1."""

    def guard(owner, name, host_in):
        real = getattr(owner, name)

        def guarded(*arguments, **named):
            if (host := host_in(*arguments)) not in ("127.0.0.1", b"127.0.0.1"):
                pytest.fail(f"{name} was called for {host!r}")
            return real(*arguments, **named)

        monkeypatch.setattr(owner, name, guarded)

    guard(socket, "getaddrinfo", lambda host, *rest: host)
    guard(socket, "gethostbyname", lambda host: host)
    guard(socket.socket, "connect", lambda own, address: address[0])
    guard(socket.socket, "connect_ex", lambda own, address: address[0])
    for name in list(os.environ):
        is_ours = name.startswith("CLUBRANK_") and name.endswith(("_TOKEN", "_URL"))
        if is_ours or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("NO_PROXY", "*")


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The seconds that the client would have slept."""
    seconds = []
    monkeypatch.setattr(client, "sleep", seconds.append)
    return seconds


@pytest.fixture
def server(monkeypatch, _only_this_computer):
    """A server that stands in for every service."""
    with MockServer() as mock:
        for name in SERVICES:
            monkeypatch.setenv(f"CLUBRANK_{name}_URL", mock.url)
        yield mock


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command in the test's own folder, with a cache of its own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CLUBRANK_CACHE", str(tmp_path / "cache"))
    return lambda *words: CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


@pytest.fixture
def club(tmp_path):
    """Writes content/club.toml, and any other {path: text}. Returns the content folder."""
    return lambda settings, files=None: write_files(
        tmp_path / "content", {"club.toml": settings, **(files or {})}
    )
