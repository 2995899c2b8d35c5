import { fill, h, icon, verbatim, write } from "../dom.js";
import { t } from "../page.js";

/** @import { Play, Puzzle } from "./types.js" */

/** A row holds this many squares before the answer wraps, unless one word needs more or the rows would be too many. */
const ROW = 10;

/** The answer's squares, a word at a time. */
export class AnswerSquares extends HTMLElement {
  /** @type {HTMLButtonElement[]} */
  #squares = [];
  #letters;

  /**
   * @param {Puzzle} puzzle
   * @param {(square: number) => void} [onSelect]
   */
  constructor({ answer, letters, enumeration }, onSelect) {
    super();
    this.#letters = letters;
    const square = () => {
      const index = this.#squares.length;
      const button = h(
        "button",
        { class: "square", onclick: () => onSelect?.(index) },
        h("span", verbatim),
        icon("lock"),
      );
      button.style.setProperty("--index", String(index));
      this.#squares.push(button);
      return button;
    };
    const words = answer.split(/(?<=[ -])/).map((word) => [...word]);
    const joint = (/** @type {string} */ sign) => h("i", { class: sign === "-" ? "hyphen" : "gap" });
    fill(
      this,
      ...words.map((word) =>
        h(
          "div",
          {},
          word.map((sign) => (/[ -]/.test(sign) ? joint(sign) : square())),
        ),
      ),
    );
    const longest = Math.max(...words.map((word) => word.length));
    this.style.setProperty("--columns", String(Math.max(longest, Math.min(answer.length, ROW), answer.length / 2.5)));
    this.role = "group";
    this.ariaLabel = t("cryptic.squares", { enumeration });
  }

  /** @param {Play} play */
  show({ state, typed, given, cursor }) {
    const isOver = state !== "playing";
    const hadFocus = this.contains(document.activeElement);
    this.className = state;
    this.#squares.forEach((square, i) => {
      const letter = isOver ? this.#letters[i] : typed[i];
      const kind = given.includes(i) ? "given" : letter ? "typed" : "empty";
      write(square.children[0], letter);
      square.className = `square ${kind}`;
      square.ariaLabel = t(`cryptic.square.${kind}`, { number: i + 1, letter });
      square.ariaCurrent = !isOver && i === cursor ? "true" : null;
      square.ariaDisabled = String(isOver || kind === "given");
      square.tabIndex = square.ariaCurrent ? 0 : -1;
    });
    if (hadFocus && !isOver) this.#squares[cursor].focus();
  }
}

customElements.define("answer-squares", AnswerSquares);
