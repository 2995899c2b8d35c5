/** The buttons that move a room on. */
import { h, icon } from "../dom.js";
import { player, t } from "../page.js";
import { redraw } from "./redraw.js";
import { isHost, isPlaying, nameOf } from "./view.js";

/** @import { Desk, RoomMove, RoomView } from "./types.js" */

/** @type {(desk: Desk, label: string, move: RoomMove, primary?: boolean) => HTMLElement} */
export const moveButton = (desk, label, move, primary = false) =>
  h(
    "button",
    {
      class: primary ? "button primary" : "button",
      "data-key": primary ? "main" : label,
      onclick: () => desk.send(move),
    },
    t(label),
  );

/**
 * What the host can do to the round in play.
 * @param {Desk} desk
 * @param {RoomView} view
 */
export function roundButtons(desk, { paused, phase, last, round }) {
  /** @type {(label: string, type: string, primary?: boolean) => HTMLElement} */
  const direct = (label, type, primary) =>
    moveButton(desk, label, { type: "direct", move: { type, round: round.number } }, primary);
  if (paused) return [direct("match.resume", "resume", true)];
  const pause = direct("match.pause", "pause");
  if (phase === "reveal") return [pause, direct(last ? "room.podium" : "match.next", "next", true)];
  const hurry = phase === "play" ? direct("room.hurry", "hurry") : phase === "pick" && direct("match.fill", "hurry");
  return [pause, direct("room.skip", "skip"), hurry];
}

/** @type {(desk: Desk, game: number, label: string) => HTMLElement} */
export function resultsLink({ id }, game, label) {
  const href = `/rooms/${id}/results.csv?${new URLSearchParams({ game: String(game), as: player })}`;
  return h("a", { class: "button", href, download: true }, icon("download"), label);
}

/** @type {(desk: Desk) => HTMLElement} */
export const screenLink = ({ id }) =>
  h("a", { class: "button", href: `/rooms/${id}/screen`, target: "_blank" }, t("room.screen"));

/**
 * Fills the foot of the page. A board needs all of a phone, so a host who is playing finds these in the menu meanwhile.
 * @type {(foot: HTMLElement, desk: Desk, view: RoomView) => void}
 */
export function showControls(foot, desk, view) {
  const { room, you, phase, paused, writing } = view;
  const unseen = Boolean(you.roster?.some(({ hidden }) => hidden));
  const moment = isPlaying(view) && [view.round.number, phase, paused, writing];
  redraw(foot, [room, you.owner, nameOf(view, room.host), unseen, moment], () => {
    const results = room.state !== "gathering" && room.games > 0 && resultsLink(desk, room.games, t("room.results"));
    if (room.state === "closed") return [results];
    if (room.halted || (isPlaying(view) && writing && !paused && phase !== "reveal")) return [];
    if (!isHost(view) && you.owner) return [moveButton(desk, "room.reclaim", { type: "reclaim" }, true)];
    if (!isHost(view) && !isPlaying(view)) return [results];
    if (!isHost(view)) {
      const name = nameOf(view, room.host);
      return [phase === "reveal" && h("p", {}, room.run ? t("room.waiting.run") : t("room.waiting.next", { name }))];
    }
    if (isPlaying(view)) return roundButtons(desk, view);
    if (room.state === "finished") return [results, moveButton(desk, "room.again", { type: "again" }, true)];
    const show = unseen && moveButton(desk, "room.show", { type: "show" });
    return [screenLink(desk), show, moveButton(desk, "room.start", { type: "start" }, true)];
  });
}
