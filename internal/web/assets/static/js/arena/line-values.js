import { fill, h, write } from "../dom.js";
import { explain, t } from "../page.js";
import { keyCap } from "../shortcuts.js";
import { isClosed } from "./entry-actions.js";
import { closedHint, hintLine } from "./lines.js";

/** @import { Scratch } from "./scratch.js" */
/** @import { Tally } from "./tally.js" */
/** @import { View } from "./types.js" */

/** The parts of the builder that say what the working is worth: a tab for each line, the total and the hint. */
export class LineValues {
  tabs;
  output = h("output");
  hint = hintLine();

  /** @param {(line: number) => void} onTurn */
  constructor(onTurn) {
    this.tabs = [0, 1].map((line) =>
      h("button", { class: "button", onclick: () => onTurn(line) }, h("span"), keyCap("line")),
    );
  }

  /**
   * @param {View} view
   * @param {Scratch} scratch
   * @param {{ refusal: string, concealed: boolean }} board why its latest tap was turned away, and whether it is masked
   */
  show(view, scratch, { refusal, concealed }) {
    const { entry, round } = view;
    const lines = scratch.judged(entry);
    this.tabs.forEach((tab, i) => {
      const { line, value } = lines[i];
      const name =
        i === 1 && i !== scratch.active && !line ? t("match.line.another") : t("match.line", { number: i + 1 });
      write(tab.children[0], value ? `${name} · ${value}` : name);
      tab.ariaPressed = String(i === scratch.active);
      tab.disabled = isClosed(view);
    });
    const own = lines[scratch.active];
    const counting = scratch.counting(entry);
    const value = entry.locked || !own.line ? counting?.value : own.value;
    fill(this.output, h("b", {}, value ?? "–"), value && distance(value, round.target ?? 0));
    this.output.classList.toggle("exact", value === round.target);

    const reason = entry.locked ? entry.submitted?.reason : own.problem;
    const problem = refusal || (reason && explain(reason));
    if (concealed) this.hint.say(problem ? t("match.pair.problem") : "", "bad");
    else if (problem) this.hint.say(problem, "bad");
    else if (isClosed(view)) this.hint.say(closedHint(view));
    else if (own.value === round.target) this.hint.say(t("match.hint.exact"), "good");
    else this.hint.say(whatCounts(own, counting));
  }
}

/**
 * Says what counts, if that is not where the player is writing.
 * @param {Tally} own
 * @param {ReturnType<Scratch["counting"]>} counting
 */
function whatCounts({ value: own, latest }, { value, index } = {}) {
  if (!value) return "";
  if (value === own) return latest && latest !== own ? t("match.hint.counts.step", { latest, value }) : "";
  if (index === undefined) return t("match.hint.counts.locked", { value });
  return t("match.hint.counts.line", { number: index + 1, value });
}

/**
 * @param {number} value
 * @param {number} target
 */
export function distance(value, target) {
  return value === target ? t("match.exact") : t("match.away", { count: Math.abs(value - target) });
}
