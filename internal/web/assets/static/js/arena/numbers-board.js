import { h } from "../dom.js";
import { t } from "../page.js";
import { LineBuilder } from "./line-builder.js";
import { pickPrompt, promptLine } from "./lines.js";
import { SevenSegment } from "./seven-segment.js";
import { ThinkPanel } from "./think-panel.js";
import { TileRack } from "./tile-rack.js";

/** @import { Table, View } from "./types.js" */

/** A numbers round: the pick of large tiles, and then the builder. */
export class NumbersBoard extends HTMLElement {
  #table;
  #prompt;
  #rack = new TileRack(6, (index) => this.#builder?.tapTile(index));
  #target = new SevenSegment();
  /** @type {HTMLElement[]} by how many large tiles each asks for */
  #larges = [];
  #picker;
  /** @type {LineBuilder | undefined} */
  #builder;
  /** @type {ThinkPanel | undefined} */
  #thinking;

  /**
   * @param {Table} table
   * @param {View} view
   */
  constructor(table, view) {
    super();
    const { round, seat } = view;
    this.#table = table;
    this.#prompt = promptLine(table);
    const mine = round.chooser === seat;
    this.#prompt.say(
      mine
        ? pickPrompt(table, view, t("match.pick.numbers"))
        : t("match.picking", { name: table.names[round.chooser] }),
      mine,
    );
    this.#picker = h("div", { class: "picker" }, this.#prompt.element, mine && this.#offer(view));
    this.append(h("div", { class: "puzzle" }, this.#rack, this.#target), this.#picker);
  }

  /** @param {View} view */
  #offer({ round, options }) {
    const awkward = options.large === "awkward";
    for (const large of round.junior ? [1] : [0, 1, 2, 3, 4]) {
      const onclick = () => this.#table.send({ type: "pick", large });
      const title = t(awkward ? "match.awkward.note" : "match.large.note", { large, small: 6 - large });
      const label = [h("b", {}, large), " ", t("match.large")];
      this.#larges[large] = h("button", { class: "button primary", title, onclick }, label);
    }
    const hint = round.junior ? t("match.junior.hint") : t(awkward ? "match.awkward.hint" : "match.large.hint");
    return [h("div", { class: "larges" }, this.#larges.filter(Boolean)), h("p", { class: "hint" }, hint)];
  }

  enter() {
    this.#builder?.focus();
  }

  /** @param {View} view */
  show(view) {
    this.#target.value = view.round.target;
    if (view.phase === "play" && view.shared) {
      this.#thinking ??= new ThinkPanel(this.#table);
      this.#picker.replaceWith(this.#thinking);
      this.#rack.deal(view.round.tiles ?? []);
    } else if (view.phase === "play" && !this.#builder) {
      this.#builder = new LineBuilder(this.#table, view, this.#rack);
      this.#picker.replaceWith(this.#builder);
      this.enter();
    }
    (this.#builder ?? this.#thinking)?.show(view);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const entry = this.#builder ?? this.#thinking;
    if (entry) return entry.press(event);
    const button = event.key === " " ? this.#larges[1] : this.#larges[Number(event.key)];
    if (button?.isConnected) button.click();
    return Boolean(button);
  }
}

customElements.define("numbers-board", NumbersBoard);
