// One server and one Chromium for a test file, and a fresh visitor for each test.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import { Server, type ServerOptions } from "./server.ts";

export const screens = {
  small_phone: { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  phone_sideways: { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true },
  tablet: { viewport: { width: 820, height: 1180 }, hasTouch: true },
  desktop: { viewport: { width: 1280, height: 800 } },
} satisfies Record<string, BrowserContextOptions>;

/** A name for the test server that browsers do not trust as they do localhost, like an address on a LAN. */
export const lan_host = "club.test";

export function launch_chromium(): Promise<Browser> {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The headless shell is Chromium without its own windows and menus, and takes half the processor time.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const executablePath =
    process.env.CROWNHEAD_CHROMIUM ?? names.flatMap((name) => folders.map((dir) => join(dir, name))).find(existsSync);
  assert(executablePath, "Install chromium, or set CROWNHEAD_CHROMIUM to a browser's path.");
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${lan_host} 127.0.0.1`,
  ];
  return chromium.launch({ executablePath, args });
}

export class Site {
  server!: Server;
  browser!: Browser;
  /** Uncaught exceptions, breaches of the content security policy and requests to other sites. Any fails the test. */
  faults: string[] = [];

  /** A new visitor with a blank tab. Motion is reduced unless `options` say otherwise, which keeps tests quick. */
  async visitor(options: BrowserContextOptions = {}): Promise<Page> {
    const context = await this.browser.newContext({
      baseURL: this.server.url,
      reducedMotion: "reduce",
      ...screens.desktop,
      ...options,
    });
    context.setDefaultTimeout(30_000);
    // tsx wraps named functions in a helper that code sent to the page would otherwise lack.
    await context.addInitScript("globalThis.__name = (value) => value");
    context.on("weberror", (error) => this.faults.push(String(error.error().stack)));
    context.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && this.faults.push(line.text()));
    context.on("request", (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith("http") && !["127.0.0.1", lan_host].includes(hostname)) this.faults.push(request.url());
    });
    return context.newPage();
  }

  /** A new visitor at `path`. */
  async visit(path = "/", options: BrowserContextOptions = {}): Promise<Page> {
    const page = await this.visitor(options);
    await page.goto(path);
    return page;
  }
}

/** Call once, inside the `describe` of a test file: Node 18 runs hooks at the top of a file too late. */
export function open_site(options: ServerOptions = {}): Site {
  const site = new Site();
  before(async () => {
    site.server = await Server.start(options);
    site.browser = await launch_chromium();
  });
  afterEach(async () => {
    await Promise.all(site.browser.contexts().map((context) => context.close()));
    assert.deepEqual(site.faults.splice(0), []);
  });
  after(async () => {
    await site.browser?.close();
    await site.server?.close();
  });
  return site;
}
