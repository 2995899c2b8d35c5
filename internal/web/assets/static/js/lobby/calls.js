/** The strip that calls a player to their running match, or to a challenge. It takes no focus and moves nothing. */
import { claim } from "../account/claim.js";
import { call, messageOf } from "../api.js";
import { find, h, write } from "../dom.js";
import { request } from "../request.js";
import "./time-left.js";

const holder = h("div", { class: "calls", "aria-live": "polite" });
const styles = h("link", { rel: "stylesheet", href: new URL("../../css/lobby/calls.css", import.meta.url).href });
let drawing = new Promise((resolve) => styles.addEventListener("load", resolve));
let drawn = "";
let sending = false;

document.head.append(styles);
document.body.append(holder);

holder.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (sending) return;
  sending = true;
  const form = /** @type {HTMLFormElement} */ (event.target);
  const { name, value } = /** @type {HTMLButtonElement} */ (find(form, "button"));
  const note = find(holder, "small");
  try {
    const { path } = await call("POST", form.getAttribute("action") ?? "", new URLSearchParams({ [name]: value }));
    if (path) location.assign(path);
    else showCalls();
  } catch (error) {
    note.className = "refusal";
    write(note, messageOf(error));
  }
  sending = false;
});

/** Brings the strip up to date. A failure needs no word: the socket's next state draws again. */
export function showCalls() {
  drawing = drawing.then(draw).catch(() => {});
}

async function draw() {
  const { ok, text: markup } = await request("/lobby/calls", { headers: claim, quiet: true });
  if (!ok || markup === drawn) return;
  drawn = markup;
  const strip = new DOMParser().parseFromString(markup, "text/html").querySelector(".call");
  const isAskedByPage = strip?.matches(".invitation") && document.querySelector("[data-asks-invitations]");
  holder.replaceChildren(...(strip && !isAskedByPage ? [strip] : []));
}
