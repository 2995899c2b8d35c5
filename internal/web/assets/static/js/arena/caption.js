import { t } from "../page.js";

/** @import { View } from "./types.js" */

/** @param {View} view */
export function captionOf({ round, options }) {
  if (round.number === 0) return t("match.starting");
  if (round.crucial) return t("match.crucial");
  const args = { number: round.number, total: options.order.length, kind: t(`kind.${round.kind}`) };
  return t(options.endless ? "match.caption.endless" : "match.caption", args);
}
