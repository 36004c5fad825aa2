"use strict";

/** One player's games with one colour, found by position, so that two players' can be matched. */
class RepertoireIndex {
  #tree;
  #choice;
  /** Each position's number in the tree, by its EPD. @type {Map<string, number>} */
  #positions = new Map();
  /** Each line's FEN. */
  #fens = [positions.series([])[0].fen];

  /** @param {PlayerTree} tree @param {string} colour */
  constructor(tree, colour) {
    this.#tree = tree;
    this.#choice = { colour, plies: 0, speed: "", first: "", last: "" };
    const { lines } = tree;
    for (const [end] of colour === "white" ? lines.data.white : lines.data.black) {
      for (const line of [0, ...lines.path(end)]) {
        const step = () => lines.step(line).split(" ");
        this.#fens[line] ??= positions.series([step()], this.#fens[lines.parents[line]])[1].fen;
        this.#positions.set(this.epd(line), lines.position(line));
      }
    }
  }

  /** @param {number} line One that the player had with this colour. */
  epd(line) {
    return this.#fens[line].split(" ", 4).join(" ");
  }

  /**
   * Returns the player's record in a position, and their moves there with the EPD after each.
   * @param {string} epd
   */
  at(epd) {
    const position = this.#positions.get(epd);
    const passages = position === undefined ? [] : this.#tree.passages(position);
    const { record, moves, visits } = tallyPosition(this.#tree, passages, this.#choice);
    const pathOf = (/** @type {Visit} */ { game }) => this.#tree.facts(game).path;
    const { lines } = this.#tree;
    const latest = visits.at(-1);
    return {
      record,
      /** The moves by which their latest game got there. */
      route: latest
        ? pathOf(latest)
            .slice(1, latest.ply + 1)
            .map((line) => lines.move(line))
        : [],
      moves: moves.map((move) => {
        const nextLines = visits.map((visit) => pathOf(visit)[visit.ply + 1]);
        const line = nextLines.find((next) => next && lines.move(next) === move.move) ?? 0;
        return { ...move, epd: this.epd(line) };
      }),
    };
  }
}

/**
 * @typedef {object} LikelyLine
 * @property {string[]} moves Each one's SAN and change.
 * @property {string[]} epds The initial position's, and then the one after each move.
 * @property {string} name
 * @property {number} chance From 0 to 1.
 */

/**
 * Returns the longest lines that two players are likely to reach, the likeliest first. The method is
 * in docs/methods/openings.md.
 * @param {RepertoireIndex} white @param {RepertoireIndex} black
 */
function likelyLines(white, black) {
  const [FEWEST_GAMES, FEWEST_USES, LEAST_CHANCE] = [5, 2, 0.1];
  /** Chances are compared to 9 decimals, so that ⅕ × ½ is a tenth. @param {LikelyLine} line */
  const rounded = ({ chance }) => Math.round(chance * 1e9) / 1e9;
  /** @type {(a: LikelyLine, b: LikelyLine) => number} */
  const likelierFirst = (a, b) =>
    rounded(b) - rounded(a) || (a.moves.join(" ") < b.moves.join(" ") ? -1 : 1);

  /**
   * Returns the line after each move that the player's games can vouch for.
   * @param {LikelyLine} line
   */
  const continuations = ({ moves, epds, name, chance }) => {
    const played = (moves.length % 2 ? black : white).at(epds[moves.length]).moves;
    const games = played.reduce((sum, { record }) => sum + record.games, 0);
    if (games < FEWEST_GAMES) return [];
    return played
      .filter(({ record, epd }) => record.games >= FEWEST_USES && !epds.includes(epd))
      .map((next) => ({
        moves: [...moves, next.move],
        epds: [...epds, next.epd],
        name: next.name || name,
        chance: (chance * next.record.games) / games,
      }));
  };

  /** @type {LikelyLine[]} */
  let growing = [{ moves: [], epds: [white.epd(0)], name: "", chance: 1 }];
  const finished = [];
  const lastEpd = (/** @type {LikelyLine} */ line) => line.epds[line.moves.length];
  while (growing.length) {
    const longer = growing.map(continuations);
    // Move orders that meet become one line: the likeliest, with the chances of all.
    /** @type {Map<string, LikelyLine>} */
    const joined = new Map();
    for (const line of longer.flat().sort(likelierFirst)) {
      const likelier = joined.get(lastEpd(line));
      if (likelier) likelier.chance += line.chance;
      else joined.set(lastEpd(line), { ...line });
    }
    const likely = [...joined.values()].filter((line) => rounded(line) >= LEAST_CHANCE);
    const reached = new Set(likely.map(lastEpd));
    finished.push(...growing.filter((_, n) => !longer[n].some((one) => reached.has(lastEpd(one)))));
    growing = likely;
  }
  return finished.filter(({ moves }) => moves.length).sort(likelierFirst);
}
