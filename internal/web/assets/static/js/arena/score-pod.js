import { h, isCalm, write } from "../dom.js";
import { settings, t } from "../page.js";
import { KINDS } from "./kinds.js";
import { remarkOn } from "./remarks.js";

/** @import { Feat } from "./feats.js" */
/** @import { View } from "./types.js" */

/** A contestant's total, the points just won, what they are doing, and the lamp that shows whose pick it is. */
export class ScorePod extends HTMLElement {
  #lamp = h("span", { class: "lamp", role: "img" });
  #score = h("span", { class: "score" }, "0");
  #delta = h("span", { class: "delta", hidden: true });
  #status = h("span", { class: "status chip" });
  #bubble = h("span", { class: "bubble chip", "aria-hidden": "true" });
  #remark = h("span", { class: "remark" });
  /** @type {number | undefined} */
  #total;

  connectedCallback() {
    this.append(this.#lamp, this.#score, this.#delta, this.#status, this.#bubble, this.#remark);
  }

  /** @param {View} view */
  show(view) {
    const seat = Number(this.dataset.seat);
    const { round } = view;
    if (view.phase !== "reveal" || view.paused) write(this.#remark, "");
    const isEmpty = seat >= view.desks.length;
    const won = (isEmpty ? round.best?.points : round.points[seat]) ?? 0;
    this.#countTo(isEmpty ? view.available : view.scores[seat]);
    this.#delta.hidden = won === 0;
    write(this.#delta, `+${won}`);
    this.#lamp.hidden = isEmpty;
    this.#lamp.classList.toggle("on", round.chooser === seat);
    this.#lamp.ariaLabel = t(round.chooser === seat ? "match.control" : "match.no-control");
  }

  /**
   * @param {View} view
   * @param {number} now
   */
  draw(view, now) {
    write(this.#status, status(view, Number(this.dataset.seat), now));
  }

  /** @param {string} words shown for a moment, as if spoken */
  say(words) {
    write(this.#bubble, words);
    this.#bubble.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.05, 0.9, 1] }, 4000);
  }

  /**
   * Has the computer, if this is its pod, say something until the reveal is over.
   * @param {View} view
   * @param {Feat[]} feats
   */
  remarkOn(view, feats) {
    const { rung } = this.dataset;
    const id = rung && settings.remarks && remarkOn(view, rung, feats);
    if (id) write(this.#remark, t(id));
  }

  /** @param {number} total */
  #countTo(total) {
    let shown = this.#total === undefined || isCalm() ? total : this.#total;
    if (total === this.#total) return;
    this.#total = total;
    const step = () => {
      if (this.#total !== total) return;
      write(this.#score, String(shown));
      if (shown++ < total) setTimeout(step, 55);
    };
    step();
  }
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {number} now
 */
function status({ phase, desks, round }, seat, now) {
  const desk = desks[seat] ?? {};
  if (desk.forfeit !== undefined) {
    const seconds = Math.ceil((desk.forfeit - now) / 1000);
    return seconds > 0 ? t("match.status.offline-for", { seconds }) : t("match.status.offline");
  }
  if (desk.answering) return t("match.status.answering");
  if (phase !== "play" && phase !== "answer") return "";
  if (desk.locked_out) return t("match.status.locked-out");
  if (desk.done) return t(KINDS[round.kind].buzzed ? "match.status.passed" : "match.status.done");
  return desk.submitted ? t("match.status.submitted") : "";
}

customElements.define("score-pod", ScorePod);
