// The first admin, the admin's pages, and what everybody else sees of their changes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { click, expect_status } from "../support/board.ts";
import { open_site, screens } from "../support/browser.ts";
import { Client, start_game, type Json } from "../support/client.ts";
import { api } from "../support/club.ts";
import { assert_presentable, blitz, expect_text, password, sit_down, visit_as, visitor_as } from "../support/online.ts";
import { assert_no_sideways_scroll, eventually } from "../support/page_checks.ts";
import { answer, button, expect_notice, expect_stored } from "../support/play_page.ts";
import { setup_key } from "../support/setup_link.ts";

describe("a site that is run from the page", () => {
  const site = open_site({ env: { CROWNHEAD_MEMBERS_ONLY: "on", CROWNHEAD_REGISTRATION: "off" } });
  let head: Client;

  async function done(method: string, path: string, body?: Json): Promise<Json> {
    const { status, body: given } = await api(site.server, head, method, path, body);
    assert.ok(status < 300, given.message);
    return given;
  }
  const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true }).waitFor();
  const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
  const lever = (page: Page, name: string) => page.getByRole("switch", { name, exact: true });
  const box = async (page: Page, selector: string) => (await page.locator(selector).first().boundingBox())!;

  it("makes the first admin behind closed doors, and leaves the key nowhere", async () => {
    const key = await setup_key(site.server);
    const page = await site.visit("/setup", screens.phone);
    await heading(page, "This link lacks its key");
    await page.goto("/setup#wrong");
    const fill = async () => {
      await page.getByLabel("Name", { exact: true }).fill("Teacher");
      await page.getByLabel("Password", { exact: true }).fill(password);
      await page.getByLabel("Password again").fill(password);
      await page.keyboard.press("Enter");
    };
    await fill();
    await expect_text(page, ".fault", /link/);
    await assert_presentable(page);

    await page.goto(`/setup#${key}`);
    await eventually(() => page.url(), /\/setup$/);
    await page.reload();
    await fill();
    await heading(page, "First steps");
    assert.match(page.url(), /\/admin$/);
    const { entries } = await (await page.context().newCDPSession(page)).send("Page.getNavigationHistory");
    const traces = [
      entries.map(({ url }) => url),
      await page.evaluate(() => [sessionStorage, localStorage].map((each) => ({ ...each }))),
    ];
    assert.ok(!JSON.stringify(traces).includes(key));

    assert.deepEqual(
      [await lever(page, "Members only").isChecked(), await lever(page, "Members only").isDisabled()],
      [true, true],
    );
    await expect_text(page, "#about-members_only", /Fixed.*members_only.*CROWNHEAD_MEMBERS_ONLY/);
    await assert_presentable(page);

    await site.server.restart({});
    const { token } = JSON.parse(await page.evaluate(() => localStorage["crownhead.session"]));
    head = await Client.hello(site.server, { token });
    await eventually(() => lever(page, "Members only").isDisabled(), false);
  });

  it("shows a new name, logo, welcome and announcement on an open page, and keeps what is being typed", async () => {
    const guest = await site.visit("/", screens.phone);
    await expect_status(guest, /Your turn/);
    const board = await box(guest, ".board");
    const page = await visit_as(site, head, "/");
    await link(page, "Admin").click();

    const name = "The <b>Hill</b> School and Neighbourhood Draughts Society";
    await page.getByLabel("The site's name").fill(name);
    await done("PUT", "/site/settings", { welcome: "From another admin. ".repeat(90).trim() });
    await eventually(() => page.getByLabel("Welcome text").inputValue(), /^From another/);
    await link(page, "Log").click();
    await answer(page, "Stay");
    await button(page, "Save").click();
    await eventually(() => guest.locator(".brand").textContent(), name);
    await eventually(async () => (await guest.title()).endsWith(` · ${name}`), true);

    const choose = (buffer: Buffer) =>
      page.locator("[type=file]").setInputFiles({ name: "logo.png", mimeType: "image/png", buffer });
    await choose(Buffer.from("No picture"));
    await expect_notice(page, /not a picture/);
    await choose(Buffer.concat([await page.screenshot()], 300_000));
    await eventually(() => guest.locator(".brand img").evaluate((img: HTMLImageElement) => img.naturalHeight), 128);
    assert.match((await guest.locator("link[rel=icon]").getAttribute("href"))!, /site\/logo/);

    for (const text of ["No club on Friday.", "<i>Round 2</i> is next. ".repeat(20)]) {
      await page.getByLabel("New announcement").fill(text);
      await button(page, "Announce").click();
      await eventually(() => page.getByLabel("New announcement").inputValue(), "");
    }
    await expect_text(guest, ".note", /^<i>Round 2<\/i>.*1 older announcement\nFrom another/);
    assert.deepEqual(await box(guest, ".board"), board);
    await assert_presentable(guest);
    await assert_presentable(page);

    await guest.getByLabel("Dismiss this announcement").click();
    await guest.getByLabel("Dismiss the welcome").click();
    await guest.reload();
    await expect_text(guest, ".note", /^No club on Friday\.$/);
    await page.getByRole("listitem").filter({ hasText: "Friday" }).getByRole("button").click();
    await answer(page, "Remove");
    await eventually(() => guest.locator(".note").count(), 0);
  });

  it("moves neither the board nor a clock for an announcement, and takes the chat away and back", async () => {
    const { page } = await sit_down(site, { clock: blitz }, screens.small_phone);
    await page.getByLabel("Dismiss this announcement").click();
    await page.evaluate(() => scrollTo(0, 0));
    const places = () => Promise.all([box(page, ".board"), box(page, ".clock")]);
    const before = await places();
    await done("POST", "/announcements", { text: "w".repeat(500) });
    await expect_text(page, ".note", /^www/);
    assert.deepEqual(await places(), before);
    assert.ok((await box(page, ".note")).y > before[1].y + before[1].height);
    await assert_no_sideways_scroll(page);

    for (const chat of [false, true]) {
      await done("PUT", "/site/settings", { chat });
      await eventually(() => page.locator(".chat").count(), Number(chat));
    }
  });

  it("brings a guest to the door and back to their game with the school's switch, and warns of open registration", async () => {
    const { game, white } = await start_game(site.server);
    const guest = await visitor_as(site, white);
    await guest.clock.install();
    await guest.goto(`/game/${game}`);
    await expect_status(guest, /Your turn/);
    const page = await visit_as(site, head, "/admin");
    await lever(page, "School").click();
    await answer(page, "Cancel");
    await eventually(() => lever(page, "School").isChecked(), false);
    await lever(page, "School").press("Space");
    await answer(page, "Turn it on");
    await heading(guest, "Members only");
    await expect_text(guest, ".note", /^From another admin/);
    await eventually(() => lever(page, "Chat").isChecked(), false);

    await expect_text(page, ".caution", /anybody.*become a member/);
    await button(page, "Close registration").click();
    await eventually(() => page.locator(".caution").count(), 0);
    await guest.clock.fastForward(15_000);
    await eventually(() => button(guest, "Register").count(), 0);

    await lever(page, "School").click();
    await answer(page, "Turn it off");
    await eventually(() => lever(page, "Chat").isChecked(), true);
    await guest.clock.fastForward(15_000);
    await click(guest, 32, 28);
    await expect_stored(guest, "32-28");
    assert.equal(await link(guest, "Admin").count(), 0);
  });

  it("gives health, a backup and the log to an admin, and to nobody who has lost the role", async () => {
    const made = await done("POST", "/members", { name: "Deputy", role: "admin" });
    const page = await site.visit("/admin/health");
    await heading(page, "This page is for admins");
    await page.getByLabel("Name", { exact: true }).fill("Deputy");
    await page.getByLabel("Password", { exact: true }).fill(made.password);
    await page.keyboard.press("Enter");
    await heading(page, "All is well");
    await expect_text(page, ".figures div", /^Accounts2$/m);
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download a backup").click()]);
    assert.match(download.suggestedFilename(), /^crownhead-[\d-]{10}\.db$/);
    assert.equal(readFileSync(await download.path(), "latin1").slice(0, 15), "SQLite format 3");
    await expect_text(page, ".backup", /The last one was downloaded on/);
    await assert_presentable(page);

    await link(page, "Log").click();
    await expect_text(page, ".act-log li p", /^Deputy\s+downloaded a backup\.\nTeacher\s+made the account Deputy/);
    await assert_presentable(page);
    for (let i = 0; (await done("GET", "/site/log")).next === null; i++) {
      await done("PUT", "/site/settings", { name: `Name ${i}` });
    }
    await button(page, "Show").click();
    await link(page, "Older").click();
    await expect_text(page, ".act-log li p", /^Teacher\s+became the first admin\.$/);
    await page.goBack();
    await link(page, "Older").waitFor();

    await done("PUT", `/members/${made.member.player.id}/role`, { role: "moderator" });
    await heading(page, "This page is for admins");
    await link(page, "Moderate").waitFor();
    assert.equal(await page.locator(".act-log").count(), 0);
  });
});
