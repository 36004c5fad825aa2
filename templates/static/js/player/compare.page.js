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

  /**
   * Loads a player's career in a list, by default their first. Its data file has the address of
   * its page, under data/. Resolves to undefined for an unknown player.
   * @param {string} slug
   * @returns {Promise<(Career & {page: string}) | undefined>}
   */
  const load = async (slug, list = "") => {
    const path = `players/${encodeURIComponent(slug)}`;
    const loadData = (/** @type {string} */ page) => lazy.load(`data/${page}.js`).catch(() => {});
    const loaded = () => Object.keys(window.clubrankData).find((key) => key.endsWith(`/${slug}`));
    if (!loaded()) await loadData(path);
    const first = loaded();
    if (!first) return undefined;
    const key = list ? `${list}/${slug}` : first;
    const page = key === first ? path : `${path}/${list}`;
    if (!window.clubrankData[key]) await loadData(page);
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

  const showComparison = async () => {
    const { hash } = location;
    const slugs = ["a", "b"].map((side) => hashParams().get(side) ?? "");
    const known = await Promise.all(slugs.map((slug) => (slug ? load(slug) : undefined)));
    const shared =
      known[0]?.lists.filter((list) => slugs[0] !== slugs[1] && known[1]?.lists.includes(list)) ??
      [];
    const list = shared.find((name) => name === hashParams().get("list")) ?? shared[0];
    const [a, b] = list ? await Promise.all(slugs.map((slug) => load(slug, list))) : [];
    if (hash !== location.hash) return;
    for (const [n, input] of query("#pickers").querySelectorAll("input").entries())
      input.value = known[n]?.name ?? "";
    let problem = slugs.every(Boolean) && slugs[0] !== slugs[1] ? "apart" : "choose";
    if (slugs.some((slug, n) => slug && !known[n])) problem = "unknown";
    query("#message").textContent = a && b ? "" : t(`compare.${problem}`);
    query("#comparison").hidden = !(a && b);
    const title = a && b ? t("compare.versus", { a: a.name, b: b.name }) : plainTitle;
    heading?.replaceChildren(title);
    document.title = siteTitle.replace(plainTitle, () => title);
    if (!a || !b) return;

    query("#lists").hidden = shared.length < 2;
    for (const link of query("#lists").querySelectorAll("a")) {
      const name = link.dataset.list ?? "";
      Object.assign(link, { hidden: !shared.includes(name), href: addressWith("list", name) });
      link.ariaCurrent = name === list ? "true" : null;
    }
    query("#pair").replaceChildren(
      ...[a, b].map((one) =>
        make("p", {}, make("a", { href: one.page }, one.name), make("b", {}, num(one.rating))),
      ),
    );
    new RatingChart(query("#curves"), [a, b], t("compare.chart", { a: a.name, b: b.name }));
    showMeetings(a, b);
    showNextGame(a, b, list);
  };

  // The masthead's search loads the same file, and a script tag here would run it twice.
  lazy.load("static/js/search.js").then(() => {
    for (const [n, input] of query("#pickers").querySelectorAll("input").entries()) {
      attachAutocomplete(input, {
        kind: "players",
        onPick: ({ slug }) => location.assign(addressWith("ab"[n], slug)),
      });
    }
  });
  query("#pickers").hidden = false;
  addEventListener("hashchange", showComparison);
  showComparison();
}
