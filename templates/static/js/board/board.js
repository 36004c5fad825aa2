"use strict";

/** @typedef {{file: number, rank: number}} Square */
/** @typedef {Square & {letter: string}} Piece */

/** Shows chess positions, and animates the difference from one to the next. It knows no rules. */
class Board {
  /** A square's side, in the units of the pieces' drawings. */
  static SQUARE = 45;
  static SLIDE = { duration: 320, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };
  static reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  /** @param {SVGSVGElement} svg As drawn by the `board` macro. */
  constructor(svg) {
    this.svg = svg;
    this.pieces = query(".board-pieces", svg);
    this.marks = query(".board-marks", svg);
    this.arrows = svg.appendChild(makeSvg("g", { class: "board-arrows" }));
  }

  /** The colour at the bottom. A new one takes effect at the next `show`. */
  get side() {
    return this.svg.dataset.side ?? "white";
  }

  set side(side) {
    this.svg.dataset.side = side;
  }

  /**
   * Draws a position.
   * @param {string} fen
   * @param {string} move A `Step`'s change, whose first two squares are highlighted; or "".
   * @param {boolean} slide Whether to animate the pieces.
   */
  show(fen, move, slide) {
    const before = Board.#piecesOf(this.svg.dataset.fen ?? "");
    const after = Board.#piecesOf(fen);
    const drawn = new Map(after.map((piece) => [piece, this.#drawPiece(piece)]));
    const marked = Board.#squaresOf(move);
    this.svg.dataset.fen = fen;
    this.pieces.replaceChildren(...drawn.values());
    this.arrows.replaceChildren();
    this.marks.replaceChildren(...marked.map((square) => this.#draw("#board-square", square)));
    if (slide && !Board.reducedMotion.matches) this.#animate(before, drawn);
  }

  /**
   * Draws a move as an arrow, until the next position is shown.
   * @param {string} move A `Step`'s change.
   * @param {string} kind Its CSS class.
   */
  arrow(move, kind) {
    const [[x, y], [toX, toY]] = Board.#squaresOf(move).map((square) => this.#corner(square));
    const length = Math.hypot(toX - x, toY - y);
    const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
    const middle = Board.SQUARE / 2;
    const transform = `translate(${x + middle} ${y + middle}) rotate(${angle})`;
    const shaft = makeSvg("line", { x1: 10, x2: length - 18 });
    const head = makeSvg("path", { d: `M${length} 0l-18 12v-24z` });
    this.arrows.append(makeSvg("g", { class: kind, transform, "data-move": move }, shaft, head));
  }

  /**
   * Returns the name of the square under a click.
   * @param {MouseEvent} event
   */
  squareAt({ clientX, clientY }) {
    const { left, top, width } = this.svg.getBoundingClientRect();
    const [across, down] = [clientX - left, clientY - top].map((offset) =>
      Math.max(0, Math.min(7, Math.floor((offset * 8) / width))),
    );
    const [file, rank] = this.side === "black" ? [7 - across, down] : [across, 7 - down];
    return `${"abcdefgh"[file]}${rank + 1}`;
  }

  /**
   * Slides each new piece from the nearest square that one of its kind has left. Other pieces
   * that appear or vanish fade.
   * @param {Piece[]} before
   * @param {Map<Piece, Element>} drawn
   */
  #animate(before, drawn) {
    /** @type {(a: Square, b: Square) => number} */
    const distance = (a, b) => Math.hypot(a.file - b.file, a.rank - b.rank);
    /** @type {(pieces: Piece[], piece: Piece) => boolean} */
    const lacks = (pieces, piece) =>
      !pieces.some((other) => other.letter === piece.letter && distance(other, piece) === 0);
    const departed = new Set(before.filter((piece) => lacks([...drawn.keys()], piece)));
    for (const [piece, element] of drawn) {
      if (!lacks(before, piece)) continue;
      const [origin] = [...departed]
        .filter((other) => other.letter === piece.letter)
        .sort((a, b) => distance(a, piece) - distance(b, piece));
      if (origin) {
        departed.delete(origin);
        this.pieces.append(element); // Last, so that it passes over the others.
        const keyframes = [origin, piece].map(
          (square) => `translate(${this.#corner(square).join("px,")}px)`,
        );
        element.animate({ transform: keyframes }, Board.SLIDE);
      } else {
        element.animate({ opacity: [0, 1] }, Board.SLIDE);
      }
    }
    for (const piece of departed) {
      const ghost = this.#drawPiece(piece);
      this.pieces.prepend(ghost);
      const fading = ghost.animate({ opacity: [1, 0] }, { ...Board.SLIDE, fill: "forwards" });
      fading.onfinish = () => ghost.remove();
    }
  }

  /** @param {Square} square */
  #corner({ file, rank }) {
    const place = this.side === "black" ? [7 - file, rank] : [file, 7 - rank];
    return place.map((squares) => squares * Board.SQUARE);
  }

  /** @param {string} shape @param {Square} square */
  #draw(shape, square) {
    const transform = `translate(${this.#corner(square).join(" ")})`;
    return makeSvg("use", { href: shape, transform });
  }

  /** @param {Piece} piece */
  #drawPiece(piece) {
    return this.#draw(`#piece-${piece.letter}`, piece);
  }

  /** @param {string} move @returns {Square[]} */
  static #squaresOf(move) {
    return (move.slice(0, 4).match(/[a-h][1-8]/g) ?? []).map((name) => ({
      file: "abcdefgh".indexOf(name[0]),
      rank: Number(name[1]) - 1,
    }));
  }

  /** @param {string} fen @returns {Piece[]} */
  static #piecesOf(fen) {
    return positions
      .squares(fen)
      .map((letter, index) => ({ letter, file: index % 8, rank: 7 - Math.floor(index / 8) }))
      .filter((piece) => piece.letter !== " ");
  }
}
