/** The small parts that the clue's page and the grid's share. */
import { h, icon } from "../dom.js";
import { t } from "../page.js";

/** @type {(symbol: string, id: string, href: string) => HTMLElement} */
export const linkTool = (symbol, id, href) =>
  h("a", { class: "tool", href, "aria-label": t(id), title: t(id) }, icon(symbol));

/** @type {(symbol: string, id: string, onclick: () => void) => HTMLElement} */
export const buttonTool = (symbol, id, onclick) =>
  h("button", { class: "tool", onclick, "aria-label": t(id), title: t(id) }, icon(symbol));

/** @type {(id: string, way: HTMLElement) => HTMLElement} */
export const notice = (id, way) =>
  h("div", { class: "notice" }, h("h2", {}, t(`${id}.title`)), h("p", {}, t(`${id}.text`)), way);
