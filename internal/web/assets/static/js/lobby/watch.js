import { call, messageOf } from "../api.js";
import { closer, openDialog } from "../dialog.js";
import { h, icon, write } from "../dom.js";
import { t } from "../page.js";
import { chime } from "../sound.js";
import { remember } from "../tab-storage.js";
import { openLobby } from "./socket.js";

/** @import { View } from "../arena/types.js" */
/** @import { Challenge, LiveMatch, Person, State } from "./socket.js" */

const MOMENT = 1800;

let called = false;
/** @type {{ id: string, body: HTMLElement } | undefined} the invitation on show */
let offer;
/** @type {Set<string>} */
const offered = new Set();

/**
 * Keeps the player's challenge alive from a page outside the lobby, and takes them to the match once it is
 * accepted. Nothing else that happens in the lobby touches the page, unless invitations are asked for.
 * The page must carry the messages that start "watch.".
 * @param {{ invitations?: boolean }} [options]
 */
export function watchLobby({ invitations = false } = {}) {
  openLobby({
    update({ state }) {
      if (state && state.challenge?.status !== "open") remember("seeking", undefined);
      if (state && !answerCall(state) && invitations) showInvitation(state);
    },
  });
}

/**
 * Announces the match, and soon goes to it, if the player's own challenge has just been accepted. It reports whether it has.
 * @param {State} state
 */
export function answerCall({ challenge, match }) {
  if (called || challenge?.status !== "taken" || !match || match.begun) return called;
  called = true;
  offer?.body.closest("dialog")?.close();
  document.title = t("watch.accepted", { name: match.opponent.name });
  chime(10);
  const go = closer(t("watch.go"), { primary: true });
  const closed = openDialog(document.title, beside(match.opponent, t("watch.starting")), actions(go));
  // The match starts once both have opened it, so a tab that nobody is looking at must not.
  const seen = new Promise((resolve) => {
    if (document.hidden) document.addEventListener("visibilitychange", resolve, { once: true });
    else resolve(undefined);
  });
  Promise.race([closed, seen.then(() => new Promise((resolve) => setTimeout(resolve, MOMENT)))]).then(() =>
    enter(match),
  );
  return true;
}

/** @param {State} state */
function showInvitation({ invitations }) {
  if (invitations.some(({ id }) => id === offer?.id)) return;
  offer?.body.closest("dialog")?.close();
  const next = invitations.find(({ id }) => !offered.has(id));
  if (next) ask(next);
}

/** @param {Challenge} challenge */
function termsOf({ game, options }) {
  if (game === "race") return [t(options.rated ? "watch.race.rated" : "watch.race.unrated")];
  return [
    t(options.rated ? "watch.rated" : "watch.unrated", { count: options.order.length }),
    t(`watch.spelling.${options.spelling}`),
    t(`watch.clock.${options.clock}`),
    ...variationFacts(options).map((fact) => `${fact}.`),
  ];
}

/** @param {Challenge} challenge */
async function ask(challenge) {
  const { id, from, rematch } = challenge;
  const body = beside(from, termsOf(challenge).join(" "));
  // The focus rests on neither button, so that a key meant for the page cannot answer.
  Object.assign(body, { tabIndex: -1, autofocus: true });
  const problem = h("p", { role: "alert" });
  const path = `/api/v1/lobby/challenges/${id}`;
  const onclick = () =>
    call("POST", `${path}/accept`).then(
      (state) => enter(state.match),
      (error) => write(problem, messageOf(error)),
    );
  offer = { id, body };
  offered.add(id);
  chime(5);
  const answer = await openDialog(
    t(rematch ? "watch.rematch" : "watch.challenge", { name: from.name }),
    body,
    problem,
    actions(
      closer(t("watch.decline"), { value: "decline" }),
      h("button", { class: "button primary", onclick }, t("watch.accept")),
    ),
  );
  // If the refusal is lost, the challenge only stays open until its poster gives up.
  if (answer === "decline") await call("POST", `${path}/decline`).catch(() => {});
}

/** @param {LiveMatch} match */
const enter = (match) => location.assign(`/${match.game === "race" ? "race" : "arena"}/matches/${match.id}`);

/** @param {...HTMLElement} buttons */
const actions = (...buttons) => h("div", { class: "actions" }, buttons);

/**
 * @param {Person} person
 * @param {string} text
 */
function beside(person, text) {
  const line = h("p", {}, h("span", { class: `avatar ${person.colour}` }, icon(person.avatar)), text);
  Object.assign(line.style, { display: "flex", alignItems: "center", gap: "0.8rem" });
  return line;
}

/** @type {(options: View["options"]) => string[]} each way in which a match differs from the television game */
const variationFacts = ({ junior, seconds, large }) =>
  [junior && t("rules.junior"), seconds && t("rules.fact.seconds", { seconds }), large && t("rules.fact.awkward")]
    .filter(Boolean)
    .map(String);
