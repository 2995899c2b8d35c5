import { h } from "../dom.js";
import { redraw } from "./redraw.js";
import { rowsOf, standings } from "./standings.js";

/** @import { Scene } from "./stage.js" */

const STEPS = 3;
/** How many rows the big screen has room for beside the podium. */
const FIT = 12;

/** @type {Scene} the end of a game: the first three teams, or else players, and then everyone else */
export function podium(element, desk) {
  return (view) =>
    redraw(element, view.table, () => {
      const [first = [], ...others] = rowsOf(view).filter((group) => group.length > 0);
      const steps = first
        .filter(({ place, score }) => score > 0 || place === 1)
        .slice(0, STEPS)
        .map(({ place, name, score, mine }) =>
          h(
            "li",
            { "data-place": place, "aria-current": mine && "true" },
            h("bdi", {}, name),
            h("b", {}, score),
            h("span", { class: "step" }, place),
          ),
        );
      return [
        h("ol", { class: "steps" }, steps),
        standings(desk, [first.slice(steps.length), ...others], { fit: FIT }),
      ];
    });
}
