import { fill, h } from "../dom.js";
import { t } from "../page.js";
import { otherGame } from "./other-game.js";
import { redraw } from "./redraw.js";
import { isHost, nameOf, teamName } from "./view.js";

/** @import { Scene } from "./stage.js" */
/** @import { Desk, RoomView } from "./types.js" */

/** @type {Scene} the room before a game: how to join, the rules, and who has come */
export function gathering(element, desk) {
  const invite = desk.template("invite");
  const [welcome, company] = [h("section", { class: "welcome" }), h("section", { class: "company" })];
  fill(element, invite, welcome, company);
  return (view) => {
    const { room, table, you } = view;
    invite.hidden = !desk.isScreen && !isHost(view);
    welcome.hidden = !invite.hidden;
    redraw(welcome, [you.name, you.team, room.teams, nameOf(view, room.host)], () => [
      h("h3", {}, t("room.welcome", { name: you.name })),
      h("p", {}, t("room.waiting.host", { name: nameOf(view, room.host) })),
      teamButtons(desk, view),
    ]);
    const people = you.roster ?? table.people;
    redraw(company, [room.players, room.rules, room.locked, people], () => {
      const names = people.map((person) => h("li", {}, badge(person, isHost(view) ? desk.openMenu : undefined)));
      const unnamed = room.players - people.filter(({ presides }) => !presides).length;
      return [
        h("h3", {}, t("room.players", { count: room.players }), room.locked && ` · ${t("room.locked")}`),
        h("p", { class: "terms" }, (otherGame?.terms ?? termsOf)(view)),
        h(
          "ul",
          { class: "names", tabindex: desk.isScreen ? undefined : 0, "aria-label": t("room.people") },
          desk.isScreen ? names.reverse() : names, // if not all fit, the newest are those who are looking
          Array.from({ length: unnamed }, () => h("li", { class: "name unnamed", "aria-hidden": "true" }, "?")),
        ),
      ];
    });
  };
}

/** @type {(person: { name: string, team?: number, hidden?: boolean }, onclick?: () => void) => HTMLElement} */
function badge({ name, team, hidden }, onclick) {
  const content = [team ? h("b", { title: teamName(team) }, team) : undefined, h("bdi", {}, name)];
  return h(onclick ? "button" : "span", { class: hidden ? "name unseen-yet" : "name", onclick }, content);
}

/** @param {RoomView} view */
function termsOf({ room }) {
  const { order, seconds = 0, scoring, junior, large } = /** @type {RoomView["options"]} */ (room.rules);
  const rounds = t("room.rounds", { count: order.length });
  const options = [junior && t("rules.junior"), large && t("rules.fact.awkward")].filter(Boolean);
  return [rounds, t("match.seconds", { seconds }), t(`room.scoring.${scoring}`), ...options].join(" · ");
}

/** @type {(desk: Desk, view: RoomView) => HTMLElement | false} */
function teamButtons(desk, { room, you }) {
  const buttons = Array.from({ length: room.teams }, (_, index) => {
    const [team, mine] = [index + 1, index + 1 === you.team];
    const onclick = () => desk.send({ type: "team", member: you.seat, team });
    const state = { class: mine ? "button primary" : "button", "aria-pressed": String(mine), "data-key": team };
    return h("button", { ...state, onclick }, teamName(team));
  });
  return buttons.length > 0 && !you.presides && h("div", { class: "actions" }, buttons);
}
