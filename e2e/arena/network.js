/** Stands between a page and its match, as a network that can be lost, go silent or hold messages back. */
export class Network {
  #sockets = [];
  #held;
  #lost = false;
  /** How many sockets the page has tried to open. */
  attempts = 0;

  static async of(page) {
    const network = new Network();
    await page.route("**/readyz", (route) => (network.#lost ? route.abort() : route.continue()));
    await page.routeWebSocket(/\/matches\//, (socket) => network.#carry(socket));
    return network;
  }

  #carry(socket) {
    this.attempts++;
    if (this.#lost) return socket.close();
    const server = socket.connectToServer();
    this.#sockets.push(socket, server);
    socket.onMessage((text) => {
      if (this.#held && JSON.parse(text).type !== "ping") this.#held.push(() => server.send(text));
      else server.send(text);
    });
  }

  async lose() {
    this.#lost = true;
    await Promise.all(this.#sockets.splice(0).map((socket) => socket.close()));
  }

  /** Keeps the page's moves from the server, with the socket still open. */
  hold() {
    this.#held = [];
  }

  mend() {
    for (const send of this.#held ?? []) send();
    this.#held = undefined;
    this.#lost = false;
  }
}
