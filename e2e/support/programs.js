import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const folders = (process.env.PATH ?? "").split(delimiter);

/** Returns the path of the first of these programs that is on the PATH, if any is. */
export const installed = (...names) => names.flatMap((name) => folders.map((f) => join(f, name))).find(existsSync);
