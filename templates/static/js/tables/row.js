"use strict";

/** The unit that sorting and filtering move: one `tr`, or a `tbody` whose rows belong together. */
class TableRow {
  /** @type {string | undefined} */
  #text;

  /**
   * @param {HTMLTableRowElement | HTMLTableSectionElement} element
   * @param {Element | undefined} group The sub-heading row that it stands under.
   * @param {string} page The address of the page that it came from, or "" for the current page.
   */
  constructor(element, group, page) {
    this.element = element;
    this.group = group;
    this.page = page;
  }

  /**
   * Returns the rows of a table's bodies, in order.
   * @param {HTMLTableElement} table
   * @returns {TableRow[]}
   */
  static allOf(table, page = "") {
    const bodies = [...table.tBodies];
    if (!table.querySelector("tr.group") && (bodies[1] || table.querySelector("tbody [rowspan]"))) {
      return bodies.map((body) => new TableRow(body, undefined, page));
    }
    const rows = [];
    let group;
    for (const row of bodies.flatMap((body) => [...body.rows])) {
      if (row.classList.contains("group")) group = row;
      else rows.push(new TableRow(row, group, page));
    }
    return rows;
  }

  /** The searchable text of the row and its sub-heading. */
  get text() {
    /** @param {Node} node @returns {string} */
    const spaced = (node) => {
      // Such a cell names other players, who are looked for in their own rows.
      if (node instanceof Element && node.hasAttribute("data-unfiltered")) return "";
      let text = node.nodeValue ?? "";
      for (let child = node.firstChild; child; child = child.nextSibling)
        text += ` ${spaced(child)}`;
      return text;
    };
    this.#text ??= matching.searchable(
      spaced(this.element) + (this.group ? spaced(this.group) : ""),
    );
    return this.#text;
  }

  /**
   * Returns the cell that covers a column, allowing for `colspan`.
   * @param {number} column
   */
  cell(column) {
    const row = "rows" in this.element ? this.element.rows[0] : this.element;
    let end = 0;
    for (
      let cell = row.firstElementChild;
      cell instanceof HTMLTableCellElement;
      cell = cell.nextElementSibling
    ) {
      end += cell.colSpan;
      if (end > column) return cell;
    }
  }

  /**
   * Returns the elements to insert: the row, after its sub-heading unless the row above has the
   * same one. Links from another page are made absolute.
   * @param {TableRow} [above]
   */
  elementsAfter(above) {
    /** @type {Element[]} */
    const elements = [this.element];
    if (this.group && this.group.textContent !== above?.group?.textContent) {
      const heading = /** @type {Element} */ (this.group.cloneNode(true));
      heading.removeAttribute("id");
      elements.unshift(heading);
    }
    for (const element of this.page ? elements : []) {
      for (const link of element.querySelectorAll("a[href]")) {
        link.setAttribute("href", new URL(link.getAttribute("href") ?? "", this.page).href);
      }
    }
    return elements;
  }
}
