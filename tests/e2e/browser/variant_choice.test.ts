// The rules dropdown, and the admin's choice of what is in it.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { click, expect_status } from "../support/board.ts";
import { open_site, screens } from "../support/browser.ts";
import { first_admin } from "../support/club.ts";
import { assert_presentable, expect_text, sit_down, visit_as } from "../support/online.ts";
import { eventually } from "../support/page_checks.ts";
import { button, expect_notice } from "../support/play_page.ts";

describe("the choice of variants", () => {
  const site = open_site();
  const dropdown = (page: Page) => page.locator("select[name=variant]");
  const ids = (page: Page, options = "option") =>
    dropdown(page)
      .locator(options)
      .evaluateAll((found) => found.map((option) => option.getAttribute("value")));
  const recent = (page: Page) => ids(page, "optgroup[label='Recently played'] option");

  it("has two variants first, then those that were played, and then the families", async () => {
    const page = await site.visit();
    await expect_status(page, /Your turn/);
    assert.deepEqual(await ids(page, "> option"), ["international", "english"]);
    assert.deepEqual(await ids(page, "optgroup[label='Turkish family'] option"), ["turkish", "armenian", "dameo"]);

    await dropdown(page).selectOption("turkish");
    await eventually(() => page.locator("[data-square]").count(), 64);
    await dropdown(page).selectOption("czech");
    await eventually(() => page.locator("[data-square]").count(), 32);
    await click(page, "c3", "d4");
    await eventually(() => recent(page), ["czech"]);
    const listed = await ids(page);
    assert.deepEqual(listed.slice(0, 3), ["international", "english", "czech"]);
    assert.deepEqual([listed.length, new Set(listed).size], [22, 22]);
    assert.equal(await dropdown(page).inputValue(), "czech");
    await page.goto("/leaderboard?variant=portuguese");
    await eventually(() => dropdown(page).inputValue(), "spanish");
    assert.deepEqual(await recent(page), ["czech"]);
  });

  it("counts a game against a person, and keeps its order while it has the focus", async () => {
    const { page, white, game } = await sit_down(site, { variant: "killer" });
    await white.ok("abort", { game });
    await page.goto("/lobby");
    await eventually(() => recent(page), ["killer"]);
    await dropdown(page).focus();

    const second_tab = await page.context().newPage();
    await second_tab.goto("/");
    await dropdown(second_tab).selectOption("simple");
    await eventually(() => second_tab.locator("[data-square]").count(), 32);
    await click(second_tab, "c3", "d4");
    await eventually(() => recent(second_tab), ["simple", "killer"]);
    assert.deepEqual(await recent(page), ["killer"]);
    await dropdown(page).blur();
    await eventually(() => recent(page), ["simple", "killer"]);
  });

  it("follows the admin on open pages, and falls back from International", async () => {
    // The board of the first visit is remembered, though no move was made on it.
    const guest = await site.visit();
    await expect_status(guest, /Your turn/);
    await guest.goto("/lobby");
    await guest.locator(".clock-tiles button").first().click();
    const admin = await visit_as(site, await first_admin(site.server), "/admin", screens.phone);
    await button(admin, "Clear").click();
    await button(admin, "Offer these").click();
    await expect_text(admin, ".variants-panel .fault", /at least one/);
    for (const name of ["Dameo", "Russian"]) await admin.getByLabel(name, { exact: true }).check();
    await button(admin, "Offer 2 variants").click();
    await expect_notice(admin, /Saved/);
    await assert_presentable(admin);

    await eventually(() => ids(guest), ["russian", "dameo"]);
    assert.equal(await dropdown(guest).inputValue(), "russian");
    assert.equal(await guest.locator(".clock-tiles [aria-pressed=true]").count(), 0);
    await guest.goto("/archive");
    await eventually(async () => (await ids(guest)).length, 23);
    await guest.goto("/");
    await expect_status(guest, /Your turn/);
    assert.equal(await dropdown(guest).inputValue(), "russian");

    await admin.goto("/tournaments/new");
    await eventually(() => dropdown(admin).inputValue(), "russian");
    await admin.goto("/admin/log");
    await expect_text(admin, "main", /offered only Russian and Dameo/);

    await site.server.restart({ flags: ["--variants", "thai"] });
    await eventually(() => ids(guest), ["thai"]);
    await expect_status(guest, /Your turn \(Black\)/);
  });
});
