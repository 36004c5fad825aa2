// Replays the game that the address names: `#id=ID`, or `#id=ID&side=black&ply=8`.
"use strict";

/**
 * A game as pages/openings/replays.py writes it.
 * @typedef {[name: string, address: string]} NamedPage
 * @typedef {{sides: NamedPage[][], event: NamedPage | null, date: string, round: string,
 *   result: string, tags: Record<string, string>, moves: string, changes: string,
 *   cutShort?: boolean}} StoredGame
 */

{
  /** The first digits of an id survive a correction or a new name: see `game_id` in the build. */
  const STABLE_DIGITS = 8;
  const POINTS = { "1-0": "10", "1/2-1/2": "½½", "0-1": "01" };

  const part = (/** @type {string} */ name) => query(`[data-${name}]`);
  const [root, heading, download] = [part("replay"), part("heading"), part("download")];
  const [plainHeading, plainTitle] = [heading.textContent ?? "", document.title];
  const playback = new Playback(root);
  playback.pauseBetweenMoves = 1000;
  Object.assign(playback.keys, { Home: "start", End: "end", f: "flip" });

  /**
   * Loads the game with this id, or else the only one with the same first digits.
   * @param {string} id
   * @returns {Promise<StoredGame | undefined>}
   */
  const find = async (id) => {
    if (!/^[0-9a-f]{14}$/.test(id)) return undefined;
    const prefix = id.slice(0, STABLE_DIGITS);
    const number = Number.parseInt(prefix, 16) % Number(root.dataset.parts);
    await lazy.load(`${root.dataset.replay}${number}.js`);
    const games = /** @type {Record<string, StoredGame>} */ (
      window.clubrankData[`games/${number}`]
    );
    const candidates = Object.keys(games).filter((other) => other.startsWith(prefix));
    return games[candidates.length === 1 ? candidates[0] : id];
  };

  /** @param {NamedPage} page */
  const link = ([textContent, address]) =>
    address ? make("a", { href: lazy.root + address, textContent }) : textContent;

  /** @param {(Node | string)[]} items @param {string} mark */
  const joined = (items, mark) => items.flatMap((item, n) => (n ? [mark, item] : [item]));

  /**
   * Writes a game's players, event, opening and result around the board.
   * @param {StoredGame} game
   */
  const describe = ({ sides, event, date, round, result, tags }) => {
    const [white, black] = sides.map((side) => joined(side.map(link), " + "));
    const points = POINTS[/** @type {keyof POINTS} */ (result)];
    heading.replaceChildren(...white, "\u00a0– ", ...black);
    document.title = plainTitle.replace(plainHeading, () => heading.textContent ?? "");
    const occasion = part("occasion");
    const inRound = /^\d/.test(round) && occasion.dataset.round?.replace("{round}", () => round);
    const facts = [event ? link(event) : "", inRound || round, words.day(date)].filter(Boolean);
    occasion.replaceChildren(...joined([...facts, `${points[0]}–${points[1]}`], "\u00a0· "));
    root.querySelectorAll("[data-seat]").forEach((seat, side) => {
      const [, name, rating, score] = seat.children;
      name.textContent = sides[side].map(([one]) => one).join(" + ");
      rating.textContent = tags[side ? "BlackElo" : "WhiteElo"] ?? "";
      score.textContent = points[side];
    });
    part("opening-name").textContent = positions.inLanguage(tags.Opening ?? tags.Variant ?? "");
    for (const line of root.querySelectorAll("[data-result]")) {
      line.toggleAttribute("hidden", line.getAttribute("data-result") !== result);
    }
  };

  /** @param {StoredGame} game @param {URLSearchParams} params */
  const show = (game, params) => {
    const changes = game.changes.split(" ");
    const moves = game.moves.split(" ").map((san, ply) => [san, changes[ply]]);
    const steps = positions.series(moves, game.tags.FEN);
    const side = params.get("side") === "black" ? "black" : "white";
    describe(game);
    playback.load(steps, side, Math.max(Number.parseInt(params.get("ply") ?? "", 10) || 0, 0));
    part("cut-short").hidden = !game.cutShort;
    const comment = game.cutShort ? part("cut-short").textContent : "";
    const file = new Blob([pgnOf(game, steps, comment)], { type: "application/x-chess-pgn" });
    const name = `${heading.textContent} ${game.date}`.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["game"];
    URL.revokeObjectURL(download.getAttribute("href") ?? "");
    download.setAttribute("href", URL.createObjectURL(file));
    download.setAttribute("download", `${name.join("-").toLowerCase()}.pgn`);
    part("analyse").hidden = "FEN" in game.tags;
    part("analyse").setAttribute("href", positions.analysisUrl(steps, side));
  };

  const readAddress = async () => {
    const { hash } = location;
    const params = hashParams();
    const id = params.get("id") ?? "";
    let problem = id ? "unknown" : "unchosen";
    const game = await find(id).catch(() => {
      problem = "failed";
    });
    if (hash !== location.hash) return;
    root.hidden = !game;
    for (const note of document.querySelectorAll("[data-problem]")) {
      note.toggleAttribute(
        "hidden",
        Boolean(game) || note.getAttribute("data-problem") !== problem,
      );
    }
    if (game) return show(game, params);
    playback.pause();
    [heading.textContent, document.title] = [plainHeading, plainTitle];
  };

  addEventListener("hashchange", ({ oldURL }) => {
    // The skip link sets the hash too, which would lose the game's address.
    if (document.getElementById(location.hash.slice(1))) history.replaceState(null, "", oldURL);
    else readAddress();
  });
  readAddress();
}

/**
 * Returns a game in PGN's export format.
 * @param {StoredGame} game
 * @param {Step[]} steps
 * @param {string | null} comment Follows the last move.
 */
function pgnOf(game, steps, comment) {
  const [year = "????", month = "??", day = "??"] = game.date.split("-").filter(Boolean);
  const [White, Black] = game.sides.map((side) => side.map(([name]) => name).join(" + "));
  const tags = {
    Event: game.event?.[0] ?? "?",
    Site: "?",
    Date: `${year}.${month}.${day}`,
    Round: game.round || "?",
    White,
    Black,
    Result: game.result,
    ...game.tags,
  };
  const head = Object.entries(tags).map(
    ([tag, value]) => `[${tag} "${value.replace(/["\\]/g, "\\$&").replace(/\s+/g, " ")}"]\n`,
  );
  const ending = comment ? [`{${comment}}`, game.result] : [game.result];
  const movetext = [...positions.numbered(steps), ...ending].join(" ");
  return `${head.join("")}\n${movetext.replace(/(.{1,79})(?: |$)/g, "$1\n")}\n`;
}
