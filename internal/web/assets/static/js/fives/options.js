import { messageOf } from "../api.js";
import { closer, openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { applySettings } from "../live-settings.js";
import { settings, t } from "../page.js";
import { saveOptions } from "./server.js";

/** @import { Options } from "./types.js" */

/** The player's settings for this game. */
export const options = /** @type {typeof settings & { fives: Options }} */ (settings).fives;

/** Lets the player change the options. It resolves when the dialog has closed and every change is saved. */
export async function editOptions() {
  const problem = h("p", { class: "problem", role: "alert", hidden: true });
  // Saves go one after another, so that the last change is the one that stays.
  let saving = Promise.resolve();

  /** @param {keyof Options} name */
  function toggle(name) {
    const input = h("input", { type: "checkbox", role: "switch", checked: options[name] });
    const save = async () => {
      try {
        Object.assign(options, await saveOptions({ [name]: input.checked }));
        applySettings(settings);
        problem.hidden = true;
      } catch (error) {
        input.checked = options[name];
        problem.hidden = false;
        problem.textContent = messageOf(error);
      }
    };
    input.addEventListener("change", () => {
      saving = saving.then(save);
    });
    const id = `fives.settings.${name}`;
    return h(
      "label",
      { class: "toggle" },
      h("span", {}, h("strong", {}, t(id)), h("small", {}, t(`${id}.note`))),
      input,
    );
  }

  const rules = h("a", { class: "button", href: "/how-to-play#fives" }, t("fives.rules"));
  const actions = h("div", { class: "actions" }, rules, closer(t("common.close"), { primary: true }));
  await openDialog(t("fives.settings"), toggle("hard"), toggle("cover_hints"), problem, actions);
  await saving;
}
