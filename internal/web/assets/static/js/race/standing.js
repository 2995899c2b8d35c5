import { call } from "../api.js";
import { fill, h, icon } from "../dom.js";
import { t } from "../page.js";

/** @import * as Wire from "../../../wire.js" */

/** The player's badge and percentile in rated races. It stays empty for someone who has run none, or cannot be told. */
export class RaceStanding extends HTMLElement {
  async connectedCallback() {
    /** @type {Wire.RaceStanding | undefined} */
    const standing = await call("GET", "/api/v1/races/standing", undefined, { quiet: true }).catch(() => undefined);
    if (!standing?.races) return;
    const { badge, percentile, estimated } = standing;
    const place =
      percentile >= 50 ? t("fives.top", { percent: 100 - percentile }) : t("fives.ahead", { percent: percentile });
    fill(
      this,
      h("strong", { class: "chip" }, icon("bolt"), t(`race.badge.${badge}`)),
      h("span", { class: "chip" }, estimated ? t("fives.estimate", { place }) : place),
    );
  }
}

customElements.define("race-standing", RaceStanding);
