/** Adds the kinds that most matches do not open with. A page imports it at once, or before such a round comes. */
import { conundrum } from "./conundrum-kind.js";
import { KINDS } from "./kinds.js";
import { numbers } from "./numbers-kind.js";

Object.assign(KINDS, { N: numbers, C: conundrum });
