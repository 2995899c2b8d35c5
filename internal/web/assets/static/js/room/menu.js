import { closer, openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { t } from "../page.js";
import { moveButton, resultsLink, roundButtons, screenLink } from "./controls.js";
import { confirming, rulesDialog } from "./dialogs.js";
import { redraw } from "./redraw.js";
import { rosterRows } from "./roster.js";
import { MAX_TEAMS } from "./teams.js";
import { isHost, isPlaying } from "./view.js";

/** @import { Desk, RoomView } from "./types.js" */

/** The room's menu. It stays up to date while it is open, and for the host it holds every control. */
export class RoomMenu {
  #desk;
  #tool;
  #game = h("div", { class: "actions" });
  #switches = h("div");
  #roster = h("ul", { class: "roster" });
  #exits = h("div", { class: "actions exits" });
  #results = h("div", { class: "actions exits" });
  #chooseRules;
  /** @type {RoomView | undefined} */
  #view;

  /**
   * @param {HTMLElement} tool opens it
   * @param {Desk} desk
   */
  constructor(tool, desk) {
    this.#desk = desk;
    this.#tool = tool;
    this.#chooseRules = rulesDialog(desk);
    tool.addEventListener("click", () => this.open());
    this.#game.addEventListener("click", () => this.#game.closest("dialog")?.close());
  }

  open() {
    const done = h("div", { class: "actions done" }, closer(t("common.close")));
    if (this.#view)
      openDialog(t("room.menu"), this.#game, this.#switches, this.#exits, this.#roster, this.#results, done);
  }

  /** @param {RoomView} view */
  show(view) {
    this.#view = view;
    const { room, you } = view;
    const desk = this.#desk;
    const hosting = isHost(view) && room.state !== "closed";
    const moment = isPlaying(view) && [view.round.number, view.phase, view.paused];
    this.#tool.classList.toggle("flagged", hosting && Boolean(you.roster?.some(({ hidden }) => hidden)));
    this.#game.hidden = this.#switches.hidden = this.#roster.hidden = !hosting;
    redraw(this.#game, [room.state, moment], () => [
      isPlaying(view) && roundButtons(desk, view),
      room.state === "gathering" && h("button", { class: "button", onclick: this.#chooseRules }, t("room.rules")),
      screenLink(desk),
    ]);
    redraw(this.#switches, [room.run, room.locked, room.chat, room.teams, room.state, you.presides], () =>
      switches(desk, view),
    );
    redraw(this.#roster, [you.roster, room.teams], () => rosterRows(desk, view));
    redraw(this.#results, room.games, () => [
      Array.from({ length: room.games }, (_, i) => resultsLink(desk, i + 1, t("room.results.game", { number: i + 1 }))),
    ]);
    redraw(this.#exits, [room.state, hosting, you.owner], () => [
      !hosting && you.owner && room.state !== "closed" && moveButton(desk, "room.reclaim", { type: "reclaim" }),
      hosting && isPlaying(view) && confirming(desk, "room.stop", { type: "direct", move: { type: "stop" } }),
      hosting && confirming(desk, "room.close", { type: "close" }),
      room.state !== "closed" && confirming(desk, "room.leave", { type: "leave" }),
    ]);
  }
}

/** @type {(desk: Desk, view: RoomView) => (HTMLElement | false)[]} */
function switches(desk, { room, you }) {
  const between = room.state === "gathering";
  /** @type {(type: string, checked?: boolean) => HTMLElement} */
  const toggle = (type, checked) => {
    const input = h("input", { type: "checkbox", role: "switch", checked, "data-key": type });
    input.addEventListener("change", async () => {
      if (await desk.send({ type, on: input.checked })) input.checked = Boolean(checked);
    });
    return h("label", { class: "toggle" }, h("span", {}, t(`room.switch.${type}`)), input);
  };
  const counts = [0, ...Array.from({ length: MAX_TEAMS - 1 }, (_, index) => index + 2)];
  const teams = h(
    "select",
    { "data-key": "teams" },
    counts.map((count) => h("option", { value: count, selected: count === room.teams }, count || t("room.teams.none"))),
  );
  teams.addEventListener("change", () => desk.send({ type: "teams", team: Number(teams.value) }));
  return [
    toggle("run", room.run),
    toggle("lock", room.locked),
    toggle("talk", room.chat),
    (between || Boolean(you.presides)) && toggle("preside", you.presides),
    between && h("label", { class: "toggle" }, h("span", {}, t("room.teams")), teams),
  ];
}
