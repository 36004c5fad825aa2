"use strict";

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
  const beforeFloor = game.floored ? game.k * (game.actual - game.expected) : game.change;
  // As few decimals as make the sum come out right for someone who checks it.
  const decimals =
    [2, 3].find((places) => {
      const sum = game.k * (round(game.actual, places) - round(game.expected, places));
      return Math.abs(sum - round(beforeFloor, 1)) < 0.0501;
    }) ?? 4;
  const [units, worth] = game.handicap ?? [0, 0];
  const values = {
    own: num(game.own),
    opponent: game.opponent,
    against: num(game.against),
    expected: num(game.expected, decimals),
    actual: withoutTrailingZeros(game.actual, decimals),
    k: withoutTrailingZeros(game.k, 2),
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
  const sum = `${values.k} × (${values.actual} − ${values.expected}) = ${signed(beforeFloor, 1)}`;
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
