import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { small_budgets, two_blunders } from "../support/analysis.ts";
import { illegal_game, many_games, sample_game } from "../support/archive.ts";
import { click, expect_status } from "../support/board.ts";
import { open_site } from "../support/browser.ts";
import { http } from "../support/client.ts";
import { assert_accessible, eventually } from "../support/page_checks.ts";
import { button, expect_moves, game_id, open_game, visit_game } from "../support/play_page.ts";

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const rows = (page: Page) => page.locator(".game-rows > li");
const expect_rows = (page: Page, count: number) => eventually(() => rows(page).count(), count);
const answer = (page: Page, name: string) => page.getByRole("dialog").getByRole("button", { name }).click();
const dated = (date: string) => `[White "erin"]\n[Black "frank"]\n[Date "${date}"]\n[Round "${date}"]\n1. 32-28 *\n`;

async function paste(page: Page, text: string): Promise<void> {
  await page.getByLabel("Paste PDN").fill(text);
  await button(page, "Import the text").click();
}

describe("uploads on the page", () => {
  const site = open_site({ env: small_budgets });

  it("shows an import's marks, and its clocks at each move", async () => {
    const page = await site.visit("/import");
    await paste(page, '[TimeControl "600+0"]\n1. 32-28! {[%clk 0:09:50]} 19-23 $6 $16 {[%clk 0:09:40]} 2. 28x19 $99 *');
    await link(page, "Game 1").click();
    await expect_moves(page, "32–28!", "19–23?!±", "28×19$99");
    await page.getByRole("img", { name: "Doubtful move" }).waitFor();
    await button(page, "First position").click();
    for (const black_and_white of [
      ["10:00", "10:00"],
      ["10:00", "9:50"],
      ["9:40", "9:50"],
    ]) {
      await eventually(() => page.getByRole("timer").allTextContents(), black_and_white);
      await button(page, "Next move").click();
    }
  });

  it("counts every game once, keeps the report through Back and reload, and replaces a corrected game", async () => {
    const page = await site.visit("/import");
    await paste(page, sample_game.replace("alice", "alcie").repeat(2) + illegal_game + dated("03.07.20"));
    const summary = /^2 games imported, 1 repeated in the file, and 1 with an error. 1 game has a warning.$/;
    await expect_status(page, summary);
    await link(page, "alcie – bob").first().click();
    await page.getByText("Imported game").waitFor();
    const path = new URL(page.url()).pathname;
    await page.goBack();
    await expect_status(page, summary);

    await paste(page, sample_game);
    await page.getByText("1 game seems to correct").waitFor();
    await page.reload();
    await page.getByText("1 game seems to correct").waitFor();
    await assert_accessible(page);
    await button(page, "Replace the earlier version").click();
    await answer(page, "Replace");
    await expect_status(page, /1 earlier version was replaced/);
    assert.equal(await link(page, "alice – bob").getAttribute("href"), path);
    await page.goto("/archive?source=uploads");
    await expect_rows(page, 2);
    assert.match((await rows(page).first().textContent())!, /alice/);
  });

  it("comes back from a game to the same part of a long report", async () => {
    const page = await site.visit("/import");
    await paste(page, illegal_game + many_games(60));
    await expect_rows(page, 1);
    await page.getByLabel("Show only errors and warnings").uncheck();
    await button(page, "Show more (11 left)").click();
    await rows(page).last().getByRole("link").click();
    await page.getByText("Imported game").waitFor();
    await page.goBack();
    await expect_rows(page, 61);
    await eventually(
      () =>
        rows(page)
          .last()
          .evaluate((row) => row.getBoundingClientRect().top < innerHeight),
      true,
    );
  });

  it("reviews an upload anew when another tab replaces it", async () => {
    const version = (moves: string[]) => `[White "gina"]\n[Black "hugo"]\n[Date "2020"]\n${moves.join(" ")} *`;
    const page = await site.visit("/import");
    await paste(page, version(two_blunders));
    await link(page, "gina – hugo").click();
    await button(page, "Review").click();
    await page.getByText("The review is ready, with 2 moves marked.").waitFor();
    const other = await page.context().newPage();
    await other.goto("/import");
    await paste(other, version(two_blunders.map((move) => (move === "37-32" ? "38-32" : move))));
    await button(other, "Replace the earlier version").click();
    await answer(other, "Replace");
    await page.getByText("The engine found no mistakes in this game.").waitFor();
    await expect_moves(page, "32–28", "18–23", "38–32", "12–18");
  });

  it("removes an upload from the list, from its own page and from the report, after asking", async () => {
    const page = await site.visit("/import");
    await paste(page, ["2001", "2002", "2003"].map(dated).join(""));
    await expect_status(page, /3 games imported/);
    await page.goto("/archive?player=Frank");
    for (const reply of ["Cancel", "Remove"]) {
      await expect_rows(page, 3);
      await rows(page).first().getByRole("button").click();
      await answer(page, reply);
    }
    await expect_rows(page, 2);
    await assert_accessible(page);
    await rows(page).first().getByRole("link").click();
    await page.getByText("Imported game").click();
    await button(page, "Remove this upload").click();
    await answer(page, "Remove");
    await expect_rows(page, 1);
    await link(page, "Import PDN").click();
    await button(page, "Remove the game that this added").click();
    await answer(page, "Remove");
    await expect_status(page, /3 games have been removed/);
    await page.goto("/archive?source=uploads");
    await expect_status(page, /no uploads/);
  });

  it("shows and searches a played game by the viewer's day, and an import by its own date", async () => {
    // At any hour, one of these is on another day than UTC.
    for (const timezoneId of ["Pacific/Kiritimati", "Etc/GMT+12"]) {
      const page = await visit_game(site, {}, { timezoneId });
      await click(page, 32, 28);
      const made = new Date((await http(site.server, `/api/v1/games/${await game_id(page)}`)).body.created_at);
      const day = made.toLocaleDateString("sv", { timeZone: timezoneId });
      await page.goto("/import");
      await paste(page, ["1950.01.31", "1950.02.??", "1950.", "03.07.20"].map(dated).join(""));
      await expect_status(page, /4 games imported/);
      await page.goto(`/archive?mine=1&from=${day}&to=${day}`);
      await expect_rows(page, 1);
      const shown = made.toLocaleDateString("en", { dateStyle: "medium", timeZone: timezoneId });
      assert.match((await rows(page).textContent())!, new RegExp(shown));
      await page.goto("/archive?mine=1&from=1950-01-31&to=1950-02-01");
      await eventually(() => rows(page).allTextContents(), /· Feb 1950 .*· Jan 31, 1950 .*· 1950 /);
      await page.getByText("1 game left out for want of a usable date.").waitFor();
      await link(page, "Show games without a date").click();
      await eventually(() => rows(page).allTextContents(), /03\.07\.20 \(unclear date\)/);
    }
  });

  it("keeps uploads out of a profile's results", async () => {
    const page = await site.visit("/import");
    await paste(page, dated("1960"));
    await expect_status(page, /1 game imported/);
    const id = await page.evaluate(() => JSON.parse(sessionStorage.getItem("crownhead.import")!).player);
    await open_game(page, { opponent: "bot", level: 1, color: "white" });
    await click(page, 32, 28);
    await game_id(page);
    await page.goto(`/player/${id}`);
    await eventually(() => page.locator(".recent-games li").count(), 1);
  });
});
