import { svg } from "../dom.js";
import { t } from "../page.js";

/** The segments, clockwise from the top and then the middle, and which of them each digit lights. */
const SEGMENTS = [
  "M3.5 2l2-2h9l2 2-2 2h-9z",
  "M18 2.6l2 2v10.8l-2 2-2-2V4.6z",
  "M18 18.6l2 2v10.8l-2 2-2-2V20.6z",
  "M3.5 34l2-2h9l2 2-2 2h-9z",
  "M2 18.6l2 2v10.8l-2 2-2-2V20.6z",
  "M2 2.6l2 2v10.8l-2 2-2-2V4.6z",
  "M3.5 18l2-2h9l2 2-2 2h-9z",
];
const DIGITS = ["012345", "12", "01346", "01236", "1256", "02356", "023456", "012", "0123456", "012356"];

/** The target's three-digit display. */
export class SevenSegment extends HTMLElement {
  #digits = [0, 1, 2].map(() => SEGMENTS.map((d) => svg("path", { d })));

  constructor() {
    super();
    this.append(...this.#digits.map((paths) => svg("svg", { viewBox: "0 0 20 36" }, ...paths)));
    this.role = "img";
  }

  /** @param {number | undefined} target dark until there is one */
  set value(target) {
    this.ariaLabel = target ? t("match.target", { target }) : t("match.target.none");
    this.#digits.forEach((paths, place) => {
      const lit = DIGITS[Number(String(target)[place])] ?? "";
      paths.forEach((path, segment) => {
        path.classList.toggle("lit", lit.includes(String(segment)));
      });
    });
  }
}

customElements.define("seven-segment", SevenSegment);
