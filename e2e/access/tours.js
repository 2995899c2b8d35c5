/**
 * Every screen and dialog, reached without reading a label so that a tour works in any language.
 * A tour calls look(name) at each stop.
 */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Inbox } from "../account/inbox.js";
import { cart, garden, START, schedule, travel } from "../cryptic/game.js";
import { grids } from "../cryptic/grid.js";
import { misses, openDaily, play, type } from "../fives/play.js";
import { races } from "../race/tour.js";
import { rooms } from "../room/tour.js";
import { longestWord, numbersOf, rackOf, revealed } from "../support/arena.js";
import { expect } from "../support/fixtures.js";
import { test as base, inviteLink, joinByCode, postChallenge } from "../support/lobby.js";
import { Server } from "../support/server.js";
import { Relay } from "./relay.js";

export const test = base.extend({
  timezoneId: "UTC",
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  inbox: async ({}, use) => {
    const inbox = new Inbox();
    await inbox.open();
    await use(inbox);
    inbox.close();
  },
  mode: ["app", { option: true }],
  command: ({ mode, inbox }, use) =>
    use(
      {
        app: "open --no-browser --host-ip 127.0.0.1",
        server: "serve",
        mail: `serve --smtp-url ${inbox.url} --mail-from words@example.org`,
      }[mode],
    ),
  /** Takes a tour with some display settings, and calls check with the name of each stop. */
  take: ({ page, server, inbox, visit }, use) =>
    use(async (tour, display, check) => {
      const rename = (name) => saveSettings(page, { name, motion: "reduced", ...display });
      await rename("Wilhelmina");
      const look = async (name, selector = "main") => {
        await expect(page.locator(selector).first()).toBeVisible();
        await check(name);
      };
      const pages = async (...paths) => {
        for (const path of paths) {
          await page.goto(path);
          await look(path);
        }
      };
      const dialog = async (name, opener, content = "dialog") => {
        await page.locator(opener).first().click();
        await look(name, content);
        await page.keyboard.press("Escape");
        await expect(page.locator("dialog")).toHaveCount(0);
      };
      const guest = async (name) => {
        const other = await visit({ locale: "en-GB", viewport: { width: 360, height: 640 } });
        await saveSettings(other, { name, motion: "reduced" });
        return other;
      };
      await tour({ page, server, inbox, look, pages, dialog, rename, guest });
    }),
});

const saveSettings = async (page, fields) => {
  const form = { avatar: "moon", colour: "mint", spelling: "uk", teasers: "on", origins: "on" };
  const volumes = { clock: 50, tiles: 50, results: 50 };
  await expect(await page.request.post("/settings", { form: { ...form, ...volumes, ...fields } })).toBeOK();
};

const withIcon = (name) => `button:has(use[href$="#${name}"])`;

async function site({ page, pages, look }) {
  await pages("/", "/how-to-play", "/settings", "/about", "/nowhere", "/arena", "/arena/ladder", "/arena/practice");
  await pages("/arena/daily", "/arena/daily/archive", "/beat/mistyped");
  await pages("/words");
  await page.request.post("/api/v1/crashes/script", { data: { detail: "TypeError: the rack has no tiles" } });
  await pages("/crashes");
  await page.goto("/");
  await look("Home with a crash report", ".notice");
}

async function account({ page, inbox, pages, look }) {
  await pages("/account", "/account/delete", "/sign-in/transfer", "/sign-in");
  await page.locator("[name=email]").fill("ada@example.org");
  await page.keyboard.press("Enter");
  await look("the mailed code", "[name=code]");
  await page.goto(inbox.latest().link);
  await look("the mailed link");
  await page.locator("main form button").first().click();
  await look("signed in", "[name=everywhere]");
  await page.locator("[action='/account/transfer'] button").click();
  await look("a transfer code", "main [role=img]");
}

