import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { run_command } from "../support/archive.ts";
import { open_site, screens } from "../support/browser.ts";
import { Client, http, play, start_game } from "../support/client.ts";
import { assert_presentable, blitz, expect_text, new_account, password, visit_as } from "../support/online.ts";
import { eventually } from "../support/page_checks.ts";
import { button, expect_notice } from "../support/play_page.ts";

async function log_in(page: Page, name: string): Promise<void> {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.keyboard.press("Enter");
}

describe("who a player is", () => {
  const site = open_site();
  const white_of = async (game: string) => (await http(site.server, `/api/v1/games/${game}`)).body.players.white.name;

  it("offers a guest who logs in to bring their games, and the running one goes on", async () => {
    await new_account(site, "Nguyễn");
    const table = await start_game(site.server, { clock: { days: 3 } });
    await play(table, "32-28 17-21");
    const page = await visit_as(site, table.white, "/account");
    await log_in(page, "nguyễn ");
    await expect_text(page, "dialog", /1 game \(1 in progress\).*any clocks run on/);
    await assert_presentable(page);
    await page.getByRole("dialog").getByRole("button", { name: "Bring them along" }).click();
    await expect_notice(page, /now has your 1 game/);
    await eventually(() => page.getByText("Your games as a guest").count(), 0);
    await page.goto(`/game/${table.game}`);
    await page.getByLabel("Type a move").fill("37-32");
    await page.keyboard.press("Enter");
    await table.black.next("move", ({ ply }) => ply === 3);
    assert.equal(await white_of(table.game), "Nguyễn");
  });

  it("keeps the guest for a player who declines, to go back to or to bring later", async () => {
    await new_account(site, "later");
    const table = await start_game(site.server, {}, [
      await Client.hello(site.server, { name: "visitor" }),
      await Client.hello(site.server),
    ]);
    await table.black.ok("resign", { game: table.game });
    const page = await visit_as(site, table.white, "/account", screens.phone);
    await log_in(page, "later");
    await button(page, "Not now").click();
    await expect_notice(page, /stay with the guest/);
    await button(page, "Log out").click();
    await eventually(() => page.getByLabel("Guest name").inputValue(), "visitor");

    await log_in(page, "later");
    await button(page, "Not now").waitFor();
    await page.reload();
    await page.getByText("Your games as a guest").waitFor();
    await assert_presentable(page);
    assert.equal(await white_of(table.game), "visitor");
    await button(page, "Bring them along").click();
    await eventually(() => white_of(table.game), "later");
  });

  it("says that a log-in is waiting its turn", async () => {
    await new_account(site, "pupil");
    const page = await site.visit("/account");
    let go_on = () => {};
    const turn = new Promise<void>((done) => (go_on = done));
    await page.route("**/api/v1/sessions", (route) => turn.then(() => route.continue()));
    await log_in(page, "pupil");
    await expect_text(page, "form [role=alert]", /waiting your turn/);
    go_on();
    await expect_notice(page, /logged in/);
    assert.equal(await page.getByRole("dialog").count(), 0);
  });

  it("warns of a very common password, with a list that it fetches only then", async () => {
    const page = await site.visit("/account");
    await button(page, "Register").click();
    const field = page.getByLabel("Password", { exact: true });
    await Promise.all([page.waitForRequest(/assets\/(?!server_text-).*\.js$/), field.fill("Password1")]);
    await expect_text(page, "form .fault", /very common password/);
    await assert_presentable(page);
    await field.fill(password);
    await expect_text(page, "form .fault", /^$/);
  });

  it("takes a new password that is repeated in the other normal form", async () => {
    const page = await site.visit("/account");
    await button(page, "Register").click();
    await page.getByLabel("Name", { exact: true }).fill("barista");
    await page.getByLabel("Password", { exact: true }).fill("cafe\u0301 au lait");
    await page.getByLabel("Password again").fill("caf\u00e9 au lait");
    await page.keyboard.press("Enter");
    await expect_notice(page, /logged in as barista/);
  });

  it("lets no tag or comment turn the text round", async () => {
    const trick = "\u2069\u202eevil";
    const body = `[White "w${trick}"]\n[Black "b"]\n[Event "e${trick}"]\n{c${trick}} 1. 32-28 *\n`;
    const page = await site.visit("/import");
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: `${trick}.pdn`, mimeType: "text/plain", buffer: Buffer.from(body) });
    const steering = () => page.evaluate(() => /[\u202a-\u202e]/.test(document.title + document.body.textContent));
    await page.getByRole("link", { name: /wevil/ }).waitFor();
    assert.equal(await steering(), false);
    await page.getByRole("link", { name: /wevil/ }).click();
    await expect_text(page, "main", /^(?=[^]*wevil)(?=[^]*eevil)(?=[^]*cevil)/);
    assert.equal(await steering(), false);

    await new_account(site, "דוד 7");
    await page.goto("/player/דוד 7");
    await eventually(() => page.evaluate(() => document.title), /^\u2068דוד 7\u2069 · /);
  });

  it("explains the leaderboard's question mark, and offers no challenge to a banned player", async () => {
    const players: [Client, Client] = [await new_account(site, "fair"), await new_account(site, "foul")];
    const { game, black } = await start_game(site.server, { rated: true, clock: blitz }, players);
    await black.ok("resign", { game });
    const page = await site.visit("/leaderboard");
    await expect_text(page, "main", /question mark means that the rating is provisional[^]*1662\?/);
    await page.getByRole("link", { name: "foul" }).click();
    await button(page, "Challenge").waitFor();
    await run_command(["admin", "ban", "foul", "--db", site.server.db]);
    await page.reload();
    await expect_text(page, "main", /Banned from this server/);
    assert.equal(await button(page, "Challenge").count(), 0);
  });
});
