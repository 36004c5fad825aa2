import json

import pytest
from typer.testing import CliRunner

from generator.commands import app
from tests.commands.add.clubs import CLUB, form_event
from tests.support import write_files


@pytest.fixture
def content(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_files(tmp_path / "content", CLUB)


@pytest.fixture
def add(content):
    return lambda *words: CliRunner().invoke(app, ["add", *map(str, words)], catch_exceptions=False)


@pytest.fixture
def submit(add, tmp_path):
    def submit_form(fields=None, **issue):
        (tmp_path / "event.json").write_text(json.dumps(form_event(fields, **issue)))
        return add("--form", "event.json")

    return submit_form
