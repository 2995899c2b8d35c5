import { openSocket } from "../account/claim.js";
import { serverReturn } from "../reconnect.js";

/**
 * @import * as Wire from "../../../wire.js"
 * @typedef {Wire.Person} Person
 * @typedef {Wire.MatchOptions} Options
 * @typedef {Wire.Challenge & { options: Options }} Challenge
 * @typedef {Wire.LiveMatch} LiveMatch
 * @typedef {{ challenge?: Challenge, invitations: Challenge[] } & Wire.LobbyState} State
 * @typedef {Wire.LobbyUpdate & { state?: State }} Update
 */

/** The server beats every 5 seconds, so a socket this quiet is dead. */
const SILENCE = 13_000;

/**
 * Holds the lobby's socket open for the life of the page, which keeps the player present.
 * @param {{ attention?: "" | "board" | "elsewhere", update: (update: Update) => void, online?: (online: boolean) => void }} listener
 */
export function openLobby({ attention = "", update, online }) {
  const path = `/api/v1/lobby/socket${attention && `?${attention}`}`;
  let failures = 0;

  function open() {
    const socket = openSocket(path);
    let watchdog = setTimeout(drop, SILENCE);
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(drop, SILENCE);
      if (failures > 0) online?.(true);
      failures = 0;
      update(JSON.parse(data));
    };

    function drop() {
      clearTimeout(watchdog);
      socket.onclose = socket.onmessage = null;
      socket.close();
      // Leaving the page closes the socket too, and one quick retry mends most drops, so neither is reported.
      if (failures > 0) online?.(false);
      serverReturn(failures++, () => online?.(false)).then(open);
    }
  }
  open();
}
