import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

const program = process.env.WORDHALL_BINARY ?? "bin/wordhall";

/** Runs a command and returns its JSON answer. */
export const wordhall = (...args) => JSON.parse(execFileSync(program, [...args, "--json"], { encoding: "utf8" }));

/** Runs a command once on many records, and returns its JSON answer to each. */
export function wordhallEach(args, records) {
  const { stdout } = spawnSync(program, [...args, "-", "--json"], { input: records.join("\n"), encoding: "utf8" });
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** The real program on a loopback port, with a data folder of its own. */
export class Server {
  dataDir = mkdtempSync(join(tmpdir(), "wordhall-"));
  url = "http://127.0.0.1:0";

  constructor(args) {
    this.args = args;
  }

  /** Starts it, on the same port as before if it has run already. */
  async start() {
    const args = [...this.args, "--json", "--addr", new URL(this.url).host, "--data-dir", this.dataDir];
    this.process = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"] });
    createInterface(this.process.stderr).on("line", (entry) => entry.includes("INFO") || console.error(entry));
    const printed = createInterface(this.process.stdout);
    const [line] = await Promise.race([once(printed, "line"), once(printed, "close")]);
    if (!line) throw new Error("The program ended before it gave its address");
    const { url, error } = JSON.parse(line);
    if (error) throw new Error(error);
    this.url = url;
  }

  /** Ends it without warning, as a power cut would. */
  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}
