from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """The folder of real files and reference results, which isn't part of the project."""
    if not (SHARED / "corpus").is_dir():
        pytest.skip("needs ../shared, the corpus of other people's files")
    return SHARED
