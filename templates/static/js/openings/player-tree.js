"use strict";

/**
 * One player's games with both colours, by position. Scores are the player's.
 * @implements {WalkableTree}
 */
class PlayerTree {
  #games;
  /** For each position, the lines that reach it. @type {Map<number, number[]>} */
  #linesTo = new Map();
  /** For each line, the games that began with it. @type {number[][]} */
  #gamesAlong;

  /** @param {OpeningData} data */
  constructor(data) {
    this.plies = data.plies;
    this.lines = new PlayedLines(data);
    this.#games = [...data.white, ...data.black].map((row, number) => {
      const [end, score, expected, speed, date, opponent, address] = row;
      const colour = number < data.white.length ? "white" : "black";
      const path = [0, ...this.lines.path(end)];
      return { path, colour, score, expected, speed, date, opponent, address };
    });
    this.#gamesAlong = data.move.map(() => []);
    for (const [game, { path }] of this.#games.entries()) {
      for (const line of path) this.#gamesAlong[line].push(game);
    }
    for (const line of data.move.keys()) {
      const position = this.lines.position(line);
      this.#linesTo.set(position, [...(this.#linesTo.get(position) ?? []), line]);
    }
  }

  /**
   * Also gives, with no games, what was played on coming back here, so that any line can be followed.
   * @param {number} position
   */
  passages(position) {
    /** @type {Map<string, Passage>} */
    const found = new Map();
    const counted = new Set();
    // Shorter lines come first, and so does a game's first visit.
    for (const line of this.#linesTo.get(position) ?? []) {
      const ply = this.lines.path(line).length;
      for (const game of this.#gamesAlong[line]) {
        const next = this.#games[game].path[ply + 1];
        const key = `${line} ${next}`;
        const passage = found.get(key) ?? this.#emptyPassage(ply, next);
        found.set(key, passage);
        if (!counted.has(game)) passage.games.push(game);
        counted.add(game);
      }
    }
    return [...found.values()];
  }

  /** @param {number} ply @param {number | undefined} next @returns {Passage} */
  #emptyPassage(ply, next) {
    if (!next) return { ply, move: "", to: 0, name: "", games: [] };
    const name = this.lines.data.names[next] ?? "";
    return { ply, move: this.lines.move(next), to: this.lines.position(next), name, games: [] };
  }

  /** @param {number} game */
  facts(game) {
    return this.#games[game];
  }

  /** @param {Visit[]} visits */
  rows(visits) {
    return visits.map(({ game, ply }) =>
      gameList.playerRow(this.#games[game], this.#games[game].colour, ply),
    );
  }
}
