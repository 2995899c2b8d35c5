import { call, messageOf } from "./api.js";
import { h } from "./dom.js";
import { settings, t } from "./page.js";
import { chime, flip, tick } from "./sound.js";
import { toast } from "./toast.js";

/** @type {Record<string, () => void>} a taste of each channel, played when its slider moves */
const samples = { clock: () => tick(true), tiles: flip, results: () => chime(7) };

/** Saves the form that it wraps whenever anything in it changes. */
class SettingsForm extends HTMLElement {
  /** Saves go one after another, so that the last change is the one that stays. */
  #saving = Promise.resolve();

  connectedCallback() {
    const form = /** @type {HTMLFormElement} */ (this.querySelector("form"));
    this.append(h("p", { class: "toast", role: "status" }));
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("change", ({ target }) => {
      this.#saving = this.#saving.then(() => this.#save(form, /** @type {HTMLInputElement} */ (target).name));
    });
  }

  /**
   * @param {HTMLFormElement} form
   * @param {string} changed
   */
  async #save(form, changed) {
    const fields = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    try {
      Object.assign(settings, await call("POST", "/settings", fields));
      toast(t("settings.saved"));
      samples[changed]?.();
    } catch (error) {
      toast(messageOf(error));
    }
  }
}

customElements.define("settings-form", SettingsForm);
