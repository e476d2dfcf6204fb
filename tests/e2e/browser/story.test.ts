import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { centre, click, drag, expect_piece, expect_status, marks, pieces } from "../support/board.ts";
import { open_site } from "../support/browser.ts";
import { eventually } from "../support/page_checks.ts";
import {
  button,
  expect_moves,
  expect_notice,
  expect_stored,
  game_id,
  host_game,
  join_game,
} from "../support/play_page.ts";
import { listed_moves, stored_game, type_move, answer } from "../support/play_page.ts";

describe("playing", () => {
  const site = open_site();

  it("opens on international draughts against the CPU, ready to move", async () => {
    const page = await site.visit();
    await expect_status(page, /Your turn \(White\)/);
    assert.equal(await page.locator("[data-square]").count(), 50);
    assert.equal(Object.keys(await pieces(page)).length, 40);
    assert((await centre(page, 46)).y > (await centre(page, 1)).y);
    const [board, rules] = [await page.getByRole("grid").boundingBox(), await page.getByLabel("Rules").boundingBox()];
    assert(rules!.x > board!.x + board!.width);

    await click(page, 32, 28);
    await eventually(async () => (await listed_moves(page)).length, 2);
    await expect_status(page, /Your turn/);
    const { level, opponent } = await stored_game(page);
    assert.deepEqual([opponent, level], ["bot", 2]);
  });

  it("returns to the game in progress after a reload, and from the front page", async () => {
    const page = await site.visit();
    await button(page, "Two players").click();
    await expect_status(page, /White to move/);
    await page.reload();
    await expect_status(page, /White to move/);
    await click(page, 32, 28);
    const id = await game_id(page);
    await page.reload();
    await expect_moves(page, "32–28");
    await page.goto("/");
    await expect_moves(page, "32–28");
    assert.equal(await game_id(page), id);
    await click(page, 19, 23);
    await expect_stored(page, "32-28", "19-23");
  });

  it("plays a whole game against the CPU, and then offers a new one", async () => {
    const page = await site.visit();
    await page.getByLabel("Rules").selectOption("english");
    await expect_status(page, /Your turn \(Red\)/);
    await click(page, 11, 15);
    for (;;) {
      await expect_status(page, /Your turn|wins|^Draw/);
      const game = await stored_game(page);
      if (game.status === "over") break;
      await type_move(page, game.legal[0].move);
    }
    const { result, moves } = await stored_game(page);
    await expect_status(page, { white: /White wins/, black: /Red wins/, draw: /^Draw/ }[result as string]!);
    assert.equal((await listed_moves(page)).length, moves.length);
    await page.goto("/");
    await expect_status(page, /Your turn \(Red\)/);
    await expect_moves(page);
  });

  it("starts each variant at once, with the side that moves first at the bottom", async () => {
    const page = await site.visit();
    const variants = [
      ["english", 32, "Red", "11", "15"],
      ["brazilian", 32, "White", "c3", "d4"],
      ["canadian", 72, "White", "45", "39"],
      ["turkish", 64, "White", "d3", "d4"],
      ["russian", 32, "White", "c3", "d4"],
      ["frisian", 50, "White", "32", "28"],
      ["antidraughts", 50, "White", "32", "28"],
      ["breakthrough", 50, "White", "32", "28"],
      ["international", 50, "White", "32", "28"],
    ] as const;
    for (const [variant, squares, side, from, to] of variants) {
      await page.locator("select[name=variant]").selectOption(variant);
      if (variant !== variants[0][0]) await answer(page, "End it and start");
      await expect_moves(page);
      await expect_status(page, new RegExp(`Your turn \\(${side}\\)`));
      assert.equal(await page.locator("[data-square]").count(), squares);
      assert((await centre(page, from)).y > (await centre(page, to)).y);
      await click(page, from, to);
      await eventually(async () => (await listed_moves(page)).length, 2);
      assert.equal((await stored_game(page)).variant, variant);
    }
  });

  it("lets the CPU start, and hands the game to another level", async () => {
    const page = await site.visit();
    await page.getByLabel("You play").selectOption({ label: "Black" });
    await expect_status(page, /Your turn \(Black\)/);
    assert((await centre(page, 1)).y > (await centre(page, 46)).y);
    const { id, moves } = await stored_game(page);
    assert.equal(await page.locator("select[name=level] option").count(), 10);
    await page.locator("select[name=level]").selectOption({ label: "Medium (5)" });
    await eventually(() => page.locator(".player-bar[data-side=white]").textContent(), /Medium/);
    await click(page, 20, 24);
    const after = await stored_game(page);
    assert.deepEqual([after.id, after.level, ...after.moves.slice(0, 2)], [id, 5, ...moves, "20-24"]);
  });

  it("carries two friends and a spectator through a crash, and then replays their game", async () => {
    const { host, invite, watch } = await host_game(await site.visit());
    await expect_status(host, /Waiting/);
    const spectator = await site.visit(watch);
    await spectator.getByText("This link is for watching").waitFor();
    assert.equal(await button(spectator, "Join the game").count(), 0);

    const friend = await site.visit(invite);
    await button(friend, "Join the game").waitFor();
    assert.equal((await stored_game(host)).status, "waiting");
    await button(friend, "Join the game").click();
    await expect_status(host, /Your turn/);
    await eventually(() => friend.url(), watch);

    await click(host, 32, 28);
    await expect_status(friend, /Your turn \(Black\)/);
    await drag(friend, 19, 23);
    await expect_moves(spectator, "32–28", "19–23");
    await click(spectator, 28);
    assert.deepEqual(await marks(spectator), {});

    await site.server.kill();
    await host.getByText("Connection lost").waitFor();
    await site.server.restart();
    await click(host, 28, 19);
    await expect_piece(friend, 19, "white-man");
    await click(friend, 14, 23);
    for (const page of [host, friend, spectator]) await expect_moves(page, "32–28", "19–23", "28×19", "14×23");

    await button(friend, "Resign").click();
    await friend.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
    for (const page of [host, friend, spectator]) await expect_status(page, /White wins.*Black resigned/);

    const reader = await site.visit(watch);
    await expect_status(reader, /White wins/);
    await button(reader, "First position").click();
    await expect_piece(reader, 32, "white-man");
    await button(reader, "Next move").click();
    await expect_piece(reader, 28, "white-man");
  });

  it("asks before new rules abandon a game against a person", async () => {
    const { host, invite } = await host_game(await site.visit());
    const friend = await join_game(site, invite);
    await click(host, 32, 28);
    await expect_status(friend, /Your turn/);
    await click(friend, 20, 25);
    await expect_moves(host, "32–28", "20–25");

    await host.getByLabel("Rules").selectOption("russian");
    await button(host, "Cancel").click();
    await eventually(() => host.getByLabel("Rules").inputValue(), "international");
    assert.equal((await stored_game(host)).status, "playing");

    await host.getByLabel("Rules").selectOption("russian");
    await button(host, "Give up and start").click();
    await expect_piece(host, "c3", "white-man");
    await expect_status(friend, /Black wins.*White resigned/);
  });

  it("refuses a wrong invite code, and calls off an invitation that the host walks away from", async () => {
    const { host, watch } = await host_game(await site.visit());
    const stranger = await site.visit(`${watch}#invite=wrong`);
    await button(stranger, "Join the game").click();
    await expect_notice(stranger, /invit/i);
    await button(host, "CPU").click();
    await expect_status(host, /Your turn/);
    await expect_status(stranger, /aborted.*White called it off/);
  });
});
