/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * Makes an element. Text only ever goes in as text, so nothing a player types can become markup.
 * An attribute whose value is a function is an event listener; false and undefined are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/** The attributes of letters, words and clues in play. They are English on any page, and a browser must not translate them. */
export const verbatim = { lang: "en", translate: "no" };

/**
 * Replaces an element's children, passing over any that are false or missing.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * Sets text only if it differs, so that a live region does not repeat itself.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Finds an element that the server's page is known to hold.
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function find(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...Node} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} name a symbol in icons.svg */
export function icon(name) {
  const href = new URL(`../icons.svg#${name}`, import.meta.url).href;
  return svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href }));
}

/** @param {string} label a key's name, shown on a button where there is a keyboard */
export const kbd = (label) => h("kbd", { "aria-hidden": "true" }, label);

export const isCalm = () =>
  document.documentElement.dataset.motion === "reduced" || matchMedia("(prefers-reduced-motion: reduce)").matches;

export const isTouch = () => matchMedia("(pointer: coarse)").matches;

/**
 * Puts the caret in a field, unless that would raise a phone's keyboard or break into a line of chat.
 * @param {HTMLElement} field
 */
export function offerCaret(field) {
  if (!isTouch() && !isChatting()) field.focus();
}

export const isChatting = () => document.activeElement?.matches("aside input:not(:placeholder-shown)") ?? false;

/** @param {Element} element */
export function shake(element) {
  if (!isCalm()) element.animate({ translate: ["0", "-0.4rem", "0.4rem", "-0.2rem", "0"] }, 260);
}

/** The attributes of a box that is typed in during a round. On a phone the tiles are the keyboard, and the system's would cover the board. */
export const gameField = () => ({
  "data-game-keys": true,
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "off",
  spellcheck: "false",
  inputmode: isTouch() ? "none" : undefined,
});
