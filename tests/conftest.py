from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

from generator.building import build
from tests.find_browser import SETTING, find_chromium
from tests.find_engine import find_stockfish
from tests.hangs import DEFAULT_SECONDS, Patience
from tests.support import write_files
from tests.windows_files import WindowsFiles

PROJECT = Path(__file__).resolve().parents[1]
SHARED = PROJECT.parent / "shared"

# Every run tries the same examples, however slow the machine.
settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


def pytest_addoption(parser):
    parser.addoption(
        "--patience",
        type=float,
        default=DEFAULT_SECONDS,
        metavar="SECONDS",
        help="when to give up a wait in the browser; lower it to see a failure sooner",
    )


def pytest_configure(config):
    config.pluginmanager.register(Patience(config.getoption("patience")), "patience")


@pytest.fixture(scope="session", autouse=True)
def _not_on_github():
    """On GitHub the commands would print annotations, and add to the job's own summary."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY", "GITHUB_WORKSPACE"):
            patch.delenv(name, raising=False)
        yield


@pytest.fixture(scope="session", autouse=True)
def _temporary_cache(tmp_path_factory):
    """No test reads or writes the user's own cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CLUBRANK_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def patience(pytestconfig):
    return pytestconfig.pluginmanager.get_plugin("patience")


@pytest.fixture(scope="session")
def browser(patience):
    chromium = find_chromium()
    if not chromium:
        pytest.fail(f"No Chromium: run `python -m tests.find_browser`, or name one in {SETTING}.")
    with sync_playwright() as playwright:
        browser = patience.launch(playwright, executable_path=chromium)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def stockfish():
    """The path of a real engine."""
    return find_stockfish() or pytest.fail("No Stockfish: run `python -m tests.find_engine`.")


@pytest.fixture
def windows(monkeypatch):
    """Files behave as on Windows, where they may be read-only or open in another program."""
    return WindowsFiles(monkeypatch)


@pytest.fixture(scope="session")
def project():
    """The top folder of the checkout."""
    return PROJECT


@pytest.fixture(scope="session")
def shared():
    """The folder of real files and reference results, which isn't part of the project."""
    if not (SHARED / "corpus").is_dir():
        pytest.skip("needs ../shared, the corpus of other people's files")
    return SHARED


@pytest.fixture(scope="session")
def build_site(tmp_path_factory):
    """Writes a content folder from {path: text}, builds it and returns the site's folder."""

    def build_files(files):
        folder = tmp_path_factory.mktemp("club")
        return _build(write_files(folder / "content", files), folder / "site")

    return build_files


@pytest.fixture(scope="session")
def example_site(tmp_path_factory):
    """The site of content/, built once. Tests only read it."""
    return _build(PROJECT / "content", tmp_path_factory.mktemp("example") / "site")


def _build(content, site):
    build([content], site)
    return site
