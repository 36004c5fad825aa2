"use strict";

/** Shows a table sorted and filtered, with the rows of all its pages, or as it was built. */
class TableView {
  static BATCH = 200;
  /** @type {{th: HTMLTableCellElement, reversed: boolean} | undefined} */
  #sort;
  /** @type {Promise<void> | undefined} */
  #loading;
  /**
   * The rows in the order of `#sort`, kept from one keystroke to the next.
   * @type {TableRow[] | undefined}
   */
  #sorted;
  /** @type {TableRow[]} */
  #matches = [];
  #shown = 0;
  /**
   * A table that shares the filter but begins on a later page. It shows only while filtering.
   * @type {{section: HTMLElement, view: TableView} | undefined}
   */
  #borrowed;
  #more = make("button", { className: "show-more", hidden: true });

  /**
   * @param {HTMLTableElement} table
   * @param {Element} frame The element that the table scrolls in.
   * @param {HTMLInputElement} field The filter.
   * @param {HTMLElement} status Says how many rows match.
   * @param {Element} [pager]
   */
  constructor(table, frame, field, status, pager) {
    this.table = table;
    this.frame = frame;
    this.field = field;
    this.status = status;
    this.pager = pager;
    this.#dropDetails();
    this.originalBodies = [...table.tBodies].map((body) => ({ body, rows: [...body.rows] }));
    this.pageRows = TableRow.allOf(table);
    this.allRows = this.pageRows;
    frame.after(this.#more);
    this.#more.addEventListener("click", () => {
      const first = this.#matches[this.#shown].element;
      this.#showUpTo(this.#shown + TableView.BATCH);
      first.tabIndex = -1;
      first.focus({ preventScroll: true });
    });
    // Captured, so that the row is back before other scripts look for it.
    addEventListener("hashchange", () => this.#revealTarget(), true);
  }

  /**
   * Sorts by a column. A second call reverses the order, and a third undoes the sort.
   * @param {HTMLTableCellElement} th
   */
  sortBy(th) {
    const again = this.#sort?.th === th;
    this.#sort = again && this.#sort?.reversed ? undefined : { th, reversed: again };
    this.#sorted = undefined;
    return this.update();
  }

  /** Applies the sort and the filter, after loading the other pages if need be. */
  async update() {
    const isActive = () => this.#sort || matching.matcher(this.field.value);
    if (this.pager && isActive()) {
      this.#loading ??= this.#loadPages(this.pager);
      await this.#loading;
    }
    this.#dropDetails();
    if (!this.#sorted) this.table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
    if (isActive()) this.#show();
    else this.#restore();
    this.#rememberFilter();
    if (!this.#borrowed) return;
    this.#borrowed.section.hidden = !matching.matcher(this.field.value);
    if (!this.#borrowed.section.hidden) await this.#borrowed.view.update();
  }

  /** Keeps the filter's text in the history entry, where core/table-controls.js looks for it. */
  #rememberFilter() {
    const label = this.frame.ariaLabel ?? "";
    if ((history.state?.[label] ?? "") === this.field.value) return;
    history.replaceState({ ...history.state, [label]: this.field.value }, "");
  }

  /**
   * Adds an empty copy of the table that shares the filter, if only other pages have it.
   * @param {Element} pager
   */
  #borrowSharingTable(pager) {
    const original = otherPages.sharingFrame();
    if (!original || document.querySelector("[data-shares-filter]")) return;
    const frame = document.importNode(original, true);
    const [table] = frame.querySelectorAll("table");
    for (const body of table.tBodies) body.replaceChildren();
    const status = make("span", { role: "status" });
    const heading = make("h2", {}, frame.getAttribute("aria-label") ?? "");
    const section = make("div", {}, heading, make("div", { className: "filter" }, status), frame);
    pager.before(section);
    this.#borrowed = { section, view: new TableView(table, frame, this.field, status, pager) };
  }

  /** @param {Element} pager */
  async #loadPages(pager) {
    this.status.textContent = words.t("tables.loading");
    try {
      const pages = await otherPages.tablesOf(pager, this.frame.getAttribute("aria-label"));
      /** @param {TableRow[]} rows */
      const content = (rows) => rows.map((row) => row.element.textContent).join();
      const ownContent = content(this.pageRows);
      this.allRows = pages.flatMap(({ address, table }) => {
        if (!address) return this.pageRows;
        const rows = table ? TableRow.allOf(table, address) : [];
        // A table that every page repeats isn't the one that is paged.
        return rows.length === this.pageRows.length && content(rows) === ownContent ? [] : rows;
      });
      this.#sorted = undefined;
      this.#borrowSharingTable(pager);
    } catch {
      this.#loading = undefined;
    }
  }

