// Going on from what the board shows: in a new game, by a link, and by typing.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { resigned_game, small_budgets, two_blunders } from "../support/analysis.ts";
import { expect_piece, expect_status, pieces } from "../support/board.ts";
import { open_site } from "../support/browser.ts";
import { Client, play, start_game } from "../support/client.ts";
import { visit_as } from "../support/online.ts";
import { eventually } from "../support/page_checks.ts";
import { button, expect_moves, expect_notice, listed_moves, open_game, pasted } from "../support/play_page.ts";
import { stored_game, visit_game, Wire } from "../support/play_page.ts";

describe("going on from the board", () => {
  const site = open_site({ env: small_budgets });

  async function visit_finished(hash = ""): Promise<Page> {
    return site.visit(`/game/${await resigned_game(await Client.hello(site.server), two_blunders)}${hash}`);
  }

  it("keeps the player's side when they play on against the CPU with the other side to move", async () => {
    const table = await start_game(site.server);
    await play(table, "32-28 18-23 38-32");
    await table.white.ok("resign", { game: table.game });
    const page = await visit_as(site, table.black, `/game/${table.game}#2`);
    await expect_status(page, /White to move.*Looking back/);
    await button(page, "Play on against CPU").click();
    await expect_status(page, /Your turn \(Black\)/);
    const { moves, players } = await stored_game(page);
    assert.deepEqual([...moves.slice(0, 2), moves.length, players.white.kind], ["32-28", "18-23", 3, "bot"]);
  });

  it("plays on from a best line that is on the board, and copies that position", async () => {
    const page = await visit_finished("#3");
    await button(page, "Best lines").click();
    await page.getByRole("button", { name: /23–29/ }).first().click();
    await button(page, "On in the line").click();
    await expect_piece(page, 29, "black-man");
    const shown = await pieces(page);
    await button(page, "Copy FEN").click();
    await expect_notice(page, /Copied/);
    assert.match(await pasted(page), /^W:.*:B.*,29$/);
    await button(page, "Play on against CPU").click();
    await expect_moves(page, "32–28", "18–23", "37–32", "23–29");
    assert.deepEqual(await pieces(page), shown);
  });

  it("goes on from the better move, which leaves the game before the mistake", async () => {
    const page = await visit_finished("#4");
    await button(page, "Review").click();
    await button(page, "Show the shot").click();
    await button(page, "On in the line").click();
    await expect_piece(page, 29, "black-man");
    await button(page, "Try another line").click();
    await expect_moves(page, "32–28", "18–23", "37–32", "23–29");
  });

  it("copies a link to the move being shown", async () => {
    const page = await visit_finished();
    const link = page.url();
    await button(page, "18–23").click();
    await button(page, "Copy link").click();
    await expect_notice(page, /Copied/);
    assert.equal(await pasted(page), `${link}#2`);
    await button(page, "Latest position").click();
    await button(page, "Copy link").click();
    await eventually(() => pasted(page), link);
  });

  it("plays a move that is typed while any dropdown has the focus", async () => {
    const page = await visit_game(site, { opponent: "bot", level: 1, color: "white" });
    const choices = () => page.locator("select").evaluateAll((all: HTMLSelectElement[]) => all.map((e) => e.value));
    await page.getByLabel("Rules").selectOption("russian");
    await expect_piece(page, "c3", "white-man");
    for (const [name, move] of Object.entries({ variant: "c3d4", level: "e3f4", side: "a3b4" })) {
      await page.locator(`select[name=${name}]`).focus();
      await page.keyboard.type(`${move}\n`);
      await eventually(async () => (await listed_moves(page)).length, 2);
      assert.deepEqual(await choices(), ["russian", "1", "first"]);
      await button(page, "Undo").click();
      await expect_moves(page);
    }
  });

  it("keeps a move that is typed before the game with the new rules has come", async () => {
    const page = await site.visitor();
    const wire = await Wire.tap(page);
    await open_game(page);
    const held: object[] = [];
    wire.outgoing = (request) => void held.push(request);
    await page.getByLabel("Rules").focus();
    await page.getByLabel("Rules").selectOption("russian");
    await page.keyboard.type("c3d4\n");
    await eventually(() => held.length, 1);
    wire.outgoing = (request) => request;
    wire.send(held[0]);
    await expect_moves(page, "c3–d4");
    assert.equal(await page.getByLabel("Rules").inputValue(), "russian");
  });
});
