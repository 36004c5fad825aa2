"use strict";

/** A game in PGN's export format. @param {StoredGame} game @param {Step[]} steps */
function pgnOf(game, steps) {
  const [year = "????", month = "??", day = "??"] = game.date.split("-").filter(Boolean);
  const [White, Black] = game.sides.map((side) => side.map(([name]) => name).join(" + "));
  const tags = {
    Event: game.event?.[0] ?? "?",
    Site: "?",
    Date: `${year}.${month}.${day}`,
    Round: game.round || "?",
    White,
    Black,
    Result: game.result,
    ...game.tags,
  };
  const head = Object.entries(tags).map(
    ([tag, value]) => `[${tag} "${value.replace(/["\\]/g, "\\$&").replace(/\s+/g, " ")}"]\n`,
  );
  const movetext = [...positions.numbered(steps), game.result].join(" ");
  return `${head.join("")}\n${movetext.replace(/(.{1,79})(?: |$)/g, "$1\n")}\n`;
}
