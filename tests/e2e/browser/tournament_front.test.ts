// The list of tournaments, the organiser's form and a tournament's own page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { open_site, screens } from "../support/browser.ts";
import { Client, type Json } from "../support/client.ts";
import { first_admin, member, type Member } from "../support/club.ts";
import { members, new_group } from "../support/members.ts";
import { assert_presentable, expect_text, visit_as, visitor_as } from "../support/online.ts";
import { eventually } from "../support/page_checks.ts";
import { answer, button, expect_notice, game_id, pasted } from "../support/play_page.ts";
import { online, play_to, table_of, Tournament } from "../support/tournaments.ts";

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true });
const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name, exact: true }).waitFor();
const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
const list = (page: Page, name: string) => page.getByRole("combobox", { name, exact: true });
const preset = (page: Page, name: string) => page.getByRole("button", { name: new RegExp(`^${name}`) }).click();
const unfold = (page: Page, title: string) => page.locator("summary", { hasText: title }).click();
const expect_own = (page: Page, text: RegExp) => expect_text(page, ".own-panel", text);
const column = (page: Page, cell: string) =>
  page.locator(`[aria-labelledby=standings] tbody ${cell}`).allTextContents();

async function log_in(page: Page, { player, password }: Member): Promise<void> {
  await field(page, "Name").fill(player.name);
  await field(page, "Password").fill(password);
  await page.keyboard.press("Enter");
}

