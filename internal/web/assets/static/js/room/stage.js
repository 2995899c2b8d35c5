import { DeclareBoard } from "../arena/declare-board.js";
import { KINDS } from "../arena/kinds.js";
import { OwnEntry } from "../arena/own-entry.js";
import { PhaseTimer } from "../arena/phase-timer.js";
import { isDialogOpen } from "../dialog.js";
import { fill, h } from "../dom.js";
import { t } from "../page.js";
import { gathering } from "./gathering.js";
import { lookingOn } from "./looking-on.js";
import { otherGame } from "./other-game.js";
import { podium } from "./podium.js";
import { reveal } from "./reveal.js";
import { TypedBoard } from "./typed-board.js";
import { forBoards, isPlaying, nameOf } from "./view.js";

/** @import { Connection } from "../arena/connection.js" */
/** @import { Board, Table } from "../arena/types.js" */
/** @import { Desk, RoomView } from "./types.js" */

/** @typedef {(element: HTMLElement, desk: Desk) => (view: RoomView) => void} Scene fills an element, and follows views */

/** How long a choice that follows the clock ignores input, which was meant for the board before. */
const SETTLE = 450;

/** @type {(title: string, text: string) => Scene} */
const notice = (title, text) => (element) => {
  fill(element, h("h3", {}, t(title)), h("p", {}, t(text)));
  return () => {};
};

/** @type {Record<string, Scene>} */
const SCENES = {
  gathering,
  "looking-on": lookingOn,
  reveal: (element, desk) => (otherGame?.reveal ?? reveal)(element, desk),
  other: (element, desk) => (otherGame?.play ?? lookingOn)(element, desk),
  podium,
  paused: notice("match.paused.asked", "room.paused"),
  halted: notice("match.paused.asked", "room.halted"),
  closed: notice("room.state.closed", "room.thanks"),
};

/** @param {RoomView} view */
function sceneOf({ room, table, paused, phase, writing }) {
  if (room.halted) return "halted";
  if (room.state === "gathering") return "gathering";
  if (room.state !== "playing") return room.state === "finished" || table.people[0]?.score ? "podium" : "closed";
  if (paused) return "paused";
  if (phase === "reveal") return "reveal";
  if (otherGame) return "other";
  if (!writing || phase === "ready") return "looking-on";
  return phase === "declare" ? "declare" : "board";
}

/** The middle of the page: one of the Arena's boards while the player has a round to play, and otherwise a scene. */
export class Stage {
  #zone;
  #desk;
  #connection;
  #timer = new PhaseTimer();
  /** @type {string[]} */
  #names = [];
  #key = "";
  /** @type {{ game: number, own: OwnEntry } | undefined} */
  #entry;
  /** @type {Board | undefined} */
  #board;
  /** @type {((view: RoomView) => void) | undefined} */
  #follow;

  /**
   * @param {HTMLElement} zone
   * @param {Desk} desk
   * @param {Connection} connection
   */
  constructor(zone, desk, connection) {
    this.#zone = zone;
    this.#desk = desk;
    this.#connection = connection;
  }

  /** @param {RoomView} view */
  show(view) {
    const scene = sceneOf(view);
    const key = `${view.room.games} ${isPlaying(view) && view.round.number} ${scene}`;
    const isNew = key !== this.#key;
    this.#key = key;
    if (!(scene in SCENES)) return this.#showBoard(view, isNew);
    if (isNew) this.#follow = SCENES[scene](this.#clear(scene), this.#desk);
    this.#follow?.(view);
  }

  /** @type {(text: string, action: HTMLElement) => void} shows why the page is no longer in the room */
  say(text, action) {
    fill(this.#clear("out"), h("h3", { role: "alert" }, text), action);
  }

  /** @type {(view: RoomView, now: number) => void} */
  draw({ clock }, now) {
    if (!this.#board) return;
    this.#timer.draw(clock, now);
    this.#zone.inert = clock.ends !== undefined && now >= clock.ends;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    return !this.#zone.inert && !this.#board?.inert && Boolean(this.#board?.press?.(event));
  }

  /** @param {string} scene */
  #clear(scene) {
    const element = h("div", { class: `scene ${scene}` });
    this.#board = undefined;
    this.#zone.inert = false;
    this.#zone.replaceChildren(element);
    return element;
  }

  /** @type {(roomView: RoomView, isNew: boolean) => void} */
  #showBoard(roomView, isNew) {
    const view = forBoards(roomView);
    const { round, phase } = view;
    const entry = this.#entryFor(roomView.room.games);
    entry.follow(view, true);
    this.#names[round.chooser] = nameOf(roomView, round.chooser);
    if (!isNew) return this.#board?.show(view);
    /** @type {Table} */
    const table = {
      names: this.#names,
      timer: this.#timer,
      send: (move) => entry.send(move),
      drafted: () => entry.draft,
      draft: (lines, notes) => entry.write(lines, notes),
    };
    const { buzzed, Board } = KINDS[round.kind];
    const board = new (phase === "declare" ? DeclareBoard : buzzed ? TypedBoard : Board)(table, view);
    this.#board = board;
    this.#zone.replaceChildren(board);
    board.show(view);
    board.inert = phase === "declare";
    const enter = () => {
      board.inert = false;
      if (!isDialogOpen()) board.enter();
    };
    if (board.inert) setTimeout(enter, SETTLE);
    else enter();
    entry.resend(view);
  }

  /** @param {number} game each has drafts of its own, since its rounds are numbered afresh */
  #entryFor(game) {
    if (this.#entry?.game !== game)
      this.#entry = { game, own: new OwnEntry(`${this.#desk.id}:${game}`, this.#connection) };
    return this.#entry.own;
  }
}
