// Finding, following and blocking players.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { open_site, screens } from "../support/browser.ts";
import { Client, play, start_game } from "../support/client.ts";
import { api, first_admin, member } from "../support/club.ts";
import { assert_presentable, blitz, expect_text, visit_as } from "../support/online.ts";
import { eventually } from "../support/page_checks.ts";
import { answer, button, game_id } from "../support/play_page.ts";

const variant = "international";

/** A button or a link whose label ends in a player's name. */
const about = (page: Page, act: string, name: string) => page.getByLabel(`${act} \u2068${name}\u2069`, { exact: true });

describe("people", () => {
  const site = open_site();
  const account = async (name: string, role?: string) =>
    Client.hello(site.server, { token: (await member(site.server, name, role)).token });

  it("are found as one types, followed, watched and challenged", async () => {
    const [me, jose, josie] = [await account("seeker"), await account("José"), await account("Josie")];
    await josie.close();
    const page = await visit_as(site, me, "/people");
    await expect_text(page, ".follows", /You follow nobody yet/);
    await page.getByLabel("Part of a name").pressSequentially("jos");
    await expect_text(page, ".people-search", /2 players found/);
    await about(page, "Follow", "Josie").click();
    await expect_text(page, ".follows li", /^Josie.*Offline/);
    await page.getByLabel("Part of a name").fill("jose");
    await expect_text(page, ".people-search li", /^José.*Online\w+$/);
    await about(page, "Follow", "José").click();
    await expect_text(page, ".follows li", /^José.*Online.*\nJosie.*Offline/);
    await assert_presentable(page);

    await page.locator(".people-search").getByRole("link", { name: "José" }).click();
    await about(page, "Unfollow", "José").waitFor();
    await page.goBack();
    await expect_text(page, ".people-search", /1 player found/);
    await page.getByLabel("Part of a name").fill("<b>%");
    await expect_text(page, ".people-search", /Nobody has “<b>%” in their name/);

    await page.getByRole("link", { name: "Lobby" }).click();
    await expect_text(page, ".friends-online li", /^José.*OnlineChallenge$/);
    await about(page, "Challenge", "José").click();
    await button(page, "Send the challenge").click();
    assert.equal((await jose.next("challenge")).from.name, "seeker");

    const { game } = await start_game(site.server, { clock: blitz }, [jose, await Client.hello(site.server)]);
    await page.reload();
    await about(page, "Watch", "José").click();
    assert.equal(await game_id(page), game);
  });

  it("are suggested in a challenge, by keyboard and by touch", async () => {
    const [zoe] = [await account("Zoë"), await account("Zorro")];
    const page = await site.visit("/lobby", { ...screens.small_phone, colorScheme: "dark" });
    await button(page, "Challenge a player").click();
    const field = page.getByLabel("Player's name");
    await field.fill("zo");
    await expect_text(page, "[role=option]", /^Zoë.*\nZorro/);
    await field.press("ArrowUp");
    await assert_presentable(page);
    await field.press("Enter");
    assert.equal(await field.inputValue(), "Zorro");

    await field.fill("zoe");
    await page.getByRole("listbox").waitFor();
    await field.press("Escape");
    await page.getByRole("listbox").waitFor({ state: "hidden" });
    await field.fill("ZOE");
    await page.getByRole("option", { name: "Zoë" }).tap();
    await button(page, "Send the challenge").click();
    assert.equal((await zoe.next("challenge")).to.name, "Zoë");
  });

  it("show a role, a full name and the score between them on a profile, each to those who may see it", async () => {
    const [me, other] = [await account("rival"), await account("Marit", "organiser")];
    const head = await first_admin(site.server);
    await api(site.server, head, "PUT", `/members/${other.player.id}`, { full_name: "<i>Marit</i> de Boer" });
    const table = await start_game(site.server, {}, [me, other]);
    await play(table, "32-28 19-23");
    await other.ok("resign", { game: table.game });

    const page = await visit_as(site, me, "/player/Marit", screens.small_phone);
    await expect_text(page, ".identity", /<i>Marit<\/i> de BoerOrganiser/);
    await expect_text(page, ".head-to-head dl", /^Won1Drawn0Lost0$/);
    await assert_presentable(page);

    const outsider = await site.visit("/player/Marit");
    await expect_text(outsider, ".identity", /^Marit\s*Organiser/);
    assert.equal(await outsider.locator(".head-to-head, .follow").count(), 0);
  });

  it("lose their chat and their seeks in every tab when blocked, until that is lifted", async () => {
    const [me, pest] = [await account("quiet"), await account("pest")];
    const { game } = await start_game(site.server, { clock: { days: 3 } }, [me, pest]);
    await pest.ok("chat", { game, text: "rude" });
    await me.ok("chat", { game, text: "stop" });
    await pest.ok("seek", { variant, clock: blitz });
    const board = await visit_as(site, me, `/game/${game}`);
    await expect_text(board, "[role=log] p", /rude\n.*stop$/);

    const page = await board.context().newPage();
    await page.goto("/player/pest");
    await button(page, "Block").click();
    await answer(page, "Block");
    await button(page, "Unblock").waitFor();
    assert.equal(await button(page, "Challenge").count(), 0);
    await pest.ok("chat", { game, text: "ruder" });
    await me.ok("chat", { game, text: "peace" });
    await expect_text(board, "[role=log] p", /^You +stop\nYou +peace$/);

    await (await Client.hello(site.server, { name: "polite" })).ok("seek", { variant, clock: { days: 1 } });
    await page.goto("/lobby");
    await expect_text(page, ".seek-list", /^Waiting for a gamepolite.*InternationalPlay$/);
    await eventually(() => page.locator(".seek-list li, .chat-mark").count(), 1);

    await page.getByRole("link", { name: "People" }).click();
    await about(page, "Unblock", "pest").click();
    await expect_text(board, "[role=log] p", /rude\n.*stop\n.*ruder\n.*peace$/);
  });

  it("can be blocked with a report, even if they are guests", async () => {
    const [me, pest] = [await account("patient"), await Client.hello(site.server, { name: "loud" })];
    const { game } = await start_game(site.server, {}, [me, pest]);
    await pest.ok("chat", { game, text: "rude" });
    const page = await visit_as(site, me, `/game/${game}`);
    await page
      .locator(".chat")
      .getByRole("button", { name: /^Report/ })
      .click();
    await page.getByLabel("Also block").check();
    await page.getByRole("dialog").getByRole("button", { name: /^Send/ }).click();
    await expect_text(page, "[role=log]", /^(?!.*rude)/);
    await pest.refused("not_allowed", "challenge", { player: "patient", variant });
  });
});
