// The arbiter's screen, the entrants page and the log, as an organiser meets them.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { board_line, expect_boards, expect_log, expect_words, named, on_board } from "../support/arbiter_page.ts";
import { open_desk, press, texts, type_results } from "../support/arbiter_page.ts";
import { open_site, screens } from "../support/browser.ts";
import { Client, type Json } from "../support/client.ts";
import { member } from "../support/club.ts";
import { members, new_group } from "../support/members.ts";
import { assert_presentable } from "../support/online.ts";
import { eventually } from "../support/page_checks.ts";
import { answer, expect_notice } from "../support/play_page.ts";
import { online, play_plies, table_of, Tournament } from "../support/tournaments.ts";

const tab = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).click();
const question = (page: Page) => page.locator(".held-results");
const situation = (page: Page) => page.getByRole("region", { name: "Running the tournament" });
const tick = (page: Page, name: string) => page.getByRole("checkbox", { name: named(name) });

async function add_player(page: Page, name: string): Promise<void> {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.keyboard.press("Enter");
  await expect_words(page.getByRole("status"), new RegExp(`Added.* ${name}`));
}

describe("the arbiter", () => {
  const site = open_site();

  it("runs a Swiss on wooden boards with a latecomer, a no-show, a withdrawal and a corrected result", async () => {
    const event = await Tournament.create(site.server, { rounds: 3 });
    const page = await open_desk(site, event, { view: "entrants" });
    const list = page.getByLabel("Paste a list");
    await list.fill("Ann, 2000\nBob, 1900\nCas, 1800\nDee, 1700\nAnn\nEli, 1600\nFay, 1500\nGus, 99999");
    await press(page, "Add the list");
    await expect_words(page.getByRole("status"), /6 players were added. 2 were refused/);
    await eventually(() => list.inputValue(), "Ann\nGus, 99999");
    await assert_presentable(page);
    await list.fill("Name;Club;Rating\nGus;Mill;99999");
    await press(page, "Add the list");
    await expect_words(page.getByRole("status"), /0 players were added. 1 was refused/);
    await list.fill((await list.inputValue()).replace("99999", "1400"));
    await press(page, "Add the list");
    await eventually(() => list.inputValue(), "");

    await tab(page, "Arbiter");
    await tick(page, "Gus").uncheck();
    await assert_presentable(page);
    await press(page, "Pair round 1");
    await expect_boards(page, "Ann – Dee, no result", "Eli – Bob, no result", "Cas – Fay, no result");
    await press(page, "Start round 1");

    // Hal comes late, and so does Gus. They are given a fourth board.
    await add_player(page, "Hal");
    await press(page, "Change the pairing");
    await press(page, "Add a board");
    for (const name of ["Gus", "Hal"]) {
      await press(page, name);
      await page.getByRole("listitem").getByRole("button", { name: "Empty place" }).first().click();
    }
    await assert_presentable(page);
    await press(page, "Save the pairing");

    // Fay does not come, and board 2 gets the wrong result.
    await type_results(page, 1, "22+1");
    const first = ["Ann – Dee, 2–0", "Eli – Bob, 2–0", "Cas – Fay, 2–0 F", "Gus – Hal, 1–1"];
    await expect_boards(page, ...first);
    await press(page, "Change Fay");
    await assert_presentable(page);
    await answer(page, "Withdraw");
    await expect_words(page.locator(".presence-list li"), /FayWithdrawn/);
    await press(page, "Pair round 2");
    await press(page, "Start round 2");
    await expect_words(page.locator(".sitting-out"), /Dee has the bye/);
    await assert_presentable(page);
    await expect_words(await on_board(page, 1, "Why did they meet?"), /Points before the round: 2.*They had not met/);
    await assert_presentable(page);
    await page.keyboard.press("Escape");
    await type_results(page, 1, "111");
    await expect_words(situation(page), /Round 2 has all its results/);

    await page.getByLabel("Round on show").selectOption("1");
    await expect_boards(page, ...first);
    await page.reload();
    await type_results(page, 2, "0");
    await expect_words(question(page), /Board 2: Eli – BobIt stands at 2–0. Change that to 0–2\?/);
    await assert_presentable(page);
    await page.keyboard.press("y");
    await eventually(() => event.points(), { Ann: 3, Bob: 3, Cas: 3, Dee: 2, Eli: 1, Fay: 0, Gus: 2, Hal: 2 });

    const dialog = await on_board(page, 1, "Enter the moves");
    await dialog.getByLabel("Moves").fill("1. 32-28 19-23 2. 28-22");
    await answer(page, "Save the moves");
    await expect_words(dialog.getByRole("alert"), /cannot be read/);
    await assert_presentable(page);
    await dialog.getByLabel("Moves").fill("1. 32-28 19-23 2. 28x19 14x23");
    await answer(page, "Save the moves");
    await expect_notice(page, /The game has its moves/);

    // The last round needs no mouse.
    await press(page, "Pair round 3");
    await expect_words(page.locator(":focus:not([data-settling])"), /^Start round 3$/);
    await page.keyboard.press("Enter");
    await page.locator(".board-line:focus").waitFor();
    await page.keyboard.type("222");
    await expect_words(situation(page), /The tournament is over/);
    await assert_presentable(page);
    await expect_log(
      page,
      "Head entered 6 players.",
      "Head entered Hal.",
      "Head changed the pairing of round 1.",
      "Head entered 2–0 F on board 3 of round 1.",
      "Head withdrew Fay.",
      "Head corrected board 2 of round 1 from 2–0 to 0–2.",
      "Head entered the moves of board 1 of round 1.",
    );
    await assert_presentable(page);
  });

  it("does not overwrite what another arbiter has just entered, nor lose a result that could not be sent", async () => {
    const event = await Tournament.create(site.server);
    const [ann, bob, cas, dee] = await event.enter("Ann", "Bob", "Cas", "Dee");
    await event.pair();
    const other = await member(site.server, "Deputy", "organiser");
    const page = await open_desk(site, event);

    await press(page, "Change the pairing");
    await press(page, "Swap the colours on board 1");
    const boards = [
      { white: ann, black: bob },
      { white: cas, black: dee },
    ];
    await event.ok("PUT", "/rounds/1", { boards }, other);
    await press(page, "Save the pairing");
    await expect_words(page.getByRole("alert"), /Somebody else has changed this pairing/);
    await assert_presentable(page);
    await press(page, "Cancel");
    await expect_boards(page, "Ann – Bob, no result", "Cas – Dee, no result");

    // The other's result arrives while this one is on its way.
    const overtake = (route: Json) =>
      event.ok("PUT", "/rounds/1/boards/1", { result: "black" }, other).then(() => route.continue());
    await page.route("**/boards/1", overtake, { times: 1 });
    await page.route("**/boards/2", (route) => route.abort(), { times: 1 });
    await type_results(page, 1, "21");
    await expect_words(question(page), /Somebody else changed this game just now: 0–2. Change that to 2–0\?1 more/);
    await assert_presentable(page);
    await tab(page, "Log");
    await answer(page, "Stay");
    await press(page, "Leave it");
    await expect_words(question(page), /Cas – DeeNot saved: 1–1/);
    await press(page, "Try again");
    await expect_boards(page, "Ann – Bob, 0–2", "Cas – Dee, 1–1");

    // A round that the other pairs does not come under this arbiter's fingers.
    await event.ok("POST", "/rounds", {}, other);
    await press(page, "Go to round 2");
    await press(page, "Take back the round");
    await answer(page, "Take back the round");
    await press(page, "Finish the tournament");
    await answer(page, "Finish the tournament");
    await expect_words(situation(page), /The tournament is over/);
    await press(page, "Reopen the tournament");
    await add_player(page, "Typo");
    await press(page, "Change Typo");
    await answer(page, "Remove");
    await page.getByRole("dialog", { name: "Remove" }).getByRole("button", { name: "Remove" }).click();
    await expect_log(
      page,
      "Deputy entered 0–2 on board 1 of round 1.",
      "Head took back round 2.",
      "Head reopened the tournament.",
      "Head entered Typo.",
      "Head removed Typo.",
    );
  });

  it("pauses the clocks of online games, adds time, restarts one, and ends one", async () => {
    const event = await Tournament.create(site.server, online);
    const players = await members(site.server, "Ida", "Jon", "Kit");
    await event.enter(...players);
    const sockets = await Promise.all(players.slice(0, 2).map(({ token }) => Client.hello(site.server, { token })));
    const page = await open_desk(site, event);
    await press(page, "Those who are connected");
    await press(page, "Pair round 1");
    await press(page, "Start round 1");
    await expect_boards(page, "Ida – Jon, in play");
    const game = async () => (await event.read()).rounds[0].boards[0].game;
    const table = await table_of(await game(), sockets);
    await play_plies(table, 2);

    await press(page, "Pause all clocks");
    await expect_words(situation(page), /All clocks are stopped/);
    const clock = async () => (await table.white.state(table.game)).clock;
    const before = await clock();
    const dialog = await on_board(page, 1, "Add time");
    await dialog.getByLabel("For").selectOption("black");
    await assert_presentable(page);
    await answer(page, "Add the time");
    await expect_notice(page, /Added 120 seconds/);
    const after = await clock();
    assert.deepEqual([after.white - before.white, after.black - before.black], [0, 120_000]);
    await press(page, "Resume all clocks");

    await on_board(page, 1, "Restart the game");
    await answer(page, "Restart the game");
    await eventually(async () => [null, table.game].includes(await game()), false);
    await page.reload();
    await page.getByText("Grant points to somebody").click();
    await page.getByLabel("Points", { exact: true }).fill("1");
    await press(page, "Grant the points");
    await expect_words(page.locator(".sitting-out"), /Points granted to Kit: 1/);
    await type_results(page, 1, "1");
    await expect_words(question(page), /still being played. End it with 1–1\?/);
    await assert_presentable(page);
    await page.keyboard.press("y");
    await eventually(() => event.points(), { Ida: 1, Jon: 1, Kit: 1 });
    await expect_log(
      page,
      "Head paused all clocks.",
      "Head gave Black 120 more seconds on board 1 of round 1.",
      "Head restarted board 1 of round 1.",
      "Head granted points to Kit for round 1: 1.",
    );
  });

  it("settles a knockout's ties on a small phone", async () => {
    const event = await Tournament.create(site.server, { system: "knockout", scoring: "1-0.5-0" });
    await event.enter("Ann", "Bob", "Cas", "Maximiliana van der Steenhoven-Wolfeschlegelstein");
    await event.pair();
    const page = await open_desk(site, event, { ...screens.small_phone, colorScheme: "dark" });
    for (const board of [1, 2]) await press(board_line(page, board), "½–½");
    await press(page, "Put Bob through");
    await expect_words(page.locator(".tie"), /Bob goes through/);
    await assert_presentable(page);
    await press(page, "Add a play-off game");
    await press(board_line(page, 1.2), "0–1");
    await expect_words(page.locator(".tie"), /Ann goes through/);
    await assert_presentable(page);
    await press(page, "Pair round 2");

    // A slip in the round before is asked about, and the arbiter hears that the wrong player went through.
    await page.getByLabel("Round on show").selectOption("1");
    await press(board_line(page, 1.2), "1–0");
    await question(page).getByRole("button", { name: "Change it" }).click();
    await expect_words(situation(page), /Ann lost in the round before, but is paired in round 2/);
    await press(board_line(page, 1.2), "0–1");
    await question(page).getByRole("button", { name: "Change it" }).click();
    await situation(page).getByRole("alert").waitFor({ state: "detached" });
    await press(page, "Go to round 2");
    await press(page, "More for board 1");
    await assert_presentable(page);
    await answer(page, "Bob forfeits");
    await expect_words(situation(page), /The tournament is over/);
    assert.equal((await event.read()).standings[0].name, "Ann");
  });

  it("taps the results of an arena on wooden boards, while the list keeps to the open games", async () => {
    const event = await Tournament.create(site.server, { system: "arena" });
    await event.enter("Ann", "Bob", "Cas", "Dee", "Eli", "Fay");
    const page = await open_desk(site, event, screens.phone);
    await press(page, "Start the arena");
    for (const board of [1, 2, 3]) await press(board_line(page, board), "2–0");
    await eventually(() => texts(page.locator(".board-line .number")), ["3", "4", "5", "6"]);
    await press(page, "Change Ann");
    await answer(page, "Pause");
    await expect_log(page, "Head started play.", "Head entered 2–0 on board 2.", "Head paused Ann.");
  });

  it("gives a board in a simul to one who was not there at the start", async () => {
    const event = await Tournament.create(site.server, { system: "simul" });
    await event.enter("Ann", "Bob");
    const page = await open_desk(site, event, screens.small_phone);
    await tick(page, "Bob").uncheck();
    await press(page, "Start the simul");
    await expect_boards(page, "Head – Ann, no result");
    await assert_presentable(page);
    await press(page, "Give a board to Bob");
    await expect_words(page.locator(".board-line"), /Bob/);
  });

  it("gives a latecomer their games in the middle of a season in free order", async () => {
    const event = await Tournament.create(site.server, { system: "round_robin", order: "free" });
    await event.enter("Ann", "Bob", "Cas");
    const page = await open_desk(site, event);
    await press(page, "Pair all rounds");
    await page.getByLabel("Find a board").fill("bob");
    await page.keyboard.type("\nx");
    await add_player(page, "Dee");
    await press(page, "Pair the games that are left");
    await expect_words(page.locator(".desk-heading"), /1 of 6 results/);
  });

  it("enters teams, orders their boards, and seats a reserve", async () => {
    const event = await Tournament.create(site.server, { system: "round_robin", team_boards: 2 });
    await new_group(site.server, "Juniors", [], await members(site.server, "Lea", "Max"));
    const page = await open_desk(site, event, { view: "entrants", ...screens.phone });
    for (const team of ["North", "South"]) {
      await page.getByLabel("The team’s name").fill(team);
      await press(page, "Add the team");
      await page.getByRole("button", { name: named(`Change ${team}`) }).waitFor();
    }
    for (const name of ["Ann", "Bob", "Cas"]) await add_player(page, name);
    await page.getByRole("region", { name: "Add many" }).getByLabel("Team").selectOption({ index: 1 });
    await press(page, "Add the group");
    await expect_words(page.getByRole("status"), /2 players were added/);
    await press(page, "Change North");
    await press(page, "Move Cas up");
    await assert_presentable(page);
    await answer(page, "Save");
    await eventually(() => texts(page.locator(".entry a")), ["North", "Ann", "Cas", "Bob", "South", "Lea", "Max"]);
    await assert_presentable(page);

    await tab(page, "Arbiter");
    await press(page, "Pair round 1");
    await expect_boards(page, "Ann – Lea, no result", "Max – Cas, no result");
    const dialog = await on_board(page, 1.2, "Substitute a player");
    await dialog.getByLabel(/^Black/).selectOption({ index: 1 });
    await assert_presentable(page);
    await answer(page, "Seat these players");
    await expect_boards(page, "Ann – Lea, no result", "Max – Bob, no result");
    await assert_presentable(page);
    await type_results(page, 1.1, "20");
    await expect_words(page.locator(".match-head"), /North – South4–0/);
  });

  it("finds a board among those of 1,000 players, and types on across the end of a page", async () => {
    const event = await Tournament.create(site.server);
    await event.ok("POST", "/list", { text: Array.from({ length: 1000 }, (_, i) => `Player ${i + 1}`).join("\n") });
    const page = await open_desk(site, event);
    await press(page, "Pair round 1");
    await type_results(page, 49, "2012/437\n1");
    await page.keyboard.type("/player 1000\n+");
    const results = async () => {
      const { boards } = (await event.read()).rounds[0];
      return boards.filter(({ result }: Json) => result).map(({ board, result }: Json) => `${board} ${result}`);
    };
    await eventually(results, ["49 white", "50 black", "51 draw", "52 white", "437 draw", "500 white"]);
    assert.equal(await page.locator(".board-line").count(), 50);
    await assert_presentable(page);
  });
});
