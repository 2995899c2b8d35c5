import { h, icon } from "../dom.js";
import { figure, t } from "../page.js";
import { histogram } from "./charts.js";
import { isClassic } from "./marks.js";
import { readStatistics } from "./server.js";
import { fillDaily } from "./trouble.js";
import { wayName } from "./ways.js";
import { percent, worth } from "./wording.js";

/** @import { Feat, KindRecord } from "./types.js" */

const RUNG_ICONS = ["leaf", "drop", "star", "gem", "crown"];

/** @type {Record<string, string>} */
const FEAT_ICONS = {
  first: "tick",
  two: "bolt",
  last: "heart",
  hard: "target",
  "top-tier": "crown",
  "all-tiers": "chart",
  week: "calendar",
  month: "moon",
  run: "shuffle",
  hundred: "book",
};

/** A player's lifetime figures and badges. */
class FivesStatistics extends HTMLElement {
  connectedCallback() {
    fillDaily(this, async () => {
      const { records, others, rung, feats } = await readStatistics();
      const shown = records.filter(({ kind, latest }) => kind !== "past" || latest);
      const featsPanel = panel(t("fives.feats"), h("ul", { class: "feats" }, feats.map(feat)));
      return [...shown.map(record), ...others.map(record), ladder(rung), featsPanel];
    });
  }
}

/** @type {(title: string, ...content: Node[]) => HTMLElement} */
const panel = (title, ...content) => h("section", { class: "panel stack" }, h("h2", {}, title), content);

/** @param {KindRecord} record */
function record({ rules, kind, finishes, latest, streaks }) {
  const title = isClassic(rules) ? t(`fives.kind.${kind}`) : wayName(rules);
  if (!latest) return panel(title, h("small", {}, t(`fives.empty.${kind}`)));
  const played = finishes.reduce((sum, count) => sum + count);
  const figures = {
    played: figure(played),
    won: percent(1 - finishes[finishes.length - 1] / played),
    mean: figure(finishes.reduce((sum, count, i) => sum + count * (i + 1), 0) / played, 1),
    ...(streaks && {
      streak: figure(streaks.current.wins),
      worth: worth(streaks.current.worth_tenths),
      longest: figure(streaks.longest),
      best: worth(streaks.best_worth_tenths),
    }),
  };
  const entries = Object.entries(figures).map(([name, value]) =>
    h("div", {}, h("dt", {}, t(`fives.figure.${name}`)), h("dd", {}, value)),
  );
  return panel(title, h("dl", { class: "figures" }, entries), histogram(finishes, latest));
}

/** @param {number} rung */
function ladder(rung) {
  const rungs = RUNG_ICONS.map((symbol, i) => {
    const medal = h("span", { class: i < rung ? "avatar gold" : "avatar" }, icon(symbol));
    return h("li", { "aria-current": i + 1 === rung && "step" }, medal, t(`fives.rung.${i + 1}`));
  });
  const note = h("small", {}, t(rung ? "fives.ladder.note" : "fives.ladder.none"));
  return panel(t("fives.ladder"), h("ol", { class: "ladder" }, rungs), note);
}

/** @param {Feat} feat */
function feat({ id, earned }) {
  const state = t(earned ? "fives.feat.earned" : "fives.feat.locked");
  const attributes = { class: earned ? "avatar mint" : "avatar", role: "img", "aria-label": state };
  const words = h("span", {}, h("strong", {}, t(`fives.feat.${id}`)), h("small", {}, t(`fives.feat.${id}.how`)));
  return h("li", {}, h("span", attributes, icon(earned ? FEAT_ICONS[id] : "lock")), words);
}

customElements.define("fives-statistics", FivesStatistics);
