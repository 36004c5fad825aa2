"use strict";

/** Lists the games that reached a position, each with a link to its replay. */
const gameList = {
  AT_FIRST: 10,
  AT_A_TIME: 50,

  /**
   * Returns a link to a game. The site's own replay opens at this side and ply.
   * @param {string} address @param {string} side @param {number} ply
   */
  replayLink(address, side, ply) {
    const isElsewhere = address.startsWith("https://");
    const href = isElsewhere ? address : `${lazy.root}${address}&side=${side}&ply=${ply}`;
    return make("a", { href, rel: "noreferrer" }, words.t("study.replay"));
  },

  /**
   * Returns the list item of one of a player's games.
   * @param {Omit<OpeningGame, "line">} game
   * @param {string} colour The player's.
   * @param {number} ply At which the game reached the position.
   */
  playerRow({ score, expected, date, opponent, address }, colour, ply) {
    const result = ["loss", "draw", "win"][score * 2];
    const facts = [words.day(date)];
    if (expected !== null) facts.push(words.t("study.expected", { score: words.num(expected, 2) }));
    return make(
      "li",
      {},
      make("b", { className: `result ${result}` }, words.t(`study.${result}`)),
      make("div", {}, opponent, make("small", {}, facts.filter(Boolean).join(" · "))),
      gameList.replayLink(address, colour, ply),
    );
  },

  /**
   * Returns a list of the latest games, and a button that adds earlier ones.
   * @template Game
   * @param {Game[]} games Oldest first.
   * @param {(games: Game[]) => Element[] | Promise<Element[]>} rowsOf Rejects if they don't load.
   */
  latestFirst(games, rowsOf) {
    const waiting = [...games].reverse();
    const list = make("ul", { className: "rows opening-games" });
    const more = make("button", { type: "button", className: "more" }, words.t("study.loading"));
    /** @param {number} count */
    const show = async (count) => {
      more.disabled = true;
      const rows = await Promise.resolve(rowsOf(waiting.slice(0, count))).catch(() => []);
      waiting.splice(0, rows.length);
      list.append(...rows);
      const n = Math.min(waiting.length, gameList.AT_A_TIME);
      more.textContent = words.t(rows.length ? "study.more" : "study.failed", { n });
      Object.assign(more, { hidden: !n, disabled: false });
      return rows[0]?.querySelector("a") ?? more;
    };
    more.addEventListener("click", async () => (await show(gameList.AT_A_TIME)).focus());
    show(gameList.AT_FIRST);
    return [list, more];
  },
};
