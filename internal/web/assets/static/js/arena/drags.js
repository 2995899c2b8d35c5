/**
 * Makes dropping a tile or key on the working the same as tapping it.
 * @param {HTMLElement} zone
 * @param {HTMLElement[]} sources
 */
export function acceptDrags(zone, sources) {
  /** @type {HTMLElement | undefined} */
  let dragged;
  for (const source of sources) {
    source.draggable = true;
    source.addEventListener("dragstart", (event) => {
      dragged = source;
      event.dataTransfer?.setData("text/plain", source.textContent ?? "");
      zone.classList.add("dropping");
    });
    source.addEventListener("dragend", () => {
      dragged = undefined;
      zone.classList.remove("dropping");
    });
  }
  zone.addEventListener("dragover", (event) => dragged && event.preventDefault());
  zone.addEventListener("drop", (event) => {
    if (dragged) event.preventDefault();
    dragged?.click();
  });
}
