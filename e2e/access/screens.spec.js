import { expect, settled } from "../support/fixtures.js";
import { misfits, translatable, violations } from "./checks.js";
import { test, tours } from "./tours.js";

const NARROW = [320, 568];
const WIDE = [1280, 720];
/** A wide window at 200%. */
const ZOOMED = [640, 360];

test.describe.configure({ timeout: 300_000 });

for (const [tour, mode] of tours) {
  test.describe(tour.name, { tag: "@tour" }, () => {
    test.use({ mode });

    test("every screen meets WCAG 2.2 AA in each theme and palette, and fits at 320 px and 200%", ({ page, take }) =>
      take(tour, {}, async (stop) => {
        expect.soft([...(await violations(page)), ...(await misfits(page, NARROW, ZOOMED))], stop).toEqual([]);
      }));

    test.describe("in German", () => {
      test.use({ locale: "de-DE" });

      test("every screen fits with large text and the dyslexia-friendly font, and keeps its English", ({
        page,
        take,
      }) =>
        take(tour, { text: "large", font: "dyslexic" }, async (stop) => {
          await settled(page);
          await expect(page.locator("html")).toHaveAttribute("lang", "de");
          expect.soft([...(await translatable(page)), ...(await misfits(page, NARROW, WIDE))], stop).toEqual([]);
        }));
    });
  });
}
