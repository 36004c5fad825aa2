"""Starts Firefox and WebKitGTK at a phone's width, with nothing fetched from the internet."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver

from tests.support import write_files

WIDTH, HEIGHT = 375, 740

# Selenium Manager only runs when a driver's path is missing, and then it mustn't go online.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")

FIREFOX_OFFLINE = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    # No name is looked up, which stops whatever the others miss. The site is at 127.0.0.1.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
}


def program(*names, remedy):
    """Returns the path of the first of these programs on PATH, or fails with the remedy."""
    for name in names:
        if path := shutil.which(name):
            return path
    pytest.fail(f"The tour needs {names[0]} on PATH. {remedy}", pytrace=False)


@contextmanager
def firefox(downloads):
    """Yields a headless Firefox that saves files in the folder `downloads`."""
    options = webdriver.FirefoxOptions()
    options.binary_location = program(
        "firefox", "firefox-esr", remedy="On Debian: apt install firefox-esr"
    )
    options.add_argument("-headless")
    options.enable_bidi = True
    as_a_phone = {
        "browser.download.alwaysOpenPanel": False,
        "browser.download.dir": str(downloads),
        "browser.download.folderList": 2,
        "ui.useOverlayScrollbars": 1,
    }
    for name, value in (FIREFOX_OFFLINE | as_a_phone).items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(program("geckodriver", remedy="`make tour` fetches it."))
    with webdriver.Firefox(options, service) as driver:
        # Its window can't be as narrow as a phone.
        driver.browsing_context.set_viewport(
            context=driver.current_window_handle, viewport={"width": WIDTH, "height": HEIGHT}
        )
        yield driver


@contextmanager
def webkit(downloads):
    """Yields WebKitGTK's MiniBrowser, on a screen of its own since it has no headless mode."""
    path = program("WebKitWebDriver", remedy="On Debian: apt install webkit2gtk-driver")
    # With their usual padding, the toolbar's buttons keep the window wider than a phone.
    write_files(downloads, {".config/gtk-3.0/gtk.css": "button { padding: 0; min-width: 0; }"})
    with _screen() as display:
        # It reads its settings from the home folder, and saves files there.
        environment = {name: value for name, value in os.environ.items() if name[:4] != "XDG_"}
        environment.update(HOME=str(downloads), DISPLAY=display, GDK_BACKEND="x11")
        service = webdriver.WebKitGTKService(path, env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            driver.set_window_size(WIDTH, HEIGHT)
            yield driver


@contextmanager
def _screen():
    """Yields the name of a new X display. Xvfb picks a free one, and prints it once it is up."""
    xvfb = program("Xvfb", remedy="On Debian: apt install xvfb")
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x2000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()
