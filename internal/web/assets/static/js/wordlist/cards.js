/** Draws a word's card when it is first opened, so that the list does not wait for its pictures. */
import { WordCard } from "../word-card.js";

for (const details of document.querySelectorAll("details")) {
  const { card } = details.dataset;
  if (card) details.addEventListener("toggle", () => details.append(new WordCard(JSON.parse(card))), { once: true });
}
