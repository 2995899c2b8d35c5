import { call, messageOf } from "../api.js";
import { closer, isDialogOpen, openDialog } from "../dialog.js";
import { find, h, isChatting, write } from "../dom.js";
import { WatchersTool } from "../gallery/watchers-tool.js";
import { takeKeys } from "../keys.js";
import { applySettings } from "../live-settings.js";
import { watchLobby } from "../lobby/watch.js";
import { settings, t } from "../page.js";
import { isKey, keyName } from "../shortcuts.js";
import { recall } from "../tab-storage.js";
import { toast } from "../toast.js";
import { captionOf } from "./caption.js";
import { Commentary } from "./commentary.js";
import { Connection } from "./connection.js";
import { DeclareBoard } from "./declare-board.js";
import { acknowledge, showDelivery } from "./delivery.js";
import { HandoverBoard } from "./handover-board.js";
import { KINDS } from "./kinds.js";
import { guardLeaving } from "./leaving.js";
import { OwnEntry } from "./own-entry.js";
import { PauseBoard } from "./pause-board.js";
import { PhaseTimer } from "./phase-timer.js";
import "./round-clock.js";
import { ChatPanel } from "./chat-panel.js";
import { offerClaim, offerResignation } from "./quitting.js";
import { RoundReveal } from "./round-reveal.js";
import { SideBar } from "./side-bar.js";
import { TurnBoard } from "./turn-board.js";
import { WaitingBoard } from "./waiting-board.js";
import "./score-pod.js";

/** @import { State } from "./connection.js" */
/** @import { RoundClock } from "./round-clock.js" */
/** @import { ScorePod } from "./score-pod.js" */
/** @import { Board, ChatLine, Table, View } from "./types.js" */

/** @type {Record<string, new (table: Table, view: View) => Board>} by phase. Any other is played on the kind's own board. */
const SCENES = {
  declare: DeclareBoard,
  handover: HandoverBoard,
  turn: TurnBoard,
  reveal: RoundReveal,
};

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
    view: (view) => this.#show(view),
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
    draft: (lines, notes) => this.#entry.write(lines, notes),
  };

  #chat = this.hasAttribute("data-people") ? new ChatPanel(this.#table) : undefined;
  #watchers = this.#chat && new WatchersTool(this.dataset.id ?? "", this.#table);
  #sidebar = new SideBar(this.#chat);
  /** Whether the opponent of an unrated match has been away long enough to lose it. */
  #claimable = false;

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
  #show(view) {
    // Someone who is practising, or took the computer that Play now offered, may be waiting for an opponent.
    if (!this.#view && !this.#chat && (view.options.practice || recall("seeking"))) watchLobby();
    // A reveal is played out only as it happens, and not again after a reload or a pause.
    const isNews = this.#view !== undefined && this.#view.phase !== "reveal";
    this.#view = view;
    const { round, seat } = view;
    if (view.phase === "over") return reload();
    if (this.#chat) guardLeaving(view);
    this.#entry.follow(view);
    const caption = find(this, ".caption");
    caption.classList.toggle("crucial", Boolean(round.crucial));
    write(caption, captionOf(view));
    this.#commentary.follow(view, this.#table.names, captionOf(view));

    const Scene = sceneOf(view);
    const scene = `${round.number} ${view.paused ?? (view.phase in SCENES && view.phase + seat)}`;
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
    const followsClock = !view.paused && view.phase in SCENES && view.phase !== "turn";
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
      guardLeaving(undefined);
      const here = h("div", { class: "actions" }, closer(t("match.replaced.here"), { primary: true }));
      await openDialog(t("match.replaced"), h("p", {}, t("match.replaced.text")), here);
    }
    if (state === "replaced" || state === "gone") reload();
  }
}

function reload() {
  guardLeaving(undefined);
  location.reload();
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

/** @param {View} view */
function sceneOf({ paused, phase, round }) {
  if (paused === "fault" || phase === "waiting") return WaitingBoard;
  return paused ? PauseBoard : (SCENES[phase] ?? KINDS[round.kind].Board);
}

customElements.define("arena-match", ArenaMatch);
