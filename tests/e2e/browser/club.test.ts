// The page of a club's or a school's own server.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { run_command } from "../support/archive.ts";
import { click, expect_status } from "../support/board.ts";
import { lan_host, open_site, screens } from "../support/browser.ts";
import { http } from "../support/client.ts";
import { assert_presentable, expect_text, password } from "../support/online.ts";
import { eventually } from "../support/page_checks.ts";
import { button, expect_moves, expect_notice, game_id, host_game } from "../support/play_page.ts";

describe("a club's own server", () => {
  const site = open_site();
  const door = (page: Page) => page.getByRole("heading", { name: "Members only" }).waitFor();

  async function log_in(page: Page, name: string, given = password): Promise<void> {
    await page.getByLabel("Name", { exact: true }).fill(name);
    await page.getByLabel("Password", { exact: true }).fill(given);
    await page.keyboard.press("Enter");
  }

  it("works in full over plain HTTP on a LAN, where the browser withholds what needs HTTPS", async () => {
    const baseURL = `http://${lan_host}:${site.server.port}`;
    const page = await site.visit("/account", { baseURL });
    assert.equal(await page.evaluate("isSecureContext"), false);
    await button(page, "Register").click();
    await page.getByLabel("Password again").fill(password);
    await log_in(page, "alice");
    await expect_notice(page, /logged in as alice/);
    await Promise.all([page.waitForEvent("download"), button(page, "Export my games").click()]);

    await page.goto("/");
    const { invite } = await host_game(page);
    await button(page, "Show QR code").click();
    await page.locator(".qr-code").waitFor();
    await button(page, "Copy the invite link").click();
    await expect_notice(page, /Copied/);
    await page.goto("/import");
    await page.getByLabel("Paste PDN").press("Control+V");
    assert.equal(await page.getByLabel("Paste PDN").inputValue(), invite);
    assert.ok(invite.startsWith(baseURL));

    await page.goto(invite);
    const friend = await site.visit(invite);
    await button(friend, "Join the game").click();
    await expect_status(page, /Your turn/);
    await click(page, 32, 28);
    await expect_moves(friend, "32–28");
  });

  it("links to the public URL, and leaves out what is turned off", async () => {
    const env = {
      CROWNHEAD_PUBLIC_URL: "https://club.example",
      CROWNHEAD_REGISTRATION: "off",
      CROWNHEAD_PRIVATE_GAMES: "on",
      CROWNHEAD_UPLOADS: "nobody",
      CROWNHEAD_GUEST_GAME_DAYS: "30",
    };
    await site.server.restart({ env });
    const page = await site.visit("/lobby");
    await button(page, "Invite by link").click();
    assert.equal(await page.getByLabel("Show the game in public lists").isChecked(), false);
    await button(page, "Make the link").click();
    const id = await game_id(page);
    assert.match(await page.locator("input[name=invite]").inputValue(), /^https:\/\/club\.example\/game\/\w+#invite=/);
    assert.equal(await page.getByText("only on this computer").count(), 0);
    assert.equal((await http(site.server, `/api/v1/games/${id}`)).body.private, true);

    await page.goto("/account");
    await expect_text(page, "main", /made by its admins.*after 30 days/s);
    assert.equal(await button(page, "Register").count(), 0);
    await page.goto("/archive");
    await page.getByRole("link", { name: "My games" }).waitFor();
    assert.equal(await page.locator("a[href='/import']").count(), 0);
    await page.goto("/import");
    await expect_text(page, "h1", /Importing is turned off/);
  });

  it("asks everyone to log in once it is for members, and then goes on to the link that they came by", async () => {
    await site.server.restart({});
    const host = await site.visit();
    await expect_status(host, /Your turn/);
    await site.server.restart({ env: { CROWNHEAD_MEMBERS_ONLY: "on", CROWNHEAD_REGISTRATION: "off" } });
    await door(host);
    for (const name of ["carol", "dave"]) {
      await run_command(["admin", "add-account", name, "--stdin", "--db", site.server.db], password);
    }
    await log_in(host, "carol");
    await expect_status(host, /Your turn/);

    const friend = await site.visit((await host_game(host)).invite, screens.phone);
    await door(friend);
    await assert_presentable(friend);
    await log_in(friend, "dave", "not the password");
    await expect_text(friend, ".fault", /wrong/);
    await log_in(friend, "dave");
    await button(friend, "Join the game").click();
    await expect_status(host, /Your turn/);
    await click(host, 32, 28);
    await expect_moves(friend, "32–28");

    const [download] = await Promise.all([host.waitForEvent("download"), host.getByLabel("Download PDN").click()]);
    assert.match(readFileSync(await download.path(), "utf8"), /1\. 32-28/);
    await host.goto("/account");
    await button(host, "Log out").click();
    await door(host);
    await eventually(() => host.getByRole("alert").count(), 0);
  });

  it("lets a banned member log out, so that the next one can use the device", async () => {
    await site.server.restart({ env: { CROWNHEAD_MEMBERS_ONLY: "on" } });
    for (const name of ["erin", "frank"]) {
      await run_command(["admin", "add-account", name, "--stdin", "--db", site.server.db], password);
    }
    const page = await site.visit("/", screens.phone);
    await log_in(page, "erin");
    await expect_notice(page, /logged in as erin/);
    assert.equal(await page.locator("main").evaluate((main) => getComputedStyle(main).outlineStyle), "none");
    await run_command(["admin", "ban", "erin", "--db", site.server.db]);
    await page.reload();
    await expect_text(page, ".banner.offline", /banned/);
    await button(page, "Log out").click();
    await log_in(page, "frank");
    await expect_status(page, /Your turn/);
  });
});
