import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { button, expect } from "../support/fixtures.js";
import { wordhall } from "../support/server.js";

const program = process.env.WORDHALL_BINARY ?? "bin/wordhall";

// Read once, so that a real midnight cannot fall in the middle of a test.
const began = Date.now();

/** The date some days from now, by the clock of UTC. */
export const dateIn = (days) => new Date(began + days * 86_400_000).toISOString().slice(0, 10);

/** The first date that the tests' own clues take. It is past the coming week, which an import may not change. */
export const START = 20;

export const cart = {
  clue: "Pet eating bit of rug in wagon",
  answer: "CART",
  def: ["wagon"],
  link: ["in"],
  play: {
    op: "contain",
    ind: "eating",
    of: [
      { op: "syn", text: "Pet", gives: "CAT" },
      { op: "first", ind: "bit of", text: "rug" },
    ],
  },
};

export const garden = {
  clue: "Plot of land ranged about",
  answer: "GARDEN",
  def: ["Plot of land"],
  play: { op: "anagram", ind: "about", text: "ranged" },
};

/** Schedules clues on consecutive days from START. */
export function schedule(server, ...clues) {
  const args = ["clues", "import", "-", "--from", dateIn(START), "--data-dir", server.dataDir];
  execFileSync(program, args, { input: clues.map((clue) => JSON.stringify(clue)).join("\n") });
}

/** Sets the browser's date to so many days from now. The tests' browsers keep UTC. */
export const travel = (page, days, time = "12:00") => page.clock.setFixedTime(`${dateIn(days)}T${time}Z`);

/** Opens the game on a day whose clue is the first of those given. */
export async function openWith(page, server, ...clues) {
  schedule(server, ...clues);
  await travel(page, START);
  await page.goto("/cryptic");
  await expect(button(page, "Hint")).toBeVisible();
}

export const square = (page, number) => page.locator("clue-board .square").nth(number - 1);

/** Checks the squares, written with . for an empty one and brackets round the cursor. */
export function expectSquares(page, want) {
  const read = (squares) =>
    squares.map((s) => (s.ariaCurrent ? `[${s.textContent || "."}]` : s.textContent || ".")).join("");
  return expect.poll(() => page.locator("clue-board .square").evaluateAll(read)).toBe(want);
}

/** Solves whichever built-in clue is on show, reading its answer from the day's file. */
export async function solve(page, dayFile) {
  const { sealed } = await (await page.request.get(dayFile)).json();
  await expect(button(page, "Hint")).toBeVisible();
  await page.keyboard.type(`${JSON.parse(atob(sealed)).answer.replace(/[ -]/g, "")}\n`);
}

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Exports the site into a nested folder, and serves it as a plain file host would. */
export async function hostExport(server) {
  const root = join(server.dataDir, "host");
  const folder = join(root, "games", "my clues");
  const { last } = wordhall("clues", "export", folder, "--data-dir", server.dataDir);
  const host = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname).replace(/\/$/, "/index.html");
    const body = await readFile(join(root, path)).catch(() => undefined);
    response
      .writeHead(body ? 200 : 404, { "Content-Type": types[extname(path)] ?? "application/octet-stream" })
      .end(body);
  });
  await once(host.listen(0, "127.0.0.1").unref(), "listening");
  const stop = () => host.close().closeAllConnections();
  return { url: `http://127.0.0.1:${host.address().port}/games/my%20clues/`, folder, last, stop };
}

export const offlineReady = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);
