import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { before, describe, it } from "node:test";
import type { Page } from "playwright-core";
import { illegal_game, many_games, run_command, sample_game } from "../support/archive.ts";
import { click, expect_piece, expect_status } from "../support/board.ts";
import { open_site, screens } from "../support/browser.ts";
import { assert_accessible, assert_no_sideways_scroll, eventually } from "../support/page_checks.ts";
import { button, expect_moves, game_id, visit_game } from "../support/play_page.ts";

const markup = "<img src=x onerror=alert(1)>";
const russian_draw = `[Event "${markup}${"long".repeat(40)}"]
[Date "2023.05.06"]
[White "carol"]
[Black "${"dave".repeat(20)}"]
[Result "1/2-1/2"]
[GameType "25"]
1. c3-d4 f6-g5 *
`;

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const rows = (page: Page) => page.locator(".game-rows > li");
const expect_rows = (page: Page, count: number) => eventually(() => rows(page).count(), count);

async function paste(page: Page, text: string): Promise<void> {
  await page.getByLabel("Paste PDN").fill(text);
  await button(page, "Import the text").click();
}

async function choose_file(page: Page, name: string, buffer: Buffer): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Choose files").click()]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
}

describe("the archive and PDN on the page", () => {
  const site = open_site();
  before(async () => {
    const { status, stderr } = await run_command(
      ["import", "--db", site.server.db, "-"],
      many_games(24) + russian_draw,
    );
    assert.equal(status, 0, stderr);
  });

  it("turns pages by cursor, and comes back to the same page from a game", async () => {
    const page = await site.visit("/archive");
    await expect_rows(page, 20);
    assert.match(
      (await rows(page).first().textContent())!,
      /alice.*bob.*White won.*Jan 31, 2024.*Imported.*Club night/,
    );
    await link(page, "Older games").click();
    await expect_rows(page, 5);
    assert.equal(await link(page, "Older games").count(), 0);
    await rows(page).last().click();
    await expect_moves(page, "c3–d4", "f6–g5");
    await page.goBack();
    await expect_rows(page, 5);
    await link(page, "Back to the latest").click();
    await expect_rows(page, 20);
  });

  it("searches by player, variant, result and date, and keeps the search in the address", async () => {
    const page = await site.visit("/archive");
    for (const [name, value] of Object.entries({
      player: " Carol ",
      variant: "russian",
      result: "draw",
      to: "2023-05-06",
    })) {
      await expect_rows(page, 20);
      const field = page.locator(`[name=${name}]`);
      await (name === "variant" || name === "result" ? field.selectOption(value) : field.fill(value));
      await button(page, "Search").click();
      await expect_rows(page, 1);
      assert.equal(new URL(page.url()).search, `?${name}=${value.trim()}`);
      await link(page, "Clear the search").click();
    }
    await page.goto("/archive?player=carol&from=2023-05-07");
    await expect_status(page, /No game matches/);
    assert.equal(await page.getByLabel("From").inputValue(), "2023-05-07");
    await page.goto("/archive?result=lost");
    await expect_status(page, /This link is damaged/);
  });

  it("lists a player's own local games and uploads to that player alone", async () => {
    const page = await visit_game(site);
    await click(page, 32, 28);
    const id = await game_id(page);
    await page.goto("/import");
    await paste(page, '[White "erin"]\n1. 33-28 *');
    await expect_status(page, /1 game imported/);
    await link(page, "My games").click();
    await eventually(() => rows(page).allTextContents(), /In play.*One device.*erin.*Imported/);
    assert.equal(await rows(page).first().getByRole("link").getAttribute("href"), `/game/${id}`);

    await expect_status(await site.visit("/archive?mine=1"), /no games yet/);
    await expect_status(await site.visit("/archive?player=erin"), /No game matches/);
    await page.goto("/archive?player=erin");
    await expect_rows(page, 1);
  });

  it("reports each pasted game: its link, a repeat, a warning, and an error with its move and cause", async () => {
    const page = await site.visit("/import");
    await button(page, "Import the text").click();
    await expect_status(page, /Paste a game first/);
    await paste(page, `${many_games(1)}${illegal_game}[Result "2-0"]\n1. 34-30 0-2\n`);
    await expect_status(page, /1 game imported, 1 already in the archive, and 1 with an error/);
    const [repeat, bad, doubtful] = await rows(page).allTextContents();
    assert.match(repeat, /alice – bob.*Already in the archive/);
    assert.match(bad, /Not imported.*move 2 \(White\).*37-32.*capture is compulsory/);
    assert.match(doubtful, /Imported.*Warning:.*Result/);
    await assert_accessible(page);
    await page.getByLabel("Show only errors and warnings").check();
    await expect_rows(page, 2);
    await link(page, "Game 3").click();
    await expect_moves(page, "34–30");
  });

  it("sends a file's own bytes, with the rules and encoding if they are chosen", async () => {
    const page = await site.visit("/import");
    const cp1251 = Buffer.from('[White "\xc1\xe5\xeb\xfb\xe5"]\n[Black "bob"]\n1. c3-d4 *\n', "latin1");
    await choose_file(page, "club.pdn", cp1251);
    await eventually(() => rows(page).allTextContents(), /Белые – bob.*Russian/);
    await page.getByLabel("Rules").selectOption("brazilian");
    await page.getByText("The encoding of this file was guessed to be WINDOWS-1251.").waitFor();
    await page.getByLabel("Encoding").selectOption("latin-1");
    await choose_file(page, "club.pdn", cp1251);
    await eventually(() => rows(page).allTextContents(), /Áåëûå – bob.*Brazilian/);

    await choose_file(page, "empty.pdn", Buffer.alloc(0));
    await eventually(() => page.getByRole("alert").allTextContents(), /empty/);
    await choose_file(page, "huge.pdn", Buffer.alloc(9 << 20, " "));
    await eventually(() => page.getByRole("alert").allTextContents(), /limit/);
  });

  it("takes several dropped files, and shows a long report a part at a time", async () => {
    const page = await site.visit("/import");
    const dataTransfer = await page.evaluateHandle(
      (texts) => {
        const transfer = new DataTransfer();
        texts.forEach((text, i) => transfer.items.add(new File([text], `part${i + 1}.pdn`)));
        return transfer;
      },
      [many_games(60, 100), illegal_game],
    );
    await page.getByRole("heading", { name: "Import games" }).dispatchEvent("drop", { dataTransfer });
    await expect_status(page, /60 games imported and 1 with an error/);
    assert.deepEqual(await page.getByRole("heading", { level: 2 }).allTextContents(), ["part1.pdn", "part2.pdn"]);
    await expect_rows(page, 51);
    await button(page, "Show more (10 left)").click();
    await expect_rows(page, 61);
  });

  it("replays an import with its tags and comments as text, and downloads it as PDN", async () => {
    const page = await site.visit("/import");
    const pdn = sample_game.replace("Club night", markup).replace("alice", "<b>alice</b>").replace("Solid", markup);
    await paste(page, pdn);
    await link(page, "<b>alice</b> – bob").click();
    await expect_moves(page, "32–28!", "19–23", "28×19", "14×23");
    await page.getByText("Imported game").click();
    await eventually(() => page.getByText(markup).count(), 2);
    assert.equal(await page.locator("main img, main b:text('alice')").count(), 0);
    await button(page, "First position").click();
    await button(page, "Next move").click();
    await expect_piece(page, 28, "white-man");

    const [download] = await Promise.all([page.waitForEvent("download"), link(page, "Download PDN").click()]);
    assert.match(download.suggestedFilename(), /\.pdn$/);
    const saved = readFileSync(await download.path());
    assert(saved.includes(`[Event "${markup}"]`) && saved.includes(`{${markup}`), String(saved));
    await page.goto("/import");
    await choose_file(page, "again.pdn", saved);
    await expect_status(page, /0 games imported and 1 already in the archive/);
  });

  for (const [name, colorScheme] of [
    ["desktop", "light"],
    ["small_phone", "dark"],
  ] as const) {
    it(`fits a ${name}, and gives axe-core nothing to find in the ${colorScheme} theme`, async () => {
      const page = await site.visit("/archive?variant=russian", { ...screens[name], colorScheme });
      await page.getByText(markup).waitFor();
      await assert_no_sideways_scroll(page);
      await assert_accessible(page);
      await link(page, "Import PDN").click();
      await paste(page, russian_draw + illegal_game);
      await expect_rows(page, 2);
      await assert_no_sideways_scroll(page);
      await assert_accessible(page);
    });
  }
});
