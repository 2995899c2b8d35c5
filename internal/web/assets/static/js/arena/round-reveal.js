import { h, icon, isCalm, kbd, write } from "../dom.js";
import { explain, t } from "../page.js";
import { chime, flip } from "../sound.js";
import { defineTapped, tappable } from "../word-taps.js";
import { challenge } from "./challenge.js";
import { banner, featsOf } from "./feats.js";
import { interlude } from "./interludes.js";
import { KINDS } from "./kinds.js";
import { quitButton } from "./quitting.js";
import { Staging } from "./staging.js";

/** @import { Feat } from "./feats.js" */
/** @import { Round, Table, Verdict, View } from "./types.js" */

/** For this long after the last step, a press was meant to skip and not to move on. */
const LATE_SKIP = 350;

/** The end of a round: both entries side by side, their points, and the best there was. */
export class RoundReveal extends HTMLElement {
  #label = h("span");
  #next = h("button", { class: "button primary" }, this.#label, kbd("↵"));
  /** It covers the board, and is a control so that the second half of a double tap is dropped. */
  #skip = h("button", { class: "skip", tabindex: -1, "aria-hidden": "true", onclick: () => this.#hurry() });
  #view;
  #cards;
  /** @type {Staging | undefined} */
  #staging;

  /**
   * @param {Table} table
   * @param {View} view
   */
  constructor(table, view) {
    super();
    const { round, desks, options } = view;
    const kind = KINDS[round.kind];
    const best = round.best ?? { points: 0 };
    this.#view = view;
    this.#cards = desks.map((_, seat) => declaration(round, seat, table.names[seat]));
    this.#next.prepend(table.timer);
    this.#next.addEventListener("click", async () => {
      if (this.#staging?.isRunning || this.#next.hasAttribute("aria-disabled")) return this.#hurry();
      this.#next.disabled = true;
      await interlude(view);
      table.send({ type: "next", round: round.number });
    });
    this.append(
      kind.record(round),
      h("div", { class: "declarations" }, ...this.#cards),
      kind.corner(view, best),
      h("div", { class: "actions next" }, options.endless && quitButton(table, view), this.#next),
    );
    defineTapped(this, options.pack);
  }

  /** Whether the scores are still to be kept from the rest of the screen. */
  get isInSuspense() {
    return Boolean(this.dataset.awaiting?.includes("points"));
  }

  /**
   * Plays the reveal out in steps, or all at once if motion is reduced. Without this it is simply shown.
   * @param {{ scored: () => void, judged: (feats: Feat[]) => void }} then
   */
  perform({ scored, judged }) {
    const { round, shared, seat } = this.#view;
    const feats = featsOf(round);
    const land = async () => {
      chime(shared ? Math.max(...round.points) : round.points[seat]);
      scored();
      const found = await feats;
      if (!this.isConnected) return;
      this.#hail(found);
      judged(found);
    };
    if (isCalm()) return void land();
    this.#cards.forEach((card, desk) => void card.append(declared(round, desk)));
    this.append(this.#skip);
    this.#staging = new Staging(this, (step) => {
      if (step === "entries") flip();
      if (step === "points") land();
      this.#mark();
      if (step !== "end") return;
      this.#skip.remove();
      this.#next.setAttribute("aria-disabled", "true");
      setTimeout(() => this.#next.removeAttribute("aria-disabled"), LATE_SKIP);
      this.show(this.#view);
    });
    this.#mark();
    this.show(this.#view);
  }

  #hurry() {
    this.#staging?.skip();
    this.#next.removeAttribute("aria-disabled");
    this.enter();
  }

  /** Colours each entry by how it fared, once that may be known. */
  #mark() {
    this.#cards.forEach((card, seat) => {
      card.className = `declaration ${this.isInSuspense ? "" : standing(this.#view.round, seat)}`;
    });
  }

  /** @param {Feat[]} feats */
  #hail(feats) {
    const feat = feats.find(Boolean);
    if (feat) this.#cards[0].parentElement?.append(banner(feat));
    this.#cards.forEach((card, seat) => void card.toggleAttribute("data-hailed", Boolean(feats[seat])));
  }

  enter() {
    this.#next.focus();
  }

  /** @param {View} view */
  show(view) {
    const { desks, seat, last, round, options } = view;
    this.#view = view;
    const isTied = !options.endless && round.number >= options.order.length;
    if (this.#staging?.isRunning) write(this.#label, t("match.skip"));
    else if (desks[seat].next) write(this.#label, t("match.hint.waiting"));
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
  const points = round.points[seat];
  const card = h("article", { class: `declaration ${standing(round, seat)}` }, h("h3", { class: "cap" }, name));
  if (!verdict) card.append(h("p", { class: "detail" }, t("match.nothing")));
  else card.append(...(verdict.reason ? refusal(round, verdict) : acceptance(round, verdict, points)));
  return card;
}

/** @type {(round: Round, seat: number) => string} */
function standing({ verdicts, points }, seat) {
  if (verdicts[seat]?.reason) return "refused";
  return points[seat] === 0 ? "" : points[seat] === points[1 - seat] ? "level" : "better";
}

/** @type {(round: Round, seat: number) => HTMLElement} what a seat claims to have, before it shows it */
function declared(round, seat) {
  const [kind, verdict] = [KINDS[round.kind], round.verdicts[seat]];
  const claim = !verdict ? t("match.nothing") : kind.result ? (verdict.value ?? "?") : kind.measure(verdict, round);
  return h("p", { class: "declared" }, claim);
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
