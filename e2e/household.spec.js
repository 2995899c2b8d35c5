import { hostname } from "node:os";
import config from "../playwright.config.js";
import { cart, openWith } from "./cryptic/game.js";
import { openDaily, play } from "./fives/play.js";
import { chooser, tiles } from "./support/arena.js";
import { button, expect } from "./support/fixtures.js";
import { expectOneMatch, joinByCode, postChallenge, test } from "./support/lobby.js";

// Browsers trust loopback as they do HTTPS. Under another name it is as plain as any address on a home network.
const name = `${hostname()}.local`;
test.use({
  command: "serve --lan",
  timezoneId: "UTC",
  launchOptions: { ...config.use.launchOptions, args: [`--host-resolver-rules=MAP ${name} 127.0.0.1`] },
  baseURL: ({ server }, use) => use(server.url.replace("127.0.0.1", name)),
});

test("all three games work over plain HTTP", async ({ page, visit, server, baseURL }) => {
  const other = await visit({ baseURL });
  await joinByCode(other, await postChallenge(page, { name: "Ann" }), { name: "Bob" });
  await expectOneMatch(page, other);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await button(await chooser([page, other], 1), "Deal the rest").click();
  await expect(tiles(other)).toHaveCount(9);

  await play(page, await openDaily(page));
  await button(page, "Share").click();
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(/🟩🟩🟩🟩🟩/);

  await openWith(page, server, cart);
  await page.keyboard.type("cart\n");
  await expect(page.getByRole("dialog")).toContainText("Congratulations");
});
