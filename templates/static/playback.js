// Plays a series of positions on a Board, with buttons, a list of moves and the arrow keys.
"use strict";

/**
 * A position and the move that led to it. A series starts with one that has no move.
 * @typedef {{fen: string, uci: string, san: string}} Step
 */

class Playback {
  static PAUSE_BEFORE_FIRST_MOVE = 350;
  static PAUSE_BETWEEN_MOVES = 600;
  static KEYS = { ArrowLeft: "back", ArrowRight: "forward" };

  /** @type {Step[]} */
  #steps = [];
  #ply = 0;
  #timer = 0;

  /** @param {HTMLElement} root Holds what the `board`, `move_list` and `controls` macros draw. */
  constructor(root) {
    this.board = new Board(root.querySelector("[data-board]"));
    this.moveList = root.querySelector("[data-move-list]");
    this.controls = root.querySelector("[data-controls]");
    this.toggle = root.querySelector("[data-toggle]");
    this.controls.hidden = false;
    this.toggle.addEventListener("click", () => (this.#timer ? this.pause() : this.play()));
    for (const button of this.controls.querySelectorAll("[data-go]")) {
      button.addEventListener("click", () => this.go(this.#target(button.dataset.go)));
    }
    document.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** Take a new series, and show its end. @param {Step[]} steps @param {string} side */
  load(steps, side) {
    this.pause();
    this.#steps = steps;
    this.board.face(side);
    this.moveList.replaceChildren(...steps.slice(1).map((_, index) => this.#moveButton(index + 1)));
    this.#show(this.#target("end"), false);
  }

  /** Play on, or from the start if the end is showing. */
  play() {
    this.pause();
    if (this.#ply === this.#target("end")) this.#show(0, false);
    if (this.#steps.length > 1) this.#advanceAfter(Playback.PAUSE_BEFORE_FIRST_MOVE);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#setTimer(0);
  }

  /** Stop at this half-move. @param {number} ply */
  go(ply) {
    this.pause();
    if (ply !== this.#ply) this.#show(ply, true);
  }

  /** @param {string} direction @returns {number} */
  #target(direction) {
    const end = this.#steps.length - 1;
    const back = Math.max(this.#ply - 1, 0);
    return { start: 0, back, forward: Math.min(this.#ply + 1, end), end }[direction];
  }

  /** @param {number} milliseconds */
  #advanceAfter(milliseconds) {
    const advance = () => {
      this.#show(this.#ply + 1, true);
      if (this.#ply === this.#target("end")) this.pause();
      else this.#advanceAfter(Playback.PAUSE_BETWEEN_MOVES);
    };
    this.#setTimer(setTimeout(advance, milliseconds));
  }

  /** @param {number} timer 0 when not playing. */
  #setTimer(timer) {
    this.#timer = timer;
    this.toggle.dataset.toggle = timer ? "playing" : "paused";
    this.toggle.setAttribute("aria-label", this.toggle.dataset[timer ? "pause" : "play"]);
  }

  /** @param {number} ply @param {boolean} slide */
  #show(ply, slide) {
    this.#ply = ply;
    this.board.show(this.#steps[ply].fen, this.#steps[ply].uci, slide);
    [...this.moveList.children].forEach((button, index) => {
      button.setAttribute("aria-current", String(index + 1 === ply));
    });
    // Not `scrollIntoView`, which would move the page too.
    const top = this.moveList.children[ply - 1]?.offsetTop ?? 0;
    this.moveList.scrollTop = top - this.moveList.clientHeight / 2;
    // Not `disabled`, which would drop the keyboard's focus.
    for (const button of this.controls.querySelectorAll("[data-go]")) {
      button.setAttribute("aria-disabled", String(this.#target(button.dataset.go) === ply));
    }
  }

  /** @param {number} ply */
  #moveButton(ply) {
    const [, turn, , , , number] = this.#steps[ply - 1].fen.split(" ");
    const button = document.createElement("button");
    button.type = "button";
    button.textContent = (turn === "w" ? `${number}. ` : "") + this.#steps[ply].san;
    button.addEventListener("click", () => this.go(ply));
    return button;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const direction = Playback.KEYS[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!direction || modified || event.target.closest("input, select, textarea")) return;
    event.preventDefault();
    this.go(this.#target(direction));
  }
}
