import { expect, test } from "@playwright/test";
import { guessRegion } from "../../internal/web/assets/static/js/lobby/region.js";

test("a time zone gives its continent", () => {
  const regions = {
    europe: ["Europe/London", "Atlantic/Reykjavik"],
    africa: ["Africa/Lagos", "Indian/Mauritius", "Atlantic/Cape_Verde"],
    asia: ["Asia/Calcutta", "Indian/Maldives"],
    oceania: ["Pacific/Auckland", "Australia/Perth"],
    "north-america": ["America/Chicago", "America/Bahia_Banderas", "Pacific/Honolulu"],
    "south-america": ["America/Bahia", "America/Argentina/Salta", "America/Buenos_Aires"],
    "": ["UTC", "Etc/GMT+3"],
  };
  for (const [region, zones] of Object.entries(regions)) {
    for (const zone of zones) expect(guessRegion(zone), zone).toBe(region);
  }
});
