// Drives the arbiter's pages of a tournament.
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import type { Site } from "./browser.ts";
import type { Client } from "./client.ts";
import { visit_as } from "./online.ts";
import { eventually } from "./page_checks.ts";
import type { Tournament } from "./tournaments.ts";

/** Without the marks that isolate a name. */
const plain = (text: string) => text.replace(/[\u2066-\u2069]/g, "");

/** One of the organiser's views, by default the arbiter's screen. */
export function open_desk(
  site: Site,
  event: Tournament,
  {
    view = "arbiter",
    who = event.organiser,
    ...options
  }: { view?: string; who?: { token: string } } & BrowserContextOptions = {},
): Promise<Page> {
  return visit_as(site, who as Client, `/tournaments/${event.id}/${view}`, options);
}

/** Matches a whole label, whether or not the names in it are isolated. */
export function named(label: string): RegExp {
  const letters = [...label].map((letter) => letter.replace(/[.?()+]/, "\\$&"));
  return new RegExp(["^", ...letters, "$"].join("[\u2066-\u2069]*"));
}

export function press(within: Page | Locator, label: string): Promise<void> {
  return within.getByRole("button", { name: named(label) }).click();
}

export async function texts(all: Locator): Promise<string[]> {
  return (await all.allTextContents()).map(plain);
}

export function expect_words(place: Locator, words: RegExp): Promise<void> {
  return eventually(async () => (await texts(place)).join("\n"), words);
}

/** The line of a board, such as `3`, or of one game of a match, such as `3.2`. */
export function board_line(page: Page, board: number | string): Locator {
  return page.getByRole("group", { name: `Board ${board}:` });
}

/** Waits until the lines read like `Ann – Bob, 2–0`. */
export function expect_boards(page: Page, ...lines: string[]): Promise<void> {
  const labels = () => page.locator(".board-line").evaluateAll((all) => all.map((line) => line.ariaLabel ?? ""));
  return eventually(async () => (await labels()).map((label) => plain(label).replace(/^.*?: /, "")), lines);
}

/** Types these keys, beginning on that board. */
export async function type_results(page: Page, board: number | string, keys: string): Promise<void> {
  await board_line(page, board).focus();
  await page.keyboard.type(keys);
}

/** Clicks a button in a board's dialog, and gives the dialog. */
export async function on_board(page: Page, board: number | string, label: string): Promise<Locator> {
  await press(page, `More for board ${board}`);
  await press(page.getByRole("dialog"), label);
  return page.getByRole("dialog");
}

/** Goes to the log, and waits until it has each of these sentences. */
export async function expect_log(page: Page, ...sentences: string[]): Promise<void> {
  await page.getByRole("link", { name: "Log", exact: true }).click();
  await eventually(async () => {
    const log = await texts(page.locator(".act-log li p"));
    return sentences.every((sentence) => log.includes(sentence)) ? sentences : log;
  }, sentences);
}
