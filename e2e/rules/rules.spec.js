/** Holds the browser to the tables of cases in this folder. rules_test.go holds the server to the same ones. */
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { CAUSES, EMOTES } from "../../internal/web/assets/static/js/arena/chat-choices.js";
import { read } from "../../internal/web/assets/static/js/arena/reader.js";
import { tilesFor } from "../../internal/web/assets/static/js/arena/spelling.js";
import { printed } from "../../internal/web/assets/static/js/arena/sums.js";
import { rackSize, roundTime, scrambleSize } from "../../internal/web/assets/static/js/arena/variations.js";
import { LONGEST } from "../../internal/web/assets/static/js/arena/working.js";
import { begin, helpOf } from "../../internal/web/assets/static/js/cryptic/play.js";
import { isPlay } from "../../internal/web/assets/static/js/cryptic/play-check.js";
import { streaksOf } from "../../internal/web/assets/static/js/cryptic/streak.js";
import { dateOf, dayOf, today } from "../../internal/web/assets/static/js/daily/day.js";
import { ATTEMPTS, LENGTH, turned } from "../../internal/web/assets/static/js/fives/marks.js";
import { fold } from "../../internal/web/assets/static/js/fold.js";
import { readCrossword } from "../../internal/web/assets/static/js/grid/own/read.js";
import { guessRegion } from "../../internal/web/assets/static/js/lobby/region.js";
import { MAX_TEAMS } from "../../internal/web/assets/static/js/room/teams.js";
import { wordingIn } from "../../internal/web/assets/static/js/wording.js";

const json = (url) => JSON.parse(readFileSync(url, "utf8"));
const table = (name) => json(new URL(`${name}.json`, import.meta.url));

test("dates are numbered, and impossible ones refused", () => {
  for (const { date, day = Number.NaN } of table("days")) {
    expect(dayOf(date), date).toBe(day);
    if (!Number.isNaN(day)) expect([dateOf(day), today(new Date(`${date}T23:59`))]).toEqual([date, day]);
  }
});

test("a streak is of clues solved on their days", () => {
  for (const { days, today, ...streaks } of table("streaks")) {
    const plays = [...days].flatMap((mark, i) =>
      mark === "." ? [] : [[i + 1, { state: mark === "R" ? "revealed" : "solved", onDay: mark !== "L" }]],
    );
    expect(streaksOf(new Map(plays), today), days).toEqual(streaks);
  }
});

test("only a possible play is taken, and its help is counted", () => {
  for (const { help, ...fields } of table("plays")) {
    const play = { ...begin({ letters: "WORD" }, true), ...fields };
    expect(isPlay(play) ? helpOf(play) : undefined, JSON.stringify(fields)).toBe(help);
  }
});

test("typed words are folded", () => {
  for (const { typed, folded } of table("folding")) expect(fold(typed)).toBe(folded);
});

test("a word uses each tile once", () => {
  for (const { rack, word, fits } of table("racks")) expect(!tilesFor(fold(word), rack).includes(-1), word).toBe(fits);
});

test("sums are read as typed", () => {
  for (const { tiles, line, value, refusal } of table("sums")) {
    const { stops, problem } = read(line, tiles);
    expect(problem?.code ?? stops.at(-1).value, line).toBe(refusal ?? value);
  }
});

test("signs are printed", () => {
  for (const row of table("signs")) expect(printed(row.typed)).toBe(row.printed);
});

test("a count chooses its plural, and is grouped", () => {
  for (const { language, count, text } of table("wording")) {
    const folder = new URL(`../../internal/messages/${language}/`, import.meta.url);
    const messages = Object.assign({}, ...readdirSync(folder).map((name) => json(new URL(name, folder))));
    expect(wordingIn(language, messages).t("review.points", { count })).toBe(text);
  }
});

test("every region has a time zone", () => {
  for (const { zone, region } of table("regions")) expect(guessRegion(zone)).toBe(region);
});

test("a crossword is read or refused by name", async () => {
  for (const row of table("crosswords")) {
    const { file, cut, replace = ["", ""], before = "", after = "", spaces = 0 } = row;
    const bytes = readFileSync(`internal/cryptic/cluefile/testdata/${file}`, "latin1")
      .slice(0, cut)
      .replace(...replace);
    const got = await readCrossword(new Blob([before, Buffer.from(bytes, "latin1"), after, " ".repeat(spaces)])).then(
      ({ entries }) =>
        entries.map(({ number, direction, puzzle }) => `${number}${direction[0]} ${puzzle.letters}`).join(),
      ({ message, args }) => [message, ...Object.entries(args).map((pair) => pair.join("="))].join(" "),
    );
    expect.soft(got, JSON.stringify(row)).toBe(row.refusal ?? row.entries);
  }
});

test("a rotating word turns after each guess", () => {
  for (const row of table("turns")) expect(turned(row.word, row.guesses)).toBe(row.turned);
});

test("racks and scrambles have their sizes", () => {
  for (const row of table("sizes")) expect([rackSize(row), scrambleSize(row)]).toEqual([row.rack, row.scramble]);
});

test("lists and limits agree", () => {
  const emotes = Object.keys(EMOTES);
  expect({
    emotes,
    causes: CAUSES,
    line: LONGEST,
    fivesLength: LENGTH,
    fivesAttempts: ATTEMPTS,
    teams: MAX_TEAMS,
    roundMillis: roundTime({}),
  }).toEqual(table("constants"));
});
