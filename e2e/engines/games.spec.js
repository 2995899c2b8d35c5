/** One script for Firefox and for WebKit. The rest of the browser tests run in Chromium. */
import { expect } from "@playwright/test";
import { wordOf } from "../fives/play.js";
import { wordhall } from "../support/server.js";
import { test } from "./tab.js";

const TILES = ".board tile-rack .tile:not(.empty)";

/** Starts an untimed Practice of one kind of round, so that a slow machine loses no points. */
async function practise(tab, kind) {
  await tab.goto("/arena/practice");
  await tab.click(`label:has([name=rounds][value=${kind}])`);
  await tab.click("label:has([name=timing][value=untimed])");
  await tab.click("main form .primary");
}

async function dealt(tab, count) {
  const faces = await tab.waitFor(TILES, count);
  await tab.expectDrawn(TILES);
  return faces;
}

async function submit(tab, text) {
  await tab.type(`${text}\n`);
  await tab.waitFor(".board :is(input, textarea):read-only");
  await tab.type("\n");
}

const said = async (tab) => (await tab.waitFor("round-reveal .declaration:not(.refused) .said"))[0];

test("a letters round is played", async ({ tab }) => {
  await practise(tab, "L");
  await tab.waitFor("letters-board");
  await tab.type("cvc ");
  const [word] = wordhall("solve", "letters", (await dealt(tab, 9)).join("")).words;
  await submit(tab, word);
  expect(await said(tab)).toBe(word);
});

test("a numbers round is played", async ({ tab }) => {
  await practise(tab, "N");
  await tab.waitFor("numbers-board");
  await tab.type("1");
  const tiles = await dealt(tab, 6);
  await tab.waitFor("line-builder");
  const label = await tab.driver.evaluate(() => document.querySelector("seven-segment").ariaLabel);
  const { expression, value } = wordhall("solve", "numbers", label.match(/\d+/)[0], ...tiles);
  await submit(tab, expression.replaceAll(" ", ""));
  expect(await said(tab)).toBe(String(value));
});

test("a conundrum is solved", async ({ tab }) => {
  await practise(tab, "C");
  const [answer] = wordhall("solve", "letters", (await dealt(tab, 9)).join("")).words;
  await tab.click(".buzzer:enabled:not(.theirs)");
  await tab.waitFor("conundrum-board .entry input");
  await tab.type(`${answer}\n`);
  expect(await said(tab)).toBe(answer);
});

test("a game of Fives is won", async ({ tab }) => {
  await tab.goto("/fives?date=2026-12-25");
  await tab.expectDrawn("guess-board .guess > *, letter-keyboard button");
  await tab.type("error\n");
  await tab.waitFor("guess-board [data-mark=green]", 1);
  await tab.expectDrawn("guess-board .guess > *");
  await tab.type(`${wordOf("2026-12-25")}\n`);
  expect((await tab.waitFor("game-result word-card h3"))[0]).toContain(wordOf("2026-12-25"));
});

test("a clue is solved with a hint", async ({ tab }) => {
  const { sealed } = await (await fetch(`${tab.url}/cryptic/days/2026-12-02.json`)).json();
  await tab.goto("/cryptic#2026-12-02");
  await tab.expectDrawn("clue-board .square, letter-keyboard button");
  await tab.click(".toolbar .hint");
  await tab.waitFor(".clue mark");
  await tab.type(`${JSON.parse(atob(sealed)).answer.replace(/[ -]/g, "").toLowerCase()}\n`);
  expect((await tab.waitFor("dialog[open]"))[0]).toContain("Congratulations");
});
