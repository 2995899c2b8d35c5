import { KINDS } from "../arena/kinds.js";
import { TileRack } from "../arena/tile-rack.js";
import { rackSize, scrambleSize } from "../arena/variations.js";
import { fill, h, write } from "../dom.js";
import { t } from "../page.js";
import { redraw } from "./redraw.js";
import { nameOf } from "./view.js";

/** @import { Scene } from "./stage.js" */
/** @import { RoomView } from "./types.js" */

/** @type {Scene} a round, for the big screen, a host who presides and someone who came in during it */
export function lookingOn(element, desk) {
  /** @type {TileRack | undefined} */
  let rack;
  const [puzzle, task, count] = [h("div", { class: "shown" }), h("h3"), h("p", { class: "answered" })];
  const meter = h("progress", { "aria-hidden": "true" });
  const late = h("p", { class: "late" }, t("room.late"));
  fill(element, task, puzzle, count, meter, late);
  return (view) => {
    const { round, answered, writers, you, phase } = view;
    const { result: isSum, buzzed, record } = KINDS[round.kind];
    rack ??= new TileRack(buzzed ? scrambleSize(round) : rackSize(round));
    redraw(puzzle, [round.tiles, round.target], () => [isSum ? record(round) : rack]);
    rack.deal(round.rack ?? "");
    write(task, taskOf(view));
    write(count, t("room.answered", { answered, writers }));
    Object.assign(meter, { max: writers || 1, value: answered });
    element.classList.toggle("dealing", phase === "pick" || phase === "ready");
    late.hidden = desk.isScreen || Boolean(you.presides) || view.writing;
  };
}

/** @param {RoomView} view */
function taskOf(view) {
  const { phase, round } = view;
  if (phase === "pick") return t("match.picking", { name: nameOf(view, round.chooser) });
  if (phase === "ready") return t("room.conundrum.ready");
  return phase === "declare" ? t("match.say.time") : t(`room.task.${round.kind}`);
}
