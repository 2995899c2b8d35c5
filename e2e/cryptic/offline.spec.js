import { pathToFileURL } from "node:url";
import { button, expect, test } from "../support/fixtures.js";
import { wholeChromium } from "../support/programs.js";
import { cart, dateIn, garden, hostExport, offlineReady, START, schedule, solve, travel } from "./game.js";

// The headless shell finds no fault with any manifest.
test.use({ launchOptions: { executablePath: wholeChromium } });

async function expectInstallable(page) {
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ name: "Daily Cryptic", display: "standalone" });
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // Each test's browser counts as a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
}

test("the exported site plays from a folder of a plain file server, and then offline for a week", async ({
  page,
  server,
}) => {
  schedule(server, cart, garden);
  const host = await hostExport(server);
  const strays = [];
  page.on("request", (request) => request.url().startsWith(host.url) || strays.push(request.url()));
  page.on("response", (response) => response.status() === 404 && strays.push(response.url()));
  await travel(page, START - 7);
  await page.goto(host.url);
  await solve(page, `/cryptic/days/${dateIn(START - 7)}.json`);
  await expect(page.getByText("Congratulations!")).toBeVisible();
  await offlineReady(page);
  await expectInstallable(page);
  host.stop();
  await page.context().setOffline(true);

  await travel(page, START);
  await page.goto(`${host.url}index.html`);
  await button(page, "Hint").click();
  await page.keyboard.type("cart\n");
  await expect(page.getByText("I solved with 1 hint, 0 letters")).toBeVisible();
  await page.goto(`${host.url}#learn/hidden`);
  await expect(button(page, "Fruit")).toBeVisible();
  await travel(page, START + 1);
  await page.goto(host.url);
  await expect(button(page, "Try again")).toBeVisible();
  expect(strays).toEqual([]);
});

test("the exported site, opened straight from its folder, says how to serve it", async ({ page, server }) => {
  const host = await hostExport(server);
  const notice = page.getByText("This folder needs a web server");
  await page.goto(pathToFileURL(`${host.folder}/index.html`).href);
  await expect(notice).toBeVisible();
  await page.goto(host.url);
  await expect(button(page, "Hint")).toBeVisible();
  await expect(notice).toBeHidden();
  host.stop();
});

test("there is still a clue after the last scheduled one, exported or served", async ({ page, server }) => {
  const host = await hostExport(server);
  const { clue } = await (await page.request.get("/cryptic/days/2026-12-02.json")).json();
  await page.clock.setFixedTime(Date.parse(`${host.last}T12:00Z`) + 2 * 86_400_000);
  for (const address of [host.url, "/cryptic"]) {
    await page.goto(address);
    await expect(page.locator(".clue")).toContainText(clue);
  }
  host.stop();
});

test("the served game plays offline, and reports the result when the server is back", async ({ page, server }) => {
  await travel(page, 0);
  await page.goto("/cryptic");
  await offlineReady(page);
  await expectInstallable(page);
  await server.kill();
  await page.reload();
  await button(page, "Give up").click();
  await button(page, "Show the answer").click();
  await expect(page.getByRole("dialog", { name: "Here is the answer" })).toBeVisible();
  await server.start();
  await page.reload();
  const results = async () => (await (await page.request.get("/api/v1/cryptic/results")).json()).results;
  await expect.poll(results).toMatchObject([{ date: dateIn(0), solved: false }]);
});
