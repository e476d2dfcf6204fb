import { until_health } from "./client.ts";
import { binary, Program } from "./program.ts";

/** Debian keeps some servers off an ordinary user's PATH. */
export const with_sbin = { PATH: `${process.env.PATH}:/usr/sbin` };

export function nats_server(dir: string, flags: string[] = []): Program {
  return new Program({
    command: "nats-server",
    flags: (port) => ["--addr", "127.0.0.1", "--port", String(port || -1), ...flags],
    cwd: dir,
    env: with_sbin,
    ready: /client connections on 127\.0\.0\.1:(\d+)[^]*Server is ready/,
  });
}

export interface ClusterOptions {
  dir: string;
  /** For every part. */
  flags: string[];
  env?: Record<string, string>;
  /** The NATS URL of a part, if it is not to be the usual one. */
  route?: (role: string, nats: Program) => string | undefined;
}

/** NATS, a core, two gateways and a worker, all real and on loopback. */
export class Cluster {
  readonly nats: Program;
  readonly core: Program;
  readonly gateways: Program[];
  readonly workers: Program[];

  constructor(public options: ClusterOptions) {
    this.nats = nats_server(options.dir);
    this.core = this.part("core");
    this.gateways = [this.part("gateway"), this.part("gateway")];
    this.workers = [this.part("bots")];
  }

  /** One that has yet to be started. */
  part(role: string): Program {
    const cluster = () => this.options;
    const url = () => cluster().route?.(role, this.nats) ?? `nats://127.0.0.1:${this.nats.port}`;
    return new Program({
      command: binary,
      flags: (port) => ["serve", "--role", role, "--nats", url(), "--port", String(port), ...cluster().flags],
      cwd: cluster().dir,
      get env() {
        // A busy machine must not pass for a fault.
        return { CROWNHEAD_CLUSTER_TIMEOUT_SECONDS: "30", ...cluster().env };
      },
    });
  }

  private get parts(): Program[] {
    return [...this.gateways, ...this.workers, this.core];
  }

  get stderr(): string {
    return this.parts.map((part) => part.stderr).join("");
  }

  async start(): Promise<void> {
    if (!this.nats.pid) await this.nats.start();
    await this.core.start();
    await Promise.all([...this.gateways, ...this.workers].map((part) => part.start()));
    await this.is_ready();
  }

  async is_ready(): Promise<void> {
    for (const part of this.parts) if (part.pid) await until_health(part, 200);
  }

  async kill(): Promise<void> {
    await Promise.all([...this.parts, this.nats].map((part) => part.kill()));
  }

  async stop(): Promise<void> {
    try {
      await Promise.all(this.parts.map((part) => part.stop()));
    } finally {
      await this.kill();
    }
  }
}
