/** The match screen for one person, alone or against the computer. */
import { defineMatch } from "./arena-match.js";

defineMatch({});
