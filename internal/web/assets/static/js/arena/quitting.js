/** The ways to end a match before its last round. */
import { closer, openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { t } from "../page.js";

/** @import { Table, View } from "./types.js" */

/**
 * A button that ends Practice, or ends a match after asking.
 * @param {Table} table
 * @param {View} view
 */
export function quitButton(table, { options, shared }) {
  if (shared) return h("button", { class: "button", onclick: () => offer(table, "resign", "end") }, t("match.end"));
  const quit = () => (options.practice ? table.send({ type: "resign" }) : offerResignation(table));
  return h("button", { class: "button", onclick: quit }, t(options.practice ? "match.finish" : "match.resign"));
}

/** @param {Table} table */
export const offerResignation = (table) => offer(table, "resign");

/** @param {Table} table */
export const offerClaim = (table) => offer(table, "claim");

/**
 * @param {Table} table
 * @param {"resign" | "claim"} type
 * @param {string} [wording] names the dialog's messages
 */
async function offer(table, type, wording = type) {
  const choices = [
    closer(t(`match.${wording}`), { value: "yes" }),
    closer(t(`match.${wording}.stay`), { primary: true }),
  ];
  const text = h("p", {}, t(`match.${wording}.text`));
  if (await openDialog(t(`match.${wording}.title`), text, h("div", { class: "actions" }, choices)))
    table.send({ type });
}
