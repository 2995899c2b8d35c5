/** Ties a page's calls and sockets to the player that it was drawn for. The server refuses them under any other. */
import { closer, openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { player, t } from "../page.js";
import { request } from "../request.js";

/** The headers that every call to the server carries. */
export const claim = { "Wordhall-Player": player };

let told = false;

/**
 * Opens one of the server's sockets.
 * @param {string} path
 */
export function openSocket(path) {
  const url = new URL(path, location.origin.replace("http", "ws"));
  url.searchParams.set("as", player);
  const socket = new WebSocket(url);
  socket.addEventListener("close", () => told || tellIfRefused().catch(() => {}));
  return socket;
}

/** A browser hides why a socket was refused, so the same question is put over HTTP. */
async function tellIfRefused() {
  const response = await request("/claim", { quiet: true, headers: { ...claim, Accept: "application/json" } });
  if (response.status !== 409 || told) return;
  told = true;
  const { error } = JSON.parse(response.text);
  await openDialog(t("common.claim.title"), h("p", {}, error), closer(t("common.claim.reload"), { primary: true }));
  location.reload();
}
