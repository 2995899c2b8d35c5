import { call, messageOf } from "../api.js";
import { dateOf, today } from "../daily/day.js";
import { DayCalendar } from "../daily/day-calendar.js";
import "../daily/friend-results.js";
import "../daily/share-button.js";
import { fill, h } from "../dom.js";
import { t } from "../page.js";
import "./device-date.js";

/** @import * as Wire from "../../../wire.js" */

/** Every day so far, with the player's score on those that they have finished. */
class DailyArenaArchive extends HTMLElement {
  async connectedCallback() {
    try {
      /** @type {Wire.ArenaDailyTries} */
      const { days } = await call("GET", "/api/v1/daily-arena");
      const tries = new Map(days.map((one) => [one.day, one]));
      fill(this, new DayCalendar((day) => square(day, tries.get(day))));
    } catch (error) {
      fill(this, h("p", { class: "problem", role: "alert" }, messageOf(error)));
    }
  }
}

/** @type {(day: number, tried?: Wire.ArenaDailyTry) => import("../daily/day-calendar.js").Square} */
function square(day, tried) {
  const href = `/arena/daily/${dateOf(day)}`;
  if (!tried) return { href, state: "", mark: "", label: t("today.unplayed") };
  if (tried.state === "playing") return { href, state: "begun", mark: "…", label: t("today.begun") };
  return { href, state: "solved", mark: String(tried.score), label: t("review.points", { count: tried.score }) };
}

customElements.define("daily-arena-archive", DailyArenaArchive);

const assumed = document.querySelector("[data-assumed-day]")?.getAttribute("data-assumed-day");
if (assumed && Number(assumed) !== today()) location.replace(`/arena/daily/${dateOf(today())}`);
