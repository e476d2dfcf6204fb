// A button that has only just taken another's place takes no click. The page's time stands still while that is tried.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Locator, Page } from "playwright-core";
import { expect_status } from "../support/board.ts";
import { open_site } from "../support/browser.ts";
import { Client, play, start_game } from "../support/client.ts";
import { blitz, expect_text, visitor_as } from "../support/online.ts";
import { eventually } from "../support/page_checks.ts";
import { button, game_id, Wire } from "../support/play_page.ts";

const variant = "international";

/** Waits until a button takes clicks, stops the page's time, and gives the place that a player would aim at. */
async function aim_at(target: Locator): Promise<{ x: number; y: number }> {
  const page = target.page();
  await target.click({ trial: true });
  const pause = async () => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  // On a busy machine that moment may have passed before the browser hears of it.
  await eventually(() => pause().catch(() => "late"), undefined);
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

async function assert_stands_at(target: Locator, at: { x: number; y: number }): Promise<void> {
  const { x, y, width, height } = (await target.boundingBox())!;
  assert(at.x > x && at.x < x + width && at.y > y && at.y < y + height, "The new button is not where the old one was.");
}

describe("a button that has only just replaced another", () => {
  const site = open_site();
  const guest = (name?: string) => Client.hello(site.server, { name });

  async function open(who: Client, path: string): Promise<{ page: Page; sent: (type: string) => unknown[] }> {
    const page = await visitor_as(site, who);
    await page.clock.install();
    const wire = await Wire.tap(page);
    await page.goto(path);
    return { page, sent: (type) => wire.sent.filter((request) => request.type === type) };
  }

  async function in_game(moves: string) {
    const table = await start_game(site.server);
    await play(table, moves);
    return { ...table, ...(await open(table.white, `/game/${table.game}`)) };
  }

  it("is not one that the player has scrolled there, though the page changes in the same instant", async () => {
    const page = await site.visit("/lobby", { viewport: { width: 390, height: 500 } });
    await page.getByRole("button", { name: /^5\+3/ }).click({ trial: true });
    await eventually(() => page.locator("[data-settling]").count(), 0);
    const [scrolled, held_back] = await page.evaluate(async () => {
      scrollBy({ top: 40, behavior: "instant" });
      document.body.append(document.createElement("i"));
      await Promise.resolve();
      return [scrollY > 0, document.querySelectorAll("[data-settling]").length];
    });
    assert.deepEqual([scrolled, held_back], [true, 0]);
  });

  it("takes no click, key or held press when a draw is offered in place of a takeback", async () => {
    const { page, sent, game, black } = await in_game("32-28 17-21");
    await black.ok("takeback", { game, action: "offer" });
    const at = await aim_at(button(page, "Accept"));
    await black.ok("takeback", { game, action: "cancel" });
    await expect_text(page, ".prompts", /^$/);
    await black.ok("draw", { game, action: "offer" });
    await expect_text(page, ".prompts", /offers a draw/);
    await assert_stands_at(button(page, "Accept"), at);

    await page.mouse.click(at.x, at.y);
    await button(page, "Accept").press("Enter");
    await page.clock.runFor(10);
    await page.keyboard.down("Space");
    await page.clock.runFor(1000);
    await page.keyboard.up("Space");
    await page.clock.resume();
    await button(page, "Decline").click();
    await black.next("offer", ({ kind, open }) => kind === "draw" && !open);
    assert.equal(sent("draw").length, 1);
    assert.equal((await black.state(game)).status, "playing");
  });

  it("takes no key when the focused Takeback has turned into Rematch, and takes one a moment later", async () => {
    const { page, sent, game, black } = await in_game("32-28 17-21");
    await aim_at(button(page, "Takeback"));
    await button(page, "Takeback").focus();
    await black.ok("resign", { game });
    await expect_status(page, /Black resigned/);
    await button(page, "Rematch").press("Enter");
    await page.clock.runFor(1000);
    await expect_text(page, ".prompts", /^$/);
    assert.deepEqual(sent("rematch"), []);
    await button(page, "Rematch").press("Enter");
    await black.next("offer", ({ kind }) => kind === "rematch");
  });

  it("takes no click on the challenge that has moved into the place of a withdrawn one", async () => {
    const [me, friend, stranger] = [await guest(), await guest("friend"), await guest("stranger")];
    const { page, sent } = await open(me, "/leaderboard");
    const terms = { player: me.player.id, variant, clock: blitz };
    await stranger.ok("challenge", terms);
    const { challenge } = await friend.ok("challenge", terms);
    await expect_text(page, ".pairing-tray", /stranger.*friend/);
    const at = await aim_at(button(page, "Accept").last());
    await friend.ok("answer_challenge", { challenge, action: "cancel" });
    await eventually(() => button(page, "Accept").count(), 1);
    await assert_stands_at(button(page, "Accept"), at);

    await page.mouse.click(at.x, at.y);
    await page.clock.resume();
    await button(page, "Decline").click();
    await stranger.next("challenge", ({ status }) => status === "declined");
    assert.equal(sent("answer_challenge").length, 1);
  });

  it("takes no click on a row of the lobby that has shifted under the pointer", async () => {
    const [wanted, newcomer] = [await guest("wanted"), await guest("newcomer")];
    await wanted.ok("seek", { variant, clock: blitz });
    const { page, sent } = await open(await guest(), "/lobby");
    const play_against = (name: string) => page.getByRole("button", { name: new RegExp(`^Play .*${name}`) });
    const at = await aim_at(play_against("wanted"));
    await newcomer.ok("seek", { variant: "turkish", clock: blitz });
    await expect_text(page, ".seek-list", /newcomer.*wanted/);
    await assert_stands_at(play_against("newcomer"), at);

    await page.mouse.click(at.x, at.y);
    await page.clock.resume();
    await play_against("wanted").click();
    assert.equal(await game_id(page), (await wanted.next("paired")).game);
    assert.equal(sent("accept_seek").length, 1);
  });

  it("takes no click on a question that has just come up over the board", async () => {
    const { page, sent } = await in_game("32-28 17-21");
    const resign = await aim_at(button(page, "Resign"));
    await page.mouse.click(resign.x, resign.y);
    const yes = page.getByRole("dialog").getByRole("button", { name: "Resign" });
    await yes.click({ force: true });
    assert.deepEqual([await yes.isVisible(), sent("resign")], [true, []]);
    await page.clock.resume();
    await yes.click();
    await expect_status(page, /White resigned/);
  });
});
