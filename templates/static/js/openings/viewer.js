"use strict";

/** Plays an opening on the board when its button is pressed. macros/openings.html has the HTML. */
class OpeningViewer {
  /** @param {() => void} onChoice Called when the reader has chosen one. */
  constructor(onChoice) {
    const viewer = query("[data-viewer]");
    this.list = query("[data-shown]");
    this.title = query("[data-title]");
    this.playback = new Playback(viewer);
    this.list.addEventListener("click", ({ target }) => {
      const button = this.#buttons().find((one) => one.contains(/** @type {Node} */ (target)));
      if (!button) return this.#follow(/** @type {Element} */ (target), onChoice);
      this.#show(button, this.playback.board.side);
      onChoice();
      viewer.scrollIntoView({ block: "nearest" });
      if (!Board.reducedMotion.matches) this.playback.play();
    });
  }

  /** The key of the line on the board, or "". */
  get line() {
    return this.list.querySelector("[aria-pressed=true]")?.getAttribute("data-opening") ?? "";
  }

  /**
   * Shows the end of a line and returns its button. If it isn't listed, shows the first line.
   * @param {string | null} line
   * @param {string} side The colour at the bottom.
   */
  select(line, side) {
    const buttons = this.#buttons();
    const wanted = buttons.find((button) => button.dataset.opening === line);
    wanted?.closest("details")?.setAttribute("open", "");
    this.#show(wanted ?? buttons[0], side);
    return wanted;
  }

  /**
   * Chooses the opening whose details or links the reader uses, so that Back returns to it.
   * @param {Element} target What was clicked.
   * @param {() => void} onChoice
   */
  #follow(target, onChoice) {
    const card = target.closest("summary, a")?.closest(".opening");
    const buttons = this.#buttons().filter((button) => card?.contains(button));
    if (!buttons.length || buttons.some((button) => button.ariaPressed === "true")) return;
    this.#show(buttons[0], this.playback.board.side);
    onChoice();
  }

  #buttons() {
    return [...this.list.querySelectorAll("button")].filter((button) => button.dataset.steps);
  }

  /** @param {HTMLElement | undefined} chosen @param {string} side */
  #show(chosen, side) {
    for (const button of this.#buttons()) {
      button.setAttribute("aria-pressed", String(button === chosen));
    }
    this.title.textContent = positions.inLanguage(chosen?.dataset.name ?? "");
    const steps = chosen?.dataset.steps?.split("|") ?? [];
    this.playback.load(positions.series(steps.map((step) => step.split(" "))), side);
  }
}
