import { mainButton } from "../room/room.js";
import { guess, misses, openRaceRoom } from "./race.js";

/** The stops of the race, for the tours of every screen. */
export async function races({ page, look, pages, dialog }) {
  await pages("/lobby/create?game=race", "/rooms/new?game=race", "/race");
  await page.locator("[name=level][value=easy]").click();
  await guess(page, misses[0]);
  await look("a race", "race-table");
  await guess(page, ...misses.slice(1));
  await page.locator(".makes-link").waitFor({ timeout: 20_000 });
  await look("the end of a race", ".race-result");
  await dialog("a race's analysis", ".race-result > .stack > button");
  await page.locator(".makes-link").click();
  await look("a race's link", "copy-link");
  await openRaceRoom(page, "Wilhelmina");
  await mainButton(page).click();
  await look("a race in a room", "race-table");
  await guess(page, ...misses);
  await look("a room's word revealed", ".race-reveal");
}
