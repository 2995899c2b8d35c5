/** Puts today's state on the game's poster. If the server cannot be reached, the poster still leads to the game. */
import { call } from "../api.js";
import { dateOf, today } from "../daily/day.js";
import { keepCurrent, report } from "../daily/today.js";
import { fill, find, write } from "../dom.js";
import { t } from "../page.js";
import "./device-date.js";

async function update() {
  const path = `/api/v1/daily-arena/${dateOf(today())}`;
  const standing = await call("GET", path, undefined, { quiet: true }).catch(() => undefined);
  if (!standing) return;
  const { day, state, score, most, streak } = standing;
  const poster = find(document, ".poster.daily-arena");
  write(find(poster, ".primary"), t(`poster.dailyarena.${state}.action`));
  fill(
    find(poster, ".note"),
    t(`poster.dailyarena.${state}`, { day, score, most }),
    streak > 0 && [" ", t("poster.cryptic.streak", { count: streak })],
  );
  report("arena", { begun: state === "playing", result: state === "finished" ? `${score}/${most}` : "" });
}

keepCurrent(update);
