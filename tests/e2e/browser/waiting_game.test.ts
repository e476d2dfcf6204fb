// A game between people before it is under way: new terms for its invitation, and why it was aborted.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { expect_piece, expect_status, pieces } from "../support/board.ts";
import { open_site } from "../support/browser.ts";
import { Client, play, start_game } from "../support/client.ts";
import { blitz, expect_text, visit_as } from "../support/online.ts";
import { answer, button, host_game, stored_game, visit_game } from "../support/play_page.ts";

describe("a game that is not under way", () => {
  const site = open_site({ env: { CROWNHEAD_FIRST_MOVE_SECONDS: "1", CROWNHEAD_CLAIM_SECONDS: "1" } });

  it("keeps the link that was sent when the clock, the side and the rules change", async () => {
    const { host, invite } = await host_game(await visit_game(site, { fen: "W:W31,32:B19,20" }));
    const friend = await site.visit(invite);
    await host.getByLabel("Clock").selectOption("10+5");
    await expect_text(friend, ".invitation", /10\+5/);
    await host.getByLabel("You play").selectOption("second");
    await expect_text(friend, ".invitation", /10\+5.*you would play White/);
    assert.deepEqual(Object.keys(await pieces(friend)), ["19", "20", "31", "32"]);
    await host.getByLabel("Rules").selectOption("english");
    await expect_text(friend, ".invitation", /10\+5.*English.*you would play Red/);
    await expect_piece(friend, 1, "black-man");
    assert.equal(await host.locator("input[name=invite]").inputValue(), invite);

    await button(friend, "Join the game").click();
    await expect_status(friend, /Your turn \(Red\)/);
    await expect_status(host, /Red to move/);
  });

  it("asks before a new game calls off a link that may have been sent", async () => {
    const { host } = await host_game(await visit_game(site));
    await button(host, "Two players").click();
    await expect_status(host, /White to move/);

    const friend = await site.visit((await host_game(host)).invite);
    await button(host, "Copy the invite link").click();
    await button(host, "New game").click();
    await expect_text(host, "dialog", /Call off your invitation/);
    await answer(host, "Cancel");
    await host.reload();
    await button(host, "CPU").click();
    await expect_text(host, "dialog", /Call off your invitation/);
    await button(friend, "Join the game").click();
    await expect_status(host, /Your turn/);
    assert.equal(await host.getByRole("dialog").count(), 0);
  });

  it("leaves the odds with their player when the host's colour changes", async () => {
    const player = await Client.hello(site.server);
    const [short, long] = [blitz, { initial: 600, increment: 3 }];
    const terms = { variant: "international", color: "white", invite_only: true, clock: { white: short, black: long } };
    const page = await visit_as(site, player, `/game/${(await player.ok("create", terms)).game}`);
    await page.getByLabel("Rules").selectOption("english");
    await expect_piece(page, 32, "white-man");
    await page.locator("[data-square='33']").waitFor({ state: "detached" });
    const { players, time_control } = await stored_game(page);
    assert.deepEqual([players.white, time_control], [null, { white: long, black: short }]);
  });

  it("says who made no first move", async () => {
    const [first, second] = [await Client.hello(site.server), await Client.hello(site.server)];
    for (const player of [first, second]) await player.ok("seek", { variant: "english", clock: blitz });
    const page = await site.visit(`/game/${(await first.next("state")).game}`);
    await expect_status(page, /^Game aborted Red made no first move in time/);
  });

  it("says who had left", async () => {
    const table = await start_game(site.server, { clock: blitz });
    await play(table, "32-28");
    await table.black.close();
    const page = await visit_as(site, table.white, `/game/${table.game}`);
    await button(page, "Claim the game").click();
    await expect_status(page, /^Game aborted Black left before both had moved/);
  });
});
