"""Print the path of a Chromium for the browser tests, fetching one if there is none.

Nothing is installed into the system, and root isn't needed. On Debian the distribution's packages
are unpacked into .venv/chromium. Elsewhere Playwright downloads its own build to the user's cache.
"""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.debian_packages import first_that_works, run, unpack

SETTING = "CLUBRANK_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
UNPACKED = Path(__file__).resolve().parents[1] / ".venv/chromium"
LAUNCHER = UNPACKED / "chromium"
# Ubuntu has no chromium-common, so apt stops there before it fetches the stand-in for a snap.
DEBIAN_PACKAGES = ("chromium", "chromium-common", "fonts-dejavu-core")
FONT_SETTINGS = """<fontconfig>
<dir prefix="relative">usr/share/fonts</dir><cachedir prefix="relative">font-cache</cachedir>
</fontconfig>
"""
ADVICE = f"""
The browser tests need Chromium, and none could be fetched and started. Do one of these:
- Install Chromium or Chrome. If it isn't on PATH, put its path in {SETTING}.
- If Playwright's download lacks libraries: {sys.executable} -m playwright install-deps chromium"""


def find_chromium():
    """The browser in the setting, else one on PATH, else one fetched earlier; or None."""
    if named := os.environ.get(SETTING):
        if found := shutil.which(named):
            return found
        raise FileNotFoundError(f"{SETTING} is {named}, which is not a program")
    if found := next(filter(starts, map(shutil.which, [*NAMES, str(LAUNCHER)])), None):
        return found
    with sync_playwright() as playwright:
        found = shutil.which(playwright.chromium.executable_path)
    return found if starts(found) else None


def starts(path):
    """A browser may lack a library, or be only Ubuntu's note that says to install a snap."""
    if not path or sys.platform == "win32":  # There, --version would open a window.
        return bool(path)
    return subprocess.run([path, "--version"], capture_output=True).returncode == 0


def unpack_debians():
    if unpack(DEBIAN_PACKAGES, UNPACKED):
        write_launcher()


def write_launcher():
    """Write the script that starts the unpacked Chromium with its libraries and fonts."""
    libraries = ":".join(sorted({str(path.parent) for path in UNPACKED.rglob("lib*.so*")}))
    lines = ["#!/bin/sh", f"export LD_LIBRARY_PATH={shlex.quote(libraries)}"]
    if not Path("/etc/fonts/fonts.conf").exists():
        fonts = UNPACKED / "fonts.conf"
        fonts.write_text(FONT_SETTINGS, encoding="utf-8")
        lines.append(f"FONTCONFIG_FILE=${{FONTCONFIG_FILE:-{shlex.quote(str(fonts))}}}")
        lines.append("export FONTCONFIG_FILE")
    lines.append(f'exec {shlex.quote(str(UNPACKED / "usr/lib/chromium/chromium"))} "$@"\n')
    LAUNCHER.write_text("\n".join(lines), encoding="utf-8")
    LAUNCHER.chmod(0o755)


def download_playwrights():
    run(sys.executable, "-m", "playwright", "install", "--no-shell", "chromium")


if __name__ == "__main__":
    ways = unpack_debians, download_playwrights
    try:
        print(find_chromium() or first_that_works(ways, find_chromium) or sys.exit(ADVICE))
    except FileNotFoundError as error:
        sys.exit(str(error))
