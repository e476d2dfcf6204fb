import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { click, drag, expect_piece, marks, pieces, square, tap } from "../support/board.ts";
import { open_site, screens } from "../support/browser.ts";
import { eventually } from "../support/page_checks.ts";
import { button, expect_moves, type_move, visit_game } from "../support/play_page.ts";

const expect_advice = (page: Page, text: RegExp) => eventually(() => page.locator(".advice").textContent(), text);

function squares_in(page: Page, selector: string): Promise<string[]> {
  return page.locator(selector).evaluateAll((cells) => cells.map((cell) => cell.dataset.square ?? "."));
}

describe("each variant's own board", () => {
  const site = open_site();

  it("has the corner and the numbers that its players know, with the first mover at the bottom", async () => {
    const page = await visit_game(site);
    for (const [variant, bottom_row, corner, colour] of [
      ["italian", ". 29 . 30 . 31 . 32", 32, "white"],
      ["spanish", ". 4 . 3 . 2 . 1", 1, "white"],
      ["thai", "29 . 30 . 31 . 32 .", 29, "black"],
    ] as const) {
      await page.getByLabel("Rules").selectOption(variant);
      await eventually(async () => (await squares_in(page, ".rank:last-child .cell")).join(" "), bottom_row);
      await expect_piece(page, corner, `${colour}-man`);
    }
  });

  it("is ten squares by eight in Spantsiretti, out to the j-file by finger, drag and typing", async () => {
    const page = await visit_game(site, { variant: "spantsiretti" }, screens.phone);
    const [board, cell] = await Promise.all([page.getByRole("grid").boundingBox(), square(page, "j8").boundingBox()]);
    const in_cells = (length: number) => Math.round((10 * length) / cell!.width) / 10;
    assert.deepEqual([board!.width, board!.height, cell!.height].map(in_cells), [10, 8, 1]);
    await tap(page, "i3", "j4");
    await expect_moves(page, "i3–j4");
    await drag(page, "j6", "i5");
    await expect_moves(page, "i3–j4", "j6–i5");
    await type_move(page, "j2i3");
    await expect_moves(page, "i3–j4", "j6–i5", "j2–i3");
  });

  it("moves a Dameo line one step as a whole, forward and back", async () => {
    const page = await visit_game(site, { variant: "dameo" }, { reducedMotion: "no-preference" });
    await page.evaluate(() => {
      const slides: string[] = ((window as any).slides = []);
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (frames: any, options) {
        slides.push(`${this.parentElement!.dataset.square} ${frames[0]?.transform}`);
        return animate.call(this, frames, options);
      };
    });
    const expect_slides = (from: string, ...ends: string[]) =>
      eventually(
        () => page.evaluate(() => (window as any).slides.splice(0).sort()),
        ends.map((end) => `${end} translate(${from})`),
      );

    await click(page, "d1");
    const { d2, d3, d4 } = await marks(page);
    assert.deepEqual([d2, d3, d4], ["line", "line", "target"]);
    await click(page, "d4");
    await expect_slides("0%, 100%", "d2", "d3", "d4");
    assert.deepEqual(await squares_in(page, "[data-last]"), ["d4", "d3", "d2", "d1"]);
    assert.equal(await page.locator("#announcer").textContent(), "White: a line of 3 men, d1 to d4.");

    await drag(page, "a8", "b7");
    await expect_moves(page, "d1–d4", "a8–d5");
    await expect_slides("-100%, -100%", "c6", "d5");
    await button(page, "Previous move").click();
    await expect_slides("100%, 100%", "a8", "b7", "c6");
  });

  it("says why a Dameo line cannot be pushed sideways", async () => {
    const page = await visit_game(site, { variant: "dameo" });
    await drag(page, "e3", "f3");
    await expect_advice(page, /^A man cannot move sideways, alone or in a line\.$/);
  });

  it("lifts a jumped Thai piece at once, so that the king can turn back over its square", async () => {
    const page = await visit_game(site, { variant: "thai", fen: "W:WK15:B8,22,32" });
    await click(page, 15, 4);
    await eventually(() => pieces(page), { 32: "black-man", 4: "white-king", 22: "black-man" });
    await click(page, 25);
    await expect_moves(page, "15×4×25");
  });

  for (const [variant, fen, squares, rule] of [
    ["czech", "W:Wa3,Kh6:Bb4,b6,g7", ["a3"], /^A king must capture before a man: h6×f8\.$/],
    ["italian", "W:W30:BK26", [30, 21], /^A man cannot capture a king/],
    ["killer", "W:WK46:BK19,37", [46, 32, 10], /last victim is a king must stop right behind it/],
  ] as const) {
    it(`names the rule of ${variant} that forbids a capture`, async () => {
      const page = await visit_game(site, { variant, fen });
      await click(page, ...squares);
      await expect_advice(page, rule);
    });
  }

  it("has no kings in the editor of Simple, where a man may stand on the far row", async () => {
    const page = await site.visit("/editor?variant=russian&fen=W:WKc3:Bh6");
    await button(page, "White king").click();
    await page.getByLabel("Rules").selectOption("simple");
    await button(page, "White king").waitFor({ state: "detached" });
    await click(page, "d8");
    await eventually(() => pieces(page), { c3: "white-man", d8: "white-man", h6: "black-man" });
    await eventually(() => page.locator(".verdict").textContent(), /^Ready/);
  });
});
