import { fill, h, icon, kbd } from "../dom.js";
import { t } from "../page.js";
import { isKey, keyCap } from "../shortcuts.js";
import { buzz, chime } from "../sound.js";
import { hintLine, promptLine } from "./lines.js";
import { scrambleSize } from "./variations.js";
import { WordBox } from "./word-box.js";

/** @import { Desk, Table, View } from "./types.js" */

/** Each seat's key at a shared screen. They are far apart, and neither could stray into an answer. */
const SEAT_KEYS = ["1", "0"];

/** A conundrum: the buzzers, and the box that opens for whoever is first. */
export class ConundrumBoard extends HTMLElement {
  #table;
  #view;
  #prompt;
  #hint = hintLine();
  #box;
  #buzzers;
  #pass = h("button", { class: "button", onclick: () => this.#table.send({ type: "done" }) });
  #floor;
  #entry;
  /** @type {number | undefined} the seat whose buzz is on its way to the server */
  #buzzing;
  /** Whether the answer was confirmed before the server gave the floor. */
  #confirmed = false;

  /**
   * @param {Table} table
   * @param {View} view
   */
  constructor(table, view) {
    super();
    this.#table = table;
    this.#view = view;
    this.#box = new WordBox(scrambleSize(view.round), () => this.#changed());
    this.#prompt = promptLine(table);
    this.#pass.append(t(view.shared ? "match.pair.pass" : "match.pass"));
    this.#buzzers = view.desks.map((_, seat) => {
      const onclick = () => this.#buzz(seat);
      // Two fingers on the screen at once make no click at all.
      const onpointerdown = view.shared && onclick;
      const mine = seat === (view.shared ? 0 : view.seat);
      return h("button", { class: mine ? "buzzer" : "buzzer theirs", onclick, onpointerdown });
    });
    const [left, right] = this.#buzzers.map((buzzer, seat) =>
      h("div", {}, buzzer, h("span", { class: "name" }, table.names[seat])),
    );
    this.#floor = h("div", { class: "buzzers" }, right ? [left, this.#pass, right] : [h("span"), left, this.#pass]);
    const confirm = h(
      "button",
      { class: "button primary", onclick: () => this.#answer() },
      t("match.confirm"),
      kbd("↵"),
    );
    this.#entry = h("div", { class: "entry" }, this.#hint.element, this.#box, confirm);
    this.#box.word = table.drafted().lines[0] ?? "";
    this.append(this.#prompt.element, this.#box.rack, this.#floor, this.#entry);
  }

  /** The box opens on the buzz itself, so that no letter typed straight after it is lost. */
  get #answering() {
    const { buzzing, answering } = this.#view.desks[this.#view.seat];
    return this.#buzzing !== undefined || Boolean(buzzing || answering);
  }

  enter() {
    if (this.#answering) this.#box.focus();
  }

  /** @param {View} view */
  show(view) {
    const before = this.#view;
    this.#view = view;
    const me = view.desks[view.seat];
    const became = (/** @type {keyof Desk} */ state) =>
      view.desks.some((d, seat) => d[state] && !before.desks[seat][state]);
    if (became("answering")) buzz();
    if (became("locked_out")) chime(0);
    if (!this.#answering) {
      this.#box.word = "";
      this.#confirmed = false;
    } else if (this.#hasFloor && became("answering")) {
      this.#changed();
      if (this.#confirmed) this.#answer();
    }

    this.#box.letters = view.round.rack ?? "";
    this.#box.locked = !this.#answering;
    this.#box.rack.classList.toggle("alive", view.phase === "play" && !this.#answering);
    this.#floor.hidden = this.#answering;
    this.#entry.hidden = !this.#answering;
    this.#pass.disabled = view.phase !== "play" || Boolean(me.done);
    view.desks.forEach((desk, seat) => {
      this.#showBuzzer(desk, seat);
    });
    this.#prompt.say(this.#situation(), this.#answering);
    this.enter();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { key, code } = event;
    if (this.#view.shared) {
      const seat = SEAT_KEYS.findIndex((digit) => key === digit || code === `Digit${digit}`);
      if (seat >= 0 && !event.repeat) this.#buzz(seat);
      if (seat >= 0 || !this.#answering) return seat >= 0;
    }
    // Once the box is open, a buzzer that is a letter has to spell the answer.
    const isBuzzer = isKey(event, "buzz") && (!this.#answering || key === " " || event.repeat);
    if (!isBuzzer && key !== "Enter") {
      if (this.#answering && /^(\p{L}|Backspace)$/u.test(key)) this.#box.input.focus();
      return false;
    }
    if (!this.#answering) this.#buzz(this.#view.seat);
    else if (key === "Enter") this.#answer();
    return true;
  }

  /**
   * @param {Desk} desk
   * @param {number} seat
   */
  #showBuzzer(desk, seat) {
    const buzzer = this.#buzzers[seat];
    const { shared } = this.#view;
    const mine = shared || seat === this.#view.seat;
    buzzer.disabled = !mine || this.#view.phase !== "play" || Boolean(desk.done);
    buzzer.classList.toggle("pressed", Boolean(desk.answering));
    if (buzzer.firstChild && buzzer.classList.contains("out") === Boolean(desk.done)) return;
    buzzer.classList.toggle("out", Boolean(desk.done));
    if (desk.done) fill(buzzer, icon("lock"), t(desk.locked_out ? "match.status.locked-out" : "match.status.passed"));
    else fill(buzzer, t("match.buzz"), shared ? kbd(SEAT_KEYS[seat]) : mine && keyCap("buzz"));
  }

  #situation() {
    const { phase, desks, seat, round, shared } = this.#view;
    const name = this.#table.names[1 - seat];
    if (phase === "ready") return t(round.crucial ? "match.conundrum.crucial" : "match.conundrum.ready");
    if (this.#answering && shared) return t("match.pair.answer", { name: this.#table.names[this.#buzzing ?? seat] });
    if (this.#answering) return t("match.conundrum.answer");
    if (phase === "answer") return t("match.conundrum.buzzed", { name });
    if (desks[seat].locked_out) return t("match.conundrum.locked-out");
    if (desks[seat].done) return t("match.hint.waiting");
    if (desks[1 - seat]?.locked_out) return t("match.conundrum.missed", { name });
    return t(this.#view.round.junior ? "match.task.conundrum.junior" : "match.task.conundrum");
  }

  /** @param {number} seat */
  async #buzz(seat) {
    if (this.#buzzers[seat].disabled || this.#buzzing === seat) return;
    const answered = this.#table.send({ type: "buzz", seat });
    this.#buzzing ??= seat;
    this.show(this.#view);
    await answered;
    this.#buzzing = undefined;
    if (this.isConnected) this.show(this.#view);
  }

  get #hasFloor() {
    return Boolean(this.#view.desks[this.#view.seat].answering);
  }

  #changed() {
    this.#hint.say(this.#box.problem, "bad");
    if (this.#hasFloor) this.#table.draft([this.#box.word]);
  }

  /** A second Enter from the buzz itself must not spend the one attempt. */
  #answer() {
    const text = this.#box.word;
    this.#confirmed = text !== "" && !this.#hasFloor;
    if (text !== "" && this.#hasFloor) this.#table.send({ type: "submit", text });
  }
}

customElements.define("conundrum-board", ConundrumBoard);
