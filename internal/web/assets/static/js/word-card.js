import { fill, h, svg, verbatim } from "./dom.js";
import { t } from "./page.js";

/**
 * @import * as Wire from "../../wire.js"
 * @typedef {Wire.GlossaryCard} Card
 */

/** @param {string} entry an emoji, or "#" and the id of a symbol in figures.svg */
function figure(entry) {
  if (!entry.startsWith("#")) return entry;
  return svg("svg", {}, svg("use", { href: new URL(`../figures.svg${entry}`, import.meta.url).href }));
}

/** A word's picture, meaning, example and origin. */
export class WordCard extends HTMLElement {
  /** @param {Card} card */
  constructor({ word, pos, definition, example, origin, scene }) {
    super();
    const figures = scene.emoji?.map((emoji, i) => h("span", { "data-pose": scene.poses?.[i] }, figure(emoji)));
    const root = origin.root && h("span", {}, `${origin.language} `, h("i", {}, origin.root), ". ");
    const story = h("span", { lang: "en" }, root, origin.note);
    fill(
      this,
      figures &&
        h("div", { class: `scene ${scene.backdrop}`, role: "img", lang: "en", "aria-label": scene.alt }, figures),
      h("h3", {}, h("span", verbatim, word), pos && h("small", {}, t(`card.pos.${pos}`))),
      definition && h("p", { lang: "en" }, definition),
      example && h("p", { class: "example", lang: "en" }, example),
      h("p", {}, h("span", { class: "cap" }, t("card.origin")), story),
    );
  }
}

customElements.define("word-card", WordCard);
