import { h, isCalm, verbatim, write } from "../dom.js";
import { t } from "../page.js";
import { flip } from "../sound.js";

const STAGGER = 0.07;

/** A row of wells that tiles flip into. Tiles are for pointers: a keyboard types instead. */
export class TileRack extends HTMLElement {
  /** @type {HTMLElement[]} in the order dealt, however they have been shuffled */
  tiles;
  /** Whether to hide which tiles are in use, from someone who is looking on. */
  concealed = false;

  /**
   * @param {number} size
   * @param {(index: number) => void} [onTap]
   */
  constructor(size, onTap) {
    super();
    this.tiles = Array.from({ length: size }, (_, index) =>
      onTap
        ? h("button", { class: "tile empty", ...verbatim, tabindex: -1, disabled: true, onclick: () => onTap(index) })
        : h("span", { class: "tile empty", ...verbatim }),
    );
    this.append(...this.tiles);
    this.deal([]);
    this.role = "group";
    this.ariaLabel = t("match.rack");
  }

  /**
   * Shows these faces, flipping each that is new. A well with no face is left empty.
   * @param {ArrayLike<string | number>} faces
   * @param {{ still?: boolean }} [options] still: the tiles were already on the table
   */
  deal(faces, { still = false } = {}) {
    let flipped = 0;
    this.tiles.forEach((tile, index) => {
      const face = String(faces[index] ?? "");
      const isNew = face !== "" && face !== tile.textContent;
      write(tile, face);
      tile.classList.toggle("empty", face === "");
      tile.ariaHidden = face === "" ? "true" : null;
      if (tile instanceof HTMLButtonElement) tile.disabled = face === "";
      if (!isNew || still) return;
      const after = STAGGER * flipped++;
      flip(after);
      const turn = { opacity: [0, 1], transform: ["perspective(30rem) rotateY(90deg)", "none"] };
      if (!isCalm()) tile.animate(turn, { duration: 320, delay: after * 1000, fill: "backwards", easing: "ease-out" });
    });
  }

  /** @param {(index: number) => boolean} isUsed */
  sink(isUsed) {
    this.tiles.forEach((tile, index) => {
      const used = !this.concealed && isUsed(index);
      tile.classList.toggle("used", used);
      tile.ariaPressed = String(used);
    });
  }

  /** Slides the tiles into a new order. They move by transform alone, so the layout never shifts. */
  shuffle() {
    const places = this.tiles.map((tile) => ({ x: tile.offsetLeft, y: tile.offsetTop }));
    const free = [...places];
    this.tiles.forEach((tile, index) => {
      const [to] = free.splice(Math.floor(Math.random() * free.length), 1);
      const [x, y] = [(to.x - places[index].x) / tile.offsetWidth, (to.y - places[index].y) / tile.offsetHeight];
      tile.style.transform = `translate(${100 * x}%, ${100 * y}%)`;
    });
    flip();
    addEventListener("resize", () => this.#straighten(), { once: true });
  }

  #straighten() {
    for (const tile of this.tiles) tile.style.transform = "";
  }
}

customElements.define("tile-rack", TileRack);
