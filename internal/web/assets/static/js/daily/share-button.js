import { find, write } from "../dom.js";
import { share } from "./share.js";

/** A button that shares the element's data-text, and a line that says what came of it. */
class ShareButton extends HTMLElement {
  connectedCallback() {
    const send = async () => write(find(this, "[role=status]"), await share(this.dataset.text ?? ""));
    find(this, "button").addEventListener("click", send);
  }
}

customElements.define("share-button", ShareButton);
