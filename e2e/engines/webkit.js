import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";

const ENTER = "\uE007";

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** Opens WebKitGTK on a screen of its own, through plain WebDriver. */
export async function webkit() {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]);
  await once(screen, "spawn");
  const [display] = await once(createInterface(screen.stdout), "line");
  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${display}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  const stop = () => [driver, screen].map((child) => child.kill());

  async function call(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  let session;
  try {
    await once(driver, "spawn");
    await expect(() => call("/status")).toPass({ timeout: 30_000 });
    session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  return {
    goto: (url) => call(`${session}/url`, { url }),
    evaluate: (script, ...args) =>
      call(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    async click(selector) {
      const [element] = Object.values(await call(`${session}/element`, { using: "css selector", value: selector }));
      await call(`${session}/element/${element}/click`, {});
    },
    type(text) {
      const keys = [...text.replaceAll("\n", ENTER)];
      const actions = keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
      return call(`${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    close: () => call(session, undefined, "DELETE").finally(stop),
  };
}
