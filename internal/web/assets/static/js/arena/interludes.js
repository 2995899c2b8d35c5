/** The breaks between rounds. Each is a dialog that Escape skips. */
import { call } from "../api.js";
import { closer, openDialog } from "../dialog.js";
import { h, isTouch, verbatim, write } from "../dom.js";
import { settings, t } from "../page.js";
import { chime } from "../sound.js";
import { WordCard } from "../word-card.js";
import { hintLine } from "./lines.js";
import { WordBox } from "./word-box.js";

/** @import { View } from "./types.js" */

/**
 * Shows whatever follows the revealed round, and resolves when it is over. A break that cannot be fetched is skipped.
 * @param {View} view
 */
export async function interlude({ round, last, options, desks }) {
  if (last || options.endless || desks.filter((desk) => desk.person).length > 1) return;
  const fetched = (/** @type {string} */ path) => call("POST", `/api/v1/${path}`).catch(() => undefined);
  if (settings.teasers && [3, 6, 9].includes(round.number)) {
    const teaser = await fetched("teasers/next");
    if (teaser) await tease(teaser);
  } else if (settings.origins && round.number === 8) {
    const card = await fetched(`origins/next?${new URLSearchParams({ pack: options.pack ?? "" })}`);
    const onward = h("div", { class: "actions" }, closer(t("match.continue"), { primary: true }));
    if (card) await openDialog(t("match.origins"), new WordCard(card), onward);
  }
}

/** @param {import("../../../wire.js").Teaser} teaser */
function tease({ scramble, hint, answer }) {
  const note = hintLine();
  const onward = closer(t("match.skip"));
  const reveal = h("button", { class: "button", onclick: () => finish(false) }, t("match.teaser.show"));
  const box = new WordBox(answer.length, () => {
    if (box.word === answer) finish(true);
    else note.say(box.problem || (box.word.length === answer.length ? t("match.teaser.wrong") : ""), "bad");
  });
  const finish = (/** @type {boolean} */ solved) => {
    box.word = answer;
    box.locked = true;
    reveal.hidden = true;
    note.say(solved ? t("match.teaser.right") : "", "good");
    if (solved) chime(7);
    write(onward, t("match.continue"));
    onward.classList.add("primary");
    onward.focus();
  };
  box.letters = scramble.replaceAll(" ", "");
  [...scramble.matchAll(/ /g)].forEach(({ index }, earlier) => {
    box.rack.tiles[index - earlier].classList.add("gap");
  });
  (isTouch() ? onward : box.input).autofocus = true;
  note.say(t("match.teaser.text"));
  const riddle = h("p", { class: "riddle", ...verbatim }, hint);
  return openDialog(
    t("match.teaser"),
    box.rack,
    riddle,
    box,
    note.element,
    h("div", { class: "actions" }, reveal, onward),
  );
}
