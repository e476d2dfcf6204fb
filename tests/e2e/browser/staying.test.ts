// The page never leaves a running game unasked, and always shows the way back to it.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { expect_status } from "../support/board.ts";
import { open_site, screens } from "../support/browser.ts";
import { Client, play, start_game } from "../support/client.ts";
import { assert_presentable, expect_text, new_account, sit_down, visit_as, visitor_as } from "../support/online.ts";
import { eventually } from "../support/page_checks.ts";
import { answer, button, game_id, host_game, type_move, Wire } from "../support/play_page.ts";

const variant = "international";
const clock = { initial: 900, increment: 10 };
const days = { days: 3 };

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const expect_title = (page: Page, title: RegExp) => eventually(() => page.title(), title);
const expect_game = (page: Page, game: string) => eventually(() => game_id(page), game);

describe("a running game", () => {
  const site = open_site();
  const guest = (name?: string) => Client.hello(site.server, { name });

  async function running(options = {}) {
    const table = await start_game(site.server, { clock });
    await play(table, "32-28 17-21");
    const page = await visit_as(site, table.white, `/game/${table.game}`, options);
    await expect_status(page, /Your turn/);
    return { ...table, page };
  }

  it("stays on the board when an old invitation is taken, which shows as a card with the way there", async () => {
    const { page, game, white } = await running();
    const { game: invited } = await white.ok("create", { variant, clock, color: "white" });
    await (await guest("late")).ok("join", { game: invited });
    await expect_text(page, ".pairing-tray", /late guest +has joined you/);
    await expect_title(page, /^Your turn in another game · Your turn \(White\)/);
    assert.equal(await game_id(page), game);
    await link(page, "Go to the game").click();
    await button(page, "Leave the board").click();
    await expect_game(page, invited);
    assert.equal(await link(page, "Your turn elsewhere").getAttribute("href"), `/game/${game}`);
  });

  it("stays when a seek made in this tab, or a rematch offered in it, is taken", async () => {
    const { page, game, white } = await running();
    const old = await start_game(site.server, { clock: days }, [white, await guest("again")]);
    await old.black.ok("abort", { game: old.game });
    await white.ok("rematch", { game: old.game, action: "offer" });
    await link(page, "Lobby").click();
    await button(page, "Leave the board").click();
    await page.locator(".clock-tiles").getByText("10+5").click();
    await expect_text(page, ".seek-list", /This is you/);
    await link(page, "Your turn").click();
    await expect_game(page, game);

    await (await guest("taker")).ok("seek", { variant, clock: { initial: 600, increment: 5 } });
    await old.black.ok("rematch", { game: old.game, action: "accept" });
    for (const name of [/taker guest +has joined/, /again guest +has joined/])
      await expect_text(page, ".pairing-tray", name);
    assert.equal(await game_id(page), game);
  });

  it("asks before a challenge in real time is accepted, and stays for a correspondence one", async () => {
    const { page, game, white } = await running();
    const other = await guest();
    await other.ok("challenge", { player: white.player.id, variant, clock: days });
    await button(page, "Accept").click();
    await expect_text(page, ".pairing-tray", /has begun/);
    assert.equal(await game_id(page), game);

    const hasty = await guest();
    await hasty.ok("challenge", { player: white.player.id, variant, clock });
    await button(page, "Accept").click();
    await button(page, "Start it").click();
    await expect_game(page, (await hasty.next("paired")).game);
  });

  it("is not joined by a seek that the page would post again after a lost connection", async () => {
    const me = await guest();
    const page = await visitor_as(site, me);
    const wire = await Wire.tap(page);
    await page.goto("/lobby");
    await page.locator(".clock-tiles").getByText("3+2").click();
    await expect_text(page, ".seek-list", /This is you/);
    await wire.cut();
    await play(await start_game(site.server, { clock }, [me, await guest()]), "32-28 17-21");
    wire.up = true;
    await link(page, "Your turn").waitFor();
    await expect_text(page, ".pairing-tray", /^(?!.*Looking)/);
    assert.equal(wire.sent.filter(({ type }) => type === "seek").length, 1);
  });

  it("asks before a link or Back leaves it, and no longer once it is over", async () => {
    const table = await start_game(site.server, { clock });
    await play(table, "32-28 17-21");
    const page = await visit_as(site, table.white, "/leaderboard");
    await link(page, "Your turn").click();
    await expect_status(page, /Your turn/);
    for (const leave of [() => link(page, "Learn").click(), () => page.evaluate("history.back()")]) {
      await leave();
      await button(page, "Stay").click();
      await expect_game(page, table.game);
      await expect_status(page, /Your turn/);
    }
    await page.evaluate("history.back()");
    await button(page, "Leave the board").click();
    await expect_text(page, "h1", /Leaderboard/);

    await link(page, "Your turn").click();
    await table.black.ok("resign", { game: table.game });
    await expect_status(page, /resigned/);
    await link(page, "Lobby").click();
    await expect_text(page, "h1", /Lobby/);
  });

  it("begins with no older question over it, whose yes would leave it", async () => {
    const page = await site.visit("/");
    await expect_status(page, /Your turn/);
    await type_move(page, "32-28");
    await game_id(page);
    await link(page, "Lobby").click();
    await page.locator(".clock-tiles").getByText("90+30").click();
    await expect_text(page, ".seek-list", /This is you/);
    await link(page, "Play").click();
    await button(page, "New game").click();
    await button(page, "End it and start").waitFor();
    const other = await guest();
    await other.ok("seek", { variant, clock: { initial: 5400, increment: 30 } });
    await expect_game(page, (await other.next("paired")).game);
    await button(page, "Abort").waitFor();
    assert.equal(await page.getByRole("dialog").count(), 0);
  });

  it("says that it is the player's turn while they look back", async () => {
    const { page } = await running();
    await button(page, "Previous move").click();
    await expect_status(page, /^Your turn \(White\) Looking back at position 1 of 2/);
  });

  it("asks before the player logs out of it", async () => {
    const me = await new_account(site, "hasty");
    await play(await start_game(site.server, { clock }, [me, await guest()]), "32-28 17-21");
    const page = await visit_as(site, me, "/account");
    await link(page, "Your turn").waitFor();
    await button(page, "Log out").click();
    await answer(page, "Stay logged in");
    await button(page, "Log out").click();
    await answer(page, "Log out");
    await link(page, "Log in").waitFor();
  });

  it("says that it has ended to a player on another page, until they have seen how", async () => {
    const table = await start_game(site.server, { clock }, [await guest(), await guest("gone")]);
    const page = await visit_as(site, table.white, "/leaderboard");
    await link(page, "Your turn").waitFor();
    await table.black.ok("abort", { game: table.game });
    await expect_text(page, ".pairing-tray", /gone guest +played you, and the game has ended/);
    await link(page, "See how it ended").click();
    await expect_status(page, /Black called it off/);
    await link(page, "Lobby").click();
    await expect_text(page, "h1", /Lobby/);
    await expect_text(page, ".pairing-tray", /^\s*$/);
  });

  it("has the browser warn before its tab is closed", async () => {
    const { page } = await running();
    await type_move(page, "37-32");
    const warning = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    assert.equal((await warning).type(), "beforeunload");
    await (await warning).dismiss();
    await expect_status(page, /Black to move/);
  });

  it("shows whose turn it is on another page, in a second tab and after a reload", async () => {
    const { page: first, ...table } = await running();
    const page = await first.context().newPage();
    await page.goto("/learn");
    await expect_title(page, /^Your turn · Learn/);
    await type_move(first, "37-32");
    await link(page, "Back to game").waitFor();
    await expect_title(page, /^Learn/);
    await play(table, "21-26");
    await expect_title(page, /^Your turn · /);
    await page.reload();
    await link(page, "Your turn").waitFor();
    await table.black.ok("resign", { game: table.game });
    await expect_title(page, /^Learn/);
    assert.equal(await page.locator(".way-back").count(), 0);
  });

  it("counts the correspondence games that await a move, and leads from one to the next", async () => {
    const me = await guest();
    const tables = [];
    for (const each of [{ days: 1 }, days])
      tables.push(await start_game(site.server, { clock: each }, [me, await guest()]));
    const page = await visit_as(site, me, "/archive");
    await expect_title(page, /^Your turn in 2 games · /);
    await link(page, "Your turn (2)").click();
    await expect_game(page, tables[0].game);
    await type_move(page, "32-28");
    await link(page, "Your turn elsewhere").click();
    await expect_game(page, tables[1].game);
  });

  it("tells a host who has gone to another page, and loaded it again, that the friend has come", async () => {
    const { host, invite } = await host_game(await site.visit("/"));
    const game = await game_id(host);
    await host.goto("/learn");
    await expect_text(host, "h1", /./);
    await (await guest("friend")).ok("join", { game, invite: invite.split("=")[1] });
    await expect_text(host, ".pairing-tray", /friend guest +has joined you/);
    await link(host, "Go to the game").click();
    await expect_game(host, game);
    await button(host, "Abort").waitFor();
    await link(host, "Learn").click();
    await expect_text(host, "h1", /Learn/);
    await expect_text(host, ".pairing-tray", /^$/);
  });

  for (const name of ["small_phone", "phone", "phone_sideways", "desktop"] as const) {
    it(`has no card or banner over its clocks on a ${name}`, async () => {
      const { page, white, black, game } = await sit_down(site, { clock }, screens[name]);
      await play({ white, black, game }, "32-28 17-21");
      await start_game(site.server, { clock: days }, [white, await guest()]);
      await black.ok("chat", { game, text: "hello" });
      for (const letter of "WM") {
        await (await guest(letter.repeat(30))).ok("challenge", { player: white.player.id, variant, clock });
      }
      await button(page, "Show 1 more").click();
      await page.locator(".notices").waitFor();
      await page.evaluate(() => document.querySelectorAll("html, .side").forEach((box) => box.scrollTo(0, 0)));
      await assert_presentable(page);
      await type_move(page, "1-2-3-4");
      await page.locator(".banner").waitFor();

      const covered = (block: ScrollLogicalPosition) =>
        page.evaluate(async (block) => {
          document.querySelector(".clock")!.scrollIntoView({ block });
          for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
          const boxes = (selector: string) =>
            [...document.querySelectorAll(selector)].map((e) => e.getBoundingClientRect());
          const meet = (a: DOMRect, b: DOMRect) =>
            a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
          return boxes(".clock").map((clock) =>
            boxes(".banner, .notices, .pairing-tray > *").some((box) => meet(box, clock)),
          );
        }, block);
      for (const block of ["start", "end"] as const) assert.deepEqual(await covered(block), [false, false]);
    });
  }
});
