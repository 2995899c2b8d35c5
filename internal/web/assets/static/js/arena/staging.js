/** Paces a reveal. The styles hide whatever its element's data-awaiting still lists. */

/** Each step, and how many milliseconds it follows the one before. The first seat declares at once. */
const STEPS = /** @type {const} */ ([
  ["reply", 550],
  ["entries", 800],
  ["points", 750],
  ["corner", 700],
  ["end", 400],
]);

/** @typedef {(typeof STEPS)[number][0]} Step */

export class Staging {
  #element;
  #cue;
  #left = [...STEPS];
  #timer = 0;

  /**
   * @param {HTMLElement} element
   * @param {(step: Step) => void} cue hears of each step once, even if it is skipped to
   */
  constructor(element, cue) {
    this.#element = element;
    this.#cue = cue;
    this.#wait();
  }

  get isRunning() {
    return this.#left.length > 0;
  }

  skip() {
    while (this.isRunning) this.#step();
  }

  #step() {
    const [[step]] = this.#left.splice(0, 1);
    this.#wait();
    this.#cue(step);
  }

  #wait() {
    clearTimeout(this.#timer);
    this.#element.dataset.awaiting = this.#left.map(([step]) => step).join(" ");
    if (this.isRunning) this.#timer = setTimeout(() => this.#element.isConnected && this.#step(), this.#left[0][1]);
  }
}
