// Puts a page and a program on a real socket at one board, and makes the accounts they use.
import assert from "node:assert/strict";
import type { BrowserContextOptions, Page } from "playwright-core";
import type { Site } from "./browser.ts";
import { Client, http, start_game, type Json, type Table } from "./client.ts";
import { assert_accessible, assert_no_sideways_scroll, eventually } from "./page_checks.ts";

export const password = "correct horse";
export const blitz = { initial: 300, increment: 3 };

export async function new_account(site: Site, name: string, fields: Json = {}): Promise<Client> {
  const { status, body } = await http(site.server, "/api/v1/accounts", { body: { name, password, ...fields } });
  assert.equal(status, 201, JSON.stringify(body));
  return Client.hello(site.server, { token: body.token });
}

/** A blank tab that holds this client's token. */
export async function visitor_as(
  site: Site,
  { token }: { token: string },
  options: BrowserContextOptions = {},
): Promise<Page> {
  const page = await site.visitor(options);
  await page.addInitScript((saved) => (localStorage["crownhead.session"] ??= saved), JSON.stringify({ token }));
  return page;
}

export async function visit_as(
  site: Site,
  who: { token: string },
  path: string,
  options?: BrowserContextOptions,
): Promise<Page> {
  const page = await visitor_as(site, who, options);
  await page.goto(path);
  return page;
}

/** A game that has begun, with White also on a page. */
export async function sit_down(
  site: Site,
  terms: Json = {},
  options?: BrowserContextOptions,
  players?: [Client, Client],
): Promise<Table & { page: Page }> {
  const table = await start_game(site.server, terms, players);
  const page = await visit_as(site, table.white, `/game/${table.game}`, options);
  await page.getByLabel("Type a move").waitFor();
  return { ...table, page };
}

export function expect_text(page: Page, selector: string, text: RegExp): Promise<void> {
  return eventually(async () => (await page.locator(selector).allTextContents()).join("\n"), text);
}

export async function assert_presentable(page: Page): Promise<void> {
  await assert_no_sideways_scroll(page);
  await assert_accessible(page);
}
