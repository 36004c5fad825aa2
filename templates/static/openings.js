// The openings page: choose a colour, a depth and an opening, and keep the choice in the address.
"use strict";

(() => {
  const form = document.querySelector("[data-choose]");
  const shown = document.querySelector("[data-shown]");
  const viewer = document.querySelector("[data-viewer]");
  const title = viewer.querySelector("[data-title]");
  const playback = new Playback(viewer);
  const { colour, plies } = form.elements;

  /** By line: its last move in SAN, and its FEN. @type {Record<string, [string, string]>} */
  const positions = JSON.parse(document.getElementById("opening-positions").textContent);

  /** @param {string} line UCI moves joined by "-". @returns {Step[]} */
  function stepsOf(line) {
    const moves = line ? line.split("-") : [];
    return ["", ...moves].map((uci, ply) => {
      const [san, fen] = positions[moves.slice(0, ply).join("-")];
      return { uci, san, fen };
    });
  }

  const buttons = () => [...shown.querySelectorAll("[data-line]")];

  /** Show an opening's final position. @param {HTMLElement | undefined} chosen */
  function select(chosen) {
    for (const button of buttons()) button.setAttribute("aria-pressed", String(button === chosen));
    title.textContent = chosen?.querySelector(".opening-name").textContent ?? "";
    playback.load(stepsOf(chosen?.dataset.line ?? ""), colour.value);
  }

  /** List the openings that the form asks for, and select this line or else the first. */
  function list(line = "") {
    const template = document.getElementById(`openings-${colour.value}-${plies.value}`);
    shown.replaceChildren(template.content.cloneNode(true));
    for (const button of buttons()) button.dataset.opening = button.dataset.line;
    select(buttons().find((button) => button.dataset.line === line) ?? buttons()[0]);
  }

  function writeAddress() {
    const choice = new URLSearchParams({ colour: colour.value, plies: plies.value });
    const line = shown.querySelector("[aria-pressed=true]")?.dataset.line;
    if (line) choice.set("line", line);
    history.replaceState(null, "", `#${choice}`);
  }

  /** An address may be older than the page: what is no longer on offer gives way to the default. */
  function readAddress() {
    const choice = new URLSearchParams(location.hash.slice(1));
    form.reset();
    for (const option of form.querySelectorAll("[name=colour]")) {
      if (option.value === choice.get("colour")) option.checked = true;
    }
    for (const option of plies.options) {
      if (option.value === choice.get("plies")) option.selected = true;
    }
    list(choice.get("line") ?? "");
  }

  form.addEventListener("change", () => {
    list();
    writeAddress();
  });
  shown.addEventListener("click", (event) => {
    const button = event.target.closest("[data-line]");
    if (!button) return;
    select(button);
    writeAddress();
    viewer.scrollIntoView({ block: "nearest" });
    if (!Board.reducedMotion.matches) playback.play();
  });
  // A plain anchor, such as the skip link's, is no choice.
  addEventListener("hashchange", () => location.hash.includes("=") && readAddress());
  form.hidden = false;
  readAddress();
})();
