// Runs a player's page: draws the chart, explains rating changes, and lists earlier events.
"use strict";

{
  const table = /** @type {HTMLTableElement} */ (query("table[data-career]"));
  const career = unpackCareer(window.clubrankData[table.dataset.career ?? ""]);

  // Sorting brings in rows from the table's other pages, which need their buttons too.
  const addButtons = () => {
    for (const cell of table.querySelectorAll("tr[id] > td:nth-child(3)")) {
      if (cell.firstElementChild) continue;
      const change = cell.textContent ?? "";
      const ariaLabel = words.t("player.why", { change });
      const className = { "+": "up", "−": "down" }[change[0]] ?? "level";
      cell.replaceChildren(make("button", { className, ariaLabel, ariaExpanded: "false" }, change));
    }
    for (const button of table.querySelectorAll("td [aria-expanded=true]")) {
      button.ariaExpanded = String(!!button.closest("tr")?.nextElementSibling?.matches(".detail"));
    }
  };

  /**
   * Opens or closes the explanation under a game's row.
   * @param {Element} row
   * @param {boolean} open
   */
  const explain = (row, open) => {
    if (row.nextElementSibling?.matches(".detail")) row.nextElementSibling.remove();
    row.querySelector("button")?.setAttribute("aria-expanded", String(open));
    if (!open) return;
    const { sum, notes, source } = explainChange(career.games[+row.id.slice(1) - 1], career);
    const text = [make("p", {}, sum.join(" ")), make("p", {}, [...notes, source].join(" "))];
    row.after(make("tr", { className: "detail" }, make("td", { colSpan: 4 }, ...text)));
  };

  const explainLinkedGame = () => {
    const row = /^#g\d+$/.test(location.hash) && table.querySelector(location.hash);
    if (row) explain(row, true);
  };

  /** @param {CareerGame} game */
  const unrounded = (game) => (game.floored ? game.change : game.k * (game.actual - game.expected));

  /**
   * Adds a button that fills a table with the events that the build left out.
   * @param {HTMLTableElement} eventTable
   */
  const offerAllEvents = (eventTable) => {
    /** @type {Map<[string, string, string], CareerGame[]>} */
    const events = new Map();
    for (const game of [...career.games].reverse()) {
      if (game.event && !events.get(game.event)?.push(game)) events.set(game.event, [game]);
    }
    const [body] = eventTable.tBodies;
    if (!body || events.size <= body.rows.length) return;
    const multiplayer = chartData.hasMultiplayer(career.games);
    const more = make("button", {}, words.t("player.all_events"));
    more.addEventListener("click", () => {
      const listed = body.rows.length;
      for (const [[name, slug, place], games] of [...events].slice(listed)) {
        const change = Math.round(games.reduce((sum, game) => sum + unrounded(game), 0));
        const { wins, points } = chartData.tally(games);
        const href = `${lazy.root}events/${encodeURIComponent(slug)}.html`;
        const cells = [
          make("th", {}, make("a", { href }, name), make("small", {}, place)),
          make("td", {}, `${multiplayer ? wins : points}/${games.length}`),
          make("td", { className: words.trend(change) }, words.signed(change)),
        ];
        body.append(make("tr", {}, ...cells));
      }
      body.rows[listed].querySelector("a")?.focus();
      more.remove();
    });
    eventTable.after(more);
  };

  table.addEventListener("click", ({ target }) => {
    const row = target instanceof Element && !target.closest("a") && target.closest("tr[id]");
    if (row) explain(row, !row.nextElementSibling?.matches(".detail"));
  });
  new MutationObserver(addButtons).observe(table, { childList: true, subtree: true });
  addEventListener("hashchange", explainLinkedGame);
  document.querySelector("#games + .note")?.append(` ${words.t("player.hint")}`);
  addButtons();
  explainLinkedGame();

  const chart = document.querySelector(".chart:not(.still)");
  if (chart) new RatingChart(chart, [career], chart.querySelector("svg")?.ariaLabel ?? "");
  const eventTable = document.querySelector("table#events");
  if (eventTable instanceof HTMLTableElement) offerAllEvents(eventTable);
}
