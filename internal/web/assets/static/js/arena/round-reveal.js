import { h, icon, kbd, write } from "../dom.js";
import { explain, t } from "../page.js";
import { chime } from "../sound.js";
import { defineTapped, tappable } from "../word-taps.js";
import { challenge } from "./challenge.js";
import { interlude } from "./interludes.js";
import { KINDS } from "./kinds.js";
import { quitButton } from "./quitting.js";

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
    const kind = KINDS[round.kind];
    const best = round.best ?? { points: 0 };
    this.#next.prepend(table.timer);
    this.#next.addEventListener("click", async () => {
      this.#next.disabled = true;
      await interlude(view);
      table.send({ type: "next", round: round.number });
    });
    this.append(
      kind.record(round),
      h("div", { class: "declarations" }, ...desks.map((_, seat) => declaration(round, seat, table.names[seat]))),
      kind.corner(view, best),
      h("div", { class: "actions next" }, options.endless && quitButton(table, view), this.#next),
    );
    defineTapped(this, options.pack);
    chime(view.shared ? Math.max(...round.points) : round.points[view.seat]);
  }

  /** Between people the next round starts by itself, and must not find a lesson in its way. */
  disconnectedCallback() {
    for (const aside of document.querySelectorAll("dialog :is(.coach, .sense)")) aside.closest("dialog")?.close();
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
function acceptance(round, verdict, points) {
  const kind = KINDS[round.kind];
  const measure = kind.measure(verdict, round);
  const ruling = h("p", { class: "ruling" }, points > 0 && icon("tick"), measure, points > 0 && ` ·\u00a0+${points}`);
  const [written, result] = [definable(kind.written("p", verdict.text), verdict), kind.result?.(verdict)];
  result?.classList.add("said");
  written.classList.add(result ? "detail" : "said");
  return [...(result ? [result] : []), written, ruling];
}

/**
 * @param {Round} round
 * @param {Verdict} verdict
 */
function refusal({ kind }, verdict) {
  const { text, reason, citation } = verdict;
  const struck = definable(KINDS[kind].written("s", text), verdict);
  struck.classList.add("said");
  const appeal =
    citation && h("button", { class: "link", onclick: () => challenge(verdict, citation) }, t("match.challenge"));
  return [struck, h("p", { class: "ruling" }, icon("cross"), reason && explain(reason)), ...(appeal ? [appeal] : [])];
}

/**
 * Lets an entry be tapped for its meaning, if it is in the dictionary.
 * @param {HTMLElement} written
 * @param {Verdict} verdict
 */
function definable(written, { citation }) {
  if (citation?.listed) written.replaceChildren(tappable(citation.entry));
  return written;
}

customElements.define("round-reveal", RoundReveal);
