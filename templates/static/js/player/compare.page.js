// Compares the two players named in the address: #list=main&a=ann-ash&b=bob-birch
"use strict";

{
  const { t, num, signed } = words;

  const [heading, siteTitle] = [document.querySelector("h1"), document.title];
  const plainTitle = heading?.textContent ?? "";

  /** @param {string} key @param {string} value */
  const addressWith = (key, value) => {
    const params = hashParams();
    params.set(key, value);
    return `#${params}`;
  };

  const details = document.querySelector("#prepare");
  const preparation = details instanceof HTMLDetailsElement ? new Preparation(details) : undefined;

  /** The list of the comparison that was last shown. */
  let shownList = "";

  /**
   * Loads a player's career in a list, by default their first. Its data file has the address of
   * its page, under data/. Resolves to undefined for an unknown player, and rejects if a known
   * player's data doesn't load.
   * @param {string} slug
   * @returns {Promise<(Career & {page: string}) | undefined>}
   */
  const load = async (slug, list = "") => {
    const path = `players/${encodeURIComponent(slug)}`;
    const loaded = () => Object.keys(window.clubrankData).find((key) => key.endsWith(`/${slug}`));
    try {
      if (!loaded()) await lazy.load(`data/${path}.js`);
    } catch (error) {
      // A script's error doesn't tell a missing file from a lost connection. The index does.
      await lazy.load("static/js/search.js", "data/search.js");
      if (searchIndex.hasPlayer(slug)) throw error;
    }
    const first = loaded();
    if (!first) return undefined;
    const key = list ? `${list}/${slug}` : first;
    const page = key === first ? path : `${path}/${list}`;
    if (!window.clubrankData[key]) await lazy.load(`data/${page}.js`);
    return { ...unpackCareer(window.clubrankData[key]), page: `${page}.html` };
  };

  /**
   * Returns 1, ½ or 0 as the player finished ahead of the named one, level or behind; undefined if
   * they weren't opponents in this game.
   * @param {CareerGame} game
   * @param {string} name
   */
  const scoreAgainst = ({ field, opponent, actual }, name) => {
    if (!field) return opponent === name ? actual : undefined;
    const side = field.sides.find(
      ([names], n) => n !== field.side && ` + ${names} + `.includes(` + ${name} + `),
    );
    return side && (Math.sign(side[1] - field.sides[field.side][1]) + 1) / 2;
  };

  /**
   * Shows what each scored in their games: in single scores, in sets, and within the sets.
   * @param {Career} a
   * @param {Career} b
   * @param {number[][][]} games
   */
  const showTotals = (a, b, games) => {
    const inSets = games.filter((scores) => scores.length > 1);
    const kinds = {
      scores: games.filter((scores) => scores.length === 1).flat(),
      sets: inSets.map((scores) => scores[0]),
      in_sets: inSets.flatMap((scores) => scores.slice(1)),
    };
    const rows = Object.entries(kinds)
      .filter(([, pairs]) => pairs.length)
      .map(([kind, pairs]) => {
        const sums = [0, 1].map((side) => pairs.reduce((sum, pair) => sum + pair[side], 0));
        const cells = sums.map((sum) => make("td", { className: "n" }, words.points(sum)));
        return make("tr", {}, make("th", {}, t(`scores.${kind}`)), ...cells);
      });
    const table = query("#totals");
    table.hidden = !rows.length;
    table.lastElementChild?.replaceChildren(...rows);
    for (const [n, cell] of table.querySelectorAll("thead .n").entries())
      cell.textContent = [a, b][n].name;
  };

  /**
   * Shows the two players' head-to-head record and games.
   * @param {Career} a
   * @param {Career} b
   */
  const showMeetings = (a, b) => {
    const met = a.games.flatMap((game) => {
      const score = scoreAgainst(game, b.name);
      // `winner` is 0 for a, 1 for a draw and 2 for b.
      return score === undefined ? [] : [{ game, winner: 2 - 2 * score }];
    });
    query("#record").replaceChildren(
      ...[a.name, t("compare.draws"), b.name].map((name, n) =>
        make(
          "div",
          {},
          make("dt", {}, name),
          make("dd", {}, num(met.filter((one) => one.winner === n).length)),
        ),
      ),
    );
    showTotals(
      a,
      b,
      met.map(({ game }) => game.scores),
    );
    query("#never").hidden = met.length > 0;
    query("#meetings").hidden = query("#record").hidden = !met.length;
    query("#meetings")
      .querySelector("tbody")
      ?.replaceChildren(
        ...met.reverse().map(({ game, winner }) => {
          const { event, replay } = game;
          const when = make(
            "td",
            {},
            words.day(game.played) || t("chart.game", { number: game.number }),
            " ",
          );
          if (replay)
            when.append(make("a", { className: "replay", href: replay }, t("compare.replay")));
          if (event)
            when.append(
              make(
                "small",
                {},
                make("a", { href: `events/${encodeURIComponent(event[1])}.html` }, event[0]),
              ),
            );
          const outcome = make(
            "td",
            { className: "n wrap" },
            [a.name, t("compare.draw"), b.name][winner],
          );
          // The score stands beside the winner's name, so it is told from their side.
          const scores = game.scores.map((pair) => (winner === 2 ? [pair[1], pair[0]] : pair));
          if (scores.length) outcome.append(" ", make("b", {}, scoreText(scores.slice(0, 1))));
          if (scores.length > 1) outcome.append(make("small", {}, scoreText(scores.slice(1))));
          return make("tr", {}, when, outcome);
        }),
      );
  };

  /**
   * Shows the forecast for their next game, and each result's rating changes.
   * @param {Career} a
   * @param {Career} b
   * @param {string} list
   */
  const showNextGame = (a, b, list) => {
    const forecast = forecastIn(list);
    const white = document.querySelector("#first-move select");
    const hasAdvantage = white instanceof HTMLSelectElement && a.rules.advantage !== 0;
    const show = () => {
      const advantage = hasAdvantage ? a.rules.advantage * (white.selectedIndex ? -1 : 1) : 0;
      const sentences = [
        t("compare.forecast", {
          a: a.name,
          share: words.percent(forecast.expected(a, b, advantage)),
        }),
      ];
      if (a.strength && b.strength && a.strength[1] === b.strength[1]) {
        sentences.push(
          t("compare.by_strength", {
            share: words.percent(chanceByStrength(a.strength[0] - b.strength[0])),
          }),
        );
      }
      query("#forecast").textContent = sentences.join(" ");
      query("#outcomes").lastElementChild?.replaceChildren(
        ...[1, 0.5, 0].map((score) => {
          const outcome =
            score === 0.5 ? t("compare.draw") : t("compare.won", { player: (score ? a : b).name });
          const changes = [
            forecast.change(a, b, advantage, score),
            forecast.change(b, a, -advantage, 1 - score),
          ];
          return make(
            "tr",
            {},
            make("th", {}, outcome),
            ...changes.map((change) =>
              make("td", { className: `n ${words.trend(change, 1)}` }, signed(change, 1)),
            ),
          );
        }),
      );
    };
    white?.closest("p")?.toggleAttribute("hidden", !hasAdvantage);
    white?.replaceChildren(new Option(a.name), new Option(b.name));
    if (hasAdvantage) white.onchange = show;
    for (const [n, cell] of query("#outcomes").querySelectorAll("thead .n").entries())
      cell.textContent = [a, b][n].name;
    show();
  };

  /**
   * Loads the two players, and their careers in the wanted list or else in one that they share.
   * @param {string[]} slugs
   * @param {string} wanted
   */
  const loadPair = async (slugs, wanted) => {
    const known = await Promise.all(slugs.map((slug) => (slug ? load(slug) : undefined)));
    const shared =
      known[0]?.lists.filter((list) => slugs[0] !== slugs[1] && known[1]?.lists.includes(list)) ??
      [];
    const list = shared.includes(wanted) ? wanted : shared[0];
    const careers = list ? await Promise.all(slugs.map((slug) => load(slug, list))) : [];
    return { known, shared, list, careers };
  };

  /**
   * Names the list, offers the others that both are in, and says why it isn't the wanted one.
   * @param {Career[]} pair
   * @param {string[]} shared
   * @param {string} list
   * @param {string} wanted
   */
  const showLists = (pair, shared, list, wanted) => {
    const links = [...query("#lists").querySelectorAll("a")];
    const titles = new Map(links.map((link) => [link.dataset.list, link.textContent ?? ""]));
    query("#lists").hidden = links.length < 2;
    for (const link of links) {
      const name = link.dataset.list ?? "";
      Object.assign(link, { hidden: !shared.includes(name), href: addressWith("list", name) });
      link.ariaCurrent = name === list ? "true" : null;
    }
    const absent = pair.filter((one) => !one.lists.includes(wanted));
    if (!absent.length || !titles.has(wanted)) return;
    query("#message").textContent = t(absent[1] ? "compare.neither_in" : "compare.not_in", {
      player: absent[0].name,
      wanted: titles.get(wanted) ?? "",
      list: titles.get(list) ?? "",
    });
  };

  const showComparison = async () => {
    const { hash } = location;
    const slugs = ["a", "b"].map((side) => hashParams().get(side) ?? "");
    const wanted = hashParams().get("list") ?? shownList;
    const inputs = [...query("#pickers").querySelectorAll("input")];
    const before = inputs.map((input) => input.value);
    const pair = await loadPair(slugs, wanted).catch(() => undefined);
    if (hash !== location.hash) return;
    const { known = [], shared = [], list = "", careers: [a, b] = [] } = pair ?? {};
    for (const [n, input] of inputs.entries()) {
      // Someone may begin to type while the careers load, and before there are suggestions.
      const isChoosing =
        input.getAttribute("aria-expanded") === "true" || input.value !== before[n];
      if (!pair || isChoosing) continue;
      input.value = known[n]?.name ?? "";
      // After Back, Safari resets a field that has `autocomplete="off"`.
      input.defaultValue = input.value;
    }
    let problem = slugs.every(Boolean) && slugs[0] !== slugs[1] ? "apart" : "choose";
    if (slugs.some((slug, n) => slug && !known[n])) problem = pair ? "unknown" : "failed";
    query("#message").textContent = a && b ? "" : t(`compare.${problem}`);
    query("#retry").hidden = Boolean(pair);
    query("#comparison").hidden = !(a && b);
    const title = a && b ? t("compare.versus", { a: a.name, b: b.name }) : plainTitle;
    heading?.replaceChildren(title);
    document.title = siteTitle.replace(plainTitle, () => title);
    if (!a || !b) return;

    shownList = list;
    showLists([a, b], shared, list, wanted);
    query("#pair").replaceChildren(
      ...[a, b].map((one) =>
        make("p", {}, make("a", { href: one.page }, one.name), make("b", {}, num(one.shownRating))),
      ),
    );
    new RatingChart(query("#curves"), [a, b], t("compare.chart", { a: a.name, b: b.name }));
    showMeetings(a, b);
    showNextGame(a, b, list);
    preparation?.show([a, b]);
  };

  for (const [n, input] of query("#pickers").querySelectorAll("input").entries()) {
    const loadSuggestions = suggestIn(input, {
      kind: "players",
      onPick({ slug }) {
        // Choosing the same player again changes no address, and is a retry.
        if (hashParams().get("ab"[n]) === slug) showComparison();
        else location.assign(addressWith("ab"[n], slug));
      },
    });
    loadSuggestions();
  }
  query("#retry").addEventListener("click", showComparison);
  query("#pickers").hidden = false;
  addEventListener("hashchange", showComparison);
  showComparison();
}
