import { find, h } from "../dom.js";
import { watchLobby } from "../lobby/watch.js";
import { t } from "../page.js";
import { recall, remember } from "../tab-storage.js";
import { entryOf } from "./outbox.js";
import "./review-coach.js";

// The other player may ask for a rematch while this one is still reading.
watchLobby({ invitations: true });

// A match between people can end while this tab still holds an entry for it.
const unsent = `unsent:${location.pathname.split("/").pop()}`;
if (recall(unsent)?.flatMap(entryOf).length) find(document, ".result h1").after(h("p", {}, t("match.late")));
remember(unsent, undefined);
