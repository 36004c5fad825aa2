/** The catalogue's words, and numbers and dates as its language writes them. */
const words = {
  /**
   * An entry under `script`, without that prefix. A value called `n` chooses the plural.
   * @param {string} key
   * @param {Record<string, string | number>} [values]
   * @returns {string}
   */
  t(key, values = {}) {
    const entry = window.clubrankData.words[key];
    const text = typeof entry === "string" ? entry : entry[values.n === 1 ? "one" : "other"];
    const { n } = values;
    const shown = Number.isInteger(n) ? { ...values, n: words.count(Number(n)) } : values;
    return text.replace(/\{(\w+)\}/g, (_, name) => String(shown[name]));
  },

  /** @param {number} number A whole number, to be written with marks between its thousands. */
  count(number) {
    return String(number).replace(/\B(?=(\d{3})+$)/g, words.t("format.thousands_mark"));
  },

  /** @param {number} number */
  num(number, decimals = 0) {
    const digits = Math.abs(number).toFixed(decimals);
    const sign = number < 0 && Number(digits) ? "−" : "";
    return sign + digits.replace(".", words.t("format.decimal_mark"));
  },

  /** @param {number} number */
  signed(number, decimals = 0) {
    return (Number(number.toFixed(decimals)) > 0 ? "+" : "") + words.num(number, decimals);
  },

  /** @param {number} share */
  percent(share) {
    return words.t("format.percent", { number: words.num(share * 100) });
  },

  /** @param {string} date ISO, and perhaps partial or empty. */
  day(date) {
    const [year, month, day] = date.split("-");
    if (!month) return year;
    const name = words.t("format.months").split(" ")[Number(month) - 1];
    return words.t(day ? "format.day" : "format.month", { year, month: name, day: Number(day) });
  },
};
