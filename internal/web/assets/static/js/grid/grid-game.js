import { linkTool, notice } from "../cryptic/controls.js";
import { address, folder, gridAddress } from "../cryptic/site.js";
import { fill, h } from "../dom.js";
import { t } from "../page.js";
import { archive } from "./archive.js";
import { printIcon } from "./drawings.js";
import { GridBoard } from "./grid-board.js";
import { ownGrid, shelf } from "./own/shelf.js";
import { course, fetchGrid, latestWeek } from "./series.js";

/** @typedef {{ title: string, par?: number, content: HTMLElement }} Screen */

/** @type {(content: HTMLElement) => Screen} */
const plain = (content) => ({ title: t("grid.archive"), content });

/** @type {(series: string, id: string) => Promise<Screen>} */
async function screenAt(series, id) {
  if (series === "all") return plain(archive(...shelf()));
  const own = series === "own" && ownGrid(id);
  if (own) {
    const title = String(own.title);
    return {
      title,
      content: new GridBoard({ grid: own, key: `grid/own/${id}`, title, coaching: t("cryptic.opening.plain") }),
    };
  }
  const number = Number(id);
  const last = { weekly: latestWeek(), course: course.length }[series] ?? 0;
  if (!(Number.isInteger(number) && number >= 1 && number <= last)) {
    return plain(notice("grid.missing", h("a", { class: "button primary", href: "#all" }, t("grid.archive"))));
  }
  const grid = await fetchGrid(series, number);
  const title = t(`grid.${series}`, { number });
  const device = series === "course" && `cryptic.device.${course[number - 1]}`;
  const coaching = device && course[number - 1] ? `${t(device)}: ${t(`${device}.gist`)}` : t("grid.opening");
  return { title, par: grid.par, content: new GridBoard({ grid, key: `grid/${series}/${number}`, title, coaching }) };
}

/** The grid's page. Its screens are told apart by the address's fragment, so that one file serves them all. */
class GridGame extends HTMLElement {
  #bar = h("header");
  #main = h("main", { tabindex: -1 }, h("p", { class: "notice", role: "status" }, t("grid.loading")));
  /** Counts the screens asked for, so that a slow one never replaces a later one. */
  #routes = 0;

  async connectedCallback() {
    this.append(this.#bar, this.#main);
    addEventListener("hashchange", () => this.#route());
    await this.#route();
    // There is no worker over plain HTTP, and some private windows refuse one. Only playing offline needs it.
    navigator.serviceWorker?.register(`${folder}grid-worker.js`, { scope: gridAddress }).catch(() => {});
  }

  async #route() {
    const turn = ++this.#routes;
    if (!location.hash) history.replaceState(null, "", `#weekly/${latestWeek()}`);
    const [place, id] = location.hash.slice(1).split("/");
    if (place === "learn") return location.replace(address + location.hash);
    const { title, par, content } = await screenAt(place, id).catch(() => {
      const retry = h("button", { class: "button primary", onclick: () => this.#route() }, t("cryptic.retry"));
      return plain(notice("cryptic.unreachable", retry));
    });
    if (turn !== this.#routes) return;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const label = t("grid.print");
    const printer = h(
      "button",
      { class: "tool", onclick: () => print(), "aria-label": label, title: label },
      printIcon(),
    );
    const tools = [printer, linkTool("calendar", "grid.archive", "#all")];
    const chip = par && h("span", { class: "chip" }, t("cryptic.par", { par }));
    fill(
      this.#bar,
      linkTool("back", "cryptic.today", address),
      h("h1", {}, title),
      chip,
      content instanceof GridBoard && tools,
    );
    this.#main.focus({ preventScroll: true });
    fill(this.#main, content);
    scrollTo(0, 0);
  }
}

customElements.define("grid-game", GridGame);
