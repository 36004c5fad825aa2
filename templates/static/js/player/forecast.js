"use strict";

/**
 * Returns the forecast of a game between two players, as their list's rating system makes it.
 * `advantage` is what the first move is worth to `one`, and `score` is `one`'s result.
 * @param {string} list
 */
function forecastIn(list) {
  const system = window.clubrankData.ratingSystems[list];
  /** @type {(one: Career, other: Career, advantage: number) => number} */
  const lead = (one, other, advantage) => one.rating + advantage - other.rating;
  return {
    /** @type {(one: Career, other: Career, advantage: number) => number} */
    expected: (one, other, advantage) => system.expected(one, other, lead(one, other, advantage)),
    /** @type {(one: Career, other: Career, advantage: number, score: number) => number} */
    change: (one, other, advantage, score) =>
      Math.max(
        system.change(one, other, lead(one, other, advantage), score),
        Math.min((one.rules.floor ?? -Infinity) - one.rating, 0),
      ),
  };
}

/**
 * Returns the expected score of the player whose strength is so many points ahead.
 * @param {number} lead
 */
function chanceByStrength(lead) {
  return 1 / (1 + 10 ** (-lead / 400));
}
