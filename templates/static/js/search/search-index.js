"use strict";

/** @typedef {"players" | "teams" | "events"} SearchKind */
/** @typedef {{name: string, slug: string, address: string, detail: string}} SearchEntry */
/** @typedef {{kind: SearchKind, total: number, entries: SearchEntry[]}} SearchMatches */

/** Looks up players, teams and events in data/search.js, which must have been loaded. */
const searchIndex = (() => {
  const LIMIT_FOR_ONE_KIND = 50;
  const LIMIT_FOR_EACH_KIND = 8;
  /** @type {Partial<Record<SearchKind, string[]>>} */
  const texts = {};

  /**
   * Returns the searchable text of each entry. An event's has its date, as many share a name.
   * @param {SearchKind} kind
   */
  function textsOf(kind) {
    const index = window.clubrankData.search;
    texts[kind] ??=
      kind === "events"
        ? index.events.map(([name, date]) => matching.searchable(`${name} ${words.day(date)}`))
        : index[kind].map(([name]) => matching.searchable(name));
    return texts[kind];
  }

  /** @type {[index: number, text: string][] | undefined} */
  let aliasTexts;

  /** Returns the players who have aliases, each with the searchable text of all their names. */
  function textsWithAliases() {
    const { players, aliases } = window.clubrankData.search;
    aliasTexts ??= aliases.map(([n, text]) => [n, matching.searchable(`${players[n][0]} ${text}`)]);
    return aliasTexts;
  }

  /** @param {SearchKind} kind @param {number} index @returns {SearchEntry} */
  function entry(kind, index) {
    const { players, teams, events } = window.clubrankData.search;
    if (kind === "teams") {
      const [name, detail, slug] = teams[index];
      return { name, slug, address: `${lazy.root}events/${encodeURI(slug)}.html`, detail };
    }
    /** @param {string} name @param {string} detail */
    const withAddress = (name, detail, slug = name.toLowerCase().replaceAll(" ", "-")) => {
      const address = `${lazy.root}${kind}/${encodeURIComponent(slug)}.html`;
      return { name, slug, address, detail };
    };
    if (kind === "events") {
      const [name, date, slug] = events[index];
      return withAddress(name, words.day(date), slug);
    }
    const [name, rating, provisional, slug] = players[index];
    return withAddress(name, words.num(rating) + (provisional ? "?" : ""), slug);
  }

  /**
   * Returns the matches of each kind that has any, best first. Ties keep the index's order.
   * @param {string} typed
   * @param {SearchKind[]} kinds
   * @returns {SearchMatches[]}
   */
  function find(typed, kinds) {
    const score = matching.matcher(typed);
    const found = kinds
      .map((kind) => {
        const scores = textsOf(kind).map((text) => score?.(text) ?? 0);
        for (const [index, text] of kind === "players" ? textsWithAliases() : []) {
          // An alias counts for less than the name that the site shows.
          scores[index] ||= (score?.(text) ?? 0) / 2;
        }
        const hits = [...scores.keys()].filter((index) => scores[index]);
        hits.sort((a, b) => scores[b] - scores[a]);
        return { kind, hits, best: scores[hits[0]] };
      })
      .filter(({ hits }) => hits.length)
      .sort((a, b) => b.best - a.best);
    const limit = found.length > 1 ? LIMIT_FOR_EACH_KIND : LIMIT_FOR_ONE_KIND;
    return found.map(({ kind, hits }) => ({
      kind,
      total: hits.length,
      entries: hits.slice(0, limit).map((index) => entry(kind, index)),
    }));
  }

  /**
   * Returns whether a player with this slug has a page.
   * @param {string} slug
   */
  function hasPlayer(slug) {
    return window.clubrankData.search.players.some((_, n) => entry("players", n).slug === slug);
  }

  return { find, hasPlayer };
})();
