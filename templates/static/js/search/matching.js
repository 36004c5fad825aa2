"use strict";

/** Finds what was typed in a text, whatever the case, the accents and the order of the words. */
const matching = (() => {
  /**
   * Returns a function that replaces letters.
   * @param {string} pairs Such as `ß:ss ø:o`.
   * @returns {(text: string) => string}
   */
  function replacer(pairs) {
    const table = Object.fromEntries(pairs.split(" ").map((pair) => pair.split(":")));
    const letters = new RegExp(`[${Object.keys(table).join("")}]`, "g");
    return (text) => text.replace(letters, (letter) => table[letter]);
  }

  // Unicode doesn't decompose these into a base letter and an accent.
  const plainLetters = replacer("ß:ss ø:o ł:l đ:d ð:d þ:th æ:ae œ:oe ı:i ħ:h ς:σ");
  const spelledOut = replacer("ä:ae ö:oe ü:ue å:aa ø:oe đ:dj");
  // Accents, and the optional vowels of Hebrew and Arabic. Other scripts' marks are letters.
  const ACCENTS = /[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u065f\u0670]/g;
  const WORDS = /\d+(?:[.,]\d+)*|[\p{L}\p{M}]+|[\p{N}\p{So}]/gu;
  const HYPHEN = /[-\u2010\u2011]/;
  const HYPHENATED = /[\p{L}\p{M}]+(?:[-\u2010\u2011][\p{L}\p{M}]+)+/gu;
  const NOT_ASCII = /[^ -~\s]/;

  /**
   * Returns the text in lower case and without accents.
   * @param {string} text
   */
  function fold(text) {
    if (!NOT_ASCII.test(text)) return text.toLowerCase();
    return plainLetters(text.normalize("NFKD").toLowerCase().replace(ACCENTS, ""));
  }

  /** @param {string} text @returns {string[]} */
  const wordsOf = (text) => fold(text).replace(/['’ʼ]/g, "").match(WORDS) ?? [];

  /**
   * Prepares a text for a `matcher`. Müller can then be found as both muller and mueller, and
   * Mei-Lin as meilin.
   * @param {string} text
   */
  function searchable(text) {
    const lower = text.toLowerCase();
    const other = NOT_ASCII.test(lower) ? spelledOut(lower.normalize()) : lower;
    const spellings = other === lower ? text : `${text} ${other}`;
    const joined = HYPHEN.test(text) ? (spellings.match(HYPHENATED) ?? []) : [];
    const all = [spellings, ...joined.map((word) => word.split(HYPHEN).join(""))];
    return ` ${wordsOf(all.join(" ")).join(" ")} `;
  }

  /**
   * Returns a function that scores a `searchable` text, or null if no word was typed. The score is
   * 0 unless every typed word is there. A whole word beats a word's start, which beats its middle.
   * @param {string} typed
   * @returns {((text: string) => number) | null}
   */
  function matcher(typed) {
    const terms = wordsOf(typed).map((word) => ({
      part: /^\d/.test(word) ? ` ${word}` : word,
      start: ` ${word}`,
      whole: ` ${word} `,
    }));
    if (!terms.length) return null;
    return (text) => {
      let score = 0;
      for (const { part, start, whole } of terms) {
        if (!text.includes(part)) return 0;
        score += text.includes(whole) ? 4 : text.includes(start) ? 3 : 1;
      }
      return score;
    };
  }

  return { fold, searchable, matcher };
})();
