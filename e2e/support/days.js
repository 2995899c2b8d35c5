/** Brings a page back into view at a later moment, as when a phone is picked up in the morning. */
export async function wakeAt(page, moment) {
  await page.clock.setFixedTime(moment);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}
