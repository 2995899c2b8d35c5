import { dateOf, dayOf } from "../daily/day.js";
import { fill, h, icon } from "../dom.js";
import { t } from "../page.js";
import { AbbreviationGuide } from "./abbreviation-guide.js";
import { openArchive } from "./archive.js";
import { dayScreen } from "./day-screen.js";
import { lessonList, lessonScreen, practiceScreen } from "./lessons.js";
import { fetchAbbreviations, fetchLessons, loadAhead } from "./puzzles.js";
import { dayInHand, stateOf } from "./record.js";
import { isTimed, toggleTimer } from "./score.js";
import { merge } from "./server.js";
import { address, folder, isServed, latestDay } from "./site.js";

/** @typedef {{ title: string, back?: HTMLElement | false, content: HTMLElement }} Screen */

/** @type {(symbol: string, id: string, href: string) => HTMLElement} */
const linkTool = (symbol, id, href) => h("a", { class: "tool", href, "aria-label": t(id), title: t(id) }, icon(symbol));

/** @type {(symbol: string, id: string, onclick: () => void) => HTMLElement} */
const buttonTool = (symbol, id, onclick) =>
  h("button", { class: "tool", onclick, "aria-label": t(id), title: t(id) }, icon(symbol));

/** @type {(id: string, way: HTMLElement) => HTMLElement} */
const notice = (id, way) =>
  h("div", { class: "notice" }, h("h2", {}, t(`${id}.title`)), h("p", {}, t(`${id}.text`)), way);

/** The whole game. Its screens are told apart by the address's fragment, so that one file serves them all. */
class CrypticGame extends HTMLElement {
  #bar = h("header");
  #main = h("main", { tabindex: -1 }, h("p", { class: "notice", role: "status" }, t("cryptic.loading")));
  #timer = buttonTool("timer", "cryptic.timer", () => {
    toggleTimer();
    this.#refresh();
  });
  /** The day last on show, which the lessons lead back to. */
  #day = dayInHand();
  #today = latestDay();

  async connectedCallback() {
    this.append(this.#bar, this.#main);
    addEventListener("hashchange", () => this.#route());
    addEventListener("online", () => this.#catchUp());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    await this.#route();
    await this.#catchUp();
    document.head.append(
      h("link", { rel: "manifest", href: `${folder}manifest.json` }),
      h("link", { rel: "apple-touch-icon", href: `${folder}icon.png` }),
    );
    // There is no worker over plain HTTP, and some private windows refuse one. Only playing offline needs it.
    navigator.serviceWorker?.register(`${folder}worker.js`, { scope: address }).catch(() => {});
  }

  #catchUp() {
    return Promise.all([loadAhead(), merge().then(() => this.#refresh())]);
  }

  /** An installed game may stay open for days. It moves on to the new clue, unless the old one is half done. */
  #wake() {
    if (this.#today === latestDay()) return;
    this.#today = latestDay();
    if (!location.hash && stateOf(this.#day) !== "begun") this.#route();
    this.#catchUp();
  }

  #refresh() {
    this.#timer.ariaPressed = String(isTimed());
    /** @type {import("./clue-board.js").ClueBoard | null} */ (this.querySelector("clue-board"))?.show();
  }

  async #route() {
    const { hash } = location;
    const [place, ...rest] = hash.slice(1).split("/");
    const isLesson = place === "learn" || place === "abbreviations";
    const date = place === "calendar" ? "" : place;
    const { title, back, content } = await (isLesson ? this.#lesson(place, rest) : this.#clue(date)).catch(() => {
      const retry = h("button", { class: "button primary", onclick: () => this.#route() }, t("cryptic.retry"));
      return this.#plain(notice("cryptic.unreachable", retry));
    });
    if (hash !== location.hash) return;
    const tools = [
      this.#timer,
      linkTool("book", "cryptic.learn", "#learn"),
      buttonTool("calendar", "cryptic.archive", openArchive),
    ];
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    fill(this.#bar, back, h("h1", {}, title), !isLesson && tools);
    fill(this.#main, content);
    this.#refresh();
    this.#main.focus({ preventScroll: true });
    scrollTo(0, 0);
    if (place === "calendar") openArchive();
  }

  /** @type {(content: HTMLElement) => Screen} */
  #plain(content) {
    const home = isServed && linkTool("home", "cryptic.home", "/");
    return { title: t("cryptic.name"), back: location.hash ? linkTool("back", "cryptic.today", "#") : home, content };
  }

  /** @param {string} date or "" for the clue in hand */
  async #clue(date) {
    const day = date ? dayOf(date) : dayInHand();
    if (!(day >= 1 && day <= latestDay())) {
      return this.#plain(notice("cryptic.early", h("a", { class: "button primary", href: "#" }, t("cryptic.today"))));
    }
    this.#day = day;
    return this.#plain(await dayScreen(day));
  }

  /** @type {(place: string, rest: string[]) => Promise<Screen>} */
  async #lesson(place, [device, number]) {
    if (place === "abbreviations") {
      const content = h("article", {}, new AbbreviationGuide(await fetchAbbreviations()));
      return { title: t("cryptic.guide"), back: linkTool("back", "cryptic.lesson.all", "#learn"), content };
    }
    const lessons = await fetchLessons();
    const index = lessons.findIndex((lesson) => lesson.device === device);
    const back = linkTool("back", "cryptic.back", this.#day === dayInHand() ? "#" : `#${dateOf(this.#day)}`);
    if (index < 0) return { title: t("cryptic.learn"), back, content: lessonList(lessons) };
    const [lesson, following] = lessons.slice(index);
    const isPractice = Number(number) > 0 && Number(number) in lesson.puzzles;
    const content = isPractice ? practiceScreen(lesson, Number(number), following) : lessonScreen(lesson);
    return { title: t(`cryptic.device.${device}`), back, content };
  }
}

customElements.define("cryptic-game", CrypticGame);
