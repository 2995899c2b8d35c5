/** What is checked at each stop of a tour. Each check returns its findings, as lines of text. */
import { loadAxe, WCAG } from "../support/axe.js";
import { settled } from "../support/fixtures.js";

/** Runs every rule once, and then the rules about colour on whatever each theme and palette changes. */
export async function violations(page) {
  await settled(page);
  await loadAxe(page);
  return page.evaluate(audit, WCAG);
}

/** Runs in the page. */
async function audit(everyRule) {
  // Axe passes over text on a gradient, so the studio is given one of its lighter blues instead.
  for (const lit of document.querySelectorAll(".studio, .studio dialog")) lit.style.background = "#123a85";
  // Only at the foot of a page is its sticky button clear of the controls that scroll beneath it.
  scrollTo(0, document.documentElement.scrollHeight);

  const { dataset } = document.documentElement;
  const [before, seen, found] = [{ ...dataset }, new Set(), []];
  const shown = [...document.querySelectorAll("*")].filter((element) => element.checkVisibility());
  let standard;
  for (const theme of ["light", "dark"]) {
    for (const palette of ["standard", "red-green", "blue-yellow"]) {
      Object.assign(dataset, { theme, palette });
      const colours = shown.map((e) => getComputedStyle(e)).map((s) => s.color + s.backgroundColor);
      if (palette === "standard") standard = colours;
      if (seen.has(String(colours))) continue;
      // Whatever has left the page meanwhile has no colours, and is not a change of the palette's.
      const changed = shown.filter((element, i) => element.isConnected && colours[i] !== standard[i]);
      if (palette !== "standard" && changed.length === 0) continue;
      const within = palette === "standard" ? document : changed;
      const rules = seen.size === 0 ? everyRule : ["color-contrast", "link-in-text-block"];
      seen.add(String(colours));
      found.push(...(await window.violations(within, rules)).map((line) => `${theme}, ${palette}: ${line}`));
    }
  }
  Object.assign(dataset, before);
  return found;
}

/** Finds letters, words and clues in play that a browser would translate, or would take for the page's language. */
export function translatable(page) {
  return page.evaluate(() => {
    const inPlay = ".tile, .word, .clue, .guess, .square, .ring, letter-keyboard button:not(.wide)";
    const [texts, found] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), new Set()];
    for (let node = texts.nextNode(); node; node = texts.nextNode()) {
      const element = node.parentElement;
      const holder = /\p{L}/u.test(node.data) && element.closest(inPlay);
      if (holder && (element.translate || element.closest("[lang]").lang !== "en")) {
        found.add(`${holder.localName}.${holder.className} is not marked verbatim`);
      }
    }
    return [...found];
  });
}

/** Finds what is cut off or spills out at each size of window, and then puts the window back. */
export async function misfits(page, ...sizes) {
  const [before, found] = [page.viewportSize(), []];
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    found.push(...(await page.evaluate(measure)).map((line) => `${width}x${height}: ${line}`));
  }
  await page.setViewportSize(before);
  return found;
}

/** Runs in the page. Text must lie within every box that is drawn round it or clips it, and within the window. */
function measure() {
  const root = document.documentElement;
  const isBoard = document.querySelector("arena-match, game-table, .duel, clue-board") !== null;
  const found = new Set();
  if (root.scrollWidth > innerWidth) {
    const culprit = [...document.querySelectorAll("body *")].findLast(
      (e) => e.getBoundingClientRect().right > innerWidth + 0.5,
    );
    found.add(
      `the page scrolls sideways, for ${culprit?.localName}.${culprit?.className} “${culprit?.textContent.slice(0, 30)}”`,
    );
  }
  if (isBoard && root.scrollHeight > innerHeight + 1) found.add("the board scrolls");

  function escapes(text, element) {
    // A line's box is taller than its letters.
    const slack = text.height / 4;
    const beside = (box) => text.left < box.left - 1.5 || text.right > box.right + 1.5;
    const beyond = (box) => text.top + slack < box.top - 1 || text.bottom - slack > box.bottom + 1;
    let scrolls = false;
    for (let box = element; box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none") return "";
      if (style.clipPath === "inset(50%)") return ""; // for screen readers only
      scrolls ||= /auto|scroll/.test(style.overflowY);
      const bounds = box.getBoundingClientRect();
      const drawn = style.backgroundColor !== "rgba(0, 0, 0, 0)" || box.matches("button, .hint, .prompt, hint-panel");
      const confines = drawn || style.overflow !== "visible";
      if (confines && (beside(bounds) || (!scrolls && beyond(bounds)))) return `${box.localName}.${box.className}`;
      if (/absolute|fixed/.test(style.position)) break;
    }
    const view = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    return beside(view) || (isBoard && !scrolls && beyond(view)) ? "the window" : "";
  }

  const texts = document.createTreeWalker(
    document.querySelector("dialog[open]") ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const element = node.parentElement;
    if (!node.data.trim() || !element.checkVisibility({ opacityProperty: true })) continue;
    if (element.closest(".skip, .scene, svg, textarea")) continue;
    const range = new Range();
    range.selectNode(node);
    const box = [...range.getClientRects()].map((line) => escapes(line, element)).find(Boolean);
    if (box) found.add(`“${node.data.slice(0, 30)}” leaves ${box}`);
  }
  return [...found];
}
