import { SevenSegment } from "../arena/seven-segment.js";
import { TileRack } from "../arena/tile-rack.js";
import { rackSize, scrambleSize } from "../arena/variations.js";
import { h, write } from "../dom.js";
import { t } from "../page.js";

/** @import { View } from "../arena/types.js" */

/** A round until its reveal, as a watcher sees it: the tiles as they are dealt, and what the players are doing. */
export class WatchedBoard extends HTMLElement {
  #names;
  #doing = h("p", { class: "doing" });
  #puzzle = h("div");
  #target = new SevenSegment();
  /** @type {TileRack | undefined} */
  #rack;

  /**
   * @param {string[]} names
   * @param {HTMLElement} entry where the watcher tries the round
   */
  constructor(names, entry) {
    super();
    this.#names = names;
    this.append(this.#doing, this.#puzzle, entry);
  }

  /** @param {View} view */
  show(view) {
    const { kind, rack = "", tiles, target } = view.round;
    write(this.#doing, doing(view, this.#names));
    if (!kind) return;
    if (!this.#rack) {
      const isSum = kind === "N";
      this.#rack = new TileRack(isSum ? 6 : (kind === "C" ? scrambleSize : rackSize)(view.round));
      this.#puzzle.replaceWith(isSum ? h("div", { class: "puzzle" }, this.#rack, this.#target) : this.#rack);
    }
    this.#rack.deal(tiles ?? rack);
    this.#target.value = target;
  }
}

/** @type {(view: View, names: string[]) => string} */
function doing({ phase, paused, round, desks }, names) {
  if (paused || phase === "waiting") return t("gallery.waiting");
  if (phase === "pick") return t("gallery.picking", { name: names[round.chooser] });
  if (phase === "declare") return t("gallery.declaring");
  const answering = desks.findIndex((desk) => desk.answering);
  return answering < 0 ? "" : t("gallery.buzzed", { name: names[answering] });
}

customElements.define("watched-board", WatchedBoard);
