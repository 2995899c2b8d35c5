/** The answers that a reveal makes an event of. */
import { call } from "../api.js";
import { h, icon } from "../dom.js";
import { t } from "../page.js";

/** @import { Round } from "./types.js" */

/** @typedef {"nine" | "sum" | undefined} Feat */

const NINE = 18;
/** A sum is hard if this share of contestants would miss it. */
const HARD = 0.7;
const SPARKS = 12;

/**
 * @param {Round} round
 * @returns {Promise<Feat[]>} by seat
 */
export async function featsOf({ verdicts, points, tiles, target }) {
  const exact = verdicts.map((verdict) => Boolean(target && verdict?.valid && verdict.value === target));
  const isHard = exact.includes(true) && (await difficultyOf(tiles, target)) >= HARD;
  return points.map((won, seat) => (won === NINE ? "nine" : isHard && exact[seat] ? "sum" : undefined));
}

/** @type {(tiles?: number[], target?: number) => Promise<number>} an event is an extra, so a failure counts as easy */
async function difficultyOf(tiles, target) {
  const advice = await call("POST", "/api/v1/coach", { tiles, target }, { quiet: true }).catch(() => undefined);
  return advice?.lesson?.difficulty ?? 0;
}

/** @param {NonNullable<Feat>} feat */
export function banner(feat) {
  const sparks = Array.from({ length: SPARKS }, (_, i) => {
    const spark = h("i");
    spark.style.setProperty("--turn", `${i / SPARKS}turn`);
    return spark;
  });
  return h("p", { class: "feat", role: "status" }, sparks, icon("star"), t(`match.feat.${feat}`));
}
