import { dateOf, dayOf, onNewDay } from "../daily/day.js";
import { fill, h } from "../dom.js";
import { t } from "../page.js";
import { AbbreviationGuide } from "./abbreviation-guide.js";
import { openArchive } from "./archive.js";
import { buttonTool, linkTool, notice } from "./controls.js";
import { dayScreen } from "./day-screen.js";
import { lessonList, lessonScreen, practiceScreen } from "./lessons.js";
import { fetchAbbreviations, fetchLessons, loadAhead } from "./puzzles.js";
import { dayInHand } from "./record.js";
import { isTimed, toggleTimer } from "./score.js";
import { merge } from "./server.js";
import { address, folder, gridAddress, isServed, latestDay } from "./site.js";

/** @typedef {{ title: string, back?: HTMLElement | false, content: HTMLElement }} Screen */

const todayLink = () => `#${dateOf(latestDay())}`;

/** The whole game. Its screens are told apart by the address's fragment, so that one file serves them all. */
class CrypticGame extends HTMLElement {
  #bar = h("header");
  #main = h("main", { tabindex: -1 }, h("p", { class: "notice", role: "status" }, t("cryptic.loading")));
  #timer = buttonTool("timer", "cryptic.timer", () => {
    toggleTimer();
    this.#refresh();
  });
  /** The day last on show, which the lessons lead back to. */
  #day = dayInHand(history.state?.day);
  #offer = h(
    "button",
    { class: "new-day", hidden: true, onclick: () => location.assign(todayLink()) },
    t("cryptic.new-day"),
  );

  /** Counts the screens asked for, so that a slow one never replaces a later one. */
  #routes = 0;

  async connectedCallback() {
    this.append(this.#bar, this.#offer, this.#main);
    addEventListener("hashchange", () => this.#route());
    addEventListener("online", () => this.#catchUp());
    addEventListener("progress-loaded", () => this.#catchUp());
    onNewDay(() => this.#turnDay());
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
  #turnDay() {
    if (!location.hash) this.#route();
    this.#catchUp();
  }

  #refresh() {
    this.#timer.ariaPressed = String(isTimed());
    /** @type {import("./clue-board.js").ClueBoard | null} */ (this.querySelector("clue-board"))?.show();
  }

  async #route() {
    const turn = ++this.#routes;
    const [place, ...rest] = location.hash.slice(1).split("/");
    const isLesson = place === "learn" || place === "abbreviations";
    const isInHand = place === "" || place === "calendar";
    const day = isInHand ? dayInHand(history.state?.day) : dayOf(place);
    const {
      title,
      back = this.#wayOut(isInHand || day === latestDay()),
      content,
    } = await (isLesson ? this.#lesson(place, rest) : this.#clue(day)).catch(() => {
      const retry = h("button", { class: "button primary", onclick: () => this.#route() }, t("cryptic.retry"));
      return this.#plain(notice("cryptic.unreachable", retry));
    });
    if (turn !== this.#routes) return;
    // Today's clue has no date in its address, however it was reached, so that the address still means today tomorrow.
    if (isInHand || day === latestDay())
      history.replaceState({ version: 1, day }, "", location.pathname + location.search);
    this.#offer.hidden = !isInHand || day === latestDay();
    const tools = [
      this.#timer,
      linkTool("grid", "cryptic.grid", gridAddress),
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

  /** @param {boolean} isFront whether the screen is the one that the game opens on */
  #wayOut(isFront) {
    return isFront ? isServed && linkTool("home", "cryptic.home", "/") : linkTool("back", "cryptic.today", "#");
  }

  /** @type {(content: HTMLElement) => Screen} */
  #plain(content) {
    return { title: t("cryptic.name"), content };
  }

  /** @param {number} day */
  async #clue(day) {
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
    const back = linkTool("back", "cryptic.back", `#${dateOf(this.#day)}`);
    if (index < 0) return { title: t("cryptic.learn"), back, content: lessonList(lessons) };
    const [lesson, following] = lessons.slice(index);
    const isPractice = Number(number) > 0 && Number(number) in lesson.puzzles;
    const content = isPractice ? practiceScreen(lesson, Number(number), following) : lessonScreen(lesson);
    return { title: t(`cryptic.device.${device}`), back, content };
  }
}

customElements.define("cryptic-game", CrypticGame);
