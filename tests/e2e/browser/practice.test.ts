// Games against the CPU and on one device: draws, spectators, and what becomes of one when another starts.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { click, expect_piece, expect_status } from "../support/board.ts";
import { open_site } from "../support/browser.ts";
import { Client, start_game } from "../support/client.ts";
import { expect_text, new_account, visit_as } from "../support/online.ts";
import { eventually } from "../support/page_checks.ts";
import { answer, button, expect_moves, expect_notice, game_id, listed_moves } from "../support/play_page.ts";
import { stored_game, visit_game, Wire } from "../support/play_page.ts";

const against_cpu = { opponent: "bot", level: 1, color: "white" };

/** Such as "playing", or "over unfinished". */
async function standing(page: Page, id: string): Promise<string> {
  const { status, abort_cause = "" } = await (await page.request.get(`/api/v1/games/${id}`)).json();
  return `${status} ${abort_cause}`.trim();
}

/** Makes White's first move against the CPU, waits for the answer, and gives the game's id. */
async function begin(page: Page): Promise<string> {
  await expect_status(page, /Your turn \(White\)/);
  await expect_moves(page);
  await click(page, 32, 28);
  await eventually(async () => (await listed_moves(page)).length, 2);
  return game_id(page);
}

describe("practice games", () => {
  const site = open_site();

  const ways_to_start: Record<string, (page: Page) => Promise<unknown>> = {
    "New game": (page) => button(page, "New game").click(),
    "other rules": (page) => page.getByLabel("Rules").selectOption("frisian"),
    "another side": (page) => page.getByLabel("You play").selectOption("second"),
    "two players": (page) => button(page, "Two players").click(),
    "an invitation": (page) => button(page, "Online").click(),
    "another line": async (page) => {
      await page.keyboard.press("Home");
      await button(page, "Try another line").click();
    },
    "the editor, loaded afresh": async (page) => {
      await page.goto("/editor");
      await button(page, "Two players").click();
    },
  };
  for (const [way, start] of Object.entries(ways_to_start)) {
    it(`asks before ${way} ends the game in progress, which is then unfinished`, async () => {
      const page = await visit_game(site, against_cpu);
      const id = await begin(page);
      await start(page);
      await answer(page, "Cancel");
      await page.getByRole("dialog").waitFor({ state: "detached" });
      assert.equal(await standing(page, id), "playing");
      await start(page);
      await answer(page, "End it and start");
      await eventually(() => standing(page, id), "over unfinished");
      await eventually(() => page.url().includes(id), false);
    });
  }

  it("does not ask before the player has moved, and leaves no game in play", async () => {
    const page = await visit_game(site, { ...against_cpu, color: "black" });
    const id = await game_id(page);
    await page.getByLabel("Rules").selectOption("russian");
    await expect_piece(page, "f6", "black-man");
    await eventually(() => standing(page, id), "over unfinished");
  });

  it("calls a game that was left unfinished so, on its page and in the lists", async () => {
    const page = await visit_as(site, await new_account(site, "alice"), "/");
    const id = await begin(page);
    await button(page, "New game").click();
    await answer(page, "End it and start");
    await eventually(() => standing(page, id), "over unfinished");
    await page.goto("/archive?mine=1");
    await expect_text(page, ".game-row .outcome strong", /^Unfinished$/);
    await page.goto("/player/alice");
    await expect_text(page, ".recent-games .outcome", /^Unfinished\s*$/);
    await page.locator(".recent-games .entry").click();
    await expect_status(page, /^Unfinished game It was left without a result/);
    await button(page, "Play on against CPU").click();
    await expect_status(page, /Your turn \(White\)/);
  });

  it("returns to the game against the CPU after one against a person", async () => {
    const player = await Client.hello(site.server);
    const page = await visit_as(site, player, "/");
    const id = await begin(page);
    const { game, black } = await start_game(site.server, {}, [player, await Client.hello(site.server)]);
    await page.goto(`/game/${game}`);
    await button(page, "Abort").waitFor();
    await black.ok("abort", { game });
    await expect_status(page, /^Game aborted Black called it off/);
    await page.getByRole("link", { name: "Play", exact: true }).click();
    await eventually(() => game_id(page), id);
    await expect_status(page, /Your turn/);
  });

  it("keeps a new level over a restart, also before the first move", async () => {
    const page = await visit_game(site, against_cpu);
    await page.getByLabel("Level").selectOption("3");
    await expect_text(page, ".player-bar", /Level 3/);
    await site.server.kill();
    await site.server.restart();
    await page.reload();
    await begin(page);
    assert.equal((await stored_game(page)).level, 3);
  });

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
