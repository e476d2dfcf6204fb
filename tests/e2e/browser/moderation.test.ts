// Reporting as a player, and dealing with it as a moderator.
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import type { Page } from "playwright-core";
import { small_budgets } from "../support/analysis.ts";
import { click, expect_status } from "../support/board.ts";
import { open_site, screens } from "../support/browser.ts";
import { Client, play, start_game, type Json } from "../support/client.ts";
import { first_admin } from "../support/club.ts";
import { granted } from "../support/members.ts";
import { engine_against_chance, online_member, rated_win, replay_between } from "../support/moderation.ts";
import { assert_presentable, expect_text, sit_down, visit_as } from "../support/online.ts";
import { eventually } from "../support/page_checks.ts";
import { answer, button, expect_moves, expect_notice } from "../support/play_page.ts";

const clock = { initial: 3600 };
const a_moment = String.raw`\w+ \d+, \d{4}, \d+:\d\d`;

/** Whether both clocks are wholly on the screen, with nothing over them. */
function clocks_show(page: Page): Promise<boolean[]> {
  return page.locator(".clock").evaluateAll((clocks) =>
    clocks.map((clock) => {
      const { x, width, top, bottom } = clock.getBoundingClientRect();
      return [top + 1, bottom - 1].every((y) => clock.contains(document.elementFromPoint(x + width / 2, y)));
    }),
  );
}

