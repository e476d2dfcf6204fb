// A tournament's game at the board: the way there and back, what is barred, the arbiter's hand, and a simul's host.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { click, expect_status, marks } from "../support/board.ts";
import { open_site, screens } from "../support/browser.ts";
import { Client, play, start_game, type Json } from "../support/client.ts";
import { first_admin, member } from "../support/club.ts";
import { assert_presentable, blitz, expect_text, visit_as, visitor_as } from "../support/online.ts";
import { eventually } from "../support/page_checks.ts";
import { answer, button, expect_moves, expect_notice, type_move } from "../support/play_page.ts";
import { online, play_plies, table_of, Tournament } from "../support/tournaments.ts";

const expect_path = (page: Page, path: string) => eventually(() => new URL(page.url()).pathname, path);
const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });

describe("a game in a tournament", () => {
  const site = open_site();
  let accounts = 0;
  const player = async () =>
    Client.hello(site.server, { token: (await member(site.server, `Player${++accounts}`)).token });

  /** An event of two, of whom the first will have White. */
  async function event_of_two(settings: Json = {}) {
    const [white, black] = [await player(), await player()];
    const event = await Tournament.create(site.server, { ...online, system: "round_robin", ...settings });
    await event.enter(white, black);
    return { event, white, black };
  }

  /** A page that has heard which games its player has. */
  async function waiting_at(who: { token: string }, path: string, options = {}): Promise<Page> {
    const page = await visitor_as(site, who, options);
    await Promise.all([page.waitForResponse(/account\/turns/), page.goto(path)]);
    return page;
  }

  it("takes the player to the board, bars what it should, and leads back without trapping Back", async () => {
    const { event, white, black } = await event_of_two({ draws_from_move: 3 });
    const page = await waiting_at(white, "/leaderboard", screens.phone);
    await page.clock.install();
    const { game } = (await event.pair()).boards[0];
    await expect_path(page, `/game/${game}`);
    await expect_text(page, ".tournament-line", /^Club nightRound 1, board 1$/);
    await expect_text(page, ".prompts", /or you forfeit the game in/);
    assert.deepEqual(await page.locator(".actions button").allTextContents(), ["Draw", "Resign"]);

    const table = { game, white, black };
    await play(table, "32-28 17-21");
    await expect_moves(page, "32–28", "17–21");
    await button(page, "Draw").dispatchEvent("click");
    await expect_notice(page, /No draw can be offered before move 3/);
    await play_plies(table, 2);
    await eventually(() => button(page, "Draw").getAttribute("aria-disabled"), "false");

    await black.ok("resign", { game });
    await button(page, "Stay here").waitFor();
    assert.equal(await page.locator(".actions button").count(), 0);
    await page.clock.fastForward(11_000);
    await expect_path(page, `/tournaments/${event.id}`);
    await page.goBack();
    await link(page, "Back to the tournament").waitFor();
    assert.equal(await button(page, "Stay here").count(), 0);
    await assert_presentable(page);
  });

  it("follows the arbiter through a pause, added time, a restart, a result and its correction", async () => {
    const { event, white, black } = await event_of_two();
    const { game } = (await event.pair()).boards[0];
    await play({ game, white, black }, "32-28 17-21");
    const page = await visit_as(site, white, "/leaderboard");
    await expect_text(page, ".pairing-tray", /Your tournament game against Player\d+.* has begun/);
    await link(page, "Go to the game").click();

    await event.ok("PUT", "/pause", { paused: true });
    await expect_status(page, /Paused by the arbiter/);
    await click(page, 31);
    assert.ok(!Object.values(await marks(page)).includes("target"));
    assert.equal(await page.locator(".clock.running").count(), 0);
    await event.ok("PUT", "/pause", { paused: false });
    await expect_status(page, /Your turn/);

    for (const [side, whose] of [
      ["white", /added time to your clock/],
      ["black", /added time to your opponent’s clock/],
      [undefined, /added time to both clocks/],
    ] as const) {
      await event.ok("POST", "/rounds/1/boards/1/time", { seconds: 60, side });
      await expect_notice(page, whose);
    }

    await event.ok("POST", "/rounds/1/boards/1/restart", {});
    const again = await white.next("paired", (paired) => paired.game !== game);
    await expect_path(page, `/game/${again.game}`);
    await expect_status(page, /Your turn/);
    await event.set_result(1, 1, "black");
    await expect_status(page, /Black wins The arbiter set the result/);
    await button(page, "Stay here").click();
    await button(page, "Stay here").waitFor({ state: "detached" });
    await event.set_result(1, 1, "draw");
    await expect_status(page, /^Draw The arbiter set the result/);
    await event.set_result(1, 1, "white", { forfeit: true });
    await expect_text(page, ".tournament-way-back p", /^You win this game by forfeit.$/);
  });

  it("calls one who connects late to the board, and on to the second game of a micro-match", async () => {
    const late = await member(site.server, "Latecomer");
    const other = await player();
    const event = await Tournament.create(site.server, { ...online, system: "round_robin", micro_match: true });
    await event.enter(late, other);
    const { game } = (await event.pair()).boards[0];
    const page = await visit_as(site, late, "/leaderboard");
    await expect_text(page, ".tournament-line", /Round 1, board 1, game 1$/);
    await other.ok("resign", { game });
    await expect_text(page, ".tournament-line", /Round 1, board 1, game 2$/);
    await expect_status(page, /White to move/);
    await event.set_result(1, 1, "draw", { nth: 2 });
    await link(page, "Back to the tournament").waitFor();
    await page.reload();
    await link(page, "Back to the tournament").click();
    await button(page, "Notices").click();
    await expect_text(page, ".notices", /You play Player/);
  });

  it("waits for another game to end, and calls a missed first move a forfeit", async () => {
    const { event, white } = await event_of_two();
    const other = await start_game(site.server, { clock: blitz }, [white, await Client.hello(site.server)]);
    const page = await waiting_at(white, `/game/${other.game}`);
    const { game } = (await event.pair()).boards[0];
    await link(page, "Go to the game").waitFor();
    await expect_path(page, `/game/${other.game}`);
    await other.black.ok("abort", { game: other.game });
    await expect_path(page, `/game/${game}`);

    const missed = await event_of_two({ wait: 1 });
    await page.close();
    const watcher = await site.visit(`/game/${(await missed.event.pair()).boards[0].game}`);
    await expect_status(watcher, /^White forfeits/);
  });

  it("leaves an organiser who plays with the form that they are filling in", async () => {
    const head = await Client.hello(site.server, { token: (await first_admin(site.server)).token });
    const event = await Tournament.create(site.server, { ...online, system: "round_robin" });
    await event.enter(head, await player());
    const page = await waiting_at(head, "/admin");
    await page.locator("textarea").first().fill("Welcome to the club");
    const { game } = (await event.pair()).boards[0];
    await link(page, "Go to the game").click();
    await answer(page, "Leave");
    await expect_path(page, `/game/${game}`);
    await event.set_result(1, 1, "draw");
  });

  it("says that a game which outlasts its arena does not count", async () => {
    const { event, white, black } = await event_of_two({ system: "arena", duration: 120, wait: 300 });
    await event.pair();
    const { game } = await white.next("paired");
    await play_plies(await table_of(game, [white, black]), 2);
    const page = await visitor_as(site, white);
    await page.clock.install();
    await page.goto(`/game/${game}`);
    await link(page, "Club night").waitFor();
    await event.ok("POST", "/finish");
    await page.clock.fastForward(122_000);
    await expect_text(page, ".prompts", /The arena is over/);
    await black.ok("resign", { game });
    await expect_text(page, ".tournament-way-back", /does not count in its standings/);
    await link(page, "Back to the tournament").click();
    await expect_text(page, ".current-round", /Board 1 was not over in time/);
  });

  it("takes a simul's host to the board that has waited longest", async () => {
    const [host, ...guests] = [await player(), await player(), await player(), await player()];
    const settings = { ...online, system: "simul", host: host.player.id, host_color: "black" };
    const event = await Tournament.create(site.server, settings);
    await event.enter(...guests);
    const page = await waiting_at(host, "/leaderboard");
    const games: string[] = (await event.pair()).boards.map(({ game }: Json) => game);
    const strip = page.getByRole("navigation", { name: "Your boards" }).getByRole("link");
    await eventually(() => strip.count(), 3);

    const tables = [];
    for (const game of games) tables.push(await table_of(game, [...guests, host]));
    for (const board of [2, 0, 1]) await play(tables[board], "32-28");
    for (const board of [2, 0]) {
      await expect_path(page, `/game/${games[board]}`);
      await expect_status(page, /Your turn/);
      await type_move(page, "17-21");
    }
    await expect_path(page, `/game/${games[1]}`);
    assert.equal(await page.locator(".pairing-tray .card, .way-back").count(), 0);
    await tables[0].white.ok("resign", { game: games[0] });
    await expect_text(page, ".host-boards small", /^You won\nYour turn\nThinking$/);
    await assert_presentable(page);

    await strip.nth(2).click();
    await expect_path(page, `/game/${games[2]}`);
    assert.equal(await page.getByRole("dialog").count(), 0);
  });

  it("takes an organiser who starts their own simul to a board", async () => {
    const organiser = await member(site.server, "Master", "organiser");
    const event = await Tournament.create(site.server, { ...online, system: "simul" }, organiser);
    await event.enter(await player(), await player());
    const page = await waiting_at(organiser, `/tournaments/${event.id}/arbiter`);
    const boards = page.getByRole("navigation", { name: "Your boards" });
    // The answer comes after the call to the board.
    await page.route("**/rounds", async (route) => {
      const response = await route.fetch();
      await boards.waitFor();
      await route.fulfill({ response });
    });
    await Promise.all([
      page.waitForEvent("requestfinished", (request) => request.url().endsWith("/rounds")),
      button(page, "Start the simul").click(),
    ]);
    await type_move(page, "32-28");
    await expect_text(page, ".host-boards small", /Thinking/);
  });

  it("shows a wooden board's game without moves, with its notice and its rating by speed", async () => {
    const { event, white } = await event_of_two({ venue: "board", clock: null, rated: true });
    await event.pair();
    await event.set_result(1, 1, "white");
    const page = await visit_as(site, white, `/player/${white.player.name}`);
    await page.getByRole("button", { name: /^Notices/ }).click();
    await expect_text(page, ".notices", /You play Player\d+.* in “Club night”/);
    await page.keyboard.press("Escape");
    await expect_text(page, ".speed-ratings", /^Classical \d+\? 1 game$/);

    await page.locator(".recent-games .entry").click();
    await expect_text(page, ".move-list", /No moves were recorded/);
    await expect_text(page, ".terms-line", /^Club nightRound 1, board 1Wooden board\nRated/);
    await page.goBack();
    await link(page, "Classical").click();
    await expect_text(page, ".leaderboard tbody", new RegExp(white.player.name));
    await page.getByLabel("Speed").selectOption("bullet");
    await expect_text(page, ".nothing", /Nobody is ranked at this speed/);
  });

  it("takes a mere name for no guest, and logs the correction of their result", async () => {
    const account = await player();
    const event = await Tournament.create(site.server, { system: "round_robin", name: "Cup, 1.2" });
    await event.enter(account, "Opa Jansen");
    await event.set_results(await event.pair());
    await event.set_result(1, 1, "draw");
    const { game } = await event.ok("PUT", "/rounds/1/boards/1/moves", { pdn: "1. 32-28 17-21" });
    const page = await visit_as(site, account, `/game/${game}`);
    await expect_moves(page, "32–28", "17–21");
    await expect_text(page, "[data-side=black] .who", /^Opa Jansen\s*$/);
    assert.equal(await page.locator(".chat, [data-side=black] .presence").or(button(page, "Report")).count(), 0);
    await page.getByRole("button", { name: /^Notices/ }).click();
    await expect_text(page, ".notices", /You play Opa Jansen\s+in “Cup, 1.2”/);

    const log = await visit_as(site, event.organiser, "/admin/log");
    await expect_text(log, ".act-log p", /corrected the result on board 1 in round 1 of the tournament “Cup, 1.2”/);
  });

  it("has a clock with a delay and periods, as any invitation can", async () => {
    const page = await site.visit("/lobby", screens.small_phone);
    await button(page, "Invite by link").click();
    await page.getByText("Delay and more periods").click();
    await page.getByLabel("Delay (s)").fill("60");
    await button(page, "Add a period").click();
    await page.getByLabel("Minutes added").fill("2.5");
    await page.getByLabel("Again every (moves)").fill("20");
    await assert_presentable(page);
    await button(page, "Make the link").click();
    await expect_text(page, ".invitation", /5\+3, 60 s delay, \+2:30 min at move 50 and every 20/);

    const table = await start_game(site.server, { clock: { initial: 300, delay: 60 } });
    await play(table, "32-28 17-21");
    await page.goto(`/game/${table.game}`);
    await expect_text(page, ".clock.running", /^5:00delay [1-5]?\d$/);
  });
});
