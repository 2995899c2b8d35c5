/** Keeps the player present on every page. It fetches nothing until the page has loaded, so that no game waits for it. */

async function attend() {
  const { openLobby } = await import("./socket.js");
  /** @type {Promise<typeof import("./calls.js")> | undefined} */
  let calls;
  openLobby({
    attention: "elsewhere",
    update({ state }) {
      if (state?.match || state?.invitations.length) calls ??= import("./calls.js");
      if (state) calls?.then(({ showCalls }) => showCalls()).catch(() => {});
    },
  });
}

addEventListener("load", () => {
  // The lobby shows its own calls, and nothing may call a player away from a match against a person.
  if (document.querySelector("lobby-page, [data-people]")) return;
  attend().catch(() => {}); // A game that plays offline loses nothing without it.
});
