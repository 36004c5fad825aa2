"""Markdown and scripts among the results are read only if they hold some."""

import pytest

import generator
from generator.config.finding.result_files import loose_files
from generator.model.problems import Problems
from tests.support import write_files

TABLE = "| White | Black | Result |\n|---|---|---|\n| Ann | Bob | 1-0 |\n| Bob | Cat | 0-1 |\n"


@pytest.mark.parametrize(
    ("name", "text", "is_read"),
    [
        ("cup.md", f"# Cup\n\nWhat a night.\n\n{TABLE}", True),
        ("night.md", "# March\n\nAnn 1-0 Bob\nCat 0-1 Dan\n", True),
        ("README.md", "Write one a line:\n\nAnn 1-0 Bob\n", False),
        ("README.md", f"Like this:\n\n```\n{TABLE}```\n", False),
        ("README.md", f"| Day | Tea |\n|-|-|\n| Monday | Ann |\n\n```\n{TABLE}```\n", False),
        ("post.md", "A fine evening.\nTea was served.\nAnn 1-0 Bob\n", False),
        ("rota.md", "| Day | Tea |\n|---|---|\n| Monday | Ann |\n", False),
        pytest.param(
            "notes.md", f"![](data:image/png;base64,{'A' * 200_000})", False, id="picture"
        ),
        ("menu.js", "function open() {}\n", False),
    ],
)
def test_only_a_file_that_shows_results_is_read(tmp_path, name, text, is_read):
    (tmp_path / name).write_text(text)
    assert bool(loose_files([tmp_path], Problems(), None)) == is_read


def test_a_post_whose_table_is_past_a_limit_is_not_passed_over(tmp_path):
    table = "".join(f"|{cell * 2001}\n" for cell in ("a|", "-|", "b|"))
    files = {"club.toml": "", "results/a.txt": "Ann 1-0 Bob", "results/wide.md": table}
    [problem] = generator.check(write_files(tmp_path, files)).problems
    assert (problem.severity, problem.path) == ("error", "results/wide.md")
    assert "2,000 columns" in problem.message
