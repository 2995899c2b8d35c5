/** Unicode has no decomposition for these letters. */
const LIGATURES = new Map(Object.entries({ æ: "ae", œ: "oe", ß: "ss", ø: "o", ł: "l", đ: "d", ı: "i" }));

/**
 * Puts typed text in the form that the judge will: trimmed, in lower case, and without accents or invisible characters.
 * @param {string} text
 */
export function fold(text) {
  const plain = text.normalize("NFKD").replace(/[\p{Mn}\p{Cf}]|(?!\s)\p{Cc}/gu, "");
  return Array.from(plain.toLowerCase(), (letter) => LIGATURES.get(letter) ?? letter)
    .join("")
    .trim();
}
