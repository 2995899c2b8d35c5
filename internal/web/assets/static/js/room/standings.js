import { h } from "../dom.js";
import { t } from "../page.js";
import { teamName } from "./view.js";

/** @import { Desk, RoomView } from "./types.js" */

/** @typedef {{ place: number, name: string, score: number, gained: number, mine: boolean }} Row */

/**
 * The teams, and the players, each best first.
 * @param {RoomView} view
 * @returns {[Row[], Row[]]}
 */
export function rowsOf({ table, you }) {
  return [
    table.sides.map((side) => ({ ...side, name: teamName(side.team), mine: side.team === you.team })),
    table.people.filter(({ presides }) => !presides).map((person) => ({ ...person, mine: person.seat === you.seat })),
  ];
}

/**
 * A table of places. The big screen cannot scroll, so it has only as many rows as fit.
 * @param {Desk} desk
 * @param {Row[][]} groups
 * @param {{ fit: number, gains?: boolean }} options
 */
export function standings(desk, groups, { fit, gains = false }) {
  const rows = groups.flatMap((group) =>
    group.map(({ place, name, score, gained, mine }, index) =>
      h(
        "li",
        { class: index === 0 && "top", "aria-current": mine && "true" },
        h("span", { class: "place" }, place),
        h("bdi", {}, name),
        h("span", { class: "gained" }, gains && gained > 0 && `+${gained}`),
        h("b", {}, score),
      ),
    ),
  );
  const attributes = { class: "standings", "aria-label": t("room.table"), tabindex: !desk.isScreen && 0 };
  return rows.length > 0 && h("ol", attributes, desk.isScreen ? rows.slice(0, fit) : rows);
}
