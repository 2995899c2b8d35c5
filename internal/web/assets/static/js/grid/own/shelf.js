/** The player's own crosswords, which never leave the device. */
import { askToKeep, forget, load, names, save } from "../../cryptic/storage.js";
import { closer, openDialog } from "../../dialog.js";
import { fill, h, write } from "../../dom.js";
import { t } from "../../page.js";
import { gridLink } from "../archive.js";
import { Refusal } from "./limits.js";
import { readCrossword } from "./read.js";

/** @import { Crossword } from "../types.js" */

const SHELF = "crossword/";

/** @type {(id: string) => Crossword | null} */
export const ownGrid = (id) => load(SHELF + id);

/** @param {Crossword} grid gets the same name each time that it is opened, and so keeps its progress */
function idOf({ solution, entries }) {
  let hash = 0;
  for (const sign of JSON.stringify([solution, entries])) hash = (Math.imul(hash, 31) + sign.charCodeAt(0)) >>> 0;
  return hash.toString(36);
}

/** @param {File} file */
async function open(file) {
  const grid = await readCrossword(file);
  save(SHELF + idOf(grid), { ...grid, title: grid.title || file.name });
  askToKeep();
  location.hash = `own/${idOf(grid)}`;
}

/** @type {(id: string, title: string) => Promise<void>} */
async function remove(id, title) {
  const choices = [closer(t("grid.own.remove"), { value: "yes" }), closer(t("common.close"), { primary: true })];
  const text = h("p", {}, t("grid.own.remove.text"));
  if ((await openDialog(title, text, h("div", { class: "actions" }, choices))) !== "yes") return;
  for (const name of [SHELF + id, `grid/own/${id}`]) forget(name);
}

export function shelf() {
  const list = h("div", { class: "grids" });
  const refusal = h("p", { role: "alert" });
  const picker = h("input", { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    await open(file).catch((error) => {
      const { message, args } = error instanceof Refusal ? error : new Refusal("damaged");
      write(refusal, t(`reason.crossword.${message}`, args));
    });
    picker.value = ""; // so that the same file can be chosen again
  });
  /** @type {(name: string) => HTMLElement} */
  function card(name) {
    const id = name.slice(SHELF.length);
    const { title = id, width, height } = load(name) ?? {};
    const removal = h("button", { class: "link", onclick: () => remove(id, title).then(show) }, t("grid.own.remove"));
    return h("div", {}, gridLink(`own/${id}`, title, `${width}×${height}`), removal);
  }
  const show = () => fill(list, names(SHELF).map(card));
  show();
  const choose = h("button", { class: "button", onclick: () => picker.click() }, t("grid.own.open"));
  return [h("h2", { class: "cap" }, t("grid.own")), h("p", {}, t("grid.own.text")), choose, picker, refusal, list];
}
