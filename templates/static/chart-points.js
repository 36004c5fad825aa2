/**
 * What a rating chart draws: its points, each with what it tells, and the marks on its axes.
 * @typedef {{x: number, y: number, games: CareerGame[], career: Career}} ChartPoint
 */
const chartPoints = {
  /** @param {string} date Days since 1970, of a date that may be partial. */
  day: (date) => Date.parse(date) / 864e5,

  /**
   * A point for each day of an event, and for each other game. By number, one for every game.
   * @param {Career} career
   * @param {boolean} byDate
   * @returns {ChartPoint[]}
   */
  of(career, byDate) {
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
    return [...days].flatMap(([key, groups]) =>
      groups.map((games, n) => ({
        x: typeof key === "number" ? key : chartPoints.day(key) + n / groups.length,
        y: games[games.length - 1].after,
        games,
        career,
      })),
    );
  },

  /** @param {CareerGame[]} games */
  tally(games) {
    const [wins, draws] = ["win", "draw"].map(
      (kind) => games.filter((game) => game.result === kind).length,
    );
    return { wins, points: words.points(wins + draws / 2) };
  },

  /** @param {ChartPoint} point */
  tell({ games, y }) {
    const { t, num } = words;
    const [first] = games;
    const fields = games.some((game) => (game.field?.sides.length ?? 2) > 2);
    let what = t(`chart.${first.result}`, { opponent: first.opponent });
    if (games.length > 1) {
      what = t(fields ? "chart.wins" : "chart.points", {
        ...chartPoints.tally(games),
        games: games.length,
      });
    } else if (first.field && fields) {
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

  /** Round values at even steps that take in both ends. @type {(low: number, high: number) => number[]} */
  levels(low, high) {
    const unit = 10 ** Math.floor(Math.log10((high - low) / 4));
    const step = unit * ([1, 2, 5].find((size) => high - low <= 4 * unit * size) ?? 10);
    const first = Math.floor(low / step);
    return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, n) => (first + n) * step);
  },

  /** At most four, on the starts of months or years. @type {(from: number, to: number) => string[]} */
  dates(from, to) {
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
