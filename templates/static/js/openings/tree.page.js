// Walks a player's tree of openings, or the club's. The address says what to show:
// #colour=black&speed=blitz&line=e2e4-c7c5. Every control changes it, so Back undoes each step.
"use strict";

{
  /** Milliseconds. A quicker load isn't worth a flash of text. */
  const PATIENCE = 200;
  const form = new ChoiceForm();
  const view = new TreeView();
  const playback = new Playback(query("[data-viewer]"));
  const title = query("[data-title]");

  /** @type {WalkableTree | undefined} */
  let loadedTree;
  /** The line on the board and the moves that Next would play, each as its SAN and change. */
  let trail = [query("a", view.moves).dataset.steps?.split(" ", 2).join(" ") ?? ""];
  /** The key of the line that was last asked for. */
  let line = "";
  let shownColour = form.choice().colour;
  let latestRequest = 0;

  /** @param {string[]} moves */
  const seriesOf = (moves) => positions.series(moves.map((move) => move.split(" ")));

  /** @param {string} key A line's. */
  const addressOf = (key) => {
    const address = form.fields();
    address.set("line", key);
    if (view.games.open) address.set("games", "open");
    return `#${address}`;
  };

  /** Loads the tree, and follows a line as far as the tree has its moves. @param {string} key */
  const walk = async (key) => {
    const data = await loadData(form.script);
    loadedTree ??= form.choice().colour ? new PlayerTree(data) : new ClubTree(data, form.script);
    const walked = [];
    let passages = await loadedTree.passages(0);
    for (const wanted of key.split("-")) {
      const passage = passages.find(({ move }) => move && lineKey([move]) === wanted);
      if (!passage) break;
      walked.push(passage);
      passages = await loadedTree.passages(passage.to);
    }
    const name = walked.reduce((last, passage) => passage.name || last, "");
    return { tree: loadedTree, moves: walked.map(({ move }) => move), name, passages };
  };

  /**
   * Shows a line's end. Next then returns to where the reader was, or else plays the commonest move.
   * @param {string[]} moves @param {string[]} replies The commonest first.
   */
  const showOnBoard = (moves, replies) => {
    const isOnTrail = moves.every((move, ply) => move === trail[ply]);
    if (!isOnTrail || !replies.includes(trail[moves.length])) {
      trail = [...moves, ...replies.slice(0, 1)];
    }
    const { colour } = form.choice();
    if (colour === shownColour) playback.branch(seriesOf(trail), moves.length);
    else playback.load(seriesOf(trail), colour, moves.length);
    shownColour = colour;
  };

  /** @param {Awaited<ReturnType<typeof walk>>} position */
  const showPosition = ({ tree, moves, name, passages }) => {
    const { colour } = form.choice();
    const tally = tallyPosition(tree, passages, form.choice());
    const remark = lineKey(moves) === line ? "" : words.t("tree.unknown");
    const number = `${Math.floor(moves.length / 2) + 1}${moves.length % 2 ? "..." : "."}`;
    const replies = tally.moves.map((reply) => ({
      text: `${number} ${reply.move.split(" ")[0]}`,
      name: reply.name || name,
      href: addressOf(lineKey([...moves, reply.move])),
      record: reply.record,
    }));
    view.showRecord(tally, colour, tree.plies, remark);
    view.showMoves(replies, colour);
    const isListed = view.games.open && tally.visits.length;
    view.showGames(isListed ? gameList.latestFirst(tally.visits, (some) => tree.rows(some)) : []);
    title.textContent = positions.inLanguage(name) || words.t("tree.start");
    const analysis = positions.analysisUrl(seriesOf(moves), colour || "white");
    query(".analyse", view.root).setAttribute("href", analysis);
    showOnBoard(
      moves,
      tally.moves.map(({ move }) => move),
    );
  };

  const update = async () => {
    const request = ++latestRequest;
    const slow = setTimeout(() => {
      if (request === latestRequest) view.status.textContent = words.t("study.loading");
    }, PATIENCE);
    const position = await walk(line).catch(() => null);
    clearTimeout(slow);
    if (request !== latestRequest) return;
    if (position) showPosition(position);
    else view.showFailure();
  };

  const readAddress = () => {
    // A hash without `=` is an anchor, such as the skip link's.
    if (location.hash && !location.hash.includes("=")) return;
    form.fill();
    line = hashParams().get("line") ?? "";
    view.games.open = hashParams().has("games");
    update();
  };

  playback.onGo = (ply) => location.assign(addressOf(lineKey(trail.slice(0, ply))));
  form.element.addEventListener("change", () => location.assign(addressOf(line)));
  view.retry.addEventListener("click", update);
  view.moves.addEventListener("click", () => {
    // A phone gives its whole screen to the tree. Elsewhere the next list only has to start in view.
    if (matchMedia("(max-width: 40rem)").matches) query(".tree").scrollIntoView();
    else view.status.scrollIntoView({ block: "nearest" });
  });
  view.games.addEventListener("toggle", () => {
    if (view.games.open === hashParams().has("games")) return;
    history.replaceState(null, "", addressOf(line));
    update();
  });
  addEventListener("hashchange", readAddress);

  view.games.hidden = false;
  title.textContent = words.t("tree.start");
  playback.load(seriesOf(trail), playback.board.side, 0);
  if (location.hash) readAddress();
}
