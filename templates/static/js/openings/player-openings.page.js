// Runs the page of a player's openings, and keeps the reader's choices in the address.
// The build ranks the default choice. Any other loads the player's games and ranks them here.
"use strict";

{
  const form = new ChoiceForm();

  /** Returns the `details` with the games of the opening on the board. */
  const chosenGames = () => viewer.list.querySelector("[aria-pressed=true] + details");

  const writeAddress = () => {
    const address = form.fields();
    if (viewer.line) address.set("line", viewer.line);
    if (chosenGames()?.hasAttribute("open")) address.set("games", "open");
    history.replaceState(null, "", `#${address}`);
  };

  const viewer = new OpeningViewer(writeAddress);
  const status = query("[role=status]", viewer.list);

  /**
   * Loads the games and ranks those chosen. Resolves to null if they fail to load.
   * @param {Element} note Shows the progress or the failure.
   */
  const loadRanking = async (note) => {
    if (!window.clubrankData[form.script]) note.textContent = words.t("study.loading");
    const data = await loadData(form.script).catch(() => null);
    if (data) return rankOpenings(data, form.choice());
    note.textContent = words.t("study.failed");
    return null;
  };

  /** @param {number} games */
  const summary = (games) => {
    const { colour, plies, speed, first } = form.choice();
    const values = {
      n: plies,
      games: words.t("study.games", { n: games }),
      depth: words.t("study.plies", { n: plies }),
    };
    if (games) return words.t(`study.among_${colour}`, values);
    return words.t(speed || first ? "study.none_chosen" : `study.none_${colour}`, values);
  };

  /**
   * Lists the openings that the form asks for, and selects this line or else the first.
   * @param {string | null} line
   */
  const showRanking = async (line) => {
    const ranked = await loadRanking(status);
    const { colour } = form.choice();
    if (ranked) status.textContent = summary(ranked.games);
    for (const section of viewer.list.querySelectorAll("section")) {
      const openings = ranked?.[section.dataset.kind === "weakest" ? "weakest" : "strongest"] ?? [];
      const [, cards, none] = section.children;
      cards.replaceChildren(...openings.map((opening) => openingCards.card(opening, colour)));
      none.toggleAttribute("hidden", openings.length > 0);
      section.hidden = !ranked?.games;
    }
    viewer.select(line, colour);
  };

  /** @param {HTMLDetailsElement} details */
  const showGames = async (details) => {
    const note = details.appendChild(make("p", { className: "note" }));
    const ranked = await loadRanking(note);
    const line = details.previousElementSibling?.getAttribute("data-opening");
    const opening = [...(ranked?.strongest ?? []), ...(ranked?.weakest ?? [])].find(
      (one) => lineKey(one.steps) === line,
    );
    if (opening) note.replaceWith(...openingCards.gamesOf(opening, form.choice().colour));
  };

  const readAddress = async () => {
    const address = hashParams();
    form.fill();
    await showRanking(address.get("line"));
    if (!address.has("games") || viewer.line !== address.get("line")) return;
    chosenGames()?.setAttribute("open", "");
    chosenGames()?.scrollIntoView({ block: "center" });
  };

  form.element.addEventListener("change", () => showRanking(viewer.line).then(writeAddress));
  viewer.list.addEventListener(
    "toggle",
    ({ target }) => {
      if (!(target instanceof HTMLDetailsElement)) return;
      while (target.children[1]) target.children[1].remove();
      if (target.open) showGames(target);
      writeAddress();
    },
    { capture: true },
  );
  // A hash without `=` is an anchor, such as the skip link's.
  for (const moment of ["DOMContentLoaded", "hashchange"]) {
    addEventListener(moment, () => location.hash.includes("=") && readAddress());
  }
  for (const details of viewer.list.querySelectorAll("details")) details.hidden = false;
  viewer.select(null, form.choice().colour);
}
