/**
 * Finds a tile for each letter of a word, keeping to the tiles already chosen where they still fit.
 * @param {string} word folded
 * @param {string} rack
 * @param {number[]} [chosen]
 * @returns {number[]} a tile's index for each letter, or -1 where the rack has none left
 */
export function tilesFor(word, rack, chosen = []) {
  const free = [...new Set([...chosen, ...[...rack].keys()])];
  return [...word].map((letter) => {
    const found = free.findIndex((index) => rack[index] === letter);
    return found < 0 ? -1 : free.splice(found, 1)[0];
  });
}
