/** The match screen against a person elsewhere. */
import { WatchersTool } from "../gallery/watchers-tool.js";
import { defineMatch } from "./arena-match.js";
import { ChatPanel } from "./chat-panel.js";
import { guardLeaving } from "./leaving.js";

defineMatch({ Chat: ChatPanel, Watchers: WatchersTool, guardLeaving });
