// The bell in the header, and all that it gathers.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { open_site, screens } from "../support/browser.ts";
import { Client, start_game, type Json } from "../support/client.ts";
import { api, member } from "../support/club.ts";
import { as_admin } from "../support/members.ts";
import { assert_presentable, expect_text, sit_down, visit_as, visitor_as } from "../support/online.ts";
import { eventually } from "../support/page_checks.ts";
import { button, game_id } from "../support/play_page.ts";

const variant = "international";
const days = { days: 3 };

const expect_bell = (page: Page, label: string) =>
  eventually(() => page.locator(".bell").getAttribute("aria-label"), label);

describe("a player's notices", () => {
  const site = open_site();
  const guest = (name?: string) => Client.hello(site.server, { name });
  const account = async (name: string) => Client.hello(site.server, { token: (await member(site.server, name)).token });

  const sanction = ({ player }: Client, body: Json) =>
    as_admin(site.server, "POST", `/players/${player.id}/sanctions`, body);

  it("wait for a guest who was away, and keep a challenge whose card was put away", async () => {
    const [me, caller] = [await guest(), await guest("caller")];
    const { game } = await start_game(site.server, { clock: days }, [me, await guest("slow")]);
    await me.close();
    await caller.ok("challenge", { player: me.player.id, variant, clock: days });

    const page = await visit_as(site, me, "/learn");
    await expect_bell(page, "Notices (2)");
    await button(page, "Hide it, and keep it in Notices").click();
    await button(page, "Dismiss").click();
    await expect_text(page, ".pairing-tray", /^$/);
    await button(page, "Notices (2)").press("Enter");
    await expect_text(page, ".notices .card", /^caller guest +challenges you.*\nIt is your turn against slow/);
    await assert_presentable(page);
    await button(page, "Decline").click();
    await caller.next("challenge", ({ status }) => status === "declined");
    await page.keyboard.press("Escape");
    await expect_bell(page, "Notices (1)");
    await page.keyboard.press("Enter");
    await page.getByRole("link", { name: "Go to the game" }).click();
    assert.equal(await game_id(page), game);
    await expect_bell(page, "Notices");
    assert.equal(await page.locator(".notices").count(), 0);
  });

  it("are counted in every tab, and read in all of them at once", async () => {
    const me = await account("reader");
    await as_admin(site.server, "PUT", `/members/${me.player.id}/role`, { role: "organiser" });
    const page = await visit_as(site, me, "/learn", { ...screens.small_phone, colorScheme: "dark" });
    const other = await page.context().newPage();
    await other.goto("/archive");
    await expect_bell(other, "Notices (1)");
    await as_admin(site.server, "PUT", `/members/${me.player.id}/role`, { role: "member" });
    await sanction(me, { kind: "mute", reason: "<b>Spam</b>", seconds: 3600 });
    await expect_bell(page, "Notices (3)");
    assert.match(await page.title(), /^New notice · /);

    await page.locator(".bell").tap();
    await expect_bell(other, "Notices");
    await expect_text(
      page,
      ".notices .card",
      /chat until .*<b>Spam<\/b>New.*\n.*ordinary member.*\n.*an organiser\. New/,
    );
    await assert_presentable(page);
    await other.locator(".bell").tap();
    await expect_text(other, ".notices", /^(?!.*New).*an organiser/);
  });

  it("stop the player with a warning until it is acknowledged, but never over a running clock", async () => {
    const me = await account("warned");
    const { page, game } = await sit_down(site, { clock: { initial: 3600 } }, {}, [me, await guest()]);
    await sanction(me, { kind: "warn", reason: "Mind your words." });
    await button(page, "Read the warning").click();
    await expect_text(page, ".side .notices", /Mind your words/);
    assert.equal(await page.getByRole("alertdialog").count(), 0);
    await button(page, "Close the notices").click();

    await me.ok("abort", { game });
    await expect_text(page, "dialog[open]", /A moderator has warned you\. Mind your words/);
    await assert_presentable(page);
    await page.keyboard.press("Enter");
    await page.keyboard.press("Escape");
    await button(page, "Read the warning").waitFor();
    await page.reload();
    await page.getByRole("alertdialog").getByRole("button", { name: "I have read it" }).click();
    await expect_bell(page, "Notices");
    const { body } = await api(site.server, me, "GET", "/account/notices");
    assert.equal(body.notices[0].read, true);
  });

  it("word each kind, also one that only a newer server knows", async () => {
    const me = await guest();
    const page = await visitor_as(site, me);
    const blank = { at: "2030-01-02T10:00:00Z", read: true, player: null, game: null, challenge: null, until: null };
    const notices = [
      { kind: "eclipse", text: "Round 3", game: "some0game", extra: {} },
      { kind: "seated", text: "", player: { id: "x", name: "Ann", kind: "account" } },
      { kind: "refund", text: "12" },
      { kind: "game_closed", text: "" },
    ].map((notice, i) => ({ ...blank, ...notice, id: 4 - i }));
    await page.route("**/account/notices", (route) => route.fulfill({ json: { notices } }));
    await page.goto("/learn");
    await button(page, "Notices").click();
    await expect_text(
      page,
      ".notices .card",
      /^There is news for you\. Round 3.*See the game\n.*against Ann.*\n.*back 12 rating points.*\n.*closed a game/,
    );
  });
});
