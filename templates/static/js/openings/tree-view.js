"use strict";

/** Shows a position of a tree: its record, its moves and its games. macros/tree.html has the HTML. */
class TreeView {
  root = query("[data-position]");
  status = query("[role=status]", this.root);
  moves = query("ol", this.root);
  remarks = query("[data-remarks]", this.root);
  retry = query("[data-retry]", this.root);
  games = /** @type {HTMLDetailsElement} */ (query("details", this.root));
  #foot = query(".opening", this.root);
  #blankRow = query("li", this.moves).cloneNode(true);

  /**
   * Shows the record of the games that reached the position, and says which of them stop there.
   * @param {PositionTally} tally
   * @param {string} colour The player's; empty in the club's tree.
   * @param {number} plies The tree's depth.
   * @param {string} remark One to put first, or "".
   */
  showRecord({ record, moves, ended, cut }, colour, plies, remark) {
    const summary = words.t(`tree.summary.${colour || "club"}`, {
      games: words.t("study.games", { n: record.games }),
      share: words.percent(record.points / record.games),
    });
    const parts = [summary, TreeView.#results(record, colour)];
    this.status.replaceChildren(
      ...(record.games ? parts : [words.t("tree.none")]).map((text) =>
        make("span", {}, `${text} `),
      ),
    );
    const depth = words.t("study.plies", { n: plies });
    const remarks = [
      remark,
      ended && words.t("tree.ended", { n: ended }),
      cut && words.t(moves.length ? "tree.cut" : "tree.end", { n: cut, depth }),
    ].filter(Boolean);
    Object.assign(this.remarks, { textContent: remarks.join(" "), hidden: !remarks.length });
    this.games.hidden = !record.games;
    this.#foot.hidden = false;
    this.retry.hidden = true;
  }

  /**
   * Lists the moves. If one had the keyboard's focus, the first of the new ones takes it.
   * @param {{text: string, name: string, href: string, record: TreeRecord}[]} moves
   * @param {string} colour
   */
  showMoves(moves, colour) {
    const hadFocus = this.moves.contains(document.activeElement);
    const rows = moves.map(({ text, name, href, record }) => {
      const row = /** @type {HTMLElement} */ (this.#blankRow.cloneNode(true));
      const results = TreeView.#results(record, colour);
      query(".move", row).textContent = positions.inLanguage(text);
      query(".count", row).textContent = words.t("study.games", { n: record.games });
      query(".unseen", row).textContent = results;
      query(".share", row).textContent = words.percent(record.points / record.games);
      query("small", row).textContent = positions.inLanguage(name);
      Object.assign(query("a", row), { href, title: results }).removeAttribute("data-steps");
      openingCards.fillBar(row, record.wins, record.draws, record.games);
      return row;
    });
    this.moves.replaceChildren(...rows);
    this.moves.hidden = !rows.length;
    if (hadFocus) query(rows.length ? "a" : "summary", this.root).focus({ preventScroll: true });
  }

  /** @param {Element[]} elements What goes under the heading of the games. */
  showGames(elements) {
    while (this.games.children[1]) this.games.children[1].remove();
    this.games.append(...elements);
  }

  /** Says that the games didn't load. The figures go, as they are no longer those asked for. */
  showFailure() {
    this.status.textContent = words.t("study.failed");
    for (const part of [this.moves, this.remarks, this.#foot]) part.hidden = true;
    this.retry.hidden = false;
  }

  /** @param {TreeRecord} record @param {string} colour */
  static #results({ wins, draws, losses }, colour) {
    return words.t(colour ? "study.record" : "tree.record", {
      wins: words.count(wins),
      draws: words.count(draws),
      losses: words.count(losses),
    });
  }
}
