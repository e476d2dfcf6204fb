// Pages that are open while the server is upgraded.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { before, beforeEach, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { click, expect_status } from "../support/board.ts";
import { open_site } from "../support/browser.ts";
import { expect_text, sit_down } from "../support/online.ts";
import { eventually } from "../support/page_checks.ts";
import { answer, button, expect_moves, expect_notice, expect_stored, visit_game } from "../support/play_page.ts";

describe("an upgrade", () => {
  const site = open_site();
  const next_release = () => join(site.server.dir, "next");

  // The same client with another hash in every name, so that no part of the old one is left.
  before(() => {
    const built = join(site.server.dir, "built");
    execFileSync(process.execPath, [fileURLToPath(new URL("../../../web/build.mjs", import.meta.url)), built]);
    const renamed = (text: string) => text.replace(/-([A-Z0-9]{8})\.(js|css)/g, "-NEXT$1.$2");
    for (const name of readdirSync(built, { recursive: true, encoding: "utf8" })) {
      if (!/\.(html|js|css|svg)$/.test(name)) continue;
      const to = join(next_release(), renamed(name));
      mkdirSync(dirname(to), { recursive: true });
      writeFileSync(to, renamed(readFileSync(join(built, name), "utf8")));
    }
  });
  beforeEach(() => site.server.restart({}));

  /** Restarts the server with the new client, and waits until these pages have asked for it. */
  async function upgrade(...pages: Page[]): Promise<void> {
    const asked = pages.map((page) => page.waitForResponse((answer) => answer.url() === `${site.server.url}/`));
    await site.server.restart({ env: { CROWNHEAD_WEB_DIR: next_release() } });
    await Promise.all(asked);
  }
  const is_new = (page: Page) => page.evaluate("!!document.querySelector('script[src*=NEXT]')").catch(() => "loading");

  it("reaches an idle page at once, and one in use at its next link", async () => {
    const [idle, busy] = [await site.visit("/archive"), await site.visit("/import")];
    await expect_text(idle, "h1", /./);
    await busy.getByLabel("Paste PDN").fill("1. 32-28");
    await upgrade(idle, busy);
    await eventually(() => is_new(idle), true);
    assert.equal(await busy.getByLabel("Paste PDN").inputValue(), "1. 32-28");
    assert.equal(await is_new(busy), false);
    await busy.getByRole("link", { name: "Lobby" }).click();
    await eventually(() => is_new(busy), true);
    await expect_text(busy, "h1", /Lobby/);
  });

  it("lets a game go on without the parts that have gone, and comes with the next game", async () => {
    const page = await visit_game(site);
    await click(page, 32, 28);
    await expect_stored(page, "32-28");
    await upgrade(page);
    await click(page, 19, 23);
    await expect_stored(page, "32-28", "19-23");
    await page.locator(".switches button[aria-pressed]").click();
    await expect_notice(page, /needs the new version/);
    assert.equal(await is_new(page), false);

    await button(page, "New game").click();
    await answer(page, "End it and start");
    await eventually(() => is_new(page), true);
    await expect_status(page, /to move|turn/i);
    await expect_moves(page);
  });

  it("waits for the end of a game against a person, also on another page", async () => {
    const { page, game } = await sit_down(site);
    await upgrade(page);
    await page.getByRole("link", { name: "Lobby" }).click();
    await expect_text(page, "h1", /did not load/);
    await page.goBack();
    await click(page, 32, 28);
    await expect_stored(page, "32-28");
    assert.equal(await is_new(page), false);

    await button(page, "Abort").click();
    await eventually(() => is_new(page), true);
    await expect_moves(page, "32–28");
    assert.ok(page.url().includes(game));
  });
});
