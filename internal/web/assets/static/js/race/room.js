/** The race, as a room's page plays it. */
import { fill, h, verbatim } from "../dom.js";
import { ATTEMPTS } from "../fives/marks.js";
import { t } from "../page.js";
import { playInRoom } from "../room/other-game.js";
import { redraw } from "../room/redraw.js";
import "../room/room-page.js";
import { rowsOf, standings } from "../room/standings.js";
import { nameOf } from "../room/view.js";
import { drawClocks, RaceLanes } from "./lanes.js";
import { RaceTable } from "./table.js";

/** @import { Scene } from "../room/stage.js" */
/** @import { RoomView } from "../room/types.js" */
/** @import { Lane, Send, View } from "./types.js" */

/** How many games, and how many rows of the table, a reveal has room for on the big screen. */
const [GAMES_FIT, ROWS_FIT] = [8, 12];

/** @param {RoomView} view */
const raceOf = (view) => /** @type {View} */ (/** @type {unknown} */ (view));

/** @param {RoomView} view */
const wordsOf = ({ room }) => /** @type {{ words: number }} */ (room.rules).words;

/** @type {Scene} */
function play(element, desk) {
  /** @type {RoomView} */
  let latest;
  /** @type {RaceTable | undefined} */
  let table;
  const names = (/** @type {number} */ seat) => nameOf(latest, seat);
  const lanes = Object.assign(new RaceLanes(), desk.isScreen ? {} : { tabIndex: 0 });
  element.classList.add("fives");
  return (view) => {
    latest = view;
    const race = raceOf(view);
    if (table) return table.show(race);
    if (race.lanes.some(({ seat }) => seat === race.seat)) {
      const id = `${desk.id}:${view.room.games}:${race.round.number}`;
      table = new RaceTable(id, race, names, /** @type {Send} */ (desk.send));
      return fill(element, table);
    }
    lanes.show(race.lanes, names);
    const isLate = !desk.isScreen && !view.you.presides;
    if (!lanes.isConnected) fill(element, isLate && h("p", { class: "late" }, t("race.late")), lanes);
  };
}

/** @param {Lane} lane */
const attemptsOf = ({ state, rows }) => (state === "won" ? rows.length : ATTEMPTS + 1);

/** @type {Scene} */
function reveal(element, desk) {
  element.classList.add("race-reveal");
  return (view) =>
    redraw(element, view.table, () => {
      const { round, lanes, seat } = raceOf(view);
      const order = (/** @type {Lane} */ lane) => (lane.seat === seat ? 0 : attemptsOf(lane));
      const best = [...lanes].sort((a, b) => order(a) - order(b)).slice(0, desk.isScreen ? GAMES_FIT : undefined);
      const games = new RaceLanes().show(best, (other) => nameOf(view, other));
      if (!desk.isScreen) games.tabIndex = 0;
      return [
        h(
          "section",
          {},
          h("h3", { class: "word", ...verbatim }, round.card?.word),
          h("p", { lang: "en" }, round.card?.definition),
          games,
        ),
        standings(desk, rowsOf(view), { fit: ROWS_FIT, gains: true }),
      ];
    });
}

/** @param {RoomView} view */
const caption = (view) => t("race.caption", { number: view.round.number, total: wordsOf(view) });

playInRoom({
  play,
  reveal,
  caption,
  draw: drawClocks,
  terms: (view) => `${t("race.name")} · ${t("race.words", { count: wordsOf(view) })}`,
  remark(view) {
    const { card } = raceOf(view).round;
    return card ? t("fives.verdict.lost", { word: card.word.toUpperCase() }) : caption(view);
  },
});
