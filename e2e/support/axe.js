import { readFileSync } from "node:fs";

const source = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

export const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Gives the page `violations(within, rules)`, which lists axe's findings as lines of text. */
export async function loadAxe(page) {
  if (await page.evaluate(() => "axe" in window)) return;
  await page.evaluate(source);
  await page.evaluate(() => {
    window.violations = async (within, runOnly) => {
      // Preloading would copy imported style sheets inline, against the content policy.
      const { violations } = await window.axe.run(within, { runOnly, resultTypes: ["violations"], preload: false });
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
    };
  });
}
