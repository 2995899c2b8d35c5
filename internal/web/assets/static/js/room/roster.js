import { h } from "../dom.js";
import { t } from "../page.js";
import { confirming, renaming } from "./dialogs.js";
import { teamName } from "./view.js";

/** @import { Desk, Guest, RoomView } from "./types.js" */

/**
 * The host's list of members. Names that the room has not seen come first, since they are the ones to check.
 * @type {(desk: Desk, view: RoomView) => HTMLElement[]}
 */
export function rosterRows(desk, { room, you }) {
  const guests = (you.roster ?? []).toSorted((a, b) => Number(b.hidden ?? false) - Number(a.hidden ?? false));
  return guests.map((guest) => {
    const { seat: member, name, away, hidden, presides } = guest;
    const other = member !== you.seat;
    return h(
      "li",
      {},
      h(
        "p",
        {},
        h("bdi", {}, name),
        hidden && h("small", {}, t("room.hidden")),
        away && h("small", {}, t("room.away")),
      ),
      h(
        "div",
        { class: "actions", role: "group", "aria-label": name },
        room.teams > 0 && !presides && teamChoice(desk, guest, room.teams),
        renaming(desk, guest),
        other && confirming(desk, "room.remove", { type: "remove", member }, name),
        other && !away && confirming(desk, "room.hand-over", { type: "hand-over", member }, name),
      ),
    );
  });
}

/** @type {(desk: Desk, guest: Guest, teams: number) => HTMLElement} */
function teamChoice(desk, { seat, team }, teams) {
  const options = Array.from({ length: teams }, (_, i) => h("option", { selected: i + 1 === team }, teamName(i + 1)));
  const choice = h("select", { "aria-label": t("room.teams"), "data-key": `team ${seat}` }, options);
  choice.addEventListener("change", () => desk.send({ type: "team", member: seat, team: choice.selectedIndex + 1 }));
  return choice;
}
