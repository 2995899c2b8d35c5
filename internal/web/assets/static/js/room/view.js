/** What follows from a room's view. */

import { t } from "../page.js";
import { otherGame } from "./other-game.js";

/** @import { View } from "../arena/types.js" */
/** @import { RoomView } from "./types.js" */

/** @param {RoomView} view */
export const isHost = ({ room, you }) => you.seat === room.host;

/** @param {RoomView} view */
export const isPlaying = ({ room }) => room.state === "playing";

/** @type {(view: RoomView, seat: number) => string} */
export function nameOf({ table, you }, seat) {
  const known = [you, ...table.people, ...(you.roster ?? [])];
  return known.find((person) => person.seat === seat)?.name ?? t("room.newcomer");
}

/** @param {number} number */
export const teamName = (number) => t("room.team", { number });

/** @type {(view: RoomView, roomTime: number) => number} */
export const roundTime = ({ room, paused }, roomTime) => (paused ? room.reading : roomTime - room.origin);

/**
 * The view as the Arena's boards know it, with nothing at any desk but the player's.
 * @param {RoomView} view
 */
export function forBoards(view) {
  const { you, round, desk, verdict } = view;
  /** @type {<T>(value: T) => T[]} */
  const bySeat = (value) => Object.assign([], { [you.seat]: value });
  return /** @type {View} */ ({
    ...view,
    seq: 0,
    available: 0,
    played: [],
    scores: [],
    seat: you.seat,
    desks: bySeat(desk),
    round: { ...round, verdicts: bySeat(verdict ?? null) },
  });
}

/** @param {RoomView} view */
export function captionOf(view) {
  if (!isPlaying(view)) return t(`room.state.${view.room.state}`);
  if (otherGame) return otherGame.caption(view);
  const { round, options } = view;
  return t("match.caption", { number: round.number, total: options.order.length, kind: t(`kind.${round.kind}`) });
}
