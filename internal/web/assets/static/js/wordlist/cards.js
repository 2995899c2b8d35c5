/** Draws a word's card when it is first opened, so that the list does not wait for its pictures, and lets words be tapped. */
import { WordCard } from "../word-card.js";
import { defineTapped } from "../word-taps.js";

defineTapped(document.body);

for (const details of document.querySelectorAll("details")) {
  const { card } = details.dataset;
  if (card) details.addEventListener("toggle", () => details.append(new WordCard(JSON.parse(card))), { once: true });
}
