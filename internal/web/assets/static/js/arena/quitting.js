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
  if (await confirmed(wording)) table.send({ type });
}

/**
 * Asks whether to go ahead, with staying as the default.
 * @param {string} wording names the dialog's messages
 * @param {string} [text]
 */
export async function confirmed(wording, text = t(`match.${wording}.text`)) {
  const choices = [
    closer(t(`match.${wording}`), { value: "yes" }),
    closer(t(`match.${wording}.stay`), { primary: true }),
  ];
  const actions = h("div", { class: "actions" }, choices);
  return (await openDialog(t(`match.${wording}.title`), h("p", {}, text), actions)) === "yes";
}
