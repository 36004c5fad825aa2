"use strict";

/** @typedef {{name: string, openings?: {data: string, tree: string}}} Rival */

/** The part of Compare that shows the lines which two players are likely to reach. */
class Preparation {
  /** Fewer games than this give no percentage. */
  static FEWEST_TELLING_GAMES = 5;

  /** @type {Rival[]} */
  #pair = [];

  /** @param {HTMLDetailsElement} details It loads nothing until it is opened. */
  constructor(details) {
    this.details = details;
    this.status = query("[role=status]", details);
    this.retry = query("button", details);
    this.columns = query(".columns", details);
    Object.assign(window.clubrankData.words, JSON.parse(query("#study-words").textContent ?? ""));
    this.retry.addEventListener("click", () => this.#fill());
    details.addEventListener("toggle", () => {
      const address = hashParams();
      if (details.open === address.has("prepare")) return;
      if (details.open) address.set("prepare", "open");
      else address.delete("prepare");
      history.replaceState(null, "", `#${address}`);
      this.#fill();
    });
  }

  /**
   * Offers itself if both players have openings, and opens if the address says so.
   * @param {Rival[]} pair
   */
  show(pair) {
    this.#pair = pair;
    this.details.hidden = !pair.every((one) => one.openings);
    this.details.open = hashParams().has("prepare");
    this.#fill();
  }

  async #fill() {
    const pair = this.#pair;
    if (this.details.hidden || !this.details.open) return;
    this.columns.replaceChildren();
    this.status.textContent = words.t("study.loading");
    this.retry.hidden = true;
    const scripts = pair.map((one) => one.openings?.data ?? "");
    const loaded = await lazy
      .load("static/js/board.js", "static/js/openings.js", ...scripts)
      .catch(() => null);
    if (pair !== this.#pair) return;
    this.status.textContent = loaded ? "" : words.t("study.failed");
    this.retry.hidden = Boolean(loaded);
    if (!loaded) return;
    const [a, b] = pair.map((player, n) => ({
      player,
      tree: new PlayerTree(/** @type {OpeningData} */ (window.clubrankData[scripts[n]])),
    }));
    this.columns.replaceChildren(Preparation.#column([a, b]), Preparation.#column([b, a]));
  }

  /** @param {{player: Rival, tree: PlayerTree}[]} pair White, then Black. */
  static #column(pair) {
    const sides = pair.map(({ player, tree }, n) => {
      const colour = n ? "black" : "white";
      return { player, colour, repertoire: new RepertoireIndex(tree, colour) };
    });
    const [white, black] = sides;
    const cards = likelyLines(white.repertoire, black.repertoire).map((line) => {
      const series = positions.series(line.moves.map((move) => move.split(" ")));
      const chance = words.t("prepare.chance", { share: words.percent(line.chance) });
      return make(
        "div",
        { className: "card likely-line" },
        make("b", {}, positions.inLanguage(line.name)),
        make("span", { className: "chance" }, chance),
        make("p", {}, positions.inLanguage(positions.numbered(series).join(" "))),
        make("ul", { className: "rows" }, ...sides.map((side) => Preparation.#row(side, line))),
      );
    });
    const none = make("p", { className: "note" }, words.t("prepare.none"));
    const heading = make("h3", {}, words.t("prepare.white", { player: white.player.name }));
    return make("section", {}, heading, ...(cards.length ? cards : [none]));
  }

  /**
   * Returns how a player has fared at a line's end. The link leads to the last position of the line
   * that they have had.
   * @param {{player: Rival, colour: string, repertoire: RepertoireIndex}} side
   * @param {LikelyLine} line
   */
  static #row({ player, colour, repertoire }, { epds }) {
    const backwards = epds.map((epd) => repertoire.at(epd)).reverse();
    const route = backwards.find(({ record }) => record.games)?.route ?? [];
    const href = `${lazy.root}${player.openings?.tree}#colour=${colour}&line=${lineKey(route)}`;
    const { games, points } = backwards[0].record;
    let fared = words.t("prepare.never");
    if (games) fared = words.t("prepare.scored", { points: words.points(points), n: games });
    if (games >= Preparation.FEWEST_TELLING_GAMES) fared += ` · ${words.percent(points / games)}`;
    const link = make("a", { href }, player.name);
    return make("li", {}, make("span", {}, link), make("span", {}, fared));
  }
}
