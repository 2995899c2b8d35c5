import { dateOf } from "../daily/day.js";
import { h, write } from "../dom.js";
import { t } from "../page.js";
import { loadProgress, progressFile } from "./progress.js";
import { latestDay } from "./site.js";
import { askToKeep } from "./storage.js";

/** Milliseconds for which a download's address stays good. */
const DOWNLOAD_LIFE = 60_000;

function download() {
  const href = URL.createObjectURL(progressFile());
  h("a", { href, download: `daily-cryptic-${dateOf(latestDay())}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE);
}

/**
 * The buttons that save a player's progress to a file, and load it from one.
 * @param {() => void} onLoad
 */
export function progressPanel(onLoad) {
  const news = h("p", { role: "status" });
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const outcome = await loadProgress(file);
    picker.value = ""; // so that the same file can be chosen again
    if ("fault" in outcome) return write(news, t(`cryptic.progress.${outcome.fault}`));
    write(news, t("cryptic.progress.loaded", outcome));
    askToKeep();
    onLoad();
  });
  return h(
    "div",
    { class: "progress" },
    h("button", { class: "link", onclick: download }, t("cryptic.progress.save")),
    h("button", { class: "link", onclick: () => picker.click() }, t("cryptic.progress.load")),
    picker,
    news,
  );
}