  #inOrder() {
    if (!this.#sort) return this.allRows;
    const { th, reversed } = this.#sort;
    const before = [...(this.table.tHead?.rows[0].cells ?? [])].slice(0, th.cellIndex);
    const column = before.reduce((sum, cell) => sum + cell.colSpan, 0);
    const values = sorting.valuesOf(this.allRows.map((row) => row.cell(column)));
    // The highest figure and the latest date come first, but so do rank 1 and the letter A.
    const count = (/** @type {string} */ type) => values.filter((v) => typeof v === type).length;
    const highFirst = !th.matches(".rank") && count("number") >= count("string");
    const descending = highFirst !== reversed;
    th.setAttribute("aria-sort", descending ? "descending" : "ascending");
    return sorting.order(values, descending).map((index) => this.allRows[index]);
  }

  #show() {
    this.#sorted ??= this.#inOrder();
    const matches = matching.matcher(this.field.value);
    this.#matches = matches ? this.#sorted.filter((row) => matches(row.text)) : this.#sorted;
    const hasPages = this.allRows.length > this.pageRows.length;
    for (const body of [...this.table.tBodies]) body.remove();
    this.#shown = 0;
    this.#showUpTo(hasPages ? TableView.BATCH : Infinity);
    const counts = { found: words.count(this.#matches.length), n: this.allRows.length };
    const summary =
      matches || hasPages ? words.t(matches ? "tables.found" : "tables.all", counts) : "";
    const failed = this.pager && !this.#loading;
    this.status.textContent = failed ? words.t("tables.failed") : summary;
    this.pager?.toggleAttribute("hidden", hasPages);
  }

  /** @param {number} count */
  #showUpTo(count) {
    const rows = this.#matches;
    for (; this.#shown < Math.min(count, rows.length); this.#shown++) {
      const row = rows[this.#shown];
      const elements = row.elementsAfter(rows[this.#shown - 1]);
      if ("rows" in row.element) this.table.insertBefore(row.element, this.table.tFoot);
      else (this.table.tBodies[0] ?? this.table.createTBody()).append(...elements);
    }
    const left = rows.length - this.#shown;
    this.#more.hidden = !left;
    this.#more.textContent = words.t("tables.more", { n: Math.min(left, TableView.BATCH) });
  }

  #restore() {
    for (const body of [...this.table.tBodies]) body.remove();
    for (const { body, rows } of this.originalBodies) {
      body.replaceChildren(...rows);
      this.table.insertBefore(body, this.table.tFoot);
    }
    this.status.textContent = "";
    this.#more.hidden = true;
    this.pager?.removeAttribute("hidden");
  }

  /** Removes the explanations that player.page.js has opened under rows. */
  #dropDetails() {
    for (const row of this.table.querySelectorAll("tr.detail")) row.remove();
  }

  /** Restores the table when a link, such as a crosstable's opponent, leads to a hidden row. */
  #revealTarget() {
    const row = this.pageRows.find(({ element }) => `#${element.id}` === location.hash);
    if (!row || row.element.isConnected) return;
    this.field.value = "";
    this.#sort = undefined;
    this.#sorted = undefined;
    this.update();
    location.replace(location.hash);
  }
}
