/** Stands in a match's socket, so that a scene which lasts seconds can be held still for as long as a check needs. */
export class Relay {
  #page;
  #server;
  #latest;
  #parts = {};
  #posing = false;

  async attach(page) {
    await page.routeWebSocket(/\/matches\//, (socket) => {
      this.#page = socket;
      this.#server = socket.connectToServer();
      socket.onMessage((text) => {
        if (!this.#posing || JSON.parse(text).type === "ping") this.#server.send(text);
      });
      this.#server.onMessage((text) => {
        const { parts, ...update } = JSON.parse(text);
        if (parts) update.view = Object.assign({}, ...Object.values(Object.assign(this.#parts, parts)));
        if (update.view) this.#latest = update;
        socket.send(JSON.stringify(this.#posing ? { ...update, view: undefined } : update));
      });
    });
  }

  /** Shows the latest view as the change leaves it, and no other until the release. */
  pose(change) {
    this.#posing = true;
    const update = structuredClone(this.#latest);
    change(update.view);
    this.#page.send(JSON.stringify(update));
  }

  /** Tells the page that its seat has been opened elsewhere. */
  replace() {
    this.#page.send(JSON.stringify({ type: "replaced" }));
  }

  release() {
    this.#posing = false;
    this.#page.send(JSON.stringify(this.#latest));
  }

  /** Makes a move for the player. The server may refuse it. */
  move(type) {
    const { round, seat } = this.#latest.view;
    this.#server.send(JSON.stringify({ type, round: round.number, seat }));
  }
}
