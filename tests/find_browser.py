"""Print the path of a Chromium for the browser tests, installing one if there is none."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import sync_playwright

SETTING = "CLUBRANK_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# Noto Sans is about as wide as a phone's own font, which the tests of fit assume.
DEBIAN_PACKAGES = ("chromium", "fonts-noto-core")
PACKAGE_COMMANDS = {
    "apt-get": (["update"], ["install", "--yes", "--no-install-recommends", *DEBIAN_PACKAGES]),
    "dnf": (["install", "--assumeyes", "chromium"],),
    "apk": (["add", "chromium"],),
}


def find_chromium():
    """The browser in the setting, else one on PATH, else Playwright's own; or None."""
    if named := os.environ.get(SETTING):
        if found := shutil.which(named):
            return found
        raise FileNotFoundError(f"{SETTING} is {named}, which is not a program")
    for path in filter(None, map(shutil.which, NAMES)):
        # Ubuntu's chromium-browser may be only a note that says to install a snap.
        if subprocess.run([path, "--version"], capture_output=True).returncode == 0:
            return path
    with sync_playwright() as playwright:
        return shutil.which(playwright.chromium.executable_path)


def install_system_package():
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    manager = next(filter(shutil.which, PACKAGE_COMMANDS), None)
    if manager and is_root:
        for arguments in PACKAGE_COMMANDS[manager]:
            run(manager, *arguments)
    return find_chromium()


def install_playwrights_own():
    run(sys.executable, "-m", "playwright", "install", "--no-shell", "chromium")
    return find_chromium()


def run(*command):
    """Standard output is kept for the answer. A failure shows as a browser not found."""
    print(*command, file=sys.stderr)
    subprocess.run(
        command, stdout=sys.stderr, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    )


if __name__ == "__main__":
    try:
        browser = find_chromium() or install_system_package() or install_playwrights_own()
    except FileNotFoundError as error:
        sys.exit(str(error))
    if not browser:
        sys.exit(f"No Chromium could be installed. Install one, or name yours in {SETTING}.")
    print(browser)