async function household({ page, rename, pages, look }) {
  await page.request.post("/switch/add", { form: { name: "Bartholomew" } });
  await rename("Bartholomew"); // a new player starts with the standard settings
  await pages("/switch");
  await page.locator(".household .link").last().click();
  await look("forgetting a player", "[action^='/switch/forget']");
  await pages("/arena/two");

  const relay = new Relay();
  await relay.attach(page);
  await page.locator("[value=custom]").check();
  await page.locator(".custom-order input").fill("LNC");
  await page.keyboard.press("Enter");
  const board = (name) => `${name}-board:not([inert])`;
  const held = async (name, selector) => {
    await expect(page.locator(selector)).toBeVisible();
    relay.pose(() => {});
    await look(name, selector);
    relay.release();
  };
  for (const [kind, key] of [
    ["letters", "Space"],
    ["numbers", "2"],
  ]) {
    await expect(page.locator(board(kind))).toBeVisible();
    await page.keyboard.press(key);
    await held(`thinking about ${kind}`, "think-panel button:enabled");
    relay.move("done");
    await look(`handing over in ${kind}`, board("handover"));
    await page.locator("handover-board button").click();
    await held(`a concealed turn at ${kind}`, board("turn"));
    relay.move("done");
    await page.locator("handover-board button").click();
    await expect(page.locator(board("turn"))).toBeVisible();
    relay.move("done");
    await revealed(page);
    await page.locator(".next .primary").click();
  }
  await held("two buzzers", ".buzzer:enabled >> nth=1");
}

async function uplink({ page, pages, look }) {
  const press = async (name, action, shown) => {
    await page.locator(`[action='/online/${action}'] button`).click();
    await look(name, shown);
  };
  const remote = new Server(["serve"]);
  await remote.start();
  try {
    await pages("/online");
    await page.locator("[name=address]").fill(remote.url);
    await press("a chosen server", "server", "[action='/online/guest']");
    await page.locator("[action='/online/guest'] button").click();
    await press("a guest's transfer code", "transfer/make", ".success");
    await page.locator("[name=email]").fill("ada@example.org");
    await press("the mailed code", "mail", "[action='/online/code']");
  } finally {
    await remote.remove();
  }
  await pages("/lobby");
  await page.goto("/online");
  await press("hosting, with the server gone", "host", ".invite");
}

async function ratings({ page, server, pages, look }) {
  await pages("/leaderboards");
  await page.goto("/profile");
  await page.locator("main summary").first().click();
  await look("a profile being edited", "textarea");
  execFileSync("go", ["run", "./e2e/rating/seed", join(server.dataDir, "wordhall.db")]);
  await pages("/leaderboards/regional", "/leaderboards/weekly");
  await page.getByRole("link", { name: "OTTER" }).click();
  await look("a rated profile", ".figures");
}

async function online({ page, guest, rename, pages, look, dialog }) {
  const other = await guest("Bartholomew");
  const visitLink = async () => pages(new URL(await inviteLink(other)).pathname);
  await other.goto("/lobby/friends");
  await visitLink();
  await page.locator("main form .primary").click();
  await page.locator("#people summary").click();
  await look("a friend's menu");

  await postChallenge(other);
  await page.goto("/lobby");
  await look("open challenges", "main :text('Bartholomew')");
  await visitLink();
  await other.request.post("/lobby/withdraw");
  await rename("");
  await pages("/lobby/join", "/lobby/create");
  await page.locator("form.create button.primary").click();
  await page.locator("[name=name]").fill("Wilhelmina");
  await look("picking a name");
  await page.keyboard.press("Enter");
  await look("waiting", "[action='/lobby/withdraw']");

  const relay = new Relay();
  await relay.attach(page);
  await joinByCode(other, (await page.locator("copy-link input").inputValue()).split("/").pop());
  await expect(page.locator("letters-board")).toBeVisible();
  relay.pose(() => {});
  await look("a match between people");
  await page.locator("#sidebar header button").last().click();
  await page.locator("chat-panel form input").fill("Good luck!");
  relay.release();
  await page.keyboard.press("Enter");
  await expect(page.locator(".log p")).toBeVisible();
  relay.pose(() => {});
  await look("chat");
  await dialog("report", "chat-panel .link:last-of-type");
  await dialog("watchers", "button.heads");
  await dialog("resign", "[data-action=stop]");
  relay.pose((view) => {
    view.options.rated = false;
    view.desks[1 - view.seat].forfeit = -1;
  });
  await look("claiming a win", "dialog");
  await page.keyboard.press("Escape");
  relay.pose(() => {});
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(page.locator("#sidebar")).toBeHidden();
  await page.locator("[data-action=rounds]").click();
  await look("chat over a phone's board", "chat-panel");
  relay.release();
  relay.move("resign");
  await look("a rated result", "[action='/lobby/rematch']");
  await other.locator("[action='/lobby/rematch'] button").click();
  await look("the offer of a rematch", "dialog");

  await other.request.post("/lobby/withdraw");
  await page.goto("/lobby/create");
  await page.locator("form.create button.primary").click();
  const code = (await page.locator("copy-link input").inputValue()).split("/").pop();
  await page.locator("main [action='/arena/practice'] button").click();
  await expect(page.locator("letters-board")).toBeVisible();
  // A hidden tab waits at the call to its match.
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await joinByCode(other, code);
  await look("a challenge accepted", "dialog");
  relay.replace();
  await look("a seat opened elsewhere", "dialog ~ dialog");
}

