/** Sends the reports that are waiting. Any that do not go stay on offer. */
import { request } from "../request.js";

request("/crashes/send", { quiet: true, method: "POST" }).catch(() => {});
