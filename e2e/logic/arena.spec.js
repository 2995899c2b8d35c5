import { expect, test } from "@playwright/test";
import { ServerClock } from "../../internal/web/assets/static/js/arena/server-clock.js";
import { tilesFor } from "../../internal/web/assets/static/js/arena/spelling.js";
import { finished, slotsOf, tap } from "../../internal/web/assets/static/js/arena/working.js";

const tapped = (keys) => keys.split(" ").reduce(({ text }, key) => tap(text, key), { text: "" });

test("taps read left to right, and brackets appear where they are needed", () => {
  const lines = {
    "75 + 6 × 3": "(75 + 6) × 3",
    "75 × 6 + 3": "75 × 6 + 3",
    "75 × ( 6 + 3 × 2 )": "75 × ((6 + 3) × 2)",
    "( 6 + 3 ) × 2 ÷ 9": "(6 + 3) × 2 ÷ 9",
    "75 ( 6": "75 × (6",
    "75 + − 6 3": "75 − 3",
    "+ ) = 75": "75",
    "75 × 6 = + 3": "75 × 6 = 450\n450 + 3",
    "2 × ( 6 + 3 =": "2 × (6 + 3) = 18\n",
  };
  for (const [keys, text] of Object.entries(lines)) expect(tapped(keys), keys).toEqual({ text });
});

test("a tap that makes a fraction, zero or a negative is turned away by name", () => {
  expect(tapped("25 ÷ 2")).toEqual({ text: "25 ÷", problem: { code: "sum.fraction", args: { step: "25 ÷ 2" } } });
  expect(tapped("5 − 3 − 2").problem).toEqual({ code: "sum.zero", args: { step: "2 − 2" } });
  expect(tapped("3 − ( 2 + 6 )").problem).toEqual({ code: "sum.negative", args: { step: "3 − 8" } });
  expect(tapped("10 ÷ ( 3 + 2 )")).toEqual({ text: "10 ÷ (3 + 2)" });
});

test("a line cut short by the clock loses its dangling sign, and only a tapped one has brackets closed", () => {
  expect(finished("75 × (6 + 3 −", true)).toBe("75 × (6 + 3)");
  expect(finished("75x(6+3-", false)).toBe("75x(6+3");
  expect(finished("75*6=450, ", false)).toBe("75*6=450");
});

test("a step's result takes the well of its last tile", () => {
  const free = (text) => slotsOf(text, [75, 6, 6, 3]).flatMap((slot) => (slot.used ? [] : [slot.value]));
  expect(free("75 × 6")).toEqual([6, 3]);
  expect(free("75 × 6 = 450\n")).toEqual([450, 6, 3]);
  expect(free("6+3=9x75=675")).toEqual([675, 6]);
  expect(free("453 = 75*6+3")).toEqual([6]);
});

test("a word keeps the tiles that were tapped for it", () => {
  expect(tilesFor("eel", "leeke", [4])).toEqual([4, 1, 0]);
  expect(tilesFor("kick", "leeke")).toEqual([3, -1, -1, -1]);
});

test("the clock trusts the quickest round trip, until the device has slept", () => {
  const clock = new ServerClock();
  clock.note({ at: 1000, now: 0, pace: 1 }, 110, 90);
  expect(clock.roundTime(600)).toBe(500);
  clock.note({ at: 1900, now: 900, pace: 1 }, 1010, 610);
  expect(clock.roundTime(1100)).toBe(1000);
  clock.note({ at: 21_000, now: 20_000, pace: 1 }, 1300, 1200);
  expect(clock.roundTime(1250)).toBe(20_000);
  clock.note({ at: 21_100, now: 20_100, pace: 0 }, 1350);
  expect(clock.roundTime(9000)).toBe(20_100);
});
