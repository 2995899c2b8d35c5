/** The top of Home: how the player stands with each of today's games, as their posters report it. */
import { fill, find, icon, write } from "../dom.js";
import { t } from "../page.js";
import { onNewDay, today } from "./day.js";
import "./friend-results.js";
import "./share-button.js";

/** @type {Map<string, string>} by game, how it ended in a few signs that spoil nothing, or "" while it is still to do */
const results = new Map();

/**
 * @param {string} game
 * @param {{ begun: boolean, result: string }} state
 */
export function report(game, { begun, result }) {
  results.set(game, result);
  const panel = find(document, ".today");
  const cell = find(panel, `[data-game=${game}]`);
  cell.classList.toggle("done", result !== "");
  fill(find(cell, "small"), result ? [icon("tick"), result] : t(begun ? "today.begun" : "today.unplayed"));

  const cells = /** @type {HTMLElement[]} */ ([...panel.querySelectorAll("[data-game]")]);
  if (results.size < cells.length) return;
  const finished = cells.filter(({ dataset }) => results.get(dataset.game ?? ""));
  const count = cells.length - finished.length;
  write(find(panel, "h2"), count > 0 ? t("today.left", { count }) : t("today.done"));

  const lines = finished.map((done) => `${find(done, "strong").textContent} ${results.get(done.dataset.game ?? "")}`);
  const share = find(panel, "share-button");
  share.hidden = finished.length === 0;
  share.dataset.text = `${[t("today.share.title", { number: today() }), ...lines].join(" · ")}\n${share.dataset.address}`;

  const friends = find(panel, "friend-results");
  friends.dataset.day = String(today());
  friends.dataset.games = finished.map(({ dataset }) => dataset.game).join(" ");
}

/** @param {() => unknown} update draws a poster: now, on each new day, and whenever the page comes back on show */
export function keepCurrent(update) {
  document.addEventListener("visibilitychange", () => document.hidden || update());
  onNewDay(update);
  update();
}
