/** Hands to the app what a browser would do itself, so that it works alike in every kind of web view. */

/**
 * @param {string} name
 * @param {BodyInit} body
 * @param {Record<string, string>} [headers]
 */
async function errand(name, body, headers) {
  const response = await fetch(`/desktop/${name}`, {
    method: "POST",
    body,
    headers: { Accept: "application/json", ...headers },
  });
  if (!response.ok) alert((await response.json()).error);
}

/** @param {string} address */
async function save(address) {
  const response = await fetch(address);
  if (!response.ok) return location.assign(address); // its page says why
  const headers = { "Content-Disposition": response.headers.get("Content-Disposition") ?? "" };
  await errand("save", await response.arrayBuffer(), headers);
}

/** @param {MouseEvent} event */
function follow(event) {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || event.button > 1) return;
  event.preventDefault();
  if (link.origin !== location.origin) errand("browse", new URLSearchParams({ url: link.href }));
  else if (link.hasAttribute("download")) save(link.href);
  else location.assign(link.href); // even if a second window was asked for
}

addEventListener("click", follow);
addEventListener("auxclick", follow);
addEventListener("pageshow", () => {
  const online = document.querySelector("arena-match[data-people]") !== null;
  errand("showing", new URLSearchParams({ online: String(online) })).catch(() => {}); // the page may be gone first
});
