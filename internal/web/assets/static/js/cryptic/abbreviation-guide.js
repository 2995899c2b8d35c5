import { fill, h, verbatim } from "../dom.js";
import { t } from "../page.js";

/** @import { Abbreviation } from "./types.js" */

/** @param {Abbreviation} abbreviation */
const entry = ({ word, letters, note }) =>
  h("li", {}, h("b", { class: "word made" }, letters), h("span", {}, word, " ", h("small", {}, note)));

/** Every abbreviation that a clue may use, by subject, with a box to search them. */
export class AbbreviationGuide extends HTMLElement {
  #all;
  #groups = h("div", { class: "stack" });

  /** @param {Abbreviation[]} all */
  constructor(all) {
    super();
    this.#all = all;
    const box = h("input", {
      type: "search",
      autocapitalize: "off",
      oninput: ({ target }) => this.#show(target.value.trim().toLowerCase()),
    });
    this.append(h("label", {}, t("cryptic.guide.search"), box), this.#groups);
    this.#show("");
  }

  /** @param {string} sought */
  #show(sought) {
    const found = this.#all.filter(
      ({ word, letters }) => letters.toLowerCase() === sought || ` ${word.toLowerCase()}`.includes(` ${sought}`),
    );
    const sections = [...new Set(found.map(({ group }) => group))].map((name) => {
      const entries = found.filter(({ group }) => group === name).map(entry);
      return h(
        "section",
        { class: "panel" },
        h("h2", { class: "cap" }, t(`cryptic.group.${name}`)),
        h("ul", verbatim, entries),
      );
    });
    fill(this.#groups, sections.length > 0 ? sections : h("p", { role: "status" }, t("cryptic.guide.none")));
  }
}

customElements.define("abbreviation-guide", AbbreviationGuide);
