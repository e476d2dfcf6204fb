// Drives the page around the board.
import type { BrowserContextOptions, Locator, Page, WebSocketRoute } from "playwright-core";
import { square } from "./board.ts";
import type { Site } from "./browser.ts";
import { eventually } from "./page_checks.ts";

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

/**
 * Opens `/` on a game made from these `create` fields, by default for two players on one device.
 * It leaves what a browser remembers of an unmoved game that the server has forgotten, so the page makes it again.
 */
export async function open_game(page: Page, recipe: object = {}): Promise<Page> {
  const home = { id: "forgotten0", recipe: { variant: "international", opponent: "local", ...recipe } };
  await page.addInitScript((home) => (localStorage["crownhead.home"] ??= home), JSON.stringify(home));
  await page.goto("/");
  await page.getByRole("grid").waitFor();
  return page;
}

export async function visit_game(site: Site, recipe: object = {}, options: BrowserContextOptions = {}): Promise<Page> {
  return open_game(await site.visitor(options), recipe);
}

/** A host who is waiting for a friend, and the two links on offer. */
export async function host_game(page: Page): Promise<{ host: Page; invite: string; watch: string }> {
  await button(page, "Online").click();
  const link = (name: string) => page.locator(`input[name=${name}]`).inputValue();
  return { host: page, invite: await link("invite"), watch: await link("watch") };
}

export async function join_game(site: Site, invite: string): Promise<Page> {
  const page = await site.visit(invite);
  await button(page, "Join the game").click();
  await square(page, 1).waitFor();
  await page.getByLabel("Type a move").waitFor();
  return page;
}

export async function type_move(page: Page, move: string): Promise<void> {
  await page.getByLabel("Type a move").fill(move);
  await page.keyboard.press("Enter");
}

export function listed_moves(page: Page): Promise<string[]> {
  return page.locator(".move-list button").allTextContents();
}

export function expect_moves(page: Page, ...moves: string[]): Promise<void> {
  return eventually(() => listed_moves(page), moves);
}

export function expect_notice(page: Page, text: RegExp): Promise<void> {
  return eventually(() => page.locator(".notice").textContent(), text);
}

/** Clicks a button of the question that the page asks. */
export function answer(page: Page, name: string): Promise<void> {
  return page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
}

/** What Ctrl+V would paste. */
export async function pasted(page: Page): Promise<string> {
  await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await page.keyboard.press("ControlOrMeta+V");
  return page.locator("textarea").last().inputValue();
}

/** The id in the address, which a game gets once the server has stored it. */
export async function game_id(page: Page): Promise<string> {
  await eventually(() => page.url(), /\/game\//);
  return new URL(page.url()).pathname.split("/")[2];
}

/** The game on this page, as the server has it. */
export async function stored_game(page: Page): Promise<any> {
  return (await page.request.get(`/api/v1/games/${await game_id(page)}`)).json();
}

/** Waits until the server has exactly these moves. */
export function expect_stored(page: Page, ...moves: string[]): Promise<void> {
  return eventually(async () => (await stored_game(page)).moves, moves);
}

/** Stands between a page and the real server, to lose or change messages as a bad network would. */
export class Wire {
  /** Every request that reached the server. */
  readonly sent: any[] = [];
  /** When each connection was attempted. */
  readonly attempts: number[] = [];
  up = true;
  /** Each returns the message to pass on, or null to lose it. */
  outgoing = (message: any): any => message;
  incoming = (message: any): any => message;
  private ends: WebSocketRoute[] = [];

  /** Call before the page loads. */
  static async tap(page: Page): Promise<Wire> {
    const wire = new Wire();
    await page.routeWebSocket(/\/ws$/, (client) => wire.connect(client));
    return wire;
  }

  /** Passes on a request that `outgoing` has held back. */
  send(request: unknown): void {
    this.ends[1].send(JSON.stringify(request));
  }

  /** Closes the socket, and refuses new ones until `up` is set again. */
  async cut(): Promise<void> {
    this.up = false;
    await Promise.all(this.ends.map((end) => end.close()));
  }

  private connect(client: WebSocketRoute): void {
    this.attempts.push(Date.now());
    if (!this.up) return void client.close();
    const server = client.connectToServer();
    this.ends = [client, server];
    client.onMessage((text) => {
      const message = this.outgoing(JSON.parse(String(text)));
      if (!message) return;
      this.sent.push(message);
      server.send(JSON.stringify(message));
    });
    server.onMessage((text) => {
      const message = this.incoming(JSON.parse(String(text)));
      if (message) client.send(JSON.stringify(message));
    });
  }
}
