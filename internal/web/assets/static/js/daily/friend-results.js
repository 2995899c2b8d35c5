import { call } from "../api.js";
import { fill, h, icon } from "../dom.js";
import { t } from "../page.js";
import { dateOf } from "./day.js";

/** @import * as Wire from "../../../wire.js" */

/** How friends did on data-day, in the data-games that the player has finished. It stays hidden with nothing to show. */
class FriendResults extends HTMLElement {
  static observedAttributes = ["data-games"];

  async attributeChangedCallback() {
    const asked = this.dataset.games;
    const path = `/api/v1/lobby/friends?date=${dateOf(Number(this.dataset.day))}`;
    /** @type {Wire.Circle | undefined} */
    const circle = asked ? await call("GET", path, undefined, { quiet: true }).catch(() => undefined) : undefined;
    if (asked !== this.dataset.games) return;
    const rows = (circle?.friends ?? []).flatMap(({ name, avatar, colour, dailies = [] }) => {
      const shown = dailies.filter(({ game }) => asked?.split(" ").includes(game));
      const face = h("span", { class: `avatar ${colour}` }, icon(avatar));
      return shown.length > 0 ? h("li", {}, face, h("bdi", {}, name), shown.map(chip)) : [];
    });
    fill(this, h("h2", { class: "cap" }, t("today.friends")), h("ul", {}, rows));
    this.hidden = rows.length === 0;
  }
}

/** @param {Wire.DailyResult} result */
function chip({ game, solved, count }) {
  if (!solved) return h("span", { class: "chip" }, t(`lobby.daily.${game}.missed`));
  return h("span", { class: "chip won" }, t(`lobby.daily.${game}${count === 0 ? ".unaided" : ""}`, { count }));
}

customElements.define("friend-results", FriendResults);
