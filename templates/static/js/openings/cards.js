"use strict";

/** Draws the openings that `rankOpenings` returns, as pages/openings.html does, and their games. */
const openingCards = (() => {
  const GAMES_AT_FIRST = 10;
  const GAMES_AT_A_TIME = 50;

  /**
   * Returns an opening's key in the page's address, such as `e2e4-e7e5`.
   * @param {RankedOpening} opening
   */
  const keyOf = ({ steps }) => steps.map((step) => step.split(/[ ,]/)[1]).join("-");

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
      opening: keyOf(opening),
      name,
      steps: steps.join("|"),
    });
    part(".impact b").className = impact > 0 ? "up" : "down";
    part(".facts i").hidden = !opening.couldBeChance;
    part("details").hidden = false;
    part(".analyse").setAttribute("href", positions.analysisUrl(series, colour));
    part("svg").setAttribute("viewBox", `0 0 ${games.length} 1`);
    part("rect").setAttribute("width", String(wins));
    part("rect + rect").setAttribute("x", String(wins));
    part("rect + rect").setAttribute("width", String(draws));
    return copy;
  }

  /**
   * Returns a game's list item.
   * @param {OpeningGame} game
   * @param {string} view The side and ply at which the site's own replay opens.
   */
  function row({ score, expected, date, opponent, address }, view) {
    const result = ["loss", "draw", "win"][score * 2];
    const facts = [words.day(date)];
    if (expected !== null) facts.push(words.t("study.expected", { score: words.num(expected, 2) }));
    const href = address.startsWith("https://") ? address : `${lazy.root}${address}&${view}`;
    return make(
      "li",
      {},
      make("b", { className: `result ${result}` }, words.t(`study.${result}`)),
      make("div", {}, opponent, make("small", {}, facts.filter(Boolean).join(" · "))),
      make("a", { href, rel: "noreferrer" }, words.t("study.replay")),
    );
  }

  /**
   * Returns the elements of an opened card: the score against expectation, then the games, latest
   * first.
   * @param {RankedOpening} opening
   * @param {string} colour The player's.
   */
  function gamesOf({ games, rated, steps }, colour) {
    const waiting = [...games].reverse();
    const list = make("ul", { className: "rows opening-games" });
    const more = make("button", { type: "button", className: "more" });
    /** @param {number} count */
    const show = (count) => {
      const view = `side=${colour}&ply=${steps.length}`;
      const rows = waiting.splice(0, count).map((game) => row(game, view));
      list.append(...rows);
      more.textContent = words.t("study.more", { n: Math.min(waiting.length, GAMES_AT_A_TIME) });
      more.hidden = !waiting.length;
      return rows[0];
    };
    more.addEventListener("click", () => show(GAMES_AT_A_TIME).querySelector("a")?.focus());
    show(GAMES_AT_FIRST);
    if (!rated.games) return [list, more];
    const score = words.t(rated.games < games.length ? "study.scored_rated" : "study.scored", {
      points: words.points(rated.points),
      n: rated.games,
      expected: words.num(rated.expected, 1),
    });
    return [make("p", { className: "note" }, score), list, more];
  }

  return { card, gamesOf, keyOf };
})();
