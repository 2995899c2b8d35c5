import { dateOf } from "../daily/day.js";
import { DayCalendar } from "../daily/day-calendar.js";
import { h } from "../dom.js";
import { t } from "../page.js";
import { ATTEMPTS } from "./marks.js";
import { readDays } from "./server.js";
import { fillDaily } from "./trouble.js";

/** @import { DailyResult } from "./types.js" */

/** Every day so far, each with the player's result and a link to its game. */
class FivesArchive extends HTMLElement {
  connectedCallback() {
    fillDaily(this, async () => {
      const results = new Map((await readDays()).days.map((result) => [result.day, result]));
      const calendar = new DayCalendar((day) => square(results.get(day) ?? { day, state: "unplayed", attempts: 0 }));
      return [h("p", {}, t("fives.archive.lead")), h("div", { class: "panel" }, calendar)];
    });
  }
}

/** @param {DailyResult} result */
function square({ day, state, attempts }) {
  const looks = {
    unplayed: { state: "", mark: "" },
    playing: { state: "begun", mark: "…" },
    won: { state: "solved", mark: `${attempts}/${ATTEMPTS}` },
    lost: { state: "missed", mark: "✕" },
  };
  return {
    ...looks[state],
    href: `/fives?date=${dateOf(day)}`,
    label: t(`fives.archive.${state}`, { count: attempts }),
  };
}

customElements.define("fives-archive", FivesArchive);
