import { h, write } from "../dom.js";
import { t } from "../page.js";

/** @import { Clock } from "./types.js" */

/** The short countdown of a pick, a choice or an answer. */
export class PhaseTimer extends HTMLElement {
  #bar = h("i");
  #label = h("span");

  constructor() {
    super();
    this.append(this.#bar, this.#label);
    this.role = "timer";
  }

  /**
   * @param {Clock} clock
   * @param {number} now
   */
  draw({ since, due }, now) {
    this.hidden = !due;
    if (!due) return;
    const left = Math.min(Math.max(due - now, 0), due - since);
    this.#bar.style.transform = `scaleX(${left / (due - since)})`;
    write(this.#label, t("match.seconds", { seconds: Math.ceil(left / 1000) }));
  }
}

customElements.define("phase-timer", PhaseTimer);
