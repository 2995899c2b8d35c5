/** Only the device knows its own date, so the daily games fill in today's state on their posters. */
import "./cryptic/poster.js";
import "./dailyarena/poster.js";
import "./fives/poster.js";
