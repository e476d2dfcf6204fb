import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { resigned_game, shot_fen, small_budgets, two_blunders } from "../support/analysis.ts";
import { click, expect_piece, expect_status } from "../support/board.ts";
import { open_site, screens } from "../support/browser.ts";
import { Client, play, start_game } from "../support/client.ts";
import { assert_accessible, assert_no_sideways_scroll, eventually } from "../support/page_checks.ts";
import { button, expect_moves, listed_moves, visit_game } from "../support/play_page.ts";

const arrows = (page: Page) => page.locator(".arrows polyline").count();
const lines = (page: Page) => page.getByRole("list", { name: "The best lines" }).getByRole("button");
const graph = (page: Page) => page.getByRole("slider", { name: "Chances through the game" });
const has_focus = (element: Locator) => element.evaluate((node) => node === document.activeElement);

describe("analysis", () => {
  const site = open_site({ env: small_budgets });

  async function visit_finished(hash = "", options: BrowserContextOptions = {}): Promise<Page> {
    const game = await resigned_game(await Client.hello(site.server), two_blunders);
    return site.visit(`/game/${game}${hash}`, options);
  }

  it("draws a hint and says it, until the move is made", async () => {
    const page = await visit_game(site, { fen: shot_fen, opponent: "bot", level: 1, color: "white" });
    await button(page, "Hint").click();
    await page.getByText("Hint: 28 to 23.").waitFor();
    assert.equal(await arrows(page), 1);
    await click(page, 28, 23);
    await expect_moves(page, "28–23", "19×28");
    assert.equal(await arrows(page), 0);
  });

  it("offers nothing while people are playing", async () => {
    const table = await start_game(site.server);
    await play(table, "32-28 19-23");
    const page = await site.visit(`/game/${table.game}`);
    await expect_moves(page, "32–28", "19–23");
    assert.equal(await page.getByRole("region", { name: "Analysis" }).count(), 0);
    await table.white.ok("resign", { game: table.game });
    await button(page, "Review").waitFor();
  });

  it("loads the best lines when asked, follows the replay, and plays a line by keyboard", async () => {
    const page = await visit_finished("#3");
    await button(page, "Best lines").waitFor();
    const loading = page.waitForRequest(/assets\/panel-/);
    await button(page, "Best lines").click();
    await loading;
    await eventually(() => lines(page).first().textContent(), /Black leads.*2…\s23–29 3\.\s34×23/);
    assert.ok(Number(await page.getByRole("meter").getAttribute("aria-valuenow")) < 40);

    await lines(page).first().press("Enter");
    await expect_status(page, /The best line/);
    await page.keyboard.press("ArrowRight");
    await expect_piece(page, 29, "black-man");
    await expect_status(page, /Black 23–29/);
    await page.keyboard.press("Escape");
    await expect_piece(page, 23, "black-man");
    assert.ok(await has_focus(lines(page).first()));

    await page.keyboard.press("Home");
    await eventually(() => lines(page).first().textContent(), /\.1\.\s3\d–/);
    await button(page, "Best lines").click();
    await page.getByRole("meter").waitFor({ state: "detached" });
    assert.equal(await arrows(page), 0);
  });

  it("shows a review's progress and its failure, and then marks the mistakes and plays the missed shot", async () => {
    const page = await visit_finished("", { reducedMotion: "no-preference" });
    let json: object = { status: "running", done: 2, total: 5 };
    await page.route("**/review", (route) => route.fulfill({ json }));
    await button(page, "Review").click();
    await page.getByRole("progressbar", { name: "Reviewing: 2 of 5 positions" }).waitFor();
    json = { status: "none" };
    await button(page, "Try again").waitFor();
    await page.unroute("**/review");
    await button(page, "Try again").click();

    await eventually(() => listed_moves(page), /^32–28,18–23,37–32\?+,12–18\?+$/);
    const { width } = (await graph(page).boundingBox())!;
    await graph(page).click({ position: { x: width / 4, y: 20 } });
    await eventually(() => graph(page).getAttribute("aria-valuenow"), "1");
    await button(page, "Next mistake").click();
    await button(page, "Best reply").waitFor();
    await graph(page).press("ArrowUp");
    await button(page, "Show the shot").click();
    // It plays by itself, and the second move takes this man away.
    await expect_status(page, /The missed shot/);
    await expect_piece(page, 34, undefined);
    await button(page, "Back to the game").click();
    await expect_piece(page, 34, "white-man");
  });

  it("shows a hint's place in line, and goes on asking", async () => {
    const page = await visit_game(site, { fen: shot_fen, opponent: "local" });
    await page.route("**/hint?*", async (route) => {
      await pause(100);
      await route.fulfill({ status: 202, json: { status: "waiting", place: 37 } });
    });
    await button(page, "Hint").click();
    await page.getByText("Your hint is number 37 in line.").waitFor();
    await page.unrouteAll({ behavior: "wait" });
    await page.getByText("Hint: 28 to 23.").waitFor();
    assert.equal(await page.getByText("in line").count(), 0);
  });

  it("shows a review's place in line, rides out a restart, and has it open again after a reload", async () => {
    const page = await visit_finished();
    let cut_off = false;
    const json = { status: "running", done: 0, total: 5, place: 120 };
    await page.route("**/review", (route) => (cut_off ? route.abort() : route.fulfill({ json })));
    await button(page, "Review").click();
    await page.getByRole("progressbar", { name: "number 120 in line" }).waitFor();
    cut_off = true;
    await page.waitForEvent("requestfailed");
    cut_off = false;
    json.place = 80;
    await page.getByRole("progressbar", { name: "number 80 in line" }).waitFor();

    await page.unroute("**/review");
    await page.reload();
    await graph(page).waitFor();
    await button(page, "Review").click();
    await page.reload();
    assert.equal(await button(page, "Review").getAttribute("aria-pressed"), "false");
  });

  it("leaves the move list seven rows or more beside a review on a laptop", async () => {
    const page = await visit_finished("", { viewport: { width: 1280, height: 800 } });
    for (const tool of ["Review", "Best lines"]) {
      await button(page, tool).click();
      await (tool === "Review" ? graph(page) : lines(page).first()).waitFor();
      const list = (await page.locator(".move-list").boundingBox())!;
      const row = (await page.locator(".move-list button").first().boundingBox())!;
      const review = (await page.locator(".review").boundingBox())!;
      assert.ok(list.height >= 7 * row.height, `${list.height / row.height} rows with ${tool}`);
      assert.ok(list.y > 0 && review.y + review.height <= 800, `Something is out of view with ${tool}.`);
    }
  });

  for (const [name, colorScheme] of [
    ["desktop", "light"],
    ["small_phone", "dark"],
  ] as const) {
    it(`fits a ${name}, and gives axe-core nothing to find in the ${colorScheme} theme`, async () => {
      const page = await visit_finished("#1", { ...screens[name], colorScheme });
      await button(page, "Best lines").click();
      await button(page, "Review").click();
      await graph(page).waitFor();
      await lines(page).first().waitFor();
      await assert_accessible(page);
      await button(page, "Previous mistake").click();
      await button(page, "Show the shot").click();
      await assert_accessible(page);
      await assert_no_sideways_scroll(page);
      const bar = (await page.getByRole("status").boundingBox())!;
      assert.ok(bar.y >= 0, "The line's controls are out of view.");
    });
  }
});
