"use strict";

/**
 * A poor move that a player keeps making, as pages/openings/mistake_cards.py writes it.
 * @typedef {object} RepeatedMistake
 * @property {string} side
 * @property {string} name The opening's.
 * @property {string[][]} before The SAN and the change of each move that leads to the position.
 * @property {string} played
 * @property {string[][]} better The better line, like `before`. It may be empty.
 * @property {Record<string, string>} legal The change of every legal move, by its SAN.
 * @property {string[]} good
 * @property {boolean} allGoodKnown Whether a move that isn't in `good` is known to be worse.
 */

/** Plays a mistake on the board: up to the position, the two moves as arrows, the better line. */
class MistakeReview {
  /**
   * @param {RepeatedMistake[]} mistakes One for each card.
   * @param {(key: string) => void} onChoice Called when the reader has chosen one.
   */
  constructor(mistakes, onChoice) {
    const viewer = query("[data-viewer]");
    this.mistakes = mistakes;
    this.playback = new Playback(viewer);
    this.playback.pauseBetweenMoves = 500;
    this.buttons = [...document.querySelectorAll(".mistake")].map((card) => query("button", card));
    for (const button of this.buttons) {
      const key = button.dataset.mistake ?? "";
      const choose = () => {
        this.select(key);
        onChoice(key);
      };
      button.addEventListener("click", () => {
        choose();
        viewer.scrollIntoView({ block: "nearest" });
        if (Board.reducedMotion.matches) return;
        this.playback.go(0);
        this.playback.play();
      });
      // So that Back from one of its games returns to this mistake.
      button.nextElementSibling?.addEventListener("click", choose);
    }
  }

  /**
   * Shows the position of a mistake, or else of the first, and returns its button.
   * @param {string | null} key
   */
  select(key) {
    const chosen = this.buttons.find((button) => button.dataset.mistake === key) ?? this.buttons[0];
    for (const button of this.buttons) {
      button.setAttribute("aria-pressed", String(button === chosen));
    }
    const { side, name, before, played, better, legal } =
      this.mistakes[this.buttons.indexOf(chosen)];
    const { playback } = this;
    query("[data-title]").textContent = positions.inLanguage(name);
    playback.lingersAt = before.length;
    playback.onShow = (ply) => {
      if (ply !== before.length) return;
      playback.board.arrow(legal[played], "usual");
      if (better.length) playback.board.arrow(better[0][1], "better");
    };
    playback.load(positions.series([...before, ...better]), side, before.length);
    return chosen;
  }
}
