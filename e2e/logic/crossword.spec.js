import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { arrow, tap } from "../../internal/web/assets/static/js/grid/cursor.js";
import { Refusal } from "../../internal/web/assets/static/js/grid/own/limits.js";
import { readCrossword } from "../../internal/web/assets/static/js/grid/own/read.js";
import * as rules from "../../internal/web/assets/static/js/grid/play.js";

const sample = (name) => readFileSync(`internal/cryptic/cluefile/testdata/${name}`);
const read = (content) => readCrossword(new Blob([content]));

test("a file with bytes changed at random is read or refused, and never crashes", async () => {
  let seed = 1;
  const random = (below) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % below;
  };
  const crashes = [];
  for (let i = 0; i < 2000; i++) {
    const file = sample(["grid.puz", "rebus.puz", "grid.ipuz"][i % 3]);
    file[random(file.length)] = random(128);
    await read(file).then(rules.begin, (error) => error instanceof Refusal || crashes.push(error));
  }
  expect(crashes).toEqual([]);
});

test("the cursor turns, jumps blocks, and passes over given letters", async () => {
  const grid = await read(sample("grid.puz"));
  const type = (play, word) => [...word].reduce((before, letter) => rules.type(before, grid, letter, false), play);
  const start = rules.begin(grid);
  expect(tap(start, grid, 0)).toMatchObject({ cursor: 0, entry: 2 });
  expect(arrow(start, grid, 0, 1)).toMatchObject({ cursor: 0, entry: 2 });
  expect(arrow(tap(start, grid, 1), grid, 0, 1)).toMatchObject({ cursor: 11, entry: 1 });
  const typed = type(tap(rules.takeLetter(start, grid), grid, 0), "xegxl");
  expect(typed.typed.join("")).toBe("REGXL");
  expect(rules.check(typed, grid, [0]).wrong).toEqual([3]);
  expect([1, 2, 3, 4, 5, 6].reduce((play) => rules.erase(play, grid), typed).typed.join("")).toBe("R");
});
