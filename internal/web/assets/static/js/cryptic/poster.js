import { onNewDay } from "../daily/day.js";
import { report } from "../daily/today.js";
import { fill, find, h, write } from "../dom.js";
import { t } from "../page.js";
import { puzzleOf } from "./puzzles.js";
import { dayEntry, dayInHand, playAt, stateOf, streaks } from "./record.js";
import { merge } from "./server.js";

/** The game's poster on Home: today's clue, and how the player stands with it. */
class CrypticPoster extends HTMLElement {
  connectedCallback() {
    this.#show();
    merge().then(() => this.#show());
    onNewDay(() => this.#show());
    // Going back to Home may bring the page out of the browser's memory just as it was left.
    addEventListener("pageshow", ({ persisted }) => persisted && this.#show());
  }

  async #show() {
    const day = dayInHand();
    const state = stateOf(day);
    const count = streaks().current;
    const action = { new: "play", begun: "begun", solved: "finished", revealed: "finished" }[state];
    write(find(this, ".primary"), t(`poster.cryptic.${action}`));
    fill(
      find(this, ".note"),
      t(`poster.cryptic.state.${state}`, { number: day }),
      count > 0 && [" ", t("poster.cryptic.streak", { count })],
    );
    const play = playAt(dayEntry(day));
    const help = (play?.hints ?? 0) + (play?.letters ?? 0);
    const result = { new: "", begun: "", solved: t("today.help", { count: help }), revealed: t("today.revealed") }[
      state
    ];
    report("cryptic", { begun: state === "begun", result });
    const puzzle = await puzzleOf(day, { quiet: true }).catch(() => undefined);
    if (!puzzle) return;
    write(find(this, ".teaser"), `${puzzle.clue} (${puzzle.enumeration})`);
    fill(
      find(this, ".blanks"),
      [...puzzle.answer].map((sign) => h("span", { class: /[ -]/.test(sign) ? "gap" : state })),
    );
  }
}

customElements.define("cryptic-poster", CrypticPoster);
