// What waits for a player who is away, or is looking elsewhere.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { expect_status } from "../support/board.ts";
import { open_site, screens } from "../support/browser.ts";
import { Client, play, start_game } from "../support/client.ts";
import { assert_presentable, blitz, expect_text, new_account, sit_down, visit_as } from "../support/online.ts";
import { eventually } from "../support/page_checks.ts";
import { button, expect_notice, game_id } from "../support/play_page.ts";

const variant = "international";
const days = { days: 3 };

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const marks = (page: Page) => page.locator(".chat-mark").count();

describe("a player who is away", () => {
  const site = open_site();
  const guest = (name?: string) => Client.hello(site.server, { name });

  it("finds a rematch offer on any page, and the other finds the game that came of it", async () => {
    const players: [Client, Client] = [await guest("ann"), await guest("ben")];
    const { page, game, white, black } = await sit_down(site, { clock: days }, {}, players);
    await black.ok("abort", { game });
    await Promise.all([white.close(), black.close()]);
    await button(page, "Rematch").click();
    await expect_text(page, ".prompts", /offered a rematch\. It waits for your opponent/);
    await page.goto("/healthz");

    const other = await visit_as(site, black, "/learn");
    await expect_text(other, ".pairing-tray", /ann guest +offers a rematch/);
    await link(other, "Go to the game").click();
    await button(other, "Accept").click();
    await expect_status(other, /Your turn/);
    const next = await game_id(other);
    assert.notEqual(next, game);

    await page.goto("/learn");
    await expect_text(page, ".pairing-tray", /ben guest +has joined you\. The game has begun/);
    await link(page, "Go to the game").click();
    assert.equal(await game_id(page), next);
  });

  it("finds a challenge whose sender was told that it waits, and has left", async () => {
    const absent = await new_account(site, "cleo");
    await absent.close();
    const page = await site.visit("/lobby");
    await button(page, "Challenge a player").click();
    await button(page, "Days").click();
    await page.getByLabel("Player's name").fill("cleo");
    await button(page, "Send the challenge").click();
    await expect_text(page, ".pairing-tray", /cleo.*It waits for their answer, even if you close this page/);
    await link(page, "Learn").click();
    await button(page, "Hide it, and keep it in Notices").click();
    await expect_text(page, ".pairing-tray", /^$/);
    await page.goto("/lobby");
    await button(page, "Notices").click();
    await button(page, "Withdraw").waitFor();
    await page.close();

    const other = await visit_as(site, absent, "/archive");
    await button(other, "Accept").click();
    await expect_text(other, ".terms-line", /3 days/);
  });

  it("cannot start a kept challenge in real time without its sender, and is told why", async () => {
    const [absent, sender] = [await new_account(site, "dora"), await guest()];
    await absent.close();
    await sender.ok("challenge", { player: "dora", variant, clock: blitz });
    const page = await visit_as(site, sender, "/learn");
    await expect_text(page, ".pairing-tray", /they can accept it while you are here/);
    await Promise.all([page.close(), sender.close()]);
    const other = await visit_as(site, absent, "/learn");
    await button(other, "Accept").click();
    await expect_notice(other, /online|away/);
    await button(other, "Decline").click();
    await expect_text(other, ".pairing-tray", /^$/);
  });

  it("finds the unread lines of a correspondence game after a restart, and only once", async () => {
    const { game, white, black } = await start_game(site.server, { clock: days });
    await black.ok("chat", { game, text: "first" });
    const page = await visit_as(site, white, `/game/${game}`);
    await expect_text(page, ".chat .fresh", /first$/);
    await eventually(() => marks(page), 0);
    await page.goto("/healthz");
    for (const text of ["second", "third"]) await black.ok("chat", { game, text });
    await site.server.restart();

    await page.goto("/learn");
    await link(page, "2 new messages").click();
    await expect_text(page, "[role=log] p", /first\n.*second\n.*third$/);
    await expect_text(page, ".chat .fresh", /^Guest \d{4} +second\n.*third$/);
    await eventually(() => marks(page), 0);
    await page.goto("/learn");
    await link(page, "Your turn").waitFor();
    assert.equal(await marks(page), 0);
  });

  it("sees a mark for a line that is off a phone's screen, unless chat is muted", async () => {
    const { page, game, black } = await sit_down(site, {}, screens.small_phone);
    await black.ok("chat", { game, text: "good luck" });
    await eventually(() => page.title(), /^New message · /);
    await assert_presentable(page);
    await link(page, "1 new message").click();
    await eventually(() => marks(page), 0);
    await expect_text(page, ".chat header", /1 new/);
    await page.getByLabel("Your message").click();
    await expect_text(page, ".chat .fresh", /^$/);

    await button(page, "Mute").click();
    await black.ok("chat", { game, text: "muted" });
    await black.ok("resign", { game });
    await expect_status(page, /resigned/);
    assert.equal(await marks(page), 0);
    assert.doesNotMatch(await page.title(), /New message/);
  });

  it("tells two guests without names apart, and counts only the games that it can list", async () => {
    await site.server.restart();
    const table = await start_game(site.server);
    const crowd = [table.white, table.black, await guest()];
    await start_game(site.server, { private: true });
    const page = await site.visit(`/game/${table.game}`);
    await expect_text(page, ".player-bar bdi", /^Guest \d{4}\nGuest \d{4}$/);
    await crowd[2].ok("watch", { game: table.game });
    await crowd[2].ok("chat", { game: table.game, text: "hello" });
    await expect_text(page, "[role=log]", /^Guest \d{4} +hello$/);
    const names = await page.locator(".player-name bdi").allTextContents();
    assert(new Set(names).size > 1, `All are called ${names[0]}.`);
    await link(page, "Watch").click();
    await expect_text(page, "main header p", /^1 public game in play$/);
    assert.equal(await page.locator(".game-card").count(), 1);
  });

  it("can lose a game with no clock, after a wait that is told in days", async () => {
    const { page, ...table } = await sit_down(site);
    await play(table, "32-28 17-21 37-32");
    await table.black.close();
    await expect_text(page, ".prompts", /If they have not moved in 3 days, you can claim the game/);
    await site.server.restart({ env: { CROWNHEAD_CLAIM_SECONDS: "1", CROWNHEAD_CLAIM_UNTIMED_SECONDS: "1" } });
    await button(page, "Claim the game").click();
    await expect_status(page, /Black left the game/);
  });
});
