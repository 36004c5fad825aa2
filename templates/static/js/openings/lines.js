"use strict";

/**
 * A player's games and the tree of their lines, as pages/openings/repertoires.py writes them.
 * Line 0 has no moves, and lines of one length are numbered in the order of their move text.
 * @typedef {[line: number, score: number, expected: number | null, speed: string, date: string,
 *   opponent: string, address: string]} OpeningRow
 * @typedef {object} OpeningData
 * @property {number} plies The most half-moves that are kept of a game.
 * @property {string[]} moves Each one's SAN and change.
 * @property {number[]} move For each line, the index of its last move in `moves`.
 * @property {string[]} states The FEN's castling rights, en passant square and half-move clock.
 * @property {number[]} state For each line, an index into `states`.
 * @property {number[]} parentGaps Each line's parent, as a difference from the previous line's.
 * @property {Record<number, number>} same For a transposition, the first line to its position,
 *   which may be shorter.
 * @property {Record<number, string>} names
 * @property {OpeningRow[]} white
 * @property {OpeningRow[]} black
 */

/** The lines of a player's games. Each is known by its number. */
class PlayedLines {
  /** @param {OpeningData} data */
  constructor(data) {
    this.data = data;
    let parent = 0;
    this.parents = data.parentGaps.map((gap) => {
      parent += gap;
      return parent;
    });
  }

  /**
   * Returns the line after each half-move, up to this one.
   * @param {number} end
   */
  path(end) {
    const path = [];
    for (let line = end; line; line = this.parents[line]) path.push(line);
    return path.reverse();
  }

  /**
   * Returns a number that all lines to the same position share.
   * @param {number} line
   */
  position(line) {
    return this.data.same[line] ?? line;
  }

  /**
   * Returns the SAN and the change of a line's last move: `e4 e2e4`.
   * @param {number} line
   */
  move(line) {
    return this.data.moves[this.data.move[line]];
  }

  /**
   * Returns a line's last move and then its state: `e4 e2e4 KQkq - 0`.
   * @param {number} line
   */
  step(line) {
    return `${this.move(line)} ${this.data.states[this.data.state[line]]}`;
  }
}

/**
 * Returns a line's key in a page's address, such as `e2e4-e7e5`.
 * @param {string[]} moves Each begins with its SAN and its change.
 */
function lineKey(moves) {
  return moves.map((move) => move.split(/[ ,]/)[1]).join("-");
}

/**
 * Resolves to the value of a data script whose name is its address. Rejects if it doesn't load.
 * @param {string} address From the site's root.
 * @returns {Promise<any>}
 */
async function loadData(address) {
  await lazy.load(address);
  return window.clubrankData[address];
}
