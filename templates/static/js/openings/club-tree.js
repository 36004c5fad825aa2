"use strict";

/**
 * The index of the club's tree, as pages/openings/club_tree_data.py writes it.
 * @typedef {object} ClubTreeIndex
 * @property {number} plies
 * @property {number[]} starts The first position in each file of positions.
 * @property {number} gamesPerFile
 * @property {[score: number, speed: string, date: string][]} kinds A date stands for all that are in
 *   the same periods.
 * @property {number[]} kind For each game, an index into `kinds`.
 */

/**
 * A file of positions. After `moves` and `names`, each list is a column with a row for each passage.
 * @typedef {object} ClubTreePart
 * @property {string[]} moves
 * @property {string[]} names
 * @property {number[]} positionGaps The position, as a difference from the previous row's.
 * @property {number[]} ply
 * @property {number[]} move An index into `moves`.
 * @property {number[]} ahead The position after the move, less this one.
 * @property {number[]} name An index into `names`.
 * @property {number[]} count How many of `gameGaps` are this row's.
 * @property {number[]} gameGaps Each row's first game, and then each one less the one before.
 */

/**
 * The club's games by position, loaded a file at a time. Scores are White's.
 * @implements {WalkableTree}
 */
class ClubTree {
  #index;
  #folder;
  #kinds;

  /** @param {ClubTreeIndex} index @param {string} address The index's. */
  constructor(index, address) {
    this.plies = index.plies;
    this.#index = index;
    this.#folder = address.replace(/[^/]+$/, "");
    this.#kinds = index.kinds.map(([score, speed, date]) => ({ score, speed, date, colour: "" }));
  }

  /** @param {number} position */
  async passages(position) {
    const file = this.#index.starts.filter((start) => start <= position).length - 1;
    /** @type {ClubTreePart} */
    const part = await loadData(`${this.#folder}positions/${file}.js`);
    const found = [];
    let [reached, end] = [0, 0];
    for (const [row, count] of part.count.entries()) {
      reached += part.positionGaps[row];
      end += count;
      if (reached !== position) continue;
      const games = part.gameGaps.slice(end - count, end);
      for (let n = 1; n < count; n++) games[n] += games[n - 1];
      const [move, name] = [part.moves[part.move[row]], part.names[part.name[row]]];
      found.push({ ply: part.ply[row], move, to: position + part.ahead[row], name, games });
    }
    return found;
  }

  /** @param {number} game */
  facts(game) {
    return this.#kinds[this.#index.kind[game]];
  }

  /** @param {Visit[]} visits */
  rows(visits) {
    return Promise.all(visits.map((visit) => this.#row(visit)));
  }

  /** @param {Visit} visit */
  async #row({ game, ply }) {
    const size = this.#index.gamesPerFile;
    const file = await loadData(`${this.#folder}games/${Math.floor(game / size)}.js`);
    const [white, black, date, address] = file[game % size];
    return make(
      "li",
      {},
      make("b", { className: "result" }, ["0–1", "½–½", "1–0"][this.facts(game).score * 2]),
      make("div", {}, `${white} – ${black}`, make("small", {}, words.day(date))),
      gameList.replayLink(address, "white", ply),
    );
  }
}
