import { closer, openDialog } from "../dialog.js";
import { h, isTouch } from "../dom.js";
import { t } from "../page.js";

/**
 * Shares text by the best means to hand: a phone's share sheet, the clipboard, or (over plain HTTP,
 * which has neither) a box to copy it from. It resolves with what to tell the player, if anything.
 * @param {string} text
 */
export async function share(text) {
  try {
    if (isTouch() && navigator.share) {
      await navigator.share({ text });
      return "";
    }
    await navigator.clipboard.writeText(text);
    return t("daily.copied");
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "";
  }
  const box = h("textarea", { class: "copy", rows: 9, readonly: true, "aria-label": t("daily.copy.text") }, text);
  openDialog(t("daily.copy.title"), box, h("div", { class: "actions" }, closer(t("common.close"))));
  box.select();
  return "";
}
