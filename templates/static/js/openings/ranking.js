"use strict";

/**
 * @typedef {{line: number, score: number, expected: number | null, date: string, opponent: string,
 *   address: string}} OpeningGame
 * @typedef {ReturnType<typeof rankOpenings>["strongest"][number]} RankedOpening
 */

/**
 * Returns the strongest and weakest openings in the chosen games, and the number of those games.
 * The method is that of analysis/openings/impact.py.
 * @param {OpeningData} data @param {OpeningChoice} choice
 */
function rankOpenings(data, choice) {
  const { colour, plies } = choice;
  const [LIST_LENGTH, Z_95, MIN_GAMES_FOR_SIGNIFICANCE] = [5, 1.96, 5];

  const lines = new PlayedLines(data);

  /**
   * Returns the record and impact of a position's games, and their commonest line to it.
   * @param {OpeningGame[]} games
   */
  const tally = (games) => {
    const [wins, draws, losses] = [1, 0.5, 0].map(
      (score) => games.filter((game) => game.score === score).length,
    );
    const decisive = wins + losses;
    const impact = decisive && (decisive + draws / 2) * (wins / decisive - 0.5);
    /** @type {Map<number, number>} */
    const uses = new Map();
    for (const { line } of games) uses.set(line, (uses.get(line) ?? 0) + 1);
    const [[line]] = [...uses].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
    return { games, line, wins, draws, losses, impact, sortKey: Math.round(impact * 1e9) };
  };

  /**
   * Adds an opening's name, moves and score against expectation.
   * @param {ReturnType<typeof tally>} opening
   */
  const describe = (opening) => {
    const rated = { games: 0, points: 0, expected: 0 };
    let [surplus, variance] = [0, 0];
    for (const { score, expected } of opening.games) {
      const share = expected ?? 0.5;
      surplus += score - share;
      variance += share * (1 - share);
      if (expected === null) continue;
      rated.games += 1;
      rated.points += score;
      rated.expected += expected;
    }
    const path = lines.path(opening.line);
    return {
      ...opening,
      name: path.reduce((name, line) => data.names[line] || name, ""),
      steps: path.map((line) => lines.step(line)),
      rated,
      couldBeChance:
        opening.games.length < MIN_GAMES_FOR_SIGNIFICANCE ||
        Math.abs(surplus) - 0.5 <= Z_95 * Math.sqrt(variance),
    };
  };

  /** @type {Map<number, OpeningGame[]>} */
  const byPosition = new Map();
  for (const row of colour === "black" ? data.black : data.white) {
    const [end, score, expected, speed, date, opponent, address] = row;
    if (!ChoiceForm.admits(choice, speed, date)) continue;
    const line = lines.path(end)[plies - 1];
    if (!line) continue;
    const position = lines.position(line);
    if (!byPosition.has(position)) byPosition.set(position, []);
    byPosition.get(position)?.push({ line, score, expected, date, opponent, address });
  }
  const openings = [...byPosition.values()].map(tally);

  /** @param {number} sign 1 for the strongest, and -1 for the weakest. */
  const best = (sign) =>
    openings
      .filter(({ sortKey }) => sign * sortKey > 0)
      .sort(
        (a, b) =>
          sign * (b.sortKey - a.sortKey) || b.games.length - a.games.length || a.line - b.line,
      )
      .slice(0, LIST_LENGTH)
      .map(describe);

  const games = openings.reduce((sum, opening) => sum + opening.games.length, 0);
  return { games, strongest: best(1), weakest: best(-1) };
}
