"use strict";

/** Reads the other pages of a paged table. */
const otherPages = (() => {
  const LATER_PAGE = /\/page\/(\d+)\.html$/;
  const PARALLEL_LOADS = 6;
  const TIMEOUT_MS = 2000;
  /** Kept by address, as two tables may share their pages. @type {Map<string, Document>} */
  const loaded = new Map();

  /** @param {string} address */
  async function readByFetch(address) {
    const response = await fetch(address);
    if (!response.ok) throw new Error(address);
    return response.text();
  }

  /**
   * Reads a page through a hidden iframe, as file:// forbids `fetch`. In the iframe, core/main.js
   * posts the page's HTML.
   * @param {string} address
   * @returns {Promise<string>}
   */
  function readByIframe(address) {
    const frame = make("iframe", { name: "table-page", hidden: true, src: address });
    const listening = new AbortController();
    return new Promise((resolve, reject) => {
      addEventListener(
        "message",
        (event) => event.source === frame.contentWindow && resolve(event.data),
        { signal: listening.signal },
      );
      // A missing file fires `load` too.
      frame.onload = () => setTimeout(reject, TIMEOUT_MS, new Error(address));
      document.body.append(frame);
    }).finally(() => {
      listening.abort();
      frame.remove();
    });
  }

  /**
   * Returns every page's address in order, with "" for the current page.
   * @param {Element} pager
   */
  function addressesOf(pager) {
    const links = [...pager.querySelectorAll("a")].map((link) => {
      const address = link.href.split("#")[0];
      const number = Number(LATER_PAGE.exec(address)?.[1] ?? 1);
      return { address, number, current: link.hasAttribute("aria-current") };
    });
    const last = links.reduce((a, b) => (b.number > a.number ? b : a));
    const here = links.find((link) => link.current)?.number;
    return Array.from({ length: last.number }, (_, index) => {
      const ending = index ? `/page/${index + 1}.html` : ".html";
      return index + 1 === here ? "" : last.address.replace(LATER_PAGE, ending);
    });
  }

  /**
   * Loads the pager's pages, and returns each one's address and its table with this label, if any.
   * The current page has "" and no table. Rejects if a page can't be read.
   * @param {Element} pager
   * @param {string | null} label
   */
  async function tablesOf(pager, label) {
    const addresses = addressesOf(pager);
    const waiting = addresses.filter((address) => address && !loaded.has(address));
    const read = location.protocol === "file:" ? readByIframe : readByFetch;
    const work = async () => {
      for (let address = waiting.shift(); address; address = waiting.shift()) {
        loaded.set(address, new DOMParser().parseFromString(await read(address), "text/html"));
      }
    };
    await Promise.all(Array.from({ length: PARALLEL_LOADS }, work));
    return addresses.map((address) => {
      const frames = [...(loaded.get(address)?.querySelectorAll(".frame") ?? [])];
      const frame = frames.find((one) => one.getAttribute("aria-label") === label);
      return { address, table: frame?.querySelector("table") };
    });
  }

  /** Returns the frame of a loaded page's table that shares the filter, such as the inactive. */
  function sharingFrame() {
    const tables = [...loaded.values()].map((page) => page.querySelector("[data-shares-filter]"));
    return tables.find(Boolean)?.closest(".frame");
  }

  return { tablesOf, sharingFrame };
})();
