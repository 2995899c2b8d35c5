/** The shapes on a room's socket. */

/**
 * @import * as Wire from "../../../wire.js"
 * @import { Reason } from "../page.js"
 * @typedef {Wire.RoomWholeView} RoomView its game's members count only while the room is playing
 * @typedef {Wire.RoomGuest} Guest
 * @typedef {Wire.RoomPerson} Person
 * @typedef {Wire.MatchAnswer} Answer
 * @typedef {Wire.RoomRequestInput & { type: string }} RoomMove
 */

/**
 * What a scene or a dialog may ask of the page around it.
 * @typedef {object} Desk
 * @property {string} id the room's
 * @property {boolean} isScreen whether this is the big screen
 * @property {(move: RoomMove) => Promise<Reason | undefined>} send resolves with the refusal, if any
 * @property {(name: string) => HTMLElement} template a fresh copy of something that the server drew
 * @property {() => void} openMenu
 */

export {};
