import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { centre, click, expect_piece, expect_status, marks, pieces, square } from "../support/board.ts";
import { lan_host, open_site } from "../support/browser.ts";
import { eventually } from "../support/page_checks.ts";
import { button, expect_moves, expect_notice, expect_stored, game_id, listed_moves } from "../support/play_page.ts";
import { answer, open_game, pasted, stored_game, type_move, visit_game } from "../support/play_page.ts";

const against_cpu = { opponent: "bot", level: 1, color: "white" };
const exchange = ["32-28", "19-23", "28x19", "14x23"];

describe("around the board", () => {
  const site = open_site();

  /** A stranger's view of a finished game of five plies. */
  async function finished_game(hash = ""): Promise<Page> {
    const player = await visit_game(site, { moves: exchange });
    await click(player, 37, 32);
    await button(player, "Resign").click();
    await player.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
    await expect_status(player, /resigned/);
    const page = await site.visit(`/game/${await game_id(player)}${hash}`);
    await page.getByRole("grid").waitFor();
    return page;
  }

  it("says how a game ended", async () => {
    const shuffle = ["48-43", "3-9", "43-48", "9-3"];
    const endings = [
      [{ fen: "W:W32:B28" }, "32x23", /White wins.*Black has no pieces/],
      [{ fen: "W:W41,47,50:B36" }, "50-45", /White wins.*Black is blocked/],
      [{ variant: "antidraughts", fen: "W:W32:B28" }, "32x23", /Black wins.*Black has no pieces/],
      [{ variant: "breakthrough", fen: "W:W7:B20" }, "7-1", /White wins.*first king/],
      [{ fen: "W:WK48,45:BK3,6", moves: [...shuffle, ...shuffle.slice(0, 3)] }, "9-3", /^Draw.*three times/],
    ] as const;
    for (const [recipe, move, text] of endings) {
      const page = await visit_game(site, recipe);
      await type_move(page, move);
      await expect_status(page, text);
    }
  });

  it("counts down to a move-limit draw, and undo counts back up", async () => {
    const page = await visit_game(site, { fen: "W:WK48:BK3" });
    await expect_status(page, /Draw in 5 moves/);
    await click(page, 48, 43);
    await expect_stored(page, "48-43");
    await click(page, 3, 9);
    await expect_status(page, /Draw in 4 moves/);
    await button(page, "Undo").click();
    await expect_status(page, /Black to move.*Draw in 5 moves/);
  });

  it("undoes to the player's turn, after the CPU has answered and while it thinks", async () => {
    for (const level of [1, 10]) {
      const page = await visit_game(site, { ...against_cpu, level }, { reducedMotion: "no-preference" });
      assert(await button(page, "Undo").isDisabled());
      await click(page, 32, 28);
      if (level === 1) await eventually(async () => (await listed_moves(page)).length, 2);
      await button(page, "Undo").click();
      await expect_moves(page);
      await click(page, 31, 26);
      await eventually(async () => (await stored_game(page)).moves[0], "31-26");
    }
  });

  it("undoes a finished game in a new one, and leaves the old one as it is", async () => {
    const page = await visit_game(site, { ...against_cpu, fen: "W:W33,50:B6,17", moves: ["50-45", "17-22"] });
    await click(page, 33, 28);
    await eventually(async () => (await listed_moves(page)).length, 4);
    await button(page, "Resign").click();
    await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
    await expect_status(page, /Black wins/);
    const old = await stored_game(page);

    await button(page, "Undo").click();
    await expect_moves(page, "50–45", "17–22");
    await button(page, "Previous move").click();
    await expect_piece(page, 17, "black-man");
    await button(page, "Next move").click();
    await click(page, 33, 29);
    assert.notEqual(await game_id(page), old.id);
    assert.deepEqual(await (await page.request.get(`/api/v1/games/${old.id}`)).json(), old);
  });

  it("looks back at a clicked move, where nothing can be moved, and returns", async () => {
    const page = await visit_game(site, { moves: exchange });
    await expect_moves(page, "32–28", "19–23", "28×19", "14×23");
    await button(page, "19–23").click();
    await expect_piece(page, 28, "white-man");
    await expect_status(page, /Looking back/);
    await click(page, 28);
    assert.deepEqual(await marks(page), {});
    await button(page, "Latest position").click();
    await click(page, 37, 32);
    await expect_stored(page, ...exchange, "37-32");
  });

  it("replays from the ply in the address, by keys, slider and autoplay", async () => {
    const page = await finished_game("#2");
    const current = () => page.locator(".move-list [aria-current]").allTextContents();
    await eventually(current, ["19–23"]);
    const keys = { ArrowRight: ["28×19"], End: ["37–32"], ArrowLeft: ["14×23"], Home: [] };
    for (const [key, move] of Object.entries(keys)) {
      await page.keyboard.press(key);
      await eventually(current, move);
    }
    assert.equal(Object.keys(await pieces(page)).length, 40);
    await page.getByRole("slider").fill("3");
    await expect_piece(page, 19, "white-man");
    await eventually(() => page.url(), /#3$/);
    await button(page, "Autoplay").click();
    await expect_status(page, /resigned/);
    await button(page, "Autoplay").waitFor();
  });

  it("tries another line from any ply, or plays on against the CPU", async () => {
    const page = await finished_game("#1");
    const original = page.url();
    await expect_status(page, /Looking back/);
    await button(page, "Try another line").click();
    await expect_moves(page, "32–28");
    await click(page, 20, 25);
    await expect_stored(page, "32-28", "20-25");

    await page.goto(original);
    await expect_status(page, /Looking back/);
    await button(page, "Play on against CPU").click();
    await answer(page, "End it and start");
    await expect_status(page, /Your turn \(Black\)/);
    await click(page, 20, 25);
    await eventually(async () => (await listed_moves(page)).length, 3);
  });

  it("copies the FEN on the board, also over plain HTTP on a LAN", async () => {
    for (const host of ["127.0.0.1", lan_host]) {
      const page = await site.visitor({ baseURL: `http://${host}:${site.server.port}` });
      const fen = host === lan_host ? "W:W32:B5" : "W:W33:B5";
      await open_game(page, { fen });
      assert.equal(await page.evaluate("isSecureContext"), host !== lan_host);
      await button(page, "Copy FEN").click();
      await expect_notice(page, /Copied/);
      assert.equal(await pasted(page), fen);
    }
  });

  it("downloads the game as PDN", async () => {
    const page = await finished_game();
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByLabel("Download PDN").click()]);
    assert.match(download.suggestedFilename(), /\.pdn$/);
    assert.match(await readFile(await download.path(), "utf8"), /1\. 32-28 19-23/);
  });

  it("flips the board, and remembers square numbers and the theme", async () => {
    const page = await visit_game(site, {}, { colorScheme: "dark" });
    const number = () => square(page, 28).evaluate((cell) => getComputedStyle(cell, "::before").content);
    const scheme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
    assert.deepEqual([await number(), await scheme()], ['"28"', "dark"]);
    await button(page, "Flip the board").click();
    assert((await centre(page, 1)).y > (await centre(page, 46)).y);
    await button(page, "Square numbers").click();
    await button(page, "Dark theme").click();
    await page.reload();
    assert.deepEqual([await number(), await scheme()], ["none", "light"]);
  });

  it("sounds a move, until sound is turned off", async () => {
    const page = await visit_game(site);
    await page.evaluate(
      `tones = 0; OscillatorNode.prototype.start = () => tones++; OscillatorNode.prototype.stop = () => {}`,
    );
    await click(page, 32, 28);
    await expect_stored(page, "32-28");
    const tones = await page.evaluate<number>("tones");
    assert(tones > 0);
    await button(page, "Sound").click();
    await click(page, 19, 23);
    await expect_stored(page, "32-28", "19-23");
    assert.equal(await page.evaluate("tones"), tones);
  });
});
