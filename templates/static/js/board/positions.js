"use strict";

/**
 * A position and the move that led to it. The first of a series has no move.
 * @typedef {object} Step
 * @property {string} fen Only the pieces and the turn, unless the build gave the rest.
 * @property {string} change What the move did: see `CheckedMoves.uci` in readers/pgn/checking.py.
 * @property {string} san
 * @property {number} number The move number.
 * @property {boolean} white Whether the move was White's.
 */

/** Applies moves as the build has worked them out, square by square. It knows no chess rules. */
const positions = {
  /**
   * Returns a FEN's 64 squares from a8 to h1, each a piece's letter or a space.
   * @param {string} fen
   */
  squares(fen) {
    const rows = fen.split(" ")[0].replace(/\d/g, (empty) => " ".repeat(Number(empty)));
    return [...rows.replaceAll("/", "")];
  },

  /**
   * Returns a square's index in `squares`.
   * @param {string} name Begins with the square, such as `e4`.
   */
  index(name) {
    return 8 * (8 - Number(name[1])) + "abcdefgh".indexOf(name[0]);
  },

  /**
   * Returns the starting position and the position after each move.
   * @param {string[][]} moves Each one's SAN, its change, and perhaps the FEN's next three fields.
   * @returns {Step[]}
   */
  series(moves, fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1") {
    const squares = positions.squares(fen);
    const [, turn, , , , first] = fen.split(" ");
    const firstPly = 2 * Number(first) + Number(turn === "b");
    const steps = moves.map(([san, change, ...rest], ply) => {
      const white = (firstPly + ply) % 2 === 0;
      const number = Math.floor((firstPly + ply) / 2);
      const parts = change.split(",");
      const lifted = parts.map((part) => squares[positions.index(part)]);
      for (const part of parts) squares[positions.index(part)] = " ";
      parts.forEach((part, n) => {
        const promoted = white ? part.slice(4).toUpperCase() : part.slice(4);
        if (part[2]) squares[positions.index(part.slice(2))] = promoted || lifted[n];
      });
      const rows = squares.join("").replace(/.{8}(?!$)/g, "$&/");
      const fields = [rows.replace(/ +/g, (empty) => String(empty.length)), white ? "b" : "w"];
      if (rest.length) fields.push(...rest, String(white ? number : number + 1));
      return { fen: fields.join(" "), change, san, number, white };
    });
    return [{ fen, change: "", san: "", number: 0, white: false }, ...steps];
  },

  /**
   * Returns each move's text: `1. e4`, `e5`, or `1... e5` if Black begins.
   * @param {Step[]} steps A whole series.
   */
  numbered(steps) {
    return steps.slice(1).map(({ san, number, white }, index) => {
      if (white) return `${number}. ${san}`;
      return index ? san : `${number}... ${san}`;
    });
  },

  /**
   * Gives the SAN moves in a text the site's piece letters, as `Words.moves` does in the build.
   * @param {string} text
   */
  inLanguage(text) {
    const letters = words.t("moves.pieces");
    return text.replace(/\b[KQRBN](?=[a-h]?[1-8]?x?[a-h][1-8])|=[QRBN]/g, (found) =>
      found.replace(/\w/, (letter) => letters["KQRBN".indexOf(letter)]),
    );
  },

  /**
   * Returns the address of Lichess's analysis board for a series from the initial position.
   * @param {Step[]} steps
   * @param {string} side The colour at the bottom.
   */
  analysisUrl(steps, side) {
    const moves = steps.slice(1).map(({ san }) => san.replace(/[+#]/, ""));
    if (!moves.length) return "https://lichess.org/analysis";
    return `https://lichess.org/analysis/pgn/${moves.join("_")}?color=${side}`;
  },
};
