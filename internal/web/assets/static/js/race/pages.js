import "../daily/share-button.js";
import "../lobby/copy-link.js";
import "./standing.js";
