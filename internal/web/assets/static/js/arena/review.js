import { watchLobby } from "../lobby/watch.js";

// The other player may ask for a rematch while this one is still reading.
watchLobby({ invitations: true });
