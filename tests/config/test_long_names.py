"""Names in club.toml are held to the limit, except under the keys that version 1 had."""

import pytest

from generator.building import build
from generator.config.settings_file import SettingsFile
from generator.model.problems import InputError

SOURCE = '[[sources]]\nurl = "https://example.org/games.csv"\n'
COMPETITION = '[[competitions]]\nevent = "Cup"\n'


@pytest.mark.parametrize(
    "text",
    [
        *(f'{SOURCE}{key} = "NAME"' for key in ("event", "owner", "federation")),
        *(f'{COMPETITION}{key} = "NAME"' for key in ("title", "final", "order")),
        '[[competitions]]\nevent = ["Cup", "NAME"]',
        '[[series]]\nevent = "Cup"\ntitle = "NAME"',
        '[[series]]\ntitle = "Grand Prix"\nevent = "NAME"',
        '[lists.juniors]\nwhere = { class = "NAME" }',
    ],
)
def test_a_name_past_the_limit_is_refused_at_its_line(text):
    SettingsFile("club.toml", text.replace("NAME", "a" * 1000)).parse()
    with pytest.raises(InputError) as raised:
        SettingsFile("club.toml", text.replace("NAME", "a" * 1001)).parse()
    [problem] = raised.value.problems
    assert problem.message.endswith("is past the limit of 1,000 characters in a name")
    assert problem.origin.line == text.count("\n") + 1


def test_the_long_names_that_version_1_took_still_build(tmp_path):
    name = "é" * 5000
    files = {
        "club.toml": f'[lists.main]\ntitle = "{name}"\nevent = "{name}"\nfrozen = "season"\n'
        f'[[seasons]]\nname = "{name}"\nfrom = "2024"\nto = "2024"\n'
        f'[[results]]\nfiles = "games.txt"\nevent = "{name}"\n',
        "games.txt": "2024-03-07\nAnn 1-0 Bob\n2025-03-07\nBob 1-0 Ann\n",
        "players.csv": f"name,aliases,class\nAnn,{name},{name}\n",
    }
    (content := tmp_path / "content").mkdir()
    for path, text in files.items():
        (content / path).write_text(text, encoding="utf-8")
    build([content], site := tmp_path / "site")
    pages = [page.read_text(encoding="utf-8") for page in (site / "events").rglob("*.html")]
    assert any(name in page for page in pages)
    assert max(len(path.name.encode()) for path in site.rglob("*")) < 100
