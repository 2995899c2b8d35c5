import { find, write } from "./dom.js";

let standing = "";
let timer = 0;

/**
 * Shows a passing message in the page's toast.
 * @param {string} text
 */
export function toast(text) {
  const element = find(document, ".toast");
  write(element, text);
  clearTimeout(timer);
  timer = setTimeout(() => write(element, standing), 2000 + 40 * text.length);
}

/**
 * Shows a message until it is taken down with "".
 * @param {string} text
 */
export function notice(text) {
  standing = text;
  toast(text);
}