describe("moderation", () => {
  const site = open_site({ env: small_budgets });
  let moderator: Client;
  before(async () => void (moderator = await online_member(site.server, "Warden", "moderator")));

  const call = (method: string, path: string, body?: Json) => granted(site.server, moderator, method, path, body);
  /** Takes the one open report out of the queue. */
  async function take_report(): Promise<Json> {
    const { reports } = await call("GET", "/reports");
    assert.equal(reports.length, 1);
    await call("PUT", `/reports/${reports[0].id}`, { status: "closed" });
    return reports[0];
  }

  it("lets a guest report a line in the middle of a game, with the clocks in sight and the board in use", async () => {
    const { page, game, black } = await sit_down(site, { clock }, screens.phone);
    for (const text of ["You are slow", "Good luck"]) await black.ok("chat", { game, text });
    await expect_text(page, "[role=log]", /Good luck/);
    await button(page, "Report a message").click();
    await page.getByLabel("Which message?").selectOption({ index: 1 });
    await page.getByLabel("What happened?").fill("Every game");
    assert.deepEqual(await clocks_show(page), [true, true]);
    await assert_presentable(page);
    await page.setViewportSize(screens.desktop.viewport);
    assert.deepEqual(await clocks_show(page), [true, true]);
    await click(page, 32, 28);
    await expect_moves(page, "32–28");

    await button(page, "Send the report").click();
    await expect_notice(page, /gone to the moderators/);
    const { reason, player, chat } = await take_report();
    assert.deepEqual([reason, player.id], ["Rude or hurtful words: Every game", black.player.id]);
    assert.deepEqual(
      chat.map(({ reported }: Json) => reported),
      [true, false],
    );

    await page.setViewportSize(screens.phone_sideways.viewport);
    await button(page, "Report").click();
    await page.getByLabel("What is wrong?").selectOption("Cheating");
    assert.deepEqual(await clocks_show(page), [true, true]);
    await button(page, "Send the report").click();
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    const about_game = await take_report();
    assert.deepEqual([about_game.reason, about_game.game, about_game.player.id], ["Cheating", game, black.player.id]);
    assert.equal(await page.getByText("Moderate").count(), 0);
  });

  it("keeps what was typed about a player through Escape, a reload and a refusal", async () => {
    await online_member(site.server, "Rudy");
    const page = await site.visit("/player/Rudy");
    const details = page.getByLabel("What happened?");
    await button(page, "Report").press("Enter");
    await details.fill("x".repeat(1001));
    await page.keyboard.press("Escape");
    await eventually(() => page.evaluate(() => document.activeElement?.textContent), "Report");
    await page.reload();
    await button(page, "Report").click();
    await page.getByLabel("What is wrong?").selectOption("Something else");
    await details.press("Enter");
    await expect_text(page, ".fault", /A reason must be at most 1000 characters/);
    await details.fill("<i>His name</i>");
    await details.press("Enter");
    await expect_notice(page, /gone to the moderators/);
    const { reason, player } = await take_report();
    assert.deepEqual([reason, player.name], ["<i>His name</i>", "Rudy"]);
  });

  it("shows a report as it comes, mutes from the queue, and tells the player until when", async () => {
    const talker = await online_member(site.server, "Talker");
    const { page: theirs, game, black } = await sit_down(site, {}, {}, [talker, await Client.hello(site.server)]);
    const page = await visit_as(site, moderator, "/admin/reports");
    await expect_text(page, ".reports", /No report is waiting/);
    await talker.ok("chat", { game, text: "<b>Fool</b>" });
    await granted(site.server, black, "POST", "/reports", {
      game,
      player: "Talker",
      line: "<b>Fool</b>",
      reason: "Rude",
    });
    await expect_text(page, ".report .reported", /Talker\s+<b>Fool<\/b> reported/);
    await expect_text(page, ".site-header .report-count", /^1$/);
    await page.getByText("The game", { exact: true }).click();
    await expect_text(page, ".glimpse", /Talker.*In play/s);
    await assert_presentable(page);

    await button(page, "Mute").click();
    await page.getByLabel("For how long").selectOption("1 hour");
    await answer(page, "Mute");
    await expect_text(page, ".reports", /No report is waiting/);
    await expect_text(page, ".site-header .report-count", /^$/);
    await theirs.getByLabel("Your message").fill("Hello");
    await theirs.keyboard.press("Enter");
    await expect_notice(theirs, new RegExp(`muted until ${a_moment}`));

    await button(page, "Closed").click();
    const card = page.getByRole("article", { name: /Talker/ });
    await eventually(() => card.textContent(), new RegExp(`Muted until ${a_moment}.*Closed by Warden`));
    await card.getByRole("button", { name: "Lift the mute" }).click();
    await expect_notice(page, /no longer muted/);
    await talker.ok("chat", { game, text: "Sorry" });
    await card.getByRole("button", { name: "Open it again" }).click();
    await page.goBack();
    await button(page, "Close the report").click();
    await expect_text(page, ".reports", /No report is waiting/);
  });

  it("leads from a profile to the record, with the engine's figures, a refund, a new name and a ban", async () => {
    const players: [Client, Client] = [
      await online_member(site.server, "Copier"),
      await online_member(site.server, "Victim"),
    ];
    await rated_win(site.server, ...players);
    await replay_between(site.server, players, "russian", await engine_against_chance(site.server, "russian", 1));
    const page = await visit_as(site, moderator, "/player/Copier", { ...screens.phone, colorScheme: "dark" });
    await page.getByRole("link", { name: "Moderate", exact: true }).click();
    await button(page, "Compare with the engine").click();
    await expect_text(page, ".engine-match", /never proof.*1 of 1 game compared.*too few to lean on.*cannot show/);
    const [{ player_score }] = (await call("GET", "/players/Copier/engine-match")).games;
    await expect_text(page, ".engine-match td", new RegExp(`^${player_score.matched} of ${player_score.moves}`, "m"));

    await button(page, "Give back the points").click();
    await answer(page, "Give back the points");
    await expect_notice(page, /162 points were given back, from 1 game/);
    await page.getByLabel("New name").fill("Caught");
    await page.keyboard.press("Enter");
    await expect_text(page, "h2#player", /Caught/);
    await button(page, "Ban").click();
    await page.getByLabel("Reason").fill("Used an engine");
    await assert_presentable(page);
    await answer(page, "Ban");
    await expect_text(page, ".history", /Used an engine/);
    await assert_presentable(page);

    const theirs = await visit_as(site, players[0], "/");
    await expect_text(theirs, ".banner.offline", new RegExp(`banned .*until ${a_moment}`));
  });

  it("closes a game from its page, refunds another, and leaves removing it to an admin", async () => {
    const players: [Client, Client] = [
      await online_member(site.server, "Ann"),
      await online_member(site.server, "Bob"),
    ];
    const finished = await rated_win(site.server, ...players);
    const table = await start_game(site.server, { clock }, players);
    await play(table, "32-28 19-23");
    const page = await visit_as(site, moderator, `/game/${table.game}`);
    const tools = page.locator(".game-moderation");
    const deed = async (name: string) => {
      await button(page, name).click();
      await answer(page, name);
    };
    await tools.getByText("Moderate").click();
    await deed("Close the game");
    await expect_status(page, /Game aborted A moderator closed it\./);

    await page.goto(`/game/${finished.game}`);
    await tools.getByText("Moderate").click();
    await assert_presentable(page);
    await deed("Give back its points");
    await eventually(() => tools.getByRole("button").count(), 0);
    await expect_text(page, ".player-name .change", /^±0\n±0$/);

    const admin = await first_admin(site.server);
    await granted(site.server, admin, "PUT", "/members/Warden/role", { role: "admin" });
    await deed("Remove the game");
    await expect_notice(page, /has been removed/);
    await page.locator(".dead-end").waitFor();
  });
});
