/** Only the device knows its own date, so it fills that in on each button that begins today's Daily Arena. */
import { dateOf, onNewDay, today } from "../daily/day.js";

function date() {
  for (const button of document.querySelectorAll("button[data-today]")) button.setAttribute("value", dateOf(today()));
}

onNewDay(date);
date();
