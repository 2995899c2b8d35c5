import { call, messageOf } from "./api.js";
import { closer, openDialog } from "./dialog.js";
import { fill, h, verbatim, write } from "./dom.js";
import { t } from "./page.js";

/**
 * Opens a dialog at once, and fills in the word's meaning when it comes.
 * @param {string} word
 * @param {string} pack
 */
export async function showMeaning(word, pack) {
  if (document.querySelector("dialog .sense")) return; // a second tap, made while this module was on its way
  const sense = h("div", { class: "sense", role: "status" }, t("meaning.waiting"));
  openDialog(word.toUpperCase(), sense, h("div", { class: "actions" }, closer(t("common.close"), { primary: true })));
  for (const [name, value] of Object.entries(verbatim)) sense.previousElementSibling?.setAttribute(name, value);
  try {
    /** @type {import("../../wire.js").Meaning} */
    const { definition, base, pos } = await call(
      "GET",
      `/api/v1/words/${encodeURIComponent(word)}?${new URLSearchParams({ pack })}`,
    );
    const grammar = [
      base && base !== word && t("meaning.form", { base: base.toUpperCase() }),
      pos && t(`card.pos.${pos}`),
    ];
    fill(
      sense,
      h("small", {}, grammar.filter(Boolean).join(" · ")),
      definition ? h("p", { lang: "en" }, definition) : h("p", {}, t("meaning.none")),
    );
  } catch (error) {
    write(sense, messageOf(error));
  }
}
