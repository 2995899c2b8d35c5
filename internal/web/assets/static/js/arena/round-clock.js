import { h, write } from "../dom.js";
import { t } from "../page.js";
import { stinger, tick } from "../sound.js";
import { callTime } from "./commentary.js";
import { roundTime } from "./variations.js";

/** @import { View } from "./types.js" */

/** The big clock. Its hand sweeps half a turn in a round. */
export class RoundClock extends HTMLElement {
  #sweep = h("div", { class: "sweep" });
  #hand = h("div", { class: "hand" });
  #seconds = h("span", { class: "seconds" });
  #shown = 0;

  connectedCallback() {
    const marks = [h("div", { class: "marks fine" }), h("div", { class: "marks" })];
    const sweep = h("div", { class: "window" }, this.#sweep);
    this.append(h("div", { class: "face" }, sweep, marks, this.#hand, this.#seconds));
    this.role = "timer";
    this.ariaLabel = t("match.clock");
  }

  /**
   * @param {View} view
   * @param {number} now
   */
  draw({ clock, options, paused }, now) {
    const whole = roundTime(options);
    const left = options.untimed ? whole : Math.min(Math.max(clock.ends ? clock.ends - now : clock.left, 0), whole);
    const seconds = Math.ceil(left / 1000);
    const running = Boolean(clock.ends) && !paused;
    this.#sweep.style.transform = this.#hand.style.transform = `rotate(${(180 * (1 - left / whole)).toFixed(2)}deg)`;
    write(this.#seconds, options.untimed ? "∞" : String(seconds));
    this.classList.toggle("urgent", running && seconds > 0 && seconds <= 3);
    if (seconds === this.#shown - 1) {
      callTime(seconds);
      if (seconds === 0) stinger();
      else tick(seconds <= 3);
    }
    this.#shown = seconds;
  }
}

customElements.define("round-clock", RoundClock);
