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

/** Draws ratings over a chosen period. A pointer or the arrow keys pick a point to describe. */
class RatingChart {
  /**
   * Replaces the content of `root` with a curve for each career.
   * @param {Element} root
   * @param {Career[]} careers
   * @param {string} label The chart's name for screen readers.
   */
  constructor(root, careers, label) {
    const dates = careers.flatMap(({ games }) => [games[0].date, games[games.length - 1].date]);
    this.byDate = dates.every(Boolean) && new Set(dates).size > 1;
    this.series = careers.map((career) => chartData.points(career, this.byDate));
    this.all = this.series.flat().sort((a, b) => a.x - b.x);
    this.shown = this.all;
    this.index = 0;
    /**
     * Returns a point's position, in per cent of the plot. `draw` sets it.
     * @type {(point: {x: number, y: number}) => number[]}
     */
    this.position = ({ x, y }) => [x, y];
    this.readout = make("p", { className: "readout" });
    this.plot = make("div", { className: "plot", tabIndex: 0, role: "slider", ariaLabel: label });
    this.marker = makeSvg("circle", { class: "dot", r: 5 });
    const periods = this.#periodButtons();
    root.replaceChildren(this.readout, this.plot, periods);
    periods.hidden = periods.children.length < 2;
    periods.querySelector("button:last-child")?.dispatchEvent(new Event("click"));

    for (const type of /** @type {const} */ (["pointermove", "pointerdown"])) {
      this.plot.addEventListener(type, (event) => this.pick(this.#nearest(event)));
    }
    this.plot.addEventListener("keydown", (event) => {
      const count = this.shown.length;
      const move = {
        ArrowLeft: -1,
        ArrowDown: -1,
        ArrowRight: 1,
        ArrowUp: 1,
        Home: -count,
        End: count,
      }[event.key];
      if (!move) return;
      event.preventDefault();
      this.pick(Math.min(Math.max(this.index + move, 0), count - 1));
    });
  }

  /** Returns a button for all time, and one for each shorter period up to the latest game. */
  #periodButtons() {
    const { t } = words;
    const end = this.all[this.all.length - 1].x;
    /** @type {[string, number][]} */
    const spans = this.byDate
      ? [
          [t("chart.months", { n: 1 }), 30],
          [t("chart.months", { n: 3 }), 91],
          [t("chart.years", { n: 1 }), 365],
          [t("chart.years", { n: 5 }), 1826],
        ]
      : [20, 100, 500].map((n) => [t("chart.last", { n }), n]);
    const useful = spans.filter(([, span]) => end - span >= this.all[0].x);
    useful.push([t("chart.all"), Infinity]);
    const buttons = useful.map(([name, span]) => {
      const onclick = () => {
        for (const other of buttons) other.ariaPressed = String(other === button);
        this.draw(end - span);
      };
      /** @type {HTMLButtonElement} */
      const button = make("button", { onclick }, name);
      return button;
    });
    return make(
      "div",
      { className: "chips", role: "group", ariaLabel: t("chart.periods") },
      ...buttons,
    );
  }

  /**
   * Draws the points after `from`, and picks the last.
   * @param {number} from
   */
  draw(from) {
    const shown = this.all.filter((point) => point.x > from);
    const right = shown[shown.length - 1].x;
    const margin = this.byDate ? (right - shown[0].x) / 50 + 0.1 : 1;
    const left = Number.isFinite(from) ? from : shown[0].x - margin;
    const lines = this.series.map((points) => {
      const own = points.filter((point) => point.x > from);
      // A line sets out from the rating that the period began with.
      const x = own[0] === points[0] ? Math.max(left, own[0].x - margin) : left;
      const corners = own.flatMap((point) =>
        point.games.length ? [point] : [{ x: point.x, y: point.before }, point],
      );
      return own.length ? [{ x, y: own[0].before }, ...corners] : [];
    });
    const band = this.series.length === 1 ? this.#band(left) : [];
    const official = this.series.length === 1 && this.byDate ? this.#official(left, right) : [];
    const heights = [...lines.flat(), ...band, ...official]
      .map((point) => point.y)
      .sort((a, b) => a - b);
    const yTicks = chartData.ticks(heights[0] - 3, heights[heights.length - 1] + 3);
    const [bottom, top] = [yTicks[0], yTicks[yTicks.length - 1]];
    this.shown = shown;
    this.position = ({ x, y }) => [
      (100 * (x - left)) / (right - left),
      (100 * (top - y)) / (top - bottom),
    ];
    /** @param {{x: number, y: number}[]} points */
    const path = (points) => points.map(this.position).join(" ");

    const xTicks = this.byDate
      ? chartData
          .dateTicks(left, right)
          .map((date) => ({ x: chartData.dayNumber(date), text: words.day(date) }))
      : chartData.ticks(left, Math.max(right, left + 4)).map((x) => ({ x, text: words.num(x) }));
    this.plot.replaceChildren(
      makeSvg(
        "svg",
        { "aria-hidden": "true" },
        ...yTicks.flatMap((level) => {
          const y = `${this.position({ x: 0, y: level })[1]}%`;
          return [
            makeSvg("line", { x2: "100%", y1: y, y2: y }),
            makeSvg("text", { class: "y", x: -8, y }, words.num(level)),
          ];
        }),
        ...xTicks
          .filter(({ x }) => x > left && x <= right)
          .map(({ x, text }) => {
            const [at] = this.position({ x, y: 0 });
            return makeSvg(
              "text",
              { class: at > 90 ? "x end" : "x", x: `${at}%`, y: "100%", dy: 20 },
              text,
            );
          }),
        makeSvg(
          "svg",
          { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
          makeSvg("polygon", { class: "band", points: path(band) }),
          ...(official.length
            ? [makeSvg("polyline", { class: "official", points: path(official) })]
            : []),
          ...lines.map((line, n) =>
            makeSvg("polyline", { class: n ? "curve second" : "curve", points: path(line) }),
          ),
        ),
        ...(shown.length > 60 ? [] : shown).map((point) =>
          this.#moveDot(makeSvg("circle", { r: 3.5 }), point),
        ),
        this.marker,
      ),
    );
    this.plot.ariaValueMax = String(shown.length - 1);
    this.pick(shown.length - 1);
  }

  /**
   * Returns the outline of the strength's interval, from `left` onward.
   * @param {number} left
   */
  #band(left) {
    const { games, band } = this.all[0].career;
    if (!band.length) return [];
    const along = band.map(([n, low, high]) => ({
      x: this.byDate ? chartData.dayNumber(games[n - 1].date) : n,
      low,
      high,
    }));
    const inside = along.filter(({ x }) => x > left);
    const ends = [
      { ...along[Math.max(along.length - inside.length - 1, 0)], x: left },
      ...inside,
      { ...along[along.length - 1], x: this.all[this.all.length - 1].x },
    ];
    return [
      ...ends.map(({ x, high }) => ({ x, y: high })),
      ...ends.reverse().map(({ x, low }) => ({ x, y: low })),
    ];
  }

  /**
   * Returns a line on which each official rating holds until the next. Later ones stand at its end.
   * @param {number} left
   * @param {number} right
   */
  #official(left, right) {
    const within = (/** @type {string} */ date) =>
      Math.min(Math.max(chartData.dayNumber(date), left), right);
    const levels = [...new Map(this.all[0].career.official.map(([date, y]) => [within(date), y]))];
    return levels.flatMap(([x, y], n) => [
      { x, y },
      { x: levels[n + 1]?.[0] ?? right, y },
    ]);
  }

