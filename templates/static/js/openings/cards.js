"use strict";

/** Draws the openings that `rankOpenings` returns, as pages/openings.html does, and their games. */
const openingCards = (() => {
  /**
   * Sets the widths of what the `bar` macro draws.
   * @param {ParentNode} holder @param {number} wins @param {number} draws @param {number} games
   */
  function fillBar(holder, wins, draws, games) {
    query("svg", holder).setAttribute("viewBox", `0 0 ${games} 1`);
    query("rect", holder).setAttribute("width", String(wins));
    query("rect + rect", holder).setAttribute("x", String(wins));
    query("rect + rect", holder).setAttribute("width", String(draws));
  }

  /**
   * Returns an opening's card: a filled copy of the page's `template`.
   * @param {RankedOpening} opening
   * @param {string} colour The player's.
   */
  function card(opening, colour) {
    const { name, steps, wins, draws, losses, games, rated, impact } = opening;
    const blank = /** @type {HTMLTemplateElement} */ (document.getElementById("opening-card"));
    const copy = document.importNode(blank.content, true);
    const part = (/** @type {string} */ selector) => query(selector, copy);
    const series = positions.series(steps.map((step) => step.split(" ")));
    const points = rated.points - rated.expected;
    const texts = {
      ".opening-name": positions.inLanguage(name),
      ".impact b": words.signed(impact, 2),
      ".moves": positions.inLanguage(positions.numbered(series).join(" ")),
      ".record": words.t("study.record", {
        wins: words.count(wins),
        draws: words.count(draws),
        losses: words.count(losses),
      }),
      ".above": rated.games ? words.t("study.above", { points: words.signed(points, 1) }) : "",
      summary: words.t("study.games", { n: games.length }),
    };
    for (const [selector, text] of Object.entries(texts)) part(selector).textContent = text;
    Object.assign(part("button").dataset, {
      opening: lineKey(steps),
      name,
      steps: steps.join("|"),
    });
    part(".impact b").className = impact > 0 ? "up" : "down";
    part(".facts i").hidden = !opening.couldBeChance;
    part("details").hidden = false;
    part(".analyse").setAttribute("href", positions.analysisUrl(series, colour));
    fillBar(copy, wins, draws, games.length);
    return copy;
  }

  /**
   * Returns the elements of an opened card: the score against expectation, then the games, latest
   * first.
   * @param {RankedOpening} opening
   * @param {string} colour The player's.
   */
  function gamesOf({ games, rated, steps }, colour) {
    const list = gameList.latestFirst(games, (some) =>
      some.map((game) => gameList.playerRow(game, colour, steps.length)),
    );
    if (!rated.games) return list;
    const score = words.t(rated.games < games.length ? "study.scored_rated" : "study.scored", {
      points: words.points(rated.points),
      n: rated.games,
      expected: words.num(rated.expected, 1),
    });
    return [make("p", { className: "note" }, score), ...list];
  }

  return { card, fillBar, gamesOf };
})();
