import assert from "node:assert/strict";
import { afterEach, describe, it } from "node:test";
import type { Page } from "playwright-core";
import { expect_piece, expect_status } from "../support/board.ts";
import { open_site, screens } from "../support/browser.ts";
import { Client, play, start_game } from "../support/client.ts";
import { assert_presentable, blitz, expect_text, new_account, visit_as, visitor_as } from "../support/online.ts";
import { eventually } from "../support/page_checks.ts";
import { button, expect_notice, game_id, stored_game, Wire } from "../support/play_page.ts";

const variant = "international";

describe("the lobby", () => {
  const site = open_site();
  const clients: Client[] = [];
  const keep = (client: Client) => (clients.push(client), client);
  const guest = async (name?: string) => keep(await Client.hello(site.server, { name }));
  afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())));

  /** The clocks of the open seeks, as another client is told them. */
  async function expect_seeks(...clocks: object[]): Promise<void> {
    const observer = await guest();
    await observer.ok("lobby");
    await eventually(
      () =>
        observer
          .events("lobby")
          .at(-1)
          .seeks.map((seek: any) => seek.clock),
      clocks,
    );
    await observer.close();
  }

  const tile = (page: Page, clock: string) => page.locator(".clock-tiles").getByText(clock, { exact: true });

  it("pairs by one click, also when the player has gone to another page", async () => {
    const page = await site.visit("/lobby");
    await page.getByLabel("Rules").selectOption("russian");
    await tile(page, "5+3").click();
    await expect_seeks(blitz);
    await page.getByRole("link", { name: "Watch", exact: true }).click();
    await expect_text(page, ".pairing-tray", /Looking for an opponent…5\+3 · Casual · Russian/);
    const other = await guest();
    await other.ok("seek", { variant: "russian", clock: blitz });
    assert.equal(await game_id(page), (await other.next("paired")).game);
    await expect_text(page, ".prompts", /aborted in 0:[0-3]\d/);
    await expect_text(page, ".pairing-tray", /^$/);
  });

  it("replaces a seek by the next, posts it again after a lost connection, and stops", async () => {
    const page = await site.visitor();
    const wire = await Wire.tap(page);
    await page.goto("/lobby");
    await tile(page, "1+0").click();
    await tile(page, "5+3").click();
    await expect_seeks(blitz);
    await wire.cut();
    await expect_seeks();
    wire.up = true;
    await expect_seeks(blitz);
    await expect_text(page, ".seek-list", /This is you/);
    await button(page, "Stop looking").click();
    await expect_seeks();
  });

  it("lists seeks with labelled names, and takes one", async () => {
    const bot = keep(await new_account(site, "robot", { bot: true }));
    await bot.ok("seek", { variant, clock: { days: 2 }, rated: true });
    const other = await guest("<i>carol</i>");
    await other.ok("seek", { variant, clock: blitz });
    const page = await site.visit("/lobby");
    await expect_text(page, ".seek-list li", /<i>carol<\/i> guest.*\nrobot bot 1500\?.*2 days · Rated.*Log in to play/);
    await expect_text(page, ".clock-tiles", /5\+3 1 waiting/);
    await page.getByRole("button", { name: /^Play .*carol/ }).click();
    assert.equal(await game_id(page), (await other.next("paired")).game);
  });

  it("seeks any clock, says which limit one passes, and draws an English opening", async () => {
    const page = await visit_as(site, keep(await new_account(site, "dave")), "/lobby");
    await tile(page, "Custom").click();
    const dialog = page.getByRole("dialog");
    await dialog.getByLabel("Rules").selectOption("english");
    await dialog.getByLabel("Random three-move opening").check();
    await dialog.getByLabel("Rated").check();
    await dialog.getByLabel("Minutes").fill("361");
    await button(page, "Find an opponent").click();
    await expect_text(page, "[role=alert]", /A clock can start with 1 second to 360 minutes/);
    await dialog.getByLabel("Minutes").fill("7");
    await dialog.getByLabel("Seconds").fill("30");
    await button(page, "Find an opponent").click();
    await expect_text(page, ".pairing-tray", /7:30\+3 · Rated · English \(American\), random opening/);

    const other = keep(await new_account(site, "erin"));
    await other.ok("seek", {
      variant: "english",
      clock: { initial: 450, increment: 3 },
      rated: true,
      opening: "random",
    });
    assert.equal((await stored_game(page)).ply, 3);
    await button(page, "Abort").click();
    await button(page, "New opponent").click();
    await expect_text(page, ".pairing-tray", /7:30\+3 · Rated · English \(American\), random opening/);
  });

  it("challenges a player by name, and says when there is none or they decline", async () => {
    const other = keep(await new_account(site, "frank"));
    const page = await site.visit("/lobby");
    async function challenge(name: string): Promise<void> {
      await page.getByLabel("Player's name").fill(name);
      await button(page, "Send the challenge").click();
    }
    await button(page, "Challenge a player").click();
    await button(page, "None").click();
    await page.getByLabel("You play").selectOption("black");
    await challenge("nobody");
    await expect_text(page, "[role=alert]", /no player/);
    await challenge("Frank");
    const first = await other.next("challenge");
    assert.deepEqual([first.clock, first.color], [null, "black"]);
    await other.ok("answer_challenge", { challenge: first.challenge, action: "decline" });
    await expect_notice(page, /frank.* declined/);

    await button(page, "Challenge a player").click();
    await challenge("frank");
    await button(page, "Withdraw").click();
    await other.next("challenge", ({ status }) => status === "cancelled");
  });

  it("shows a challenge on any page and after a reload, and starts the game on Accept", async () => {
    const [me, other] = [await guest(), await guest("grace")];
    const page = await visit_as(site, me, "/");
    await other.ok("challenge", { player: me.player.id, variant, clock: blitz, color: "black" });
    await button(page, "Decline").click();
    await other.next("challenge", ({ status }) => status === "declined");
    await other.ok("challenge", { player: me.player.id, variant, clock: blitz, color: "black" });
    await page.goto("/leaderboard");
    await expect_text(page, ".pairing-tray", /grace guest +challenges you5\+3 · Casual · InternationalYou play White/);
    await button(page, "Accept").click();
    assert.equal(await game_id(page), (await other.next("paired")).game);
    await expect_status(page, /Your turn/);
  });

  it("makes a private link with odds and a colour, and calls the host back when it is taken", async () => {
    const page = await site.visit("/lobby");
    await button(page, "Invite by link").click();
    await page.getByLabel("Give each side its own time").check();
    await page.getByRole("group", { name: "Your opponent's clock" }).getByLabel("Minutes").fill("15");
    await page.getByLabel("You play").selectOption("black");
    await page.getByLabel("out of public lists").check();
    await button(page, "Make the link").click();
    const invite = (await page.locator("input[name=invite]").inputValue()).split("=")[1];
    const game = await game_id(page);
    await page.getByRole("link", { name: "Lobby" }).click();
    await expect_text(page, ".own-games", /Invitation open/);

    const friend = await guest();
    await friend.ok("join", { game, invite });
    const state = await friend.next("state");
    assert.deepEqual(state.time_control, { white: { initial: 900, increment: 3 }, black: blitz });
    assert.deepEqual([state.you, state.private], ["white", true]);
    assert.equal(await game_id(page), game);
  });

  it("lists the games that await the player's move first", async () => {
    const me = await guest();
    const due = await start_game(site.server, { clock: { days: 3 } }, [me, await guest("heidi")]);
    await start_game(site.server, { clock: { days: 1 } }, [await guest("ivan"), me]);
    const page = await visit_as(site, me, "/lobby");
    await expect_text(page, ".own-games li", /^heidi.*Your turn 3d 0h left\nivan.*Their turn$/);
    await page.getByRole("link", { name: /heidi/ }).first().click();
    assert.equal(await game_id(page), due.game);
  });

  it("shows live games on small boards, with the most watched one featured", async () => {
    const page = await site.visit("/watch");
    await expect_text(page, "main", /Nobody is playing/);
    await start_game(site.server, { variant: "turkish" }, [await guest("judy"), await guest()]);
    const table = await start_game(site.server, { clock: blitz }, [await guest("ken"), await guest()]);
    await (await guest()).ok("watch", { game: table.game });
    await expect_text(page, ".featured", /ken.*5\+3.*1 watching/);
    await expect_text(page, ".live-games > a", /judy.*Turkish/);
    await play(table, "32-28");
    await expect_piece(page, 28, "white-man");
    await page.locator(".featured a").click();
    assert.equal(await game_id(page), table.game);
  });

  for (const [name, colorScheme] of [
    ["desktop", "light"],
    ["small_phone", "dark"],
  ] as const) {
    it(`fits a ${name} in the ${colorScheme} theme, and gives axe-core nothing to find`, async () => {
      const [me, other] = [await guest(), await guest("W".repeat(30))];
      await start_game(site.server, { variant: "english", opening: "random", clock: { days: 14 } }, [me, other]);
      await other.ok("seek", { variant, clock: blitz });
      await other.ok("challenge", { player: me.player.id, variant, clock: { white: blitz, black: { initial: 60 } } });
      const page = await visitor_as(site, me, { ...screens[name], colorScheme });
      await page.goto("/watch");
      await page.locator(".featured").waitFor();
      await assert_presentable(page);
      await page.goto("/lobby");
      for (const part of [".own-games", ".seek-list li", ".featured"]) await page.locator(part).waitFor();
      await assert_presentable(page);
      await button(page, "Decline").click();
      await button(page, "Invite by link").click();
      await page.getByLabel("Give each side its own time").check();
      await assert_presentable(page);
    });
  }
});
