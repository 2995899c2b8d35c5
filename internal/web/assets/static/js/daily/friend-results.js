import { call } from "../api.js";
import { fill, h, icon } from "../dom.js";
import { t } from "../page.js";
import { dateOf } from "./day.js";

/** @typedef {{ game: string, solved: boolean, count: number }} Result */
/** @typedef {{ name: string, avatar: string, colour: string, dailies?: Result[] }} Friend */

/** How friends did on data-day, in the data-games that the player has finished. It stays hidden with nothing to show. */
class FriendResults extends HTMLElement {
  static observedAttributes = ["data-games"];

  async attributeChangedCallback() {
    const asked = this.dataset.games;
    const path = `/api/v1/lobby/friends?date=${dateOf(Number(this.dataset.day))}`;
    /** @type {{ friends: Friend[] } | undefined} */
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

/** @param {Result} result */
function wordResult({ game, solved, count }) {
  return t(`lobby.daily.${game}${solved ? (count === 0 ? ".unaided" : "") : ".missed"}`, { count });
}

/** @param {Result} result */
const chip = (result) => h("span", { class: result.solved ? "chip won" : "chip" }, wordResult(result));

customElements.define("friend-results", FriendResults);
