"use strict";

/**
 * A player's games in one list, unpacked from the columns that pages/player/career.py writes.
 * @typedef {{side: number, actual: number, team: boolean, sides: [string, number, number][]}} Field
 *   Any contest but one against one. Each side is its names, its place and its rating.
 * @typedef {ReturnType<typeof unpackCareer>} Career
 * @typedef {Career["games"][number]} CareerGame
 * @param {any} data
 */
function unpackCareer(data) {
  /** @type {(runs: any[]) => any[]} */
  const expand = (runs) =>
    runs.flatMap((value, n) => (n % 2 ? [] : Array(runs[n + 1]).fill(value)));
  const [date, played, event, file, k, weight] = [
    data.date,
    data.played ?? data.date,
    data.event,
    data.file,
    data.k,
    data.weight,
  ].map(expand);
  const turned = new Map(data.turns);
  let line = 0;
  const floored = new Set(data.floored);
  const games = /** @type {number[]} */ (data.after).map((after, n) => {
    /** @type {number} */
    const before = turned.get(n) ?? (n ? data.after[n - 1] : data.start);
    line += data.lineGaps[n];
    return {
      number: n + 1,
      before,
      after,
      change: data.tenths[n] / 10,
      own: Number(data.own?.[n] ?? before),
      against: Number(data.against[n]),
      opponent: String(data.names[data.opponent[n]]),
      result: ["loss", "draw", "win"][data.result[n]],
      actual: Number(data.precise[n]?.[1] ?? data.fields[n]?.actual ?? data.result[n] / 2),
      expected: Number(data.precise[n]?.[2] ?? data.expected[n] / 10000),
      k: Number(data.precise[n]?.[0] ?? k[n]),
      weight: Number(weight[n]),
      /** @type {[margin: number, factor: number] | undefined} */
      margin: data.margins[n],
      /** @type {[units: number, points: number] | undefined} */
      handicap: data.handicaps[n],
      /** @type {[own: number, other: number][]} The score, and then any sets. */
      scores: data.scores[n] ?? [],
      coloured: data.colour[n] !== "-",
      floored: floored.has(n),
      deviation: Number(data.deviations?.[n] ?? 0),
      /** When it was rated: at the end of its event, if that is one period. */
      date: String(date[n]),
      played: String(played[n]),
      /** @type {[name: string, slug: string, place: string] | undefined} */
      event: data.events[event[n] - 1],
      /** @type {Field | undefined} */
      field: data.fields[n],
      replay: String(data.replays[n] ?? ""),
      file: String(file[n]),
      line,
    };
  });
  /**
   * @type {{name: string, lists: string[], start: number, rating: number, nextK: number,
   *   shownRating: number, openings?: {data: string, tree: string},
   *   deviation: number | null, volatility: number,
   *   strength: [value: number, group: number] | null,
   *   band: [games: number, low: number, high: number][],
   *   jumps: [games: number, date: string, before: number, after: number, cause: string][],
   *   official: [date: string, rating: number][],
   *   rules: {advantage: number, floor: number | null, boosted: number, byEvent: boolean,
   *   byField: boolean, byRating: boolean, margin: number | null}}}
   */
  const standing = data;
  return { ...standing, games };
}

/**
 * Writes pairs of scores as `11–7, 9–11`.
 * @param {number[][]} pairs
 */
function scoreText(pairs) {
  const dash = (/** @type {number[]} */ pair) => (Math.min(...pair) < 0 ? " – " : "–");
  return pairs.map((pair) => pair.map((score) => words.points(score)).join(dash(pair))).join(", ");
}

/**
 * Returns `11–7` or `2–1 (6–4, 3–6, 7–5)` from the player's side, or "" for a game with no score.
 * @param {CareerGame} game
 */
function fullScore({ scores }) {
  const sets = scores.length > 1 ? ` (${scoreText(scores.slice(1))})` : "";
  return scoreText(scores.slice(0, 1)) + sets;
}
