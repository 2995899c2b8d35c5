import { h, verbatim, write } from "../dom.js";
import { explain, t } from "../page.js";
import { toast } from "../toast.js";

/** @import { Round, Table, Verdict } from "../arena/types.js" */

/** A watcher's own answer to the round. It stays on the page until the reveal, and only then goes to be ruled on. */
export class OwnTry {
  #table;
  #round = 0;
  #input = h("input", {
    ...verbatim,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    maxlength: 300,
  });
  #form = h(
    "form",
    { class: "own-try" },
    h("label", {}, h("span", { class: "cap" }, t("gallery.try")), this.#input),
    h("small", {}, t("gallery.try.note")),
  );
  #ruling = h("p", { class: "own-ruling", role: "status" });

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      toast(t("gallery.try.note"));
    });
  }

  /**
   * Returns the box for a round, emptied if the round is new.
   * @param {Round} round
   */
  start({ number }) {
    if (number !== this.#round) this.#input.value = "";
    this.#round = number;
    this.#form.hidden = number === 0;
    return this.#form;
  }

  /**
   * Sends what was typed for a revealed round, and returns the line that will hold the ruling.
   * @param {Round} round
   */
  finish({ number }) {
    const text = number === this.#round ? this.#input.value.trim() : "";
    write(this.#ruling, "");
    if (text) this.#table.send({ type: "try", text }).then((refusal) => refusal && this.#refuse(refusal));
    return this.#ruling;
  }

  /** @param {unknown} ruling */
  rule(ruling) {
    const { verdict, points } = /** @type {{ verdict: Verdict, points: number }} */ (ruling);
    if (verdict.reason) this.#refuse(verdict.reason);
    else write(this.#ruling, t("gallery.try.worth", { text: verdict.text.toUpperCase(), count: points }));
  }

  /** @param {import("../page.js").Reason} why */
  #refuse(why) {
    write(this.#ruling, t("gallery.try.refused", { why: explain(why) }));
  }
}
