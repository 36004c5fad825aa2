// Brings a player's page to life: the chart, and the events that the page leaves out.
{
  const key = document.querySelector("[data-career]")?.getAttribute("data-career") ?? "";
  const career = unpackCareer(window.clubrankData[key]);
  const chart = document.querySelector(".chart");
  if (chart) new RatingChart(chart, [career], chart.querySelector("svg")?.ariaLabel ?? "");

  /** @type {Map<[string, string], CareerGame[]>} */
  const events = new Map();
  for (const game of [...career.games].reverse()) {
    if (game.event && !events.get(game.event)?.push(game)) events.set(game.event, [game]);
  }
  const table = /** @type {HTMLTableElement | null} */ (document.querySelector("table#events"));
  const body = table?.tBodies[0];
  const fields = career.games.some((game) => (game.field?.sides.length ?? 2) > 2);
  if (table && body && events.size > body.rows.length) {
    const more = make("button", {}, words.t("player.all_events"));
    more.addEventListener("click", () => {
      const [known, sibling] = [body.rows.length, body.querySelector("a")?.href];
      for (const [[name, slug], games] of [...events].slice(known)) {
        const change = Math.round(games.reduce((sum, game) => sum + game.change, 0));
        const { wins, points } = chartPoints.tally(games);
        const link = make(
          "a",
          { href: new URL(`${encodeURIComponent(slug)}.html`, sibling).href },
          name,
        );
        body.append(
          make(
            "tr",
            {},
            make("th", {}, link),
            make("td", {}, `${fields ? wins : points}/${games.length}`),
            make("td", { className: trendOf(change) }, words.signed(change)),
          ),
        );
      }
      body.rows[known].querySelector("a")?.focus();
      more.remove();
    });
    table.after(more);
  }
}
