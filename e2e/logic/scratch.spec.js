import { expect, test } from "@playwright/test";
import { Scratch } from "../../internal/web/assets/static/js/arena/scratch.js";
import { wordhallEach } from "../support/server.js";

const round = { tiles: [75, 4, 7, 6, 2, 10], target: 491 };
const SIGNS = [..."+−×÷()="];

/** Plays taps, which are parted by spaces, and typing, which is in quotes. */
function played(script, scratch = new Scratch(round, { lines: [] })) {
  for (const [key, typed] of script.matchAll(/'([^']*)'|\S+/g)) {
    if (typed === undefined) scratch.tap(key);
    else scratch.type(scratch.text + typed);
  }
  return scratch;
}

/** What a board built after a pause or a reload starts from. */
const reopened = (scratch, deal = round) =>
  new Scratch(deal, JSON.parse(JSON.stringify({ lines: scratch.lines, notes: scratch.notes })));

test("a tap after a finished step begins a new one, however that step got there", () => {
  expect(played("'75x6=450' 2").text).toBe("75x6=450\n2");
  expect(played("'75x6=450 ' + 2").text).toBe("75x6=450\n450 + 2");
  expect(played("'75x6=' 2").text).toBe("75 × 6 = 450\n2");
  expect(played("2", reopened(played("75 × 6 ="))).text).toBe("75 × 6 = 450\n2");
  expect(played("2", new Scratch(round, { lines: ["75 × 6 = 450"] })).text).toBe("75 × 6 = 450\n2");
});

test("after a pause, Undo takes back one tap on the same line", () => {
  const scratch = played("75 × 6");
  scratch.turnTo(1);
  const resumed = reopened(played("7 + 4 =", scratch));
  resumed.undo();
  expect([resumed.active, resumed.text]).toEqual([1, "7 + 4"]);
});

test("lines from another device win over this page's notes", () => {
  expect(new Scratch(round, { lines: ["7+4", ""], notes: played("75 × 6").notes }).text).toBe("7+4");
});

test("whatever follows the nearest step, that step counts", () => {
  const steps = "75 − 4 = 71 × 7 = 497 − 6 =";
  for (const tail of ["2", "2 +", "2 + 10", "2 + 10 =", "÷ ( 2", "× 2", "'2+1'", "'q'", "'(2+10'", "'2+10=1'"]) {
    const scratch = played(`${steps} ${tail}`);
    expect(scratch.lines[0], tail).toBe("75 − 4 = 71\n71 × 7 = 497\n497 − 6 = 491");
    expect(scratch.counting({}), tail).toEqual({ value: 491, index: 0 });
  }
  expect(played("'75x6=450, 450+9'").judged({})[0].problem.code).toBe("sum.not_dealt");
});

test("a line that only the judge can read, or that has no legal step, goes to it whole", () => {
  for (const line of ["452 = 75x6+2", "75x6=451", "75x(6+2", "75x10=750, 750x2=1,500-4", "75x6=450. 450+2"]) {
    expect(played(`'${line}'`).lines[0]).toBe(line);
  }
});

test("a locked line that was edited away is still what counts", () => {
  const submitted = { text: "75 × 6", value: 450 };
  expect(played("").counting({ submitted })).toEqual({ value: 450 });
  expect(played("7 + 4").counting({ submitted })).toEqual({ value: 450 });
  expect(played("75 × 6 + 10").counting({ submitted })).toEqual({ value: 460, index: 0 });
});

/** Returns a seeded chooser of one item from a list. */
function chooser(seed) {
  let state = seed * 7919;
  return (items) => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
}

/** Makes one random move, and returns the model that the board then has. */
function act(scratch, deal, pick) {
  const free = scratch.slots.filter(({ used }) => !used).map(({ value }) => String(value));
  const wanted = /[\d)] *$/.test(scratch.text) ? [..."+−×÷=="] : free;
  const kind = pick([..."wwwwwwwwwwaakkubsr"]);
  if (kind === "w") scratch.tap(pick(wanted) ?? "=");
  if (kind === "a") scratch.tap(pick([...free, ...SIGNS]));
  if (kind === "k") scratch.type(scratch.text + pick([...free, ..."+-x/()=,\n 1q"]));
  if (kind === "b") scratch.type(scratch.text.slice(0, -1));
  if (kind === "u") scratch.undo();
  if (kind === "s") scratch.turnTo(pick([0, 0, 1]));
  return { kind, after: kind === "r" ? reopened(scratch, deal) : scratch };
}

/** The results of the legal steps that a line opens with, worked out with none of the model's code. */
function finishedResults(text, tiles) {
  const [free, results] = [[...tiles], []];
  for (const step of text.split("\n").slice(0, -1)) {
    const [, a, sign, b, result] = step.match(/^(\d+) ([+−×÷]) (\d+) = ([1-9]\d*)$/) ?? [];
    const spend = (number) => free.includes(+number) && free.splice(free.indexOf(+number), 1);
    if (!spend(a) || !spend(b) || { "+": +a + +b, "−": a - b, "×": a * b, "÷": a / b }[sign] !== +result) break;
    free.push(+result);
    results.push(+result);
  }
  return results;
}

test("under random taps, keys, undos, pauses and reloads, what is shown counts and no step is lost", () => {
  const shown = new Map();
  let steps = 0;
  for (let seed = 1; seed <= 300; seed++) {
    const pick = chooser(seed);
    const tiles = [pick([25, 50, 75, 100]), ...Array.from({ length: 5 }, () => pick([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]))];
    const deal = { tiles, target: pick([101, 250, 491, 952]) };
    const away = (value) => Math.abs(value - deal.target);
    let scratch = new Scratch(deal, { lines: [] });
    for (let move = 0; move < 40; move++) {
      const before = { text: scratch.text, notes: JSON.stringify(scratch.notes) };
      const { kind, after } = act(scratch, deal, pick);
      scratch = after;
      // Plain checks, since expect is too slow to call tens of thousands of times.
      const check = (holds, promise) => holds || expect(scratch.text, `seed ${seed}: ${promise}`).toBeUndefined();
      if (kind === "r") check(JSON.stringify(scratch.notes) === before.notes, "a pause or a reload changes nothing");
      if ("wa".includes(kind) && scratch.text !== before.text) {
        check(scratch.text.startsWith(before.text.match(/^.*\n/s)?.[0] ?? ""), "a tap leaves finished steps alone");
        const undone = reopened(scratch, deal);
        undone.undo();
        check(undone.text === before.text, "Undo takes back exactly one tap");
      }
      const { line, value } = scratch.judged({})[scratch.active];
      for (const result of finishedResults(scratch.text, tiles)) {
        check(away(value) <= away(result), "what counts is no worse than any finished step");
        steps++;
      }
      if (value) shown.set(`${tiles} ${line.replaceAll("\n", ";")}`, value);
    }
  }
  expect(steps).toBeGreaterThan(1000);

  const verdicts = wordhallEach(["judge", "sum"], [...shown.keys()]);
  expect([...shown].filter(([, value], i) => verdicts[i].value !== value)).toEqual([]);
});
