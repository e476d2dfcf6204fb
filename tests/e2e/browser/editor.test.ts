import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { click, expect_piece, expect_status, pieces, square, tap } from "../support/board.ts";
import { open_site, screens } from "../support/browser.ts";
import { assert_accessible, assert_no_sideways_scroll, eventually } from "../support/page_checks.ts";
import { button, expect_notice, join_game, stored_game } from "../support/play_page.ts";

const fen_field = (page: Page) => page.locator("input[name=fen]");
const expect_fen = (page: Page, fen: string) => eventually(() => fen_field(page).inputValue(), fen);

async function type_fen(page: Page, text: string): Promise<void> {
  await fen_field(page).fill(text);
  await page.keyboard.press("Enter");
}

/** Copies a text as if from another window, and presses Ctrl+V where the focus is. */
async function paste(page: Page, text: string): Promise<void> {
  await page.context().grantPermissions(["clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+V");
}

describe("the position editor", () => {
  const site = open_site();

  it("places and removes pieces by mouse and keyboard, and keeps them over a reload", async () => {
    const page = await site.visit("/editor");
    await button(page, "Clear").click();
    await click(page, 31, 32, 33, 32);
    await button(page, "Black king").click();
    await click(page, 5, 33);
    await expect_fen(page, "W:W31:BK5,K33");
    await button(page, "Remove pieces").click();
    await click(page, 33);
    await page.getByLabel("To move").selectOption("black");
    await expect_fen(page, "B:W31:BK5");

    await button(page, "Black man").press("Enter");
    await square(page, 18).press("Enter");
    for (const key of ["ArrowRight", "2", "ArrowRight", "Space", "Delete"]) await page.keyboard.press(key);
    await expect_fen(page, "B:WK19,31:BK5,18");
    await page.reload();
    await eventually(() => pieces(page), { 5: "black-king", 18: "black-man", 19: "white-king", 31: "white-man" });
    await assert_accessible(page);
  });

  it("reads a FEN as people paste it, and gives the server's reason for refusing one", async () => {
    const page = await site.visit("/editor?variant=international&fen=W:W31-33:B1");
    await expect_fen(page, "W:W31,32,33:B1");
    await type_fen(page, ' [FEN "B:W50,K28:B6-8."] ');
    await expect_fen(page, "B:WK28,50:B6,7,8");
    await type_fen(page, "W:W31:B31");
    await eventually(() => page.getByRole("alert").textContent(), /31 is listed twice/);
    await expect_piece(page, 28, "white-king");

    await click(page, 1);
    await expect_status(page, /man on 1 stands on its crowning row/);
    assert(await button(page, "Play against the CPU").isDisabled());
    await type_fen(page, "B:W31,37:B26");
    await expect_status(page, /over at once.*Black is blocked/);
    assert(await button(page, "Two players").isDisabled());
  });

  it("takes a FEN at once that is pasted into its field or anywhere on the page", async () => {
    const page = await site.visit("/editor");
    await fen_field(page).click();
    await paste(page, "W:W31-32:B1\n");
    await eventually(() => pieces(page), { 1: "black-man", 31: "white-man", 32: "white-man" });
    await page.keyboard.press("End");
    await paste(page, ",2");
    await expect_fen(page, "W:W31,32:B1,2");
    assert(await button(page, "Two players").isDisabled());
    await page.keyboard.press("Tab");
    await expect_piece(page, 2, "black-man");

    await page.getByRole("heading").click();
    await paste(page, '[Event "Study"]\n[FEN "B:WK28:B6"]\n*');
    await eventually(() => pieces(page), { 6: "black-man", 28: "white-king" });
    await paste(page, "see you at eight");
    await expect_notice(page, /not a FEN/);
    await paste(page, "W:Wc3:Bf6");
    await eventually(() => page.getByRole("alert").textContent(), /c3/);
    await page.getByLabel("Rules").selectOption("russian");
    await eventually(() => pieces(page), { c3: "white-man", f6: "black-man" });
  });

  it("has its position again after a visit to another page, and on another day", async () => {
    const page = await site.visit("/editor?variant=russian&fen=B:Wc3:Bf6");
    const set_up = { c3: "white-man", e3: "white-man", f6: "black-man" };
    await click(page, "e3");
    await page.getByRole("link", { name: "Learn" }).click();
    await page.getByRole("heading", { name: "Learn draughts" }).waitFor();
    await page.getByRole("link", { name: "Editor", exact: true }).click();
    await eventually(() => pieces(page), set_up);
    await page.goto("/editor");
    await eventually(() => page.url(), /variant=russian&fen=B:Wc3,e3:Bf6$/);
    assert.deepEqual(await pieces(page), set_up);
  });

  it("keeps a position between variants with the same squares", async () => {
    const page = await site.visit("/editor?fen=W:W31:B20");
    await page.getByLabel("Rules").selectOption("frisian");
    await eventually(() => page.url(), /frisian&fen=W:W31:B20$/);
    await page.getByLabel("Rules").selectOption("english");
    await expect_status(page, /Red moves first/);
    assert.equal(Object.keys(await pieces(page)).length, 24);
  });

  it("plays from the position against the CPU, on one device and with a friend", async () => {
    const path = "/editor?variant=russian&fen=B:Wa1,c3:Bf6,h8";
    const page = await site.visit(path);
    await page.getByLabel("You play").selectOption("white");
    await page.getByLabel("CPU level").selectOption("1");
    await button(page, "Play against the CPU").click();
    const { initial_fen, variant, level, ply } = await stored_game(page);
    assert.deepEqual([initial_fen, variant, level, ply], ["B:Wa1,c3:Bf6,h8", "russian", 1, 1]);

    await page.goto(path);
    await button(page, "Two players").click();
    await expect_status(page, /Black to move/);
    await click(page, "f6", "g5", "c3", "b4");
    await expect_piece(page, "b4", "white-man");

    await page.goto("/editor?fen=W:W31,32:BK1");
    await button(page, "Invite a friend").click();
    const friend = await join_game(site, await page.locator("input[name=invite]").inputValue());
    assert.deepEqual(await pieces(friend), { 1: "black-king", 31: "white-man", 32: "white-man" });
  });

  it("works by touch on a small phone, upright and sideways, in the dark", async () => {
    const page = await site.visit("/editor?variant=canadian", { ...screens.small_phone, colorScheme: "dark" });
    await button(page, "Clear").tap();
    await button(page, "White king").tap();
    await tap(page, 67, 40, 67);
    await expect_fen(page, "W:WK40:B");
    await type_fen(page, "nonsense");
    await eventually(() => page.getByRole("alert").textContent(), /cannot be read/);
    await assert_no_sideways_scroll(page);
    await assert_accessible(page);
    await page.setViewportSize({ width: 568, height: 320 });
    await assert_no_sideways_scroll(page);
  });
});
