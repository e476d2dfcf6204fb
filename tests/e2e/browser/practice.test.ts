// Games against the CPU and on one device: draws, spectators, and what becomes of one when another starts.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { click, expect_status } from "../support/board.ts";
import { open_site } from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { eventually } from "../support/page_checks.ts";
import { answer, button, expect_notice, listed_moves, stored_game, visit_game, Wire } from "../support/play_page.ts";

const against_cpu = { opponent: "bot", level: 1, color: "white" };

describe("practice games", () => {
  const site = open_site();

  it("agrees to a draw on one device, after asking", async () => {
    const page = await visit_game(site);
    await click(page, 32, 28);
    await button(page, "Draw").click();
    await answer(page, "Cancel");
    assert.equal((await stored_game(page)).status, "playing");
    await button(page, "Draw").click();
    await answer(page, "Agree to a draw");
    await expect_status(page, /^Draw The players agreed/);
  });

  it("shows the CPU's answer to a draw offer", async () => {
    for (const accepts of [true, false]) {
      const page = await visit_game(site, { ...against_cpu, fen: accepts ? "W:W41-50:B1,2" : "W:W46,50:B1-10" });
      await click(page, ...(accepts ? [41, 36] : [46, 41]));
      await eventually(async () => (await listed_moves(page)).length, 2);
      await button(page, "Draw").click();
      await answer(page, "Offer a draw");
      if (accepts) await expect_status(page, /^Draw The CPU accepted/);
      else await expect_notice(page, /The CPU declines/);
      assert.equal((await stored_game(page)).result, accepts ? "draw" : null);
    }
  });

  it("does not tell a spectator that the CPU is thinking in the player's turn", async () => {
    const player = await Client.hello(site.server);
    const { game } = await player.ok("create", { variant: "international", ...against_cpu });
    const page = await site.visit(`/game/${game}`);
    await expect_status(page, /^White to move $/);
  });

  it("tells a spectator that the CPU is thinking in its own turn", async () => {
    const player = await Client.hello(site.server);
    const { game } = await player.ok("create", { variant: "international", ...against_cpu });
    const page = await site.visitor();
    // However fast the CPU is, its move never reaches this page.
    (await Wire.tap(page)).incoming = (event) => (event.type === "heartbeat" || event.ply === 2 ? null : event);
    await page.goto(`/game/${game}`);
    await expect_status(page, /^White to move/);
    await player.ok("move", { game, ply: 0, move: "32-28" });
    await expect_status(page, /^Black to move The CPU is thinking/);
  });
});