async function arena({ page, look, dialog, pages }) {
  const relay = new Relay();
  await relay.attach(page);
  const form = { rounds: "LNC", timing: "untimed", level: "easy" };
  await page.goto((await page.request.post("/arena/practice", { form })).url());
  const posed = async (name, selector, change) => {
    relay.pose(change);
    await look(name, selector);
    relay.release();
  };
  const finish = async () => {
    relay.move("done");
    await revealed(page);
  };
  const next = () => page.locator(".next .primary").click();

  await expect(page.locator("letters-board")).toBeVisible();
  await posed("picking letters", ".prompt.mine", (view) => {
    Object.assign(view, { open: ["vowel"], round: { ...view.round, chooser: view.seat, rack: "wmstlr" } });
  });
  relay.move("fill");
  const [rack, word] = [await rackOf(page), await longestWord(page)];
  await page.locator("word-box input").fill(rack === word ? [...rack].reverse().join("") : rack);
  await look("letters");
  await page.keyboard.press("Escape");
  await look("paused", "pause-board");
  await page.keyboard.press("Escape");
  await expect(page.locator("letters-board")).toBeVisible();
  await posed("declaring", "declare-board:not([inert])", (view) => {
    Object.assign(view, { phase: "declare", entry: { choices: [{ text: word }, { text: rack }] } });
  });
  await expect(page.locator("letters-board")).toBeVisible();
  await finish();
  await look("a letters reveal");
  await dialog("a challenged decision", ".declaration .link");
  for (const [name, number] of Object.entries({ teaser: 3, origins: 8 })) {
    relay.pose((view) => Object.assign(view.round, { number }));
    await dialog(name, ".next .primary:enabled");
  }
  relay.release();
  await next();

  await expect(page.locator("numbers-board")).toBeVisible();
  relay.pose((view) => Object.assign(view, { phase: "pick", round: { ...view.round, number: 1, chooser: view.seat } }));
  await look("picking numbers", ".larges");
  relay.release();
  await expect(page.locator(".caption")).toContainText("2");
  await page.keyboard.press("2");
  const { expression } = await numbersOf(page);
  await page.locator(".working textarea").fill(expression);
  await look("numbers", "output b:not(:text('–'))");
  await finish();
  await look("a numbers reveal");
  await next();

  await rackOf(page);
  await posed("a conundrum", ".buzzers", () => {});
  await posed("answering", "conundrum-board .entry", (view) =>
    Object.assign(view.desks[view.seat], { answering: true }),
  );
  await finish();
  await look("a conundrum's reveal");
  relay.move("resign");
  await look("the review", ".rounds");
  await pages("/", "/words", "/profile");
}

