import { h, icon, kbd, verbatim, write } from "../dom.js";
import { explain, figure, t } from "../page.js";
import { chime } from "../sound.js";
import { challenge } from "./challenge.js";
import { cornerOf } from "./corner.js";
import { interlude } from "./interludes.js";
import { distance } from "./line-values.js";
import { puzzleOf } from "./puzzle.js";
import { quitButton } from "./quitting.js";
import { printed } from "./sums.js";
import { TileRack } from "./tile-rack.js";

/** @import { Round, Table, Verdict, View } from "./types.js" */

/** The end of a round: both entries side by side, their points, and the best there was. */
export class RoundReveal extends HTMLElement {
  #label = h("span");
  #next = h("button", { class: "button primary" }, this.#label, kbd("↵"));

  /**
   * @param {Table} table
   * @param {View} view
   */
  constructor(table, view) {
    super();
    const { round, desks, options } = view;
    const best = round.best ?? { points: 0 };
    this.#next.prepend(table.timer);
    this.#next.addEventListener("click", async () => {
      this.#next.disabled = true;
      await interlude(view);
      table.send({ type: "next", round: round.number });
    });
    this.append(
      round.kind === "C" ? solution(best.words?.[0] ?? "") : puzzleOf(round),
      h("div", { class: "declarations" }, ...desks.map((_, seat) => declaration(round, seat, table.names[seat]))),
      cornerOf(view, best),
      h("div", { class: "actions next" }, options.endless && quitButton(table, view), this.#next),
    );
    chime(view.shared ? Math.max(...round.points) : round.points[view.seat]);
  }

  enter() {
    this.#next.focus();
  }

  /** @param {View} view */
  show({ desks, seat, last, round, options }) {
    const isTied = !options.endless && round.number >= options.order.length;
    if (desks[seat].next) write(this.#label, t("match.hint.waiting"));
    else write(this.#label, t(last ? "match.next.result" : isTied ? "match.next.crucial" : "match.next"));
  }

  /** @param {KeyboardEvent} event */
  press({ key }) {
    if (key === "Enter") this.#next.click();
    return key === "Enter";
  }
}

/**
 * @param {string} answer
 */
function solution(answer) {
  const rack = new TileRack(answer.length);
  rack.className = "answer";
  for (const tile of rack.tiles) tile.classList.add("gold");
  rack.deal(answer);
  return rack;
}

/**
 * @param {Round} round
 * @param {number} seat
 * @param {string} name
 */
function declaration(round, seat, name) {
  const verdict = round.verdicts[seat];
  const [points, theirs] = [round.points[seat], round.points[1 - seat]];
  const standing = verdict?.reason ? "refused" : points === 0 ? "" : points === theirs ? "level" : "better";
  const card = h("article", { class: `declaration ${standing}` }, h("h3", { class: "cap" }, name));
  card.classList.toggle("nine", points === 18);
  if (!verdict) card.append(h("p", { class: "detail" }, t("match.nothing")));
  else card.append(...(verdict.reason ? refusal(round, verdict) : acceptance(round, verdict, points)));
  return card;
}

/**
 * @param {Round} round
 * @param {Verdict} verdict
 * @param {number} points
 */
function acceptance({ kind, target = 0 }, { text, value = 0, buzz = 0 }, points) {
  let measure = value === 9 ? t("match.nine") : t("match.letters", { count: value });
  if (kind === "N") measure = distance(value, target);
  if (kind === "C") measure = t("match.buzzed-at", { seconds: figure(buzz / 1000, 1) });
  const ruling = h("p", { class: "ruling" }, points > 0 && icon("tick"), measure, points > 0 && ` ·\u00a0+${points}`);
  if (kind !== "N") return [h("p", { class: "said word", ...verbatim }, text), ruling];
  return [h("p", { class: "said" }, value), h("p", { class: "detail" }, oneLine(text)), ruling];
}

/**
 * @param {Round} round
 * @param {Verdict} verdict
 */
function refusal({ kind }, verdict) {
  const { text, reason, citation } = verdict;
  const appeal =
    citation && h("button", { class: "link", onclick: () => challenge(verdict, citation) }, t("match.challenge"));
  return [
    kind === "N" ? h("s", { class: "said" }, oneLine(text)) : h("s", { class: "said word", ...verbatim }, text),
    h("p", { class: "ruling" }, icon("cross"), reason && explain(reason)),
    ...(appeal ? [appeal] : []),
  ];
}

/** @param {string} working */
const oneLine = (working) => printed(working).replace(/\s*\n\s*/g, ", ");

customElements.define("round-reveal", RoundReveal);
