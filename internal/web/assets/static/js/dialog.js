import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * Shows a modal dialog. It resolves with the value of the closer that was pressed, or "" for Escape.
 * @param {string} title
 * @param {...(Child | Child[])} content
 * @returns {Promise<string>}
 */
export function openDialog(title, ...content) {
  const body = h("div", { class: "stack" }, h("h2", {}, title), ...content);
  const dialog = h("dialog", { "aria-label": title }, body);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

/**
 * A button that closes the dialog it is in.
 * @param {string} label
 * @param {{ value?: string, primary?: boolean }} [options] the primary button takes the focus
 */
export function closer(label, { value = "", primary = false } = {}) {
  const button = h("button", { class: primary ? "button primary" : "button", autofocus: primary }, label);
  button.addEventListener("click", () => button.closest("dialog")?.close(value));
  return button;
}

export const isDialogOpen = () => document.querySelector("dialog[open]") !== null;
