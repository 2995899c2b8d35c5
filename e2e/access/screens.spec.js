import { expect, settled } from "../support/fixtures.js";
import { misfits, violations } from "./checks.js";
import { saveSettings, test, tours } from "./tours.js";

const NARROW = [320, 568];
/** A window of 1280 by 720 at 200%. */
const ZOOMED = [640, 360];

test.describe.configure({ timeout: 300_000 });

for (const [tour, mode] of tours) {
  test.describe(tour.name, () => {
    test.use({ mode });

    test("every screen meets WCAG 2.2 AA in each theme and palette, and fits at 320 px and 200%", async ({ page, take }) => {
      await saveSettings(page, { motion: "reduced" });
      await take(tour, async (stop) => {
        expect.soft([...(await violations(page)), ...(await misfits(page, NARROW, ZOOMED))], stop).toEqual([]);
      });
    });

    test.describe("in German", () => {
      test.use({ locale: "de-DE" });

      test("every screen fits with large text", async ({ page, take }) => {
        await saveSettings(page, { motion: "reduced", text: "large" });
        await take(tour, async (stop) => {
          await settled(page);
          expect.soft(await misfits(page, [360, 640], [1280, 720]), stop).toEqual([]);
        });
      });
    });
  });
}
