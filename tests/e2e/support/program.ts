import { spawn, type ChildProcess } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
const patience_ms = 60_000;

/** The program under test. */
export const binary = resolve(root, process.env.CROWNHEAD_BIN ?? "build/dev/crownhead");

process.env.LSAN_OPTIONS ??= `print_suppressions=0:suppressions="${resolve(root, "tests/e2e/support/leaks.supp")}"`;

const running = new Set<ChildProcess>();
process.on("exit", () => running.forEach((child) => child.kill("SIGKILL")));

export interface Launch {
  command: string;
  /** Gets the port of the run before, or 0. */
  flags: (port: number) => string[];
  cwd: string;
  env?: Record<string, string>;
  /** Finds the port in the program's output, once it is ready. */
  ready?: RegExp;
}

/** A program that listens on a loopback port, and keeps that port when it is started again. */
export class Program {
  port = 0;
  /** All that it has logged, across restarts. */
  stderr = "";
  /** What it has printed since its last start. */
  stdout = "";
  private child: ChildProcess | null = null;
  private exited: Promise<number | string | null> = Promise.resolve(0);

  constructor(public launch: Launch) {}

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  get ws_url(): string {
    return `ws://127.0.0.1:${this.port}/ws`;
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  async start(): Promise<this> {
    const { command, flags, cwd, env, ready = /ready at http:\/\/127\.0\.0\.1:(\d+)\D/ } = this.launch;
    const child = spawn(command, flags(this.port), {
      cwd,
      env: { ...process.env, ...env },
      stdio: ["ignore", "pipe", "pipe"],
    });
    this.child = child;
    running.add(child);
    this.stdout = "";
    child.stdout.setEncoding("utf8").on("data", (text) => (this.stdout += text));
    child.stderr.setEncoding("utf8").on("data", (text) => (this.stderr += text));
    this.exited = new Promise<number | string | null>((done) => {
      child.on("error", (error) => done(error.message));
      child.on("close", (code, signal) => done(code ?? signal));
    }).finally(() => running.delete(child));

    const timer = setTimeout(() => child.kill("SIGKILL"), patience_ms);
    this.port = await new Promise<number>((found, fail) => {
      for (const stream of [child.stdout, child.stderr]) {
        let output = "";
        stream.setEncoding("utf8").on("data", (text) => {
          const port = output.length < 10_000 && ready.exec((output += text))?.[1];
          if (port) found(Number(port));
        });
      }
      void this.exited.then((status) => {
        if (this.child === child && !this.port) this.child = null;
        fail(new Error(`${command} did not start (${status}):\n${this.stderr}`));
      });
    }).finally(() => clearTimeout(timer));
    return this;
  }

  /** SIGKILL, as in a crash. */
  async kill(): Promise<void> {
    await this.signal("SIGKILL");
  }

  /** SIGTERM. Fails unless it exits with 0, so a sanitizer's report or an earlier crash fails the test. */
  async stop(): Promise<void> {
    if (!this.child) return;
    const status = await this.signal("SIGTERM");
    if (status !== 0) throw new Error(`The server ended with ${status}:\n${this.stderr}`);
  }

  private async signal(name: NodeJS.Signals): Promise<number | string | null> {
    const child = this.child;
    this.child = null;
    child?.kill(name);
    // In case a test has frozen it.
    child?.kill("SIGCONT");
    const timer = setTimeout(() => child?.kill("SIGKILL"), patience_ms);
    return this.exited.finally(() => clearTimeout(timer));
  }
}
