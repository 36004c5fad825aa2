"use strict";

/**
 * Returns how many decimals K is shown with, beside scores that have so many.
 * @param {number} decimals
 */
function decimalsOfK(decimals) {
  return Math.max(decimals - 1, 2);
}

/**
 * Returns the fewest decimals of the scores with which a game's sum gives `change` on a calculator,
 * where a half is rounded away from zero. Undefined if no number of them does.
 * @param {CareerGame} game
 * @param {number} change
 * @param {number} places The decimals that `change` is shown with.
 */
function decimalsThatGive({ k, actual, expected }, change, places) {
  const { round } = words;
  return [2, 3, 4, 5, 6, 7, 8].find((decimals) => {
    const surprise = round(actual, decimals) - round(expected, decimals);
    const sum = round(k, decimalsOfK(decimals)) * surprise;
    // The small term lifts a half that floating point has put just below.
    const units = Math.sign(sum) * Math.round(Math.abs(sum) * 10 ** places + 1e-10);
    return units === Math.round(round(change, places) * 10 ** places);
  });
}

/**
 * Explains a game's rating change in sentences: the sum, the rules that applied, and the source.
 * @param {CareerGame} game
 * @param {Career} career
 * @returns {{sum: string[], notes: string[], source: string}}
 */
function explainChange(game, career) {
  const { t, num, round, signed } = words;
  const { rules } = career;
  const { field } = game;
  /** @type {(value: number, maxDecimals: number) => string} */
  const withoutTrailingZeros = (value, maxDecimals) =>
    num(value, (String(round(value, maxDecimals)).split(".")[1] ?? "").length);
  const exactChange = game.k * (game.actual - game.expected);
  const beforeFloor = game.floored ? exactChange : game.change;
  const fitting = decimalsThatGive(game, beforeFloor, 1);
  // A change such as 6.25 is shown as 6.2, which no calculator gives: the sum then has both.
  const decimals = fitting ?? decimalsThatGive(game, exactChange, 2) ?? 4;
  const outcome = (fitting ? "" : `${signed(exactChange, 2)} ≈ `) + signed(beforeFloor, 1);
  const [units, worth] = game.handicap ?? [0, 0];
  const values = {
    own: num(game.own),
    opponent: game.opponent,
    against: num(game.against),
    expected: num(game.expected, decimals),
    actual: withoutTrailingZeros(game.actual, decimals),
    k: withoutTrailingZeros(game.k, decimalsOfK(decimals)),
    weight: withoutTrailingZeros(game.weight, 3),
    deviation: num(game.deviation),
    points: num(rules.advantage),
    floor: num(rules.floor ?? 0),
    n: rules.boosted,
    change: signed(game.change, 1),
    before: num(game.before),
    after: num(game.after),
    margin: withoutTrailingZeros(game.margin?.[0] ?? 0, 2),
    factor: withoutTrailingZeros(game.margin?.[1] ?? 1, 3),
    usual: withoutTrailingZeros(rules.margin ?? 0, 2),
    units: withoutTrailingZeros(Math.abs(units), 2),
    worth: num(Math.abs(worth)),
    file: game.file,
    line: game.line,
  };
  const sum = `${values.k} × (${values.actual} − ${values.expected}) = ${outcome}`;
  /** @type {(key: string, more?: Record<string, string | number>) => string} */
  const say = (key, more) => t(`why.${key}`, { ...values, sum, ...more });

  const sides = field?.sides.length ?? 2;
  const sentences = [];
  if (field && sides > 2) {
    const others = field.sides.filter((_, n) => n !== field.side);
    sentences.push(
      say(field.team ? "team_field" : "field", {
        others: others.map(([name, , rating]) => `${name} ${num(rating)}`).join(", "),
      }),
      say(game.deviation ? "opponents" : "pairs", { pairs: (sides * (sides - 1)) / 2 }),
      say("place", { place: field.sides[field.side][1], sides }),
    );
  } else {
    sentences.push(say(field?.team ? "team" : "duel"));
    if (game.scores.length) sentences.push(t("scores.told", { score: fullScore(game) }));
    sentences.push(say(game.result));
  }
  const applies = {
    floor: game.floored,
    advantage: rules.advantage && game.coloured,
    received: units > 0,
    gave: units < 0,
    glicko: game.deviation,
    boosted: game.number <= rules.boosted,
    by_rating: rules.byRating && game.number > rules.boosted,
    margin: game.margin,
    by_field: rules.byField && sides > 2,
    weight: game.weight !== 1,
    by_event: rules.byEvent && game.event,
    rating: true,
  };
  return {
    sum: sentences,
    notes: Object.entries(applies).flatMap(([key, holds]) => (holds ? [say(key)] : [])),
    source: say(game.line ? "source_line" : "source"),
  };
}
