import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Cluster } from "./cluster.ts";
import { binary, Program } from "./program.ts";

export { binary };

export interface ServerOptions {
  /** Added after the usual flags of `serve`. */
  flags?: string[];
  env?: Record<string, string>;
  /** Leaves the rate limits on. */
  rate_limits?: boolean;
  /** Makes it a cluster. CROWNHEAD_CLUSTER does that to every server. */
  cluster?: boolean;
}

/** A real `crownhead serve` on a free loopback port, with a database of its own. */
export class Server {
  /** A temporary folder that lives until `close`. */
  readonly dir = mkdtempSync(join(tmpdir(), "crownhead-"));
  readonly db = join(this.dir, "x.db");
  readonly cluster: Cluster | null;
  private readonly whole: Cluster | Program;
  private sockets = 0;

  private constructor(private options: ServerOptions) {
    const is_cluster = options.cluster ?? !!process.env.CROWNHEAD_CLUSTER;
    this.cluster = is_cluster ? new Cluster({ dir: this.dir, flags: [] }) : null;
    this.whole = this.cluster ?? new Program({ command: binary, flags: () => [], cwd: this.dir });
  }

  static async start(options: ServerOptions = {}): Promise<Server> {
    const server = new Server(options);
    try {
      await server.launch();
    } catch (error) {
      await server.kill();
      rmSync(server.dir, { recursive: true, force: true });
      throw error;
    }
    return server;
  }

  get port(): number {
    return this.front(0).port;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** In a cluster the gateways take turns, so the two players of a game are on different ones. */
  get ws_url(): string {
    return this.front(this.sockets++ % 2).ws_url;
  }

  /** The process that has the database. */
  get pid(): number | undefined {
    return (this.whole instanceof Cluster ? this.whole.core : this.whole).pid;
  }

  /** All that the server has logged, across restarts. */
  get stderr(): string {
    return this.whole.stderr;
  }

  /** What the process that has the database has printed since its last start. */
  get stdout(): string {
    return (this.whole instanceof Cluster ? this.whole.core : this.whole).stdout;
  }

  /** SIGKILL, as in a crash. */
  async kill(): Promise<void> {
    await this.whole.kill();
  }

  /** SIGTERM. Fails unless the server exits with 0, so a sanitizer's report or an earlier crash fails the test. */
  async stop(): Promise<void> {
    await this.whole.stop();
  }

  /** Starts again on the same port and database, after a `stop` if it is still running. */
  async restart(options: ServerOptions = this.options): Promise<void> {
    await this.stop();
    this.options = options;
    await this.launch();
  }

  /** Stops the server and removes its folder. */
  async close(): Promise<void> {
    try {
      await this.stop();
    } finally {
      rmSync(this.dir, { recursive: true, force: true });
    }
  }

  private front(gateway: number): Program {
    return this.whole instanceof Cluster ? this.whole.gateways[gateway] : this.whole;
  }

  private async launch(): Promise<void> {
    const { env, rate_limits } = this.options;
    const flags = ["--db", this.db, ...(rate_limits ? [] : ["--rate-limits", "off"]), ...(this.options.flags ?? [])];
    if (this.whole instanceof Cluster) {
      Object.assign(this.whole.options, { flags, env });
    } else {
      Object.assign(this.whole.launch, { flags: (port: number) => ["serve", "--port", String(port), ...flags], env });
    }
    await this.whole.start();
  }
}
