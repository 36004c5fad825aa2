"""Whatever can be tapped is at least 24 px each way, but for links within a sentence.

This is WCAG 2.2's "Target Size (Minimum)", without its allowance for targets that stand far apart.
"""

import pytest

from tests.browser.test_every_page import PHONE, SMALL_CLUBS, example_pages, one_of_each_kind

# A target may reach beyond its box or lie under another, so the page is asked what a tap would hit.
# Of those that are styled alike, the three narrowest are tried.
SMALL = """() => {
  for (const details of document.querySelectorAll("details")) details.open = true;
  const isInSentence = (link) => getComputedStyle(link).display === "inline"
    && [...link.parentNode.childNodes].some(
      (node) => node.nodeType === Node.TEXT_NODE && /\\p{L}{2}/u.test(node.data));
  const named = (element) => [element.localName, ...element.classList].join(".");
  const style = (one) => [one.parentNode.parentNode, one.parentNode, one].map(named).join(" > ");
  const reach = (target, inline) => {
    target.scrollIntoView({ block: "center", inline, behavior: "instant" });
    const box = target.getClientRects()[0];
    const hits = (right, down) => target.contains(document.elementFromPoint(
      box.x + box.width / 2 + right, box.y + box.height / 2 + down));
    const steps = Array.from({ length: 49 }, (_, step) => step - 24);
    return [steps.filter((n) => hits(n, 0)).length, steps.filter((n) => hits(0, n)).length];
  };
  const targets = [...document.querySelectorAll("a[href], button, input, select, summary")]
    .filter((target) => target.checkVisibility({ visibilityProperty: true }))
    .filter((target) => !target.matches(".skip") && !isInSentence(target))
    .map((target) => (target.matches("[type=radio], [type=checkbox]") ? target.labels[0] : target))
    .sort((a, b) => a.offsetWidth - b.offsetWidth);
  return [...Map.groupBy(targets, style).values()].flatMap((alike) => alike.slice(0, 3))
    .map((target) => [target, reach(target, "center")])
    .filter(([, size]) => Math.min(...size) < 24)
    // In the middle of its frame, it may have been under the column of names.
    .filter(([target]) => Math.min(...reach(target, "end")) < 24)
    .map(([target, size]) => `${style(target)} | ${size.join(" by ")} | ${target.textContent}`);
}"""


def small_targets(page, site, addresses):
    page.set_viewport_size(PHONE)
    found = {}
    for address in addresses:
        page.goto("about:blank")
        page.goto(f"{site.as_uri()}/{address}")
        found[address] = page.evaluate(SMALL)[:3]
    return {address: targets for address, targets in found.items() if targets}


def test_every_target_of_the_example_is_large_enough(page, example_site):
    assert small_targets(page, example_site, example_pages(example_site)) == {}


@pytest.mark.parametrize("club", SMALL_CLUBS)
def test_every_target_of_a_small_club_is_large_enough(page, build_site, club):
    site = build_site(SMALL_CLUBS[club])
    assert small_targets(page, site, one_of_each_kind(site)) == {}
