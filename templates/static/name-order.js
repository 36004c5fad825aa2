/** Gives the key for sorting a name, as generator/model/names.py does. Needs data/surnames.js. */
function nameOrder() {
  const { particles, suffixes, filed } = window.clubrankData.surnames;
  const filedAs = new Map(filed);
  /** @param {string} word */
  const bare = (word) => word.toLowerCase().replace(/\.$/, "");
  /** @param {string} word */
  const isSuffix = (word) => suffixes.includes(bare(word));

  /** The surname and the given names. @param {string} name */
  function split(name) {
    const [before, after = []] = name.split(",").map((part) => part.trim().split(/\s+/));
    if (!after.every(isSuffix)) return [before, after];
    while (before.length > 1 && isSuffix(before[before.length - 1])) before.pop();
    let cut = before.length - 1;
    // A capitalised first word is a given name, though it looks like a particle: Van Morrison.
    const first = before[0] === before[0].toLowerCase() ? 0 : 1;
    while (cut > first && particles.includes(bare(before[cut - 1]))) cut--;
    return [before.slice(cut), before.slice(0, cut)];
  }

  return (/** @type {string} */ name) =>
    split(filedAs.get(name) ?? name)
      .map((part) => matching.fold(part.join(" ")))
      .join("\n");
}
