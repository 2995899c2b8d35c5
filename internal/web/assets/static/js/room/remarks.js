import { KINDS } from "../arena/kinds.js";
import { t } from "../page.js";
import { otherGame } from "./other-game.js";
import { captionOf, isPlaying } from "./view.js";

/** @import { RoomView } from "./types.js" */

/**
 * What a screen reader is told of the moment.
 * @param {RoomView} view
 */
export function remarkOn(view) {
  if (!isPlaying(view)) return captionOf(view);
  if (view.paused) return t("match.say.paused");
  if (otherGame) return otherGame.remark(view);
  const { round, you, table } = view;
  const kind = KINDS[round.kind];
  if (!round.best) return kind.sayPuzzle(round) || captionOf(view);
  const mine = view.writing && table.people.find(({ seat }) => seat === you.seat);
  const standing = mine ? t("room.say.standing", { gained: mine.gained, score: mine.score, place: mine.place }) : "";
  return `${kind.sayBest(round.best)} ${standing}`;
}
