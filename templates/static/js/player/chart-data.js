"use strict";

/**
 * The rating `y` after some games, or with none after a jump, which has a `cause`. `x` is a day or
 * a game's number.
 * @typedef {{x: number, y: number, before: number, date: string, games: CareerGame[],
 *   career: Career, cause?: string}} ChartPoint
 */

/** Computes a rating chart's points, their captions and the ticks of its axes. */
const chartData = {
  /**
   * Returns the days from 1970 to a date.
   * @param {string} date ISO, and perhaps partial.
   */
  dayNumber: (date) => Date.parse(date) / 864e5,

  /**
   * Returns a career's points: one for each game, but by date only one for each day of an event.
   * @param {Career} career
   * @param {boolean} byDate
   * @returns {ChartPoint[]}
   */
  points(career, byDate) {
    /** @type {Map<string | number, CareerGame[][]>} */
    const days = new Map();
    for (const game of career.games) {
      const key = byDate ? game.date : game.number;
      const groups = days.get(key) ?? [];
      days.set(key, groups);
      const last = groups.at(-1);
      if (game.event && last?.[0].event === game.event) last.push(game);
      else groups.push([game]);
    }
    // One day's points are spread over it, so that each can be reached.
    const played = [...days].flatMap(([key, groups]) =>
      groups.map((games, n) => ({
        x: typeof key === "number" ? key : chartData.dayNumber(key) + n / groups.length,
        y: games[games.length - 1].after,
        before: games[0].before,
        date: games[0].date,
        games,
        career,
      })),
    );
    const jumps = career.jumps.map(([games, date, before, y, cause]) => {
      const [previous, next] = [career.games[games - 1], career.games[games]];
      let x = games + 0.5;
      if (byDate) {
        // A jump stands between the games that it came between, even on the same day.
        x = Math.max(chartData.dayNumber(date), chartData.dayNumber(previous.date)) + 0.99;
        if (next) x = Math.min(x, chartData.dayNumber(next.date) - 0.001);
      }
      return { x, y, before, date, games: [], career, cause };
    });
    return [...played, ...jumps].sort((a, b) => a.x - b.x);
  },

  /**
   * Returns whether any of the games had more than two sides.
   * @param {CareerGame[]} games
   */
  hasMultiplayer: (games) => games.some((game) => (game.field?.sides.length ?? 2) > 2),

  /**
   * Returns the number of wins in these games, and the points as text.
   * @param {CareerGame[]} games
   */
  tally(games) {
    const [wins, draws] = ["win", "draw"].map(
      (kind) => games.filter((game) => game.result === kind).length,
    );
    return { wins, points: words.points(wins + draws / 2) };
  },

  /**
   * Returns a point's caption: the rating, its change, what happened and when.
   * @param {ChartPoint} point
   */
  caption({ games, y, before, date, cause }) {
    const { t, num } = words;
    const [first] = games;
    if (!first) {
      return {
        rating: num(y),
        change: y - before,
        what: t(`chart.${cause}`),
        when: words.day(date),
      };
    }
    const multiplayer = chartData.hasMultiplayer(games);
    const outcome = t(`chart.${first.result}`, { opponent: first.opponent });
    let what = `${outcome} ${fullScore(first)}`.trim();
    if (games.length > 1) {
      what = t(multiplayer ? "chart.wins" : "chart.points", {
        ...chartData.tally(games),
        games: games.length,
      });
    } else if (first.field && multiplayer) {
      const { sides, side } = first.field;
      what = t("chart.place", { place: sides[side][1], sides: sides.length });
    }
    const when = words.day(first.date) || t("chart.game", { number: first.number });
    const change = games.reduce((sum, game) => sum + game.change, 0);
    return {
      rating: num(y),
      change,
      what,
      when: first.event ? `${when} · ${first.event[0]}` : when,
    };
  },

  /**
   * Returns round values at even steps, from `low` or below to `high` or above.
   * @type {(low: number, high: number) => number[]}
   */
  ticks(low, high) {
    const unit = 10 ** Math.floor(Math.log10((high - low) / 4));
    const step = unit * ([1, 2, 5].find((size) => high - low <= 4 * unit * size) ?? 10);
    const first = Math.floor(low / step);
    return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, n) => (first + n) * step);
  },

  /**
   * Returns at most four ISO dates between two day numbers: the starts of months or years, or the
   * two ends of a short span.
   * @type {(from: number, to: number) => string[]}
   */
  dateTicks(from, to) {
    const [start, end] = [Math.ceil(from), to].map((day) => new Date(day * 864e5));
    const [first, last] = [start, end].map((d) => d.getUTCFullYear() * 12 + d.getUTCMonth());
    if (last - first < 2) return [start, end].map((date) => date.toISOString().slice(0, 10));
    const step = [1, 2, 3, 6, 12, 24, 60, 120, 600].find((n) => last - first <= 4 * n) ?? 6000;
    const dates = [];
    for (let month = Math.ceil((first + 1) / step) * step; month <= last; month += step) {
      const date = `${Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, "0")}`;
      dates.push(step < 12 ? date : date.slice(0, -3));
    }
    return dates;
  },
};
