/** Sends the reports that are waiting. Any that do not go stay on offer. */
fetch("/crashes/send", { method: "POST" }).catch(() => {});
