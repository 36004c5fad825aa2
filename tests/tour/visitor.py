"""What a member does in a browser, as Selenium's commands."""

from selenium.common.exceptions import StaleElementReferenceException, TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

# WebKit's driver has no console log, so the pages themselves keep their faults, for the whole tab.
WATCH_FOR_FAULTS = """
{
  const keep = (fault) => {
    sessionStorage.faults = `${sessionStorage.faults ?? ""}${location.href}: ${fault}\\n`;
  };
  const onError = ({ message, target }) => keep(message ?? `no ${target.src ?? target.href}`);
  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", ({ reason }) => keep(reason));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => keep(`blocked ${blockedURI}`));
}
"""


class Visitor:
    """One browser tab on the site at `root`. `patience` limits each wait."""

    def __init__(self, driver, root, patience):
        self.driver, self.root, self.patience = driver, root, patience

    def open(self, address):
        self.driver.get(self.root + address)

    def back(self):
        """Goes Back, and lets the browser do what it has queued, such as resetting fields."""
        self.driver.back()
        self.driver.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")

    def until(self, condition):
        """Waits for a true value of `condition()`, and returns it."""
        stale = [StaleElementReferenceException]
        wait = WebDriverWait(self.driver, self.patience.seconds, 0.1, stale)
        return wait.until(lambda _: condition())

    def find(self, selector, text=""):
        """Waits for a visible element that matches the selector and holds the text."""

        def first():
            found = self.driver.find_elements(By.CSS_SELECTOR, selector)
            return next((one for one in found if one.is_displayed() and text in one.text), None)

        return self.until(first)

    def tap(self, selector, text=""):
        element = self.find(selector, text)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    def texts(self, selector):
        """Returns the texts of the visible elements that match."""
        script = """return [...document.querySelectorAll(arguments[0])]
            .filter((one) => one.getClientRects().length).map((one) => one.textContent.trim())"""
        return self.driver.execute_script(script, selector)

    def sees(self, selector, texts):
        """Waits for the matching elements to have just these texts."""
        try:
            self.until(lambda: self.texts(selector) == texts)
        except TimeoutException:
            raise AssertionError(f"{selector}: {self.texts(selector)}, not {texts}") from None

    def take_faults(self):
        """Returns the uncaught errors, failed loads and blocked requests since the last call."""
        script = "const { faults } = sessionStorage; sessionStorage.clear(); return faults"
        return self.driver.execute_script(script) or ""
