"use strict";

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
