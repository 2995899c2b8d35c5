import { h } from "../dom.js";
import { t } from "../page.js";
import { crowdChart } from "./charts.js";
import { readStandings } from "./server.js";
import { fillDaily } from "./trouble.js";
import { placeText, worth } from "./wording.js";

/** @import { Standing } from "./types.js" */

/** Where a player's streaks fall among everyone's. */
class FivesStandings extends HTMLElement {
  connectedCallback() {
    fillDaily(this, async () => {
      const { standings } = await readStandings();
      return [h("p", {}, t("fives.standings.lead")), ...standings.map(standing)];
    });
  }
}

/** @param {Standing} standing */
function standing({ kind, streaks, bands_tenths: bands, best, current }) {
  const hasWon = streaks.longest > 0;
  const labels = bands.map((from, i) =>
    t(bands[i + 1] ? "fives.standings.band" : "fives.standings.band.last", { from: from / 10, to: bands[i + 1] / 10 }),
  );
  const { wins, worth_tenths: tenths } = streaks.current;
  const bestText = t("fives.standings.best", { worth: worth(streaks.best_worth_tenths), percent: best.percentile });
  const currentText = t("fives.standings.current", { count: wins, worth: worth(tenths), percent: current.percentile });
  return h(
    "section",
    { class: "panel stack" },
    h(
      "header",
      {},
      h("h2", {}, t(`fives.kind.${kind}`)),
      hasWon && h("b", { class: "place" }, placeText(best.percentile)),
    ),
    h("p", {}, hasWon ? bestText : t("fives.standings.none"), wins > 0 && ` ${currentText}`),
    crowdChart(t("fives.standings.chart"), best.shares, labels, hasWon ? best.band : undefined),
    h("h3", { class: "cap" }, t("fives.standings.chart")),
    best.estimated && h("small", {}, t("fives.standings.estimated")),
  );
}

customElements.define("fives-standings", FivesStandings);
