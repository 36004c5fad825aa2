"use strict";

/** Gives the page's tables their sort buttons and filter. The first use loads `TableView`. */
function setUpTables() {
  const MIN_ROWS_TO_SORT = 3;
  const MIN_ROWS_TO_FILTER = 15;
  const sharingRows = document.querySelectorAll("[data-shares-filter] tbody tr").length;
  const framesAndPagers = [...document.querySelectorAll(".frame, nav.pager")];

  /**
   * Returns the pager that follows a frame directly. On a later page, the first table may also
   * have come from the page before, so it takes the next pager wherever that is.
   * @param {number} index The frame's, in `framesAndPagers`.
   */
  const pagerOf = (index) => {
    const pager = framesAndPagers.slice(index).find((one) => one.matches("nav"));
    const onLaterPage = pager?.querySelector("[aria-current][href*='/page/']");
    return pager === framesAndPagers[index + 1] || (onLaterPage && !index) ? pager : undefined;
  };

  /** The latest filter, which a table with `data-shares-filter` follows. @type {HTMLInputElement | undefined} */
  let filter;

  /** @param {HTMLTableElement} table @param {Element} frame @param {Element} [pager] */
  const addControls = (table, frame, pager) => {
    const rows = [...table.querySelectorAll("tbody tr:not(.group)")];
    if (table.tHead?.rows.length !== 1) return;
    const shared = table.matches("[data-shares-filter]") ? filter : undefined;
    const field = shared ?? make("input", { type: "search" });
    const status = make("span", { role: "status" });
    const bar = make("div", { className: "filter" }, status);
    /** @type {TableView | undefined} */
    let view;
    const loadView = async () => {
      try {
        await lazy.load("data/surnames.js", "static/js/search.js", "static/js/tables.js");
        view ??= new TableView(table, frame, field, status, pager);
        return view;
      } catch {
        status.textContent = words.t("tables.offline");
        if (!bar.isConnected) frame.before(bar);
      }
    };

    for (const th of rows.length < MIN_ROWS_TO_SORT && !pager ? [] : table.tHead.rows[0].cells) {
      const cells = rows.map((row) => row.children[th.cellIndex]);
      const hasValues = cells.some((cell) => cell?.textContent || cell?.matches("[data-sort]"));
      const fixed = th.matches("[data-fixed]") || th.querySelector("a, .unseen:only-child");
      if (fixed || !hasValues || !th.textContent.trim()) continue;
      const onclick = async () => (await loadView())?.sortBy(th);
      th.append(make("button", { className: "sort", onclick }, ...th.childNodes));
    }

    if (!shared && rows.length + sharingRows < MIN_ROWS_TO_FILTER && !pager) return;
    const label = frame.ariaLabel ?? "";
    const update = async () => (await loadView())?.update();
    field.addEventListener("input", update);
    frame.before(bar);
    /** `TableView` keeps the text in the history entry, so that Back finds the same rows. */
    addEventListener("pageshow", () => {
      if (!shared) field.value = history.state?.[label] ?? "";
      if (field.value || view) update();
    });
    if (shared) return;
    filter = field;
    field.placeholder = words.t("tables.filter");
    field.ariaLabel = words.t("tables.filter_of", { table: label });
    bar.prepend(field);
  };

  for (const [index, frame] of framesAndPagers.entries()) {
    const table = frame.querySelector("table");
    if (table && !table.closest("[data-fixed]")) addControls(table, frame, pagerOf(index));
  }
}
