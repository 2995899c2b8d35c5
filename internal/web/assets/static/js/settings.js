import { call, messageOf } from "./api.js";
import { find, h } from "./dom.js";
import { canVibrate, vibrate } from "./haptics.js";
import { applySettings } from "./live-settings.js";
import { settings, t } from "./page.js";
import { request, Unanswered } from "./request.js";
import "./shortcut-list.js";
import { chime, flip, tick } from "./sound.js";
import { toast } from "./toast.js";

/** @type {Record<string, () => void>} a taste of each channel, given when its control changes */
const samples = { clock: () => tick(true), tiles: flip, results: () => chime(7), haptics: () => vibrate(60) };

/** Saves each field of the form that it wraps as it changes. */
class SettingsForm extends HTMLElement {
  /** Saves go one after another, so that the last change is the one that stays. */
  #saving = Promise.resolve();
  /** @type {Map<string, string>} by field. One is said in place of “Saved” until its field is put right. */
  #refusals = new Map();

  connectedCallback() {
    const form = /** @type {HTMLFormElement} */ (this.querySelector("form"));
    this.append(h("p", { class: "toast", role: "status" }));
    find(form, "#haptics").hidden = !canVibrate;
    addEventListener("settings-elsewhere", () => catchUp(form));
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("change", ({ target }) => {
      const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
      this.#saving = this.#saving.then(() => this.#save(name, type === "checkbox" && !checked ? "" : value));
    });
  }

  /**
   * Sends one field alone, so that it neither undoes a change made elsewhere nor waits on a refused one.
   * @param {string} changed
   * @param {string} value
   */
  async #save(changed, value) {
    try {
      applySettings(await call("POST", "/settings", new URLSearchParams({ [changed]: value })));
      this.#refusals.delete(changed);
      toast([...this.#refusals.values()].at(-1) ?? t("settings.saved"));
      samples[changed]?.();
      if (["name", "avatar", "colour"].includes(changed)) await redrawSwitcher();
    } catch (error) {
      if (!(error instanceof Unanswered)) this.#refusals.set(changed, messageOf(error));
      toast(messageOf(error));
    }
  }
}

/** The server tidies a name, so the masthead's player is taken from a fresh copy of the page. */
async function redrawSwitcher() {
  const fresh = new DOMParser().parseFromString((await request(location.pathname)).text, "text/html");
  find(document, ".switcher").replaceChildren(...find(fresh, ".switcher").childNodes);
}

/**
 * Shows what another tab has changed.
 * @param {HTMLFormElement} form
 */
function catchUp(form) {
  for (const [name, value] of Object.entries({ ...settings, ...settings.display, ...settings.sound })) {
    const control = form.elements.namedItem(name);
    if (control) Reflect.set(control, typeof value === "boolean" ? "checked" : "value", value);
  }
}

customElements.define("settings-form", SettingsForm);
