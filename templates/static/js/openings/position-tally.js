"use strict";

/**
 * The games that reached a position at one ply and went on in one way. A game is among the passages
 * of a position once, however often it came back.
 * @typedef {object} Passage
 * @property {number} ply
 * @property {string} move Its SAN and change; empty if the games ended here, or the tree does.
 * @property {number} to The position that the move leads to. The initial position is 0.
 * @property {string} name That position's own name, or "".
 * @property {number[]} games Their numbers, which rise with time.
 */

/**
 * A player's games or the club's, by position.
 * @typedef {object} WalkableTree
 * @property {number} plies The most half-moves that are kept of a game.
 * @property {(position: number) => Passage[] | Promise<Passage[]>} passages
 * @property {(game: number) => {score: number, speed: string, date: string, colour: string}} facts
 * @property {(visits: Visit[]) => Element[] | Promise<Element[]>} rows For `gameList`.
 */

/**
 * @typedef {{game: number, ply: number}} Visit
 * @typedef {ReturnType<typeof tallyPosition>} PositionTally
 * @typedef {PositionTally["record"]} TreeRecord
 */

/**
 * Returns what the chosen games did in a position: their record, their moves with the commonest
 * first, and how many of them `ended` there or were `cut` by the tree's depth.
 * @param {WalkableTree} tree @param {Passage[]} passages @param {OpeningChoice} choice
 */
function tallyPosition(tree, passages, choice) {
  /** @param {number} game */
  const isChosen = (game) => {
    const { colour, speed, date } = tree.facts(game);
    return colour === choice.colour && ChoiceForm.admits(choice, speed, date);
  };

  /** @param {Passage[]} some */
  const recordOf = (some) => {
    const scores = some.flatMap(({ games }) => games.map((game) => tree.facts(game).score));
    const [wins, draws, losses] = [1, 0.5, 0].map(
      (result) => scores.filter((score) => score === result).length,
    );
    return { games: scores.length, wins, draws, losses, points: wins + draws / 2 };
  };

  const chosen = passages
    .map((passage) => ({ ...passage, games: passage.games.filter(isChosen) }))
    .filter(({ games }) => games.length);
  const moves = [...new Set(chosen.map(({ move }) => move))]
    .filter(Boolean)
    .sort()
    .map((move) => {
      const same = chosen.filter((passage) => passage.move === move);
      return { move, to: same[0].to, name: same[0].name, record: recordOf(same) };
    })
    .sort((a, b) => b.record.games - a.record.games);
  const stopped = chosen.filter(({ move }) => !move);
  return {
    record: recordOf(chosen),
    moves,
    ended: recordOf(stopped.filter(({ ply }) => ply < tree.plies)).games,
    cut: recordOf(stopped.filter(({ ply }) => ply === tree.plies)).games,
    visits: chosen
      .flatMap(({ games, ply }) => games.map((game) => ({ game, ply })))
      .sort((a, b) => a.game - b.game),
  };
}