async function fives({ page, look, dialog, pages }) {
  const word = await openDaily(page);
  await look("a new board");
  await dialog("options", "[data-action=settings]");
  await play(page, ...misses.slice(0, 5));
  await look("both hints", "hint-panel .hint");
  await play(page, word);
  await look("a result", ".crowd");
  await dialog("the analysis", ".outcome button", "dialog .meter");
  for (const record of ["statistics", "standings", "archive"]) {
    await page.goto(`/fives/${record}`);
    await look(record, ".records :is(li, .days)");
  }
  await pages("/fives/ways");
  await page.goto("/fives?mode=rotating");
  await look("a mode's lesson", ".lesson");
  await play(page, ...misses);
  await look("a word's turning", ".turned");
  await pages("/fives/computer");
  await type(page, "jolly");
  await look("the computer's guess", ".duel:not(.choosing) [data-mark=grey]");
}

async function cryptic({ page, server, look, dialog }) {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  schedule(server, cart, garden);
  await travel(page, START);
  await page.goto("/cryptic");
  await look("a new clue", "clue-board");
  for (const tool of ["hint", "hint", "hint", "letter"]) await page.locator(`.toolbar .${tool}`).click();
  await look("every hint", ".clue .fodder");
  await dialog("the shuffle pad", ".toolbar .shuffle");
  await dialog("giving up", ".toolbar .give-up");
  await dialog("the archive", withIcon("calendar"));
  await page.keyboard.type("art\n");
  await look("a result", ".result");
  await page.keyboard.press("Escape");
  await look("the explanation", "clue-steps");
  await dialog("copying", withIcon("share"));
  const places = {
    learn: "main a[href='#learn/hidden']",
    "learn/anagram": "worked-example",
    abbreviations: "abbreviation-guide",
    "2999-01-01": ".notice h2",
  };
  for (const [place, selector] of Object.entries(places)) {
    await page.goto(`/cryptic#${place}`);
    await look(place, selector);
  }
}

async function training({ page, look, pages }) {
  await pages("/arena/training/progress", "/arena/training");
  for (const family of ["stems", "ideas"]) {
    await page.goto("/arena/training");
    await page.locator(`.drills.${family} button`).first().click();
    await look(`a drill of ${family}`, ".board tile-rack");
    await page.locator(":is(.answers, entry-actions) > :last-child").click();
    await look(`a lesson in ${family}`, ".lesson");
  }
}

async function watching({ page, guest, pages, look }) {
  const players = [await guest("Bartholomew"), await guest("Ada")];
  await page.goto("/lobby");
  await page.locator(".quick .primary").click();
  await look("Play now", "[action='/lobby/withdraw']");
  await page.request.post("/lobby/withdraw");
  for (const player of players) await player.request.post("/lobby/challenge", { form: { audience: "now" } });
  for (const player of players) await player.goto("/lobby/waiting");
  await expect(players[0].locator("letters-board")).toBeVisible();
  await pages("/watch/mistyped", "/lobby");
  await page.locator(".fixture .button").click();
  await look("watching", "watched-board, round-reveal");
  await players[0].locator("[data-action=stop]").click();
  await players[0].getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await page.locator("#sidebar header button").last().click();
  await look("the end of a watched match", ".ending");
}

async function tournament({ page, look, pages, guest }) {
  await pages("/tournaments/new");
  await page.locator("[name=title]").fill("Club night");
  await page.keyboard.press("Enter");
  await page.locator("[action$='/enter'] button").click();
  await look("a tournament before its start", "tr.own");
  for (const name of ["Bo", "Cy", "Di", "Eve"]) await (await guest(name)).request.post(`${page.url()}/enter`);
  await page.reload();
  await page.locator("[action$='/start'] button").click();
  await look("a tournament in play", ".boards");
  await pages("/tournaments");
}

/** Each tour, and whether it needs the player's own app, a shared server, or a server that sends mail. */
export const tours = [
  [arena, "app"],
  [training, "app"],
  [cryptic, "app"],
  [grids, "app"],
  [fives, "app"],
  [household, "app"],
  [site, "app"],
  [online, "server"],
  [races, "server"],
  [rooms, "server"],
  [watching, "server"],
  [tournament, "server"],
  [account, "mail"],
  [uplink, "app"],
  [ratings, "server"],
];
