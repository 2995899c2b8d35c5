import { closer, openDialog } from "../dialog.js";
import { h, verbatim } from "../dom.js";
import { explain, t } from "../page.js";

/** @import { Citation, Verdict } from "./types.js" */

/**
 * Shows the grounds of a ruling on a word: the pack, and what stands at its entry.
 * @param {Verdict} verdict
 * @param {Citation} citation
 */
export function challenge({ reason }, { pack, sha256, entry, listed, before = "–", after = "–" }) {
  const facts = [
    [t("match.challenge.entry"), h("span", { class: "word", ...verbatim }, entry)],
    [t("match.challenge.found"), t(listed ? "match.challenge.listed" : "match.challenge.unlisted", { before, after })],
    [t("match.challenge.pack"), pack],
    [t("match.challenge.hash"), h("code", {}, sha256)],
  ];
  return openDialog(
    t("match.challenge"),
    reason && h("p", {}, explain(reason)),
    h("dl", {}, ...facts.map(([term, fact]) => [h("dt", {}, term), h("dd", {}, fact)])),
    h("p", {}, t("match.challenge.stands")),
    h("div", { class: "actions" }, closer(t("common.close"), { primary: true })),
  );
}
