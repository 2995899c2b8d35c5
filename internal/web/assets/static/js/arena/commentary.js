/** What a screen reader is told as a match goes on: each thing once, and only when it is whole. */
import { announce } from "../announce.js";
import { t } from "../page.js";
import { KINDS } from "./kinds.js";

/** @import { Round, View } from "./types.js" */

export class Commentary {
  #said = "";

  /**
   * @param {View} view
   * @param {string[]} names
   * @param {string} caption
   */
  follow(view, names, caption) {
    const remark = remarkOn(view, names, caption);
    if (!remark || remark === this.#said) return;
    this.#said = remark;
    announce(remark);
  }
}

/** @param {number} seconds the clock has just reached them */
export function callTime(seconds) {
  if (seconds === 10 || seconds === 5) announce(t("match.say.seconds", { count: seconds }), 0);
  if (seconds === 0) announce(t("match.say.time"), 0);
}

/** @type {(view: View, names: string[], caption: string) => string} */
function remarkOn(view, names, caption) {
  const { round, phase, seat } = view;
  if (view.paused) return t("match.say.paused");
  if (phase === "waiting" || phase === "handover") return "";
  if (phase === "reveal") return reveal(view, names);
  const kind = KINDS[round.kind];
  const puzzle = kind.sayPuzzle(round);
  if (puzzle || kind.buzzed) return puzzle || caption;
  const id = round.chooser === seat && !view.shared ? "match.say.round.mine" : "match.say.round";
  return t(id, { round: caption, name: names[round.chooser] });
}

/** @type {(view: View, names: string[]) => string} */
function reveal({ round, desks, scores, seat, shared }, names) {
  const best = round.best && KINDS[round.kind].sayBest(round.best);
  const standing = { mine: scores[seat], theirs: scores[1 - seat], name: names[1 - seat], me: names[seat] };
  return [
    ...desks.map((_, desk) => entry(round, desk, names[desk])),
    ...(best ? [best] : []),
    t(shared ? "match.pair.scores" : desks.length > 1 ? "match.say.scores" : "match.say.score", standing),
  ].join(" ");
}

/** @type {(round: Round, seat: number, name: string) => string} */
function entry({ kind, verdicts, points }, seat, name) {
  const verdict = verdicts[seat];
  if (!verdict) return t("match.say.nothing", { name });
  if (verdict.reason) return t("match.say.refused", { name, entry: verdict.text });
  return t("match.say.entry", { name, entry: KINDS[kind].sayEntry(verdict), count: points[seat] });
}