  /**
   * Moves a circle to a point, and returns it.
   * @param {SVGElement} circle
   * @param {ChartPoint} point
   */
  #moveDot(circle, point) {
    const [x, y] = this.position(point);
    circle.setAttribute("cx", `${x}%`);
    circle.setAttribute("cy", `${y}%`);
    circle.setAttribute("class", point.career === this.series[0][0].career ? "dot" : "dot second");
    return circle;
  }

  /**
   * Returns the index of the point nearest a pointer. Height counts for a tenth, so that a finger
   * can slide along below the curve.
   * @param {PointerEvent} event
   */
  #nearest({ clientX, clientY }) {
    const box = /** @type {Element} */ (this.plot.firstElementChild).getBoundingClientRect();
    const distances = this.shown
      .map(this.position)
      .map(([x, y]) =>
        Math.hypot(
          box.left + (x * box.width) / 100 - clientX,
          (box.top + (y * box.height) / 100 - clientY) / 10,
        ),
      );
    return distances.reduce((best, distance, n) => (distance < distances[best] ? n : best), 0);
  }

  /**
   * Marks one of the shown points, and writes its caption.
   * @param {number} index
   */
  pick(index) {
    const point = this.shown[index];
    const { rating, change, what, when } = chartData.caption(point);
    this.index = index;
    this.#moveDot(this.marker, point);
    this.readout.replaceChildren(
      make("b", {}, rating),
      " ",
      make("span", { className: words.trend(change, 1) }, words.signed(change, 1)),
      ` ${what} `,
      make("small", {}, this.series.length > 1 ? `${point.career.name} · ${when}` : when),
    );
    this.plot.ariaValueNow = String(index);
    this.plot.ariaValueText = this.readout.textContent;
  }
}
