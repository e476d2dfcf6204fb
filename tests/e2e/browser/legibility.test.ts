import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Locator, Page } from "playwright-core";
import { square } from "../support/board.ts";
import { open_site, screens } from "../support/browser.ts";
import { Client, play, start_game } from "../support/client.ts";
import { blitz, expect_text, visit_as } from "../support/online.ts";
import { assert_no_sideways_scroll, eventually } from "../support/page_checks.ts";
import { button, type_move, visit_game } from "../support/play_page.ts";

/** The text of an element, line by line as it is drawn. */
function drawn_lines(element: Locator): Promise<string[]> {
  return element.evaluate((root) => {
    const lines = new Map<number, string>();
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode());) {
      for (const [i, letter] of [...text.textContent!].entries()) {
        const range = new Range();
        range.setStart(text, i);
        range.setEnd(text, i + 1);
        const { top } = range.getBoundingClientRect();
        lines.set(top, (lines.get(top) ?? "") + letter);
      }
    }
    return [...lines.values()];
  });
}

/** The side whose name stands over the middle of each listed move. */
function names_over_moves(page: Page): Promise<(string | undefined)[]> {
  return page.locator(".move-list button").evaluateAll((moves) =>
    moves.map((move) => {
      const { left, right } = move.getBoundingClientRect();
      const middle = (left + right) / 2;
      const over = (bar: Element) =>
        bar.getBoundingClientRect().left < middle && middle < bar.getBoundingClientRect().right;
      return [...document.querySelectorAll<HTMLElement>(".player-bar")].find(over)?.dataset.side;
    }),
  );
}

/** How far below the end of one element another begins. */
async function gap(upper: Locator, lower: Locator): Promise<number> {
  const [above, below] = [(await upper.boundingBox())!, (await lower.boundingBox())!];
  return below.y - above.y - above.height;
}

describe("legibility", () => {
  const site = open_site();

  it("breaks a long capture only between its squares", async () => {
    for (const screen of [screens.small_phone, screens.desktop]) {
      const page = await visit_game(site, { fen: "W:W46:B1,41,32,23,24,34,43" }, screen);
      await type_move(page, "46x48");
      const lines = await drawn_lines(page.locator(".move-list button"));
      assert.equal(lines.join(""), "46×37×28×19×30×39×48");
      assert(lines.length > 1 && lines.slice(0, -1).every((line) => line.endsWith("×")), lines.join(" / "));
      await assert_no_sideways_scroll(page);
    }
  });

  it("puts each name over its own moves on a phone, whichever side is at the bottom", async () => {
    const page = await visit_game(site, { variant: "english", moves: ["11-15", "22-18"] }, screens.phone);
    assert.deepEqual(await names_over_moves(page), ["black", "white"]);
    await button(page, "Flip the board").tap();
    assert.deepEqual(await names_over_moves(page), ["black", "white"]);

    const table = await start_game(site.server, { clock: blitz });
    await play(table, "32-28 19-23");
    const black = await visit_as(site, table.black, `/game/${table.game}`, screens.phone);
    await button(black, "19–23").waitFor();
    assert.deepEqual(await names_over_moves(black), ["white", "black"]);
  });

  it("keeps the latest move in view when challenges take room from the list", async () => {
    const table = await start_game(site.server, { clock: { days: 3 } });
    await play(table, "31-26 16-21 35-30 20-25 36-31 11-16 40-35 15-20 41-36 6-11 45-40 10-15");
    const page = await visit_as(site, table.white, `/game/${table.game}`);
    await button(page, "10–15").waitFor();
    for (const name of ["first", "second"]) {
      const challenger = await Client.hello(site.server, { name });
      await challenger.ok("challenge", { player: table.white.player.id, variant: "international", clock: blitz });
    }
    await expect_text(page, ".pairing-tray", /first.*second/);
    await eventually(async () => (await gap(button(page, "10–15"), page.locator(".replay"))) > -2, true);
  });

  it("keeps the moves and their arrows together under a review on a phone", async () => {
    const table = await start_game(site.server, { clock: blitz });
    await play(table, "32-28 17-21");
    await table.black.ok("resign", { game: table.game });
    const page = await visit_as(site, table.white, `/game/${table.game}`, screens.phone);
    await button(page, "Review").tap();
    await page.locator(".chances").waitFor();
    assert.equal(Math.round(await gap(page.locator(".move-list"), page.locator(".replay"))), 0);
  });

  it("writes the numbers of the squares large enough on the smallest phone, and over the pieces", async () => {
    for (const [variant, name] of Object.entries({ english: 1, international: 50, canadian: 72, turkish: "a2" })) {
      const page = await visit_game(site, { variant }, screens.small_phone);
      const { size, on_top } = await square(page, name).evaluate((cell) => {
        const [number, piece] = [getComputedStyle(cell, "::before"), getComputedStyle(cell.querySelector(".piece")!)];
        return { size: parseFloat(number.fontSize), on_top: Number(number.zIndex) > Number(piece.zIndex) };
      });
      assert(size >= 10 && on_top, `${variant}: ${size}px`);
    }
  });
});
