/** The match screen for two people who share it. */
import { defineMatch } from "./arena-match.js";
import { HandoverBoard } from "./handover-board.js";
import { TurnBoard } from "./turn-board.js";

defineMatch({ scenes: { handover: HandoverBoard, turn: TurnBoard } });
