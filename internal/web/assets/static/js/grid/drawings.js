/** Icons that only the grid has. They are kept out of icons.svg, which every page loads. */
import { svg } from "../dom.js";

/** @param {string} d */
const drawing = (d) => svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d }));

export const pencilIcon = () => drawing("M4 20l1-5L16 4l4 4L9 19z");

export const printIcon = () => drawing("M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z");
