import { h } from "../dom.js";
import { figure, t } from "../page.js";
import { ConundrumBoard } from "./conundrum-board.js";
import { meaningOf } from "./corner.js";
import { letters, sayLetters } from "./letters-kind.js";
import { TileRack } from "./tile-rack.js";

/** @import { Kind } from "./kinds.js" */

/** @type {Kind} */
export const conundrum = {
  Board: ConundrumBoard,
  buzzed: true,
  record({ best }) {
    const answer = best?.words?.[0] ?? "";
    const rack = new TileRack(answer.length);
    rack.className = "answer";
    for (const tile of rack.tiles) tile.classList.add("gold");
    rack.deal(answer);
    return rack;
  },
  corner: (view, best) => h("section", { class: "corner brief" }, meaningOf(view, best)),
  written: letters.written,
  measure: ({ buzz = 0 }) => t("match.buzzed-at", { seconds: figure(buzz / 1000, 1) }),
  sayPuzzle: ({ rack }) => (rack ? sayLetters(rack) : ""),
  sayEntry: letters.sayEntry,
  sayBest: ({ words }) => (words?.[0] ? t("match.say.answer", { best: words[0] }) : ""),
};
