/** Puts today's state on the game's poster. If the server cannot be reached, the poster still leads to the game. */
import { keepCurrent, report } from "../daily/today.js";
import { fill, find, h, write } from "../dom.js";
import { t } from "../page.js";
import { isOver, readToday } from "./server.js";

async function update() {
  const result = await readToday().catch(() => undefined);
  if (!result) return;
  const poster = find(document, ".fives-poster");
  const action = find(poster, ".primary");
  write(action, t(`poster.fives.${result.state}.action`));
  action.setAttribute("href", isOver(result) ? "/fives?next" : "/fives");
  fill(
    find(poster, ".note"),
    t(`poster.fives.${result.state}`, { day: result.day, count: result.attempts }),
    isOver(result) && [" ", h("a", { href: "/fives" }, t("poster.fives.result"))],
  );
  const attempts = result.state === "won" ? result.attempts : "X";
  report("fives", { begun: result.attempts > 0, result: isOver(result) ? `${attempts}/6` : "" });
}

keepCurrent(update);
