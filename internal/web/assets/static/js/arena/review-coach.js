/** Lets a review's words be tapped, and fetches a round's coaching when the round is opened. */
import { fill, find } from "../dom.js";
import { defineTapped } from "../word-taps.js";

const review = find(document, ".review");
defineTapped(review, review.dataset.pack);

for (const place of review.querySelectorAll("[data-question]")) {
  const details = /** @type {HTMLDetailsElement} */ (place.closest("details"));
  details.addEventListener("toggle", () => details.open && !place.firstElementChild && coach(place));
}

/** @param {Element} place a failure is left here as text, so that opening the round again asks again */
async function coach(place) {
  const [{ inFull, notesOn }, { messageOf }] = await Promise.all([import("./coach.js"), import("../api.js")]);
  const question = JSON.parse(place.getAttribute("data-question") ?? "");
  fill(place, await notesOn(question).then(inFull, messageOf));
}
