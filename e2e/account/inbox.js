import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";

/** Just enough of a mail server, on loopback, to keep what it is sent. */
export class Inbox {
  #lines = [];
  #server = createServer((socket) => {
    let writing = false;
    socket.write("220 ready\r\n");
    createInterface(socket)
      .on("error", () => socket.destroy())
      .on("line", (line) => {
        if (writing && line !== ".") return void this.#lines.push(line);
        writing = line === "DATA";
        socket.write(writing ? "354 go on\r\n" : line === "QUIT" ? "221 bye\r\n" : "250 ok\r\n");
      });
  });

  async open() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `smtp://127.0.0.1:${this.#server.address().port}`;
  }

  close() {
    this.#server.close();
  }

  /** The code and link of the latest mail. */
  latest() {
    const text = this.#lines.join("\n").replaceAll("=\n", "");
    return { code: text.match(/(?<=Subject: )\S+/g).at(-1), link: text.match(/http\S+/g).at(-1) };
  }
}
