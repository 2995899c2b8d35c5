import { find } from "../dom.js";
import { t } from "../page.js";
import { toast } from "../toast.js";

/** A link in a box, and a button that copies it. */
class CopyLink extends HTMLElement {
  connectedCallback() {
    const box = /** @type {HTMLInputElement} */ (find(this, "input"));
    box.addEventListener("focus", () => box.select());
    find(this, "button").addEventListener("click", async () => {
      let copied = true;
      try {
        await navigator.clipboard.writeText(box.value);
      } catch {
        // Over plain HTTP there is no navigator.clipboard.
        box.focus();
        copied = document.execCommand("copy");
      }
      toast(t(copied ? "lobby.script.copied" : "lobby.script.copy"));
    });
  }
}

customElements.define("copy-link", CopyLink);
