import { call, messageOf } from "../api.js";
import { closer, isDialogOpen, openDialog } from "../dialog.js";
import { find, h, isChatting, write } from "../dom.js";
import { takeKeys } from "../keys.js";
import { applySettings } from "../live-settings.js";
import { settings, t } from "../page.js";
import { serverReturn } from "../reconnect.js";
import { isKey, keyName } from "../shortcuts.js";
import { recall } from "../tab-storage.js";
import { toast } from "../toast.js";
import { captionOf } from "./caption.js";
import { Commentary } from "./commentary.js";
import { Connection } from "./connection.js";
import { DeclareBoard } from "./declare-board.js";
import { acknowledge, showDelivery } from "./delivery.js";
import { KINDS } from "./kinds.js";
import { OwnEntry } from "./own-entry.js";
import { PauseBoard } from "./pause-board.js";
import { PhaseTimer } from "./phase-timer.js";
import "./round-clock.js";
import { offerClaim, offerResignation } from "./quitting.js";
import { RoundReveal } from "./round-reveal.js";
import { SideBar } from "./side-bar.js";
import { WaitingBoard } from "./waiting-board.js";
import "./score-pod.js";

/** @import { WatchersTool } from "../gallery/watchers-tool.js" */
/** @import { ChatPanel } from "./chat-panel.js" */
/** @import { State } from "./connection.js" */
/** @import { RoundClock } from "./round-clock.js" */
/** @import { ScorePod } from "./score-pod.js" */
/** @import { Board, ChatLine, Table, View } from "./types.js" */

/** @typedef {Record<string, new (table: Table, view: View) => Board>} Scenes by phase. Any other is played on the kind's own board. */

/**
 * @typedef {object} Parts what only some matches have, so that the rest need not fetch it
 * @property {Scenes} [scenes]
 * @property {typeof ChatPanel} [Chat]
 * @property {typeof WatchersTool} [Watchers]
 * @property {(view: View | undefined) => void} [guardLeaving]
 */

const fetchKinds = () => import("./later-kinds.js");
/** A failure matters only once a round needs what is missing. */
const fetchAhead = () => fetchKinds().catch(() => {});

/** How long a scene that follows the clock ignores input, which was meant for the one before. */
const SETTLE = 450;