describe("tournaments", () => {
  const site = open_site();
  const visit = (who: { token: string }, path: string, options?: Json) => visit_as(site, who as Client, path, options);
  const connect = ({ token }: Member) => Client.hello(site.server, { token });
  const page_of = ({ id }: Tournament) => `/tournaments/${id}`;

  /** Sends the form, and gives the tournament whose page follows. */
  async function create(page: Page): Promise<Tournament> {
    await button(page, "Create the tournament").click();
    await heading(page, "For the organiser");
    return new Tournament(site.server, new URL(page.url()).pathname.split("/")[2], await first_admin(site.server));
  }

  it("take an arena from its preset to the final standings", async () => {
    const [ann, bob] = await members(site.server, "Ann", "Bob");
    const organiser = await visit(await member(site.server, "Olga", "organiser"), "/tournaments");
    await link(organiser, "New tournament").click();
    await preset(organiser, "Blitz arena");
    await assert_presentable(organiser);
    await unfold(organiser, "Openings and rules of play");
    await field(organiser, "Seconds to make a first move, or forfeit").fill("600");
    const arena = await create(organiser);

    const player = await site.visit("/tournaments", screens.small_phone);
    await link(player, /^Blitz arena/).waitFor();
    assert.equal(await link(player, "New tournament").count(), 0);
    await assert_presentable(player);
    await link(player, /^Blitz arena/).click();
    await link(player, "Log in to enter").click();
    await log_in(player, ann);
    await button(player, "Enter the tournament").click();
    await expect_own(player, /You have entered/);
    assert.equal(player.url(), site.server.url + page_of(arena));
    await arena.enter(bob);
    await eventually(() => column(organiser, "th a"), ["Ann", "Bob"]);

    const sockets = await Promise.all([ann, bob].map(connect));
    await link(organiser, "Settings").click();
    await field(organiser, "Start (optional)").fill("2020-01-01T10:00");
    await expect_text(organiser, ".caution", /That time has passed/);
    await button(organiser, "Save").click();
    await organiser.getByRole("timer").waitFor();
    const table = await table_of(await game_id(player), sockets);
    await expect_text(organiser, ".current-round", /1 game in play.*Live/);
    await player.goBack();
    await answer(player, "Leave the board");
    await button(player, "Pause").click();
    await expect_own(player, /You are paused/);
    await assert_presentable(player);

    await play_to(table, table.white === sockets[0] ? "white" : "black");
    await eventually(() => column(organiser, ".points"), ["2", "0"]);
    await button(organiser, "Finish").click();
    await answer(organiser, "Finish");
    await heading(organiser, /^Final standings/);
    await assert_presentable(organiser);
    assert.equal(await button(organiser, "Reopen").count(), 0);
    await expect_own(player, /You finished 1st, with 2 points/);

    for (const [name, text] of [
      ["Standings (CSV)", /Ann[^]*Bob/],
      ["Games (PDN)", /\[Event "Blitz arena"\]/],
      ["Calendar", /SUMMARY:Blitz arena/],
    ] as const) {
      const [download] = await Promise.all([organiser.waitForEvent("download"), button(organiser, name).click()]);
      assert.match(readFileSync(await download.path(), "utf8"), text);
    }
    await player.goto("/tournaments?show=mine");
    await expect_text(player, "[aria-label=Finished]", /Blitz arena.*2 players, with you/);
  });

  it("are made from each preset as it comes", async () => {
    const page = await visit(await first_admin(site.server), "/tournaments");
    for (const [name, outline] of [
      ["Club evening", /^Keizer · On wooden boards · 80\+60/],
      ["School Swiss", /^Swiss · Online · 10\+5/],
      ["Correspondence championship", /^Round robin · Online · 3 days/],
      ["Simul", /^Simul · Online/],
      ["Knockout", /^Knockout · Online/],
      ["Team match", /^Round robin for teams · On wooden boards/],
    ] as const) {
      await page.goto("/tournaments/new");
      await preset(page, name);
      const made = await create(page);
      await expect_text(page, "header .help", outline);
      const { settings } = await made.read();
      await link(page, "Settings").click();
      await button(page, "Save").click();
      await expect_notice(page, /settings are saved/);
      assert.deepEqual((await made.read()).settings, { ...settings, revision: settings.revision + 1 });
    }
  });

  it("keep every setting of the form, and say what is wrong with one", async () => {
    const options = { ...screens.small_phone, timezoneId: "Europe/Amsterdam" };
    const page = await visit(await first_admin(site.server), "/tournaments/new", options);
    await field(page, "Name").fill("Spring <b>open</b>");
    await preset(page, "School Swiss");
    await expect_text(page, ".caution", /fewer than 10 entrants.*round robin/);
    for (const fold of await page.locator(".fold > summary").all()) await fold.click();
    await page.getByLabel("What players should know").fill("In the hall.\nBring a pen.");
    await list(page, "Rules").selectOption("english");
    await page.getByLabel("Micro-matches").check();
    await field(page, "Start (optional)").fill("2100-03-01T19:00");
    await list(page, "Repeat").selectOption("Every month");
    await button(page, "Set a time for round 1").click();
    await button(page, "Set a time for round 2").click();
    await field(page, "Start (optional)").fill("2100-03-01T19:30");
    await list(page, "Scoring").selectOption("3-1-0");
    await button(page, "Remove Solkoff").click();
    await button(page, "Add Wins").click();
    await page.keyboard.press("Enter");
    await page.getByLabel("No draw offers before move").fill("20");
    await assert_presentable(page);
    await link(page, "Cancel").click();
    await page.getByRole("dialog").getByRole("button", { name: /^Stay/ }).click();

    await field(page, "Rounds").fill("101");
    await button(page, "Create the tournament").click();
    await expect_text(page, ".fault", /can have 1 to 100 rounds/);
    await field(page, "Rounds").fill("3");
    const made = await create(page);
    await heading(page, "Spring <b>open</b>");
    await assert_presentable(page);
    const { settings } = await made.read();
    const wanted = {
      description: "In the hall.\nBring a pen.",
      rounds: 3,
      micro_match: true,
      opening: "random",
      automatic: true,
      repeat: "monthly",
      time_zone: "Europe/Amsterdam",
      scoring: "3-1-0",
      tie_breaks: ["solkoff_median", "wins", "sonneborn_berger"],
      draws_from_move: 20,
    };
    assert.deepEqual(settings, { ...settings, ...wanted });
    assert.deepEqual(settings.round_times.map(Date.parse), ["2100-03-01T18:30Z", "2100-03-08T18:00Z"].map(Date.parse));

    await link(page, "Settings").click();
    await field(page, "Name").fill("Mine");
    await made.ok("PUT", "", { ...settings, name: "Theirs" });
    await button(page, "Keep mine").click();
    await button(page, "Save").click();
    await heading(page, "For the organiser");
    await heading(page, "Mine");

    const watcher = await site.visit(page_of(made));
    await heading(watcher, "Mine");
    await link(page, "Settings").click();
    await button(page, "Delete the tournament").click();
    await answer(page, "Delete");
    await heading(page, "Tournaments");
    await heading(watcher, "There is no such tournament");
  });

  it("let a latecomer sit out, withdraw and come back, and the organiser finish and reopen", async () => {
    const swiss = await Tournament.create(site.server, { name: "Winter Swiss" });
    await swiss.enter("Dirk", "Els", "Femke", "Gijs", "Hanna");
    await swiss.set_results(await swiss.pair());
    const player = await visit(await member(site.server, "Cas"), page_of(swiss), screens.phone);
    await button(player, "Enter the tournament").click();
    await button(player, "Sit out round 2").click();
    await expect_own(player, /You will sit out round 2/);
    await swiss.set_results(await swiss.pair());
    await expect_own(player, /You are sitting out round 2/);
    await button(player, "Withdraw").click();
    await answer(player, "Withdraw");
    await button(player, "Come back").click();
    await button(player, "Sit out round 3").waitFor();
    const third = await swiss.pair();
    await expect_own(player, /against .*Round 3, board \d.*Give the result to the arbiter/);
    await swiss.set_results(third, "draw");
    await expect_own(player, /You drew \(1–1\)/);

    const organiser = await visit(swiss.organiser, `${page_of(swiss)}/edit`);
    for (const fixed of [list(organiser, "System"), list(organiser, "Rules"), field(organiser, "Rated")])
      assert(await fixed.isDisabled());
    await link(organiser, "Overview").click();
    await button(organiser, "Finish").click();
    await answer(organiser, "Finish");
    await expect_own(player, /You finished/);
    await button(organiser, "Reopen").click();
    await button(player, "Sit out round 4").waitFor();

    await swiss.ok("POST", "/finish");
    await link(organiser, "Make another like it").click();
    const { name, system, entrant_count } = await (await create(organiser)).read();
    assert.deepEqual([name, system, entrant_count], ["Winter Swiss", "swiss", 0]);
  });

  it("say who won a knockout's tie, and rank without points", async () => {
    const cup = await Tournament.create(site.server, { system: "knockout", play_off: true });
    const winner = await member(site.server, "Ulla");
    await cup.enter(winner, "Dirk");
    await cup.set_results(await cup.pair(), "draw");
    const { rounds, standings } = await cup.until(({ rounds }) => rounds[0].boards[0].games.length === 2);
    const { player } = standings.find(({ name }: Json) => name === "Ulla");
    await cup.set_result(1, 1, rounds[0].boards[0].games[1].white === player ? "white" : "black", { nth: 2 });
    const page = await visit(winner, page_of(cup));
    await expect_own(page, /You finished 1st\./);
    await expect_text(page, ".current-round", /Won after a tie: .?Ulla/);
    assert.deepEqual(await column(page, ".points"), []);
  });

  it("let one who was marked absent from a simul ask for a board, unless the arbiter withdraws them", async () => {
    const simul = await Tournament.create(site.server, { system: "simul" });
    const late = await member(site.server, "Tessa");
    const [, entrant] = await simul.enter("Dirk", late);
    await simul.pair({ absent: [entrant] });
    const page = await visit(late, page_of(simul));
    await expect_own(page, /You are marked as absent/);
    await button(page, "I am here").click();
    await simul.until(({ standings }) => standings.every(({ absent }: Json) => !absent));
    await button(page, "Withdraw").waitFor();
    await simul.ok("PUT", `/players/${entrant}`, { withdrawn: true });
    await expect_own(page, /The arbiter has withdrawn you/);
    assert.equal(await page.locator(".own-panel button").count(), 0);
  });

  it("are entered by a code or its link, with a team where there are teams", async () => {
    const [ida, joop] = await members(site.server, "Ida", "Joop");
    const secret = await Tournament.create(site.server, { name: "Secret cup", entry: "code" });
    const league = await Tournament.create(site.server, { name: "Secret league", entry: "code", team_boards: 2 });
    await league.ok("POST", "/teams", { name: "North" });

    const page = await site.visit("/tournaments");
    await field(page, "The tournament’s code").fill((await secret.read()).code.toLowerCase());
    await button(page, "Enter").click();
    await log_in(page, ida);
    await heading(page, "Enter with a code");
    await button(page, "Enter").click();
    await expect_own(page, /You have entered/);

    await link(page, "Tournaments").click();
    await link(page, /^Secret cup/).waitFor();
    assert.equal(await link(page, /^Secret league/).count(), 0);
    await field(page, "The tournament’s code").fill("nonsense");
    await button(page, "Enter").click();
    await expect_text(page, ".fault", /not the code of a tournament/);
    await field(page, "The tournament’s code").fill((await league.read()).code);
    await button(page, "Enter").click();
    await list(page, "Your team").selectOption("North");
    await button(page, "Enter the tournament").click();
    await expect_own(page, /You play for .?North/);
    await assert_presentable(page);

    const organiser = await visit(secret.organiser, page_of(secret));
    await button(organiser, "Copy the invitation link").click();
    await expect_notice(organiser, /opied/);
    const invited = await visit(joop, await pasted(organiser));
    await button(invited, "Enter the tournament").click();
    await button(invited, "Withdraw").click();
    await answer(invited, "Withdraw");
    await eventually(() => column(invited, "th a"), ["Ida"]);
  });

  it("for a group are shown only to its members", async () => {
    const [kim, lars] = await members(site.server, "Kim", "Lars");
    await new_group(site.server, "5A", [], [kim]);
    const organiser = await visit(await first_admin(site.server), "/tournaments/new");
    await list(organiser, "Who may enter").selectOption("group");
    await list(organiser, "Group").selectOption("5A");
    const path = page_of(await create(organiser));

    await heading(await visit(lars, path), "This tournament is not open to you");
    const pupil = await site.visit(path);
    await log_in(pupil, kim);
    await button(pupil, "Enter the tournament").click();
    await eventually(() => column(organiser, "th a"), ["Kim"]);
  });

  it("in free order start a game when both have asked for it", async () => {
    const [mia, nils] = await members(site.server, "Mia", "Nils");
    const season = await Tournament.create(site.server, { ...online, system: "round_robin", order: "free" });
    await season.enter(mia, nils);
    await season.pair();
    const [first, second] = await Promise.all([mia, nils].map((who) => visit(who, page_of(season))));
    await button(first, "Play now").click();
    await expect_own(first, /You have asked/);
    await expect_own(second, /Mia.? asks to play now/);
    await button(second, "Play now").click();
    assert.equal(await game_id(first), await game_id(second));
  });

  it("of hundreds show a page of the standings at a time, and the reader's own row", async () => {
    const big = await Tournament.create(site.server, { name: "Big open" });
    await big.ok("POST", "/list", { text: Array.from({ length: 210 }, (_, i) => `Player ${i + 1}, 2000`).join("\n") });
    const page = await visitor_as(site, (await member(site.server, "Pim")) as unknown as Client);
    await page.clock.install();
    await page.goto(page_of(big));
    await button(page, "Enter the tournament").click();
    await eventually(async () => (await column(page, "th a")).slice(9), ["Player 10", "Pim"]);
    await big.enter("Odd one");
    await big.pair();
    await expect_own(page, /Round 1, board.*You are 1st/);
    await big.set_result(1, 1, "white");
    await eventually(async () => (await column(page, ".points")).slice(0, 3), ["2", "0", "0"]);
    await eventually(
      () => page.clock.fastForward(10_000).then(() => page.locator(".place").innerText()),
      /You are [23]/,
    );
    await button(page, "Next").click();
    await eventually(async () => (await column(page, "th a")).length, 51);
    await page.reload();
    await button(page, "Refresh").waitFor();
  });
});
