import { write } from "../dom.js";

/** Counts down from the milliseconds that the server gave it. */
class TimeLeft extends HTMLElement {
  #ends = performance.now() + Number(this.dataset.millis);
  #ticker = 0;

  connectedCallback() {
    // A screen reader would otherwise say every second.
    this.setAttribute("aria-live", "off");
    this.#ticker = setInterval(() => this.#draw(), 250);
    this.#draw();
  }

  disconnectedCallback() {
    clearInterval(this.#ticker);
  }

  #draw() {
    const seconds = Math.max(Math.floor((this.#ends - performance.now()) / 1000), 0);
    write(this, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  }
}

customElements.define("time-left", TimeLeft);
