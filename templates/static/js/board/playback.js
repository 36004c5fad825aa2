"use strict";

/** Plays a series of positions on a `Board`, with buttons, a list of moves and the keyboard. */
class Playback {
  static PAUSE_BEFORE_FIRST_MOVE = 350;
  static LONG_PAUSE = 2500;

  pauseBetweenMoves = 600;
  /** The ply at which playing waits longer, or −1. */
  lingersAt = -1;
  /** Called when a position has been drawn. @type {(ply: number) => void} */
  onShow = () => {};
  /** What each key does: a direction, or "flip". @type {Record<string, string>} */
  keys = { ArrowLeft: "back", ArrowRight: "forward" };
  /** Told of each position that the reader goes to. @type {(ply: number) => void} */
  onGo = () => {};
  /** @type {Step[]} */
  #steps = [];
  #ply = 0;
  #timer = 0;

  /** @param {Element} root Holds what the `board`, `move_list` and `controls` macros draw. */
  constructor(root) {
    const part = (/** @type {string} */ name) => query(`[data-${name}]`, root);
    this.board = new Board(/** @type {SVGSVGElement} */ (root.querySelector("[data-board]")));
    this.moveList = part("move-list");
    this.toggle = part("toggle");
    this.spoken = part("spoken");
    this.buttons = ["start", "back", "forward", "end"].map((way) => part(`go=${way}`));
    for (const button of this.buttons) {
      button.addEventListener("click", () => this.go(this.#target(button.dataset.go)));
    }
    this.toggle.addEventListener("click", () => (this.#timer ? this.pause() : this.play()));
    part("flip").addEventListener("click", () => this.flip());
    part("controls").hidden = false;
    document.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /**
   * Takes a new series, and shows it at `ply`: by default, at its end.
   * @param {Step[]} steps
   * @param {string} side The colour at the bottom.
   */
  load(steps, side, ply = Infinity) {
    this.#take(steps);
    this.board.side = side;
    this.#show(Math.min(ply, this.#target("end")), false);
  }

  /**
   * Takes a new series, and slides to `ply`. A board that shows that position is left alone.
   * @param {Step[]} steps
   * @param {number} ply
   */
  branch(steps, ply) {
    const [shown, wanted] = [this.#steps[this.#ply], steps[ply]];
    const hadFocus = this.moveList.contains(document.activeElement);
    this.#take(steps);
    if (hadFocus) this.moveList.querySelector("button")?.focus({ preventScroll: true });
    if (shown?.fen === wanted.fen && shown.change === wanted.change) this.#markCurrent(ply);
    else this.#show(ply, true);
  }

  /** @param {Step[]} steps */
  #take(steps) {
    this.pause();
    this.#steps = steps;
    const buttons = positions.numbered(steps).map((text, n) => this.#moveButton(text, n + 1));
    this.moveList.replaceChildren(...buttons);
  }

  /** Plays on from the current move, or from the start if the end is showing. */
  play() {
    this.pause();
    if (this.#ply === this.#target("end")) this.#show(0, false);
    if (this.#steps.length > 1) this.#advanceAfter(Playback.PAUSE_BEFORE_FIRST_MOVE);
  }

  /** Stops playing, and leaves the position as it is. */
  pause() {
    clearTimeout(this.#timer);
    this.#setTimer(0);
  }

  /**
   * Pauses, and shows the position after this half-move.
   * @param {number} ply
   */
  go(ply) {
    this.pause();
    if (ply === this.#ply) return;
    this.#show(ply, true);
    this.spoken.textContent = this.moveList.children[ply - 1]?.textContent ?? "";
    this.onGo(ply);
  }

  /** Turns the board round. */
  flip() {
    this.board.side = this.board.side === "white" ? "black" : "white";
    this.#show(this.#ply, false);
  }

  /**
   * Returns the ply that a button or key leads to.
   * @param {string} [direction] "start", "back", "forward" or "end".
   */
  #target(direction) {
    const end = this.#steps.length - 1;
    if (direction === "back") return Math.max(this.#ply - 1, 0);
    if (direction === "forward") return Math.min(this.#ply + 1, end);
    return direction === "end" ? end : 0;
  }

  /** @param {number} milliseconds */
  #advanceAfter(milliseconds) {
    const advance = () => {
      this.#show(this.#ply + 1, true);
      if (this.#ply === this.#target("end")) this.pause();
      else if (this.#ply === this.lingersAt) this.#advanceAfter(Playback.LONG_PAUSE);
      else this.#advanceAfter(this.pauseBetweenMoves);
    };
    this.#setTimer(setTimeout(advance, milliseconds));
  }

  /** @param {number} timer 0 when not playing. */
  #setTimer(timer) {
    this.#timer = timer;
    this.toggle.dataset.toggle = timer ? "playing" : "paused";
    this.toggle.ariaLabel = this.toggle.getAttribute(timer ? "data-pause" : "data-play");
  }

  /** @param {number} ply @param {boolean} slide */
  #show(ply, slide) {
    this.board.show(this.#steps[ply].fen, this.#steps[ply].change, slide);
    this.#markCurrent(ply);
  }

  /** @param {number} ply */
  #markCurrent(ply) {
    this.#ply = ply;
    const moves = [...this.moveList.querySelectorAll("button")];
    const current = moves[Math.max(ply - 1, 0)];
    for (const button of moves) {
      button.setAttribute("aria-current", String(ply > 0 && button === current));
      // One stop for Tab, as a game has a hundred moves. The arrow keys reach the others.
      button.tabIndex = button === current ? 0 : -1;
    }
    if (this.moveList.contains(document.activeElement)) current?.focus({ preventScroll: true });
    // Not `scrollIntoView`, which would move the page too.
    this.moveList.scrollTop = (current?.offsetTop ?? 0) - this.moveList.clientHeight / 2;
    // Not `disabled`, which would drop the keyboard's focus.
    for (const button of this.buttons) {
      button.setAttribute("aria-disabled", String(this.#target(button.dataset.go) === ply));
    }
    this.onShow(ply);
  }

  /** @param {string} text @param {number} ply */
  #moveButton(text, ply) {
    const { san, white } = this.#steps[ply];
    const number = make("span", {}, text.slice(0, -san.length));
    const className = white ? "white" : "black";
    const onclick = () => this.go(ply);
    const move = positions.inLanguage(san);
    return make("button", { type: "button", className, onclick }, number, move);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const action = this.keys[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const usesKeys = /** @type {Element} */ (event.target).closest("input, select, dialog, .frame");
    if (!action || modified || usesKeys || !this.#steps.length) return;
    event.preventDefault();
    if (action === "flip") this.flip();
    else this.go(this.#target(action));
  }
}