/** The match screen. It passes each view to its parts, and swaps the board when the scene changes. */
class ArenaMatch extends HTMLElement {
  #clock = /** @type {RoundClock} */ (find(this, "round-clock"));
  #pods = /** @type {ScorePod[]} */ ([...this.querySelectorAll("score-pod")]);
  #zone = find(this, ".board");
  #timer = new PhaseTimer();
  #commentary = new Commentary();
  #connection = new Connection(this.dataset.id ?? "", {
    view: (view) => this.#receive(view),
    answered: (move, refusal, delayed) => {
      this.#showDelivery();
      acknowledge(move, refusal, delayed ? this.#view : undefined);
    },
    chat: (lines, isNew) => this.#showChat(lines, isNew),
    state: (state) => this.#showState(state),
    news: (update) => this.#watchers?.hear(update),
  });
  /** @type {View | undefined} */
  #view;
  /** @type {View | undefined} the latest view, which may be waiting for its kind's scripts */
  #held;
  /** @type {Board | undefined} */
  #board;
  #scene = "";
  /** @type {State} */
  #state = "online";
  #entry = new OwnEntry(this.dataset.id ?? "", this.#connection);

  /** @type {Table} */
  #table = {
    names: this.#pods.map((pod) => find(pod, ".name").textContent ?? ""),
    timer: this.#timer,
    send: (move) => this.#entry.send(move),
    drafted: () => this.#entry.draft,
    draft: (lines, notes) => {
      this.#entry.write(lines, notes);
      if (lines.some(Boolean)) fetchAhead();
    },
  };

  /** @type {Scenes} */
  #scenes;
  #chat;
  /** @type {WatchersTool | undefined} */
  #watchers;
  #guardLeaving;
  #sidebar;
  /** Whether the opponent of an unrated match has been away long enough to lose it. */
  #claimable = false;

  /** @param {Parts} parts */
  constructor({ scenes, Chat, Watchers, guardLeaving }) {
    super();
    this.#scenes = { declare: DeclareBoard, reveal: RoundReveal, ...scenes };
    this.#chat = Chat && new Chat(this.#table);
    this.#watchers = Watchers && new Watchers(this.dataset.id ?? "", this.#table);
    this.#guardLeaving = guardLeaving;
    this.#sidebar = new SideBar(this.#chat);
  }

  connectedCallback() {
    const tool = (/** @type {string} */ action) => find(this, `[data-action=${action}]`);
    if (this.#watchers) tool("mute").before(this.#watchers.element);
    tool("mute").addEventListener("click", () => toggleMute());
    tool("stop").addEventListener("click", () => this.#stop());
    const showSettings = () => {
      tool("mute").ariaPressed = String(settings.sound.muted);
      showKey(tool("mute"), "mute");
      showKey(tool("stop"), "pause");
    };
    showSettings();
    addEventListener("settings", showSettings);
    takeKeys(this, (event) => this.#press(event));
    requestAnimationFrame(() => this.#frame());
  }

  /** @param {View} view */
  async #receive(view) {
    const { kind } = view.round;
    if (view.phase === "reveal") fetchAhead();
    this.#held = view;
    try {
      if (kind && !KINDS[kind]) await fetchKinds();
    } catch {
      // A browser may not ask again for a module that failed, but a match carries on after a reload.
      await serverReturn(0);
      return this.#reload();
    }
    if (this.#held === view) this.#show(view);
  }

  /** @param {View} view */
  #show(view) {
    // Someone who is practising, or took the computer that Play now offered, may be waiting for an opponent.
    if (!this.#view && !this.#chat && (view.options.practice || recall("seeking"))) {
      import("../lobby/watch.js").then(({ watchLobby }) => watchLobby()).catch(() => {});
    }
    // A reveal is played out only as it happens, and not again after a reload or a pause.
    const isNews = this.#view !== undefined && this.#view.phase !== "reveal";
    this.#view = view;
    const { round, seat } = view;
    if (view.phase === "over") return this.#reload();
    this.#guardLeaving?.(view);
    this.#entry.follow(view);
    const caption = find(this, ".caption");
    caption.classList.toggle("crucial", Boolean(round.crucial));
    write(caption, captionOf(view));
    this.#commentary.follow(view, this.#table.names, captionOf(view));

    const Scene = sceneOf(view, this.#scenes);
    const scene = `${round.number} ${view.paused ?? (view.phase in this.#scenes && view.phase + seat)}`;
    if (scene === this.#scene) this.#board?.show(view);
    else this.#stage(new Scene(this.#table, view), view);
    this.#scene = scene;
    if (isNews && this.#board instanceof RoundReveal) {
      this.#board.perform({
        scored: () => this.#showScores(),
        judged: (feats) => {
          for (const pod of this.#pods) pod.remarkOn(view, feats);
        },
      });
    }
    this.#showScores();
  }

  #showScores() {
    const view = this.#view;
    if (!view || (this.#board instanceof RoundReveal && this.#board.isInSuspense)) return;
    for (const pod of this.#pods) pod.show(view);
    this.#sidebar.rounds.show(view);
  }

  /**
   * @param {Board} board
   * @param {View} view
   */
  #stage(board, view) {
    const followsClock = !view.paused && view.phase in this.#scenes && view.phase !== "turn";
    this.#board = board;
    this.#zone.replaceChildren(board);
    board.show(view);
    board.inert = followsClock;
    const enter = () => {
      board.inert = false;
      if (!isDialogOpen() && !isChatting()) board.enter();
    };
    if (followsClock) setTimeout(enter, SETTLE);
    else enter();
    this.#entry.resend(view);
  }

  #frame() {
    requestAnimationFrame(() => this.#frame());
    const view = this.#view;
    if (!view) return;
    const now = this.#connection.clock.roundTime(performance.now());
    this.#showDelivery();
    this.#clock.draw(view, now);
    this.#timer.draw(view.clock, now);
    for (const pod of this.#pods) pod.draw(view, now);
    const claimable = !view.options.rated && now > (view.desks[1 - view.seat]?.forfeit ?? Number.POSITIVE_INFINITY);
    if (claimable && !this.#claimable && !isDialogOpen()) offerClaim(this.#table);
    this.#claimable = claimable;
    const { ends } = view.clock;
    this.#zone.inert = ends !== undefined && now >= ends && !view.paused;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (isKey(event, "pause")) this.#stop();
    else if (isKey(event, "mute")) toggleMute();
    else return !this.#zone.inert && !this.#board?.inert && Boolean(this.#board?.press?.(event));
    return true;
  }

  /** Pauses or resumes or, since nobody may keep another person waiting, offers to end the match. */
  #stop() {
    if (!this.#chat) this.#table.send({ type: this.#view?.paused ? "resume" : "pause" });
    else (this.#claimable ? offerClaim : offerResignation)(this.#table);
  }

  /**
   * @param {ChatLine[]} lines
   * @param {boolean} isNew as opposed to a transcript of everything so far
   */
  #showChat(lines, isNew) {
    if (!this.#chat) return;
    if (!isNew) this.#chat.clear();
    for (const line of lines) {
      const said = this.#chat.add(line);
      if (!isNew || !said) continue;
      if (line.emote) this.#pods[line.seat].say(said);
      else this.#sidebar.flag(this.#chat);
    }
  }

  #showDelivery() {
    showDelivery(this.#state, !this.#view?.paused && this.#connection.outbox.hasOverdue(performance.now()));
  }

  /** @param {State} state */
  async #showState(state) {
    this.#state = state;
    this.#watchers?.show(0); // a new socket says so if there are any
    this.classList.toggle("offline", state !== "online");
    this.#showDelivery();
    if (state === "replaced") {
      this.#guardLeaving?.(undefined);
      const here = h("div", { class: "actions" }, closer(t("match.replaced.here"), { primary: true }));
      await openDialog(t("match.replaced"), h("p", {}, t("match.replaced.text")), here);
    }
    if (state === "replaced" || state === "gone") this.#reload();
  }

  #reload() {
    this.#guardLeaving?.(undefined);
    location.reload();
  }
}

function toggleMute() {
  const muted = !settings.sound.muted;
  applySettings({ sound: { ...settings.sound, muted } });
  call("PUT", "/api/v1/settings/sound", { muted }).catch((error) => toast(messageOf(error)));
}

/** @type {(tool: HTMLElement, action: "mute" | "pause") => void} */
function showKey(tool, action) {
  tool.title = t("common.key.tip", { action: tool.ariaLabel ?? "", key: keyName(action) });
}

/** @type {(view: View, scenes: Scenes) => Scenes[string]} */
function sceneOf({ paused, phase, round }, scenes) {
  if (paused === "fault" || phase === "waiting") return WaitingBoard;
  return paused ? PauseBoard : (scenes[phase] ?? KINDS[round.kind].Board);
}

/** @param {Parts} parts */
export function defineMatch(parts) {
  class Match extends ArenaMatch {
    constructor() {
      super(parts);
    }
  }
  customElements.define("arena-match", Match);
}
