import { joinRoom, mainButton, openRoom } from "./room.js";

/** The stops of a room, for the tours of every screen. */
export async function rooms({ page, look, pages, dialog, guest }) {
  await pages("/rooms", "/rooms/new");
  const door = await openRoom(page, { name: "Wilhelmina", order: "C" });
  const seat = page.url();
  const other = await joinRoom(await guest("Maximilian"), door, "Maximilian");
  await look("a room before its game", ".names .unseen-yet");
  await dialog("the host's menu", "[data-action=menu]");
  await mainButton(page).click();
  await look("a typed conundrum", "typed-board");
  for (const player of [page, other]) await player.locator("entry-actions button").last().click();
  await look("a room's reveal", ".scene.reveal");
  await mainButton(page).click();
  await look("the podium", ".scene.podium");
  await pages(`${door}?again`);
  await page.goto(`${seat}/screen`);
  await look("the big screen", ".scene.podium");
}
