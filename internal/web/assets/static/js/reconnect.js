import { request } from "./request.js";

const ASK_EVERY = 1000;
/** Long enough for a slow network, and short enough that waiting questions never hold all of a site's connections. */
const PATIENCE = 5000;
/** A server that is not ready may still take a socket, so one is tried after this many such answers. */
const UNREADY_ANSWERS = 5;

/**
 * Resolves when it is time to open a lost socket again. It asks over HTTP, because Firefox holds each new socket
 * back for longer after every one that failed.
 * @param {number} failures how many sockets in a row have failed already
 * @param {(answered: boolean) => void} [onDown] hears of each question that found the server absent or not ready
 * @returns {Promise<void>}
 */
export function serverReturn(failures, onDown) {
  return new Promise((resolve) => {
    let unready = 0;
    let timer = 0;
    const ask = async () => {
      timer = setTimeout(ask, ASK_EVERY);
      const response = await request("/readyz", { quiet: true, limit: PATIENCE }).catch(() => undefined);
      if (!timer) return;
      if (!response?.ok) onDown?.(Boolean(response));
      if (!response || (!response.ok && ++unready < UNREADY_ANSWERS)) return;
      clearTimeout(timer);
      timer = 0;
      resolve();
    };
    // The scatter keeps a restarted server's players from all returning at one instant.
    timer = setTimeout(ask, Math.min(200 * 2 ** failures, ASK_EVERY) * (0.5 + Math.random()));
  });
}
