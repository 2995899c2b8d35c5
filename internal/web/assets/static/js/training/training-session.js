import { announce } from "../announce.js";
import { call, messageOf } from "../api.js";
import { fill, find, h, icon, write } from "../dom.js";
import { takeKeys } from "../keys.js";
import { t } from "../page.js";
import { chime } from "../sound.js";
import { recall, remember } from "../tab-storage.js";
import { toast } from "../toast.js";
import { lessonScene } from "./lesson.js";
import { sumQuestion } from "./sum-question.js";
import { summary } from "./summary.js";
import { wordQuestion } from "./word-question.js";

/** @import { Desk, Question, Scene, Session } from "./types.js" */

/** A session of Training. The server keeps its place, and the tab keeps what has been typed. */
class TrainingSession extends HTMLElement {
  /** @type {Session} */
  #session = JSON.parse(this.dataset.view ?? "");
  /** @type {Scene | undefined} */
  #scene;
  #sending = false;

  connectedCallback() {
    takeKeys(this, (event) => this.#scene?.press(event) ?? false);
    this.#show();
  }

  #show() {
    const { questions, at } = this.#session;
    const question = questions.at(at);
    const caption = question
      ? t("training.play.place", { number: at + 1, total: questions.length, kind: t(`kind.${question.kind}`) })
      : t("training.play.over");
    write(find(this, ".caption"), caption);
    const pips = questions.map(({ lesson }, i) =>
      h(
        "span",
        { class: `${i === at ? "now" : ""} ${lesson?.right ? "right" : ""}` },
        lesson && icon(lesson.right ? "tick" : "undo"),
      ),
    );
    fill(find(this, ".pips"), pips);
    this.#scene = question ? this.#sceneOf(question) : summary(this.#session);
    fill(find(this, ".board"), this.#scene.element);
    find(this, ".caption").focus(); // on a phone a question's box does not take the focus
    this.#scene.enter();
    announce(this.#scene.spoken);
  }

  /** @param {Question} question */
  #sceneOf(question) {
    const { id, at, drill } = this.#session;
    if (question.lesson) {
      const isDrill = Boolean(drill.stem || drill.idea);
      return lessonScene(question, question.lesson, { next: () => this.#send("next"), isDrill });
    }
    const place = `${id}/${at}`;
    /** @type {Desk} */
    const desk = {
      answer: (text) => this.#send("answer", { text }),
      draft: (lines, notes) => remember("training", { place, lines, notes }),
      drafted: () => (recall("training")?.place === place ? recall("training") : { lines: [] }),
    };
    return question.tiles ? sumQuestion(question, desk) : wordQuestion(question, desk, drill.stem);
  }

  /**
   * A move names its question, so one that is sent again after a lost answer is made only once.
   * @param {"answer" | "next"} move
   * @param {object} [fields]
   */
  async #send(move, fields) {
    if (this.#sending) return;
    const { id, at } = this.#session;
    this.#sending = true;
    try {
      this.#session = await call("POST", `/api/v1/training/session/${move}`, { session: id, at, ...fields });
      if (move === "answer") chime(this.#session.questions[at]?.lesson?.right ? 10 : 0);
      this.#show();
    } catch (error) {
      toast(messageOf(error));
    } finally {
      this.#sending = false;
    }
  }
}

customElements.define("training-session", TrainingSession);
