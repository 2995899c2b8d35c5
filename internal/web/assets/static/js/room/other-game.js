/** @import { Scene } from "./stage.js" */
/** @import { RoomView } from "./types.js" */

/**
 * What a game besides the Arena gives a room's page.
 * @typedef {object} OtherGame
 * @property {Scene} play fills the page while a round is open
 * @property {Scene} reveal
 * @property {(view: RoomView) => string} caption
 * @property {(view: RoomView) => string} remark what a screen reader is told of the moment
 * @property {(view: RoomView) => string} terms words the rules
 * @property {(now: number) => void} draw follows the round's time
 */

/** @type {OtherGame | undefined} */
export let otherGame;

/** @param {OtherGame} game is what this page's room plays. Call this before the first view can come. */
export function playInRoom(game) {
  otherGame = game;
}
