import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { button, expect, test } from "../support/fixtures.js";
import { offlineReady } from "./game.js";

test("the first load is under 60 KB compressed, with all that is kept for playing offline", async ({
  page,
  server,
}) => {
  // A relay on loopback sees the worker's requests as well as the page's, and nothing that a cache answers.
  let bytes = 0;
  const relay = createServer((request, response) => {
    const onward = forward(server.url + request.url, { headers: request.headers }, (answer) => {
      answer.on("data", (chunk) => {
        bytes += chunk.length;
      });
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    onward.end();
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  await page.goto(`http://127.0.0.1:${relay.address().port}/cryptic`);
  await expect(button(page, "Hint")).toBeVisible();
  const playable = bytes;
  await offlineReady(page);
  await page.waitForLoadState("networkidle");
  relay.close().closeAllConnections();
  console.log(`Daily Cryptic: ${playable} bytes until playable, ${bytes} bytes in all`);
  expect(bytes).toBeLessThan(60_000);
});
