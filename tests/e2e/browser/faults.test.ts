import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { click, expect_piece, expect_status } from "../support/board.ts";
import { open_site } from "../support/browser.ts";
import { assert_accessible, assert_no_sideways_scroll, eventually } from "../support/page_checks.ts";
import {
  answer,
  button,
  expect_moves,
  expect_notice,
  expect_stored,
  host_game,
  join_game,
} from "../support/play_page.ts";
import { open_game, stored_game, visit_game, Wire } from "../support/play_page.ts";

const banner = (page: Page) => page.getByRole("alert").filter({ hasText: "Connection lost" });
const moves_sent = (wire: Wire) => wire.sent.flatMap((request) => request.move ?? []);
const wake = (page: Page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

describe("faults", () => {
  const site = open_site();

  /** A game on one device after 32-28, behind a wire that can fail. */
  async function wired_game(page?: Page): Promise<{ page: Page; wire: Wire }> {
    page ??= await site.visitor();
    const wire = await Wire.tap(page);
    await open_game(page);
    await click(page, 32, 28);
    await expect_stored(page, "32-28");
    return { page, wire };
  }

  it("shows a lost connection, and sends a move made meanwhile once", async () => {
    const { page, wire } = await wired_game();
    await wire.cut();
    await banner(page).waitFor();
    await click(page, 19, 23);
    await expect_piece(page, 23, "black-man");
    await expect_status(page, /will be sent/);
    await button(page, "New game").click();
    await answer(page, "End it and start");
    await expect_notice(page, /no connection/);
    await assert_accessible(page);
    wire.up = true;
    await wake(page);
    await expect_status(page, /mandatory/);
    assert.equal(await banner(page).count(), 0);
    assert.deepEqual(moves_sent(wire), ["32-28", "19-23"]);
  });

  it("does not repeat a move whose answer was lost", async () => {
    const { page, wire } = await wired_game();
    wire.incoming = () => null;
    await click(page, 19, 23);
    await expect_stored(page, "32-28", "19-23");
    await wire.cut();
    wire.incoming = (event) => event;
    wire.up = true;
    await expect_status(page, /mandatory/);
    assert.deepEqual(moves_sent(wire), ["32-28", "19-23"]);
  });

  it("waits longer after each failed attempt to connect", async () => {
    const page = await site.visitor();
    await page.clock.install();
    const { wire } = await wired_game(page);
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
    await page.evaluate(
      `{ const wait = setTimeout; waits = []; setTimeout = (f, ms) => (waits.push(ms), wait(f, ms)); }`,
    );
    await wire.cut();
    const retries = () => page.evaluate<number[]>("waits.filter((ms) => ms % 1 > 0)");
    for (let failures = 1; failures <= 5; failures++) {
      await eventually(async () => (await retries()).length, failures);
      await page.clock.runFor(Math.ceil((await retries()).at(-1)!));
    }
    const waits = await retries();
    assert(waits.slice(1, 5).every((wait, i) => wait > waits[i]) && waits[4] > 8 * waits[0], String(waits));
  });

  it("gives up on a socket that has gone silent", async () => {
    const page = await site.visitor();
    await page.clock.install();
    const { wire } = await wired_game(page);
    wire.incoming = (event) => (wire.attempts.length > 1 ? event : null);
    wire.outgoing = wire.incoming;
    await click(page, 19, 23);
    await page.clock.fastForward(11_000);
    await expect_stored(page, "32-28", "19-23");
  });

  it("catches up on missed moves when the tab wakes, and when a heartbeat shows a gap", async () => {
    const page = await site.visitor();
    const wire = await Wire.tap(page);
    await page.goto("/");
    const friend = await join_game(site, (await host_game(page)).invite);
    await expect_status(page, /Your turn/);

    wire.incoming = (event) => (["state", "ok"].includes(event.type) || event.ply % 2 === 1 ? event : null);
    await click(page, 32, 28);
    await expect_status(friend, /Your turn/);
    await click(friend, 20, 25);
    await expect_stored(friend, "32-28", "20-25");
    await expect_moves(page, "32–28");
    await wake(page);
    await expect_moves(page, "32–28", "20–25");

    wire.incoming = (event) => (event.type === "move" && event.ply === 4 ? null : event);
    await click(page, 31, 26);
    await expect_status(friend, /Your turn/);
    await click(friend, 15, 20);
    await expect_piece(page, 20, "black-man");
  });

  it("makes an unmoved game again after a crash, and plays the move made while the server was down", async () => {
    const page = await site.visit();
    await expect_status(page, /Your turn/);
    await site.server.kill();
    await banner(page).waitFor();
    await click(page, 32, 28);
    await site.server.restart();
    await expect_status(page, /Your turn/);
    const { moves } = await stored_game(page);
    assert.deepEqual([moves[0], moves.length], ["32-28", 2]);
  });

  it("starts afresh from a bad token, damaged storage or no storage at all", async () => {
    const damage = [
      `localStorage["crownhead.session"] ??= '{"token":"forged"}'; localStorage["crownhead.home"] ??= '{"id":"gone"}'`,
      `for (const key of ["session", "home", "settings"]) localStorage["crownhead." + key] ??= "[nul"`,
      `localStorage["crownhead.choices"] ??= '{"variant":"chess","level":99,"mode":"x","side":1}'`,
      `Object.defineProperty(window, "localStorage", { get() { throw new Error("Blocked"); } })`,
    ];
    for (const script of damage) {
      const page = await site.visitor();
      await page.addInitScript(script);
      await page.goto("/");
      await click(page, 32, 28);
      assert.equal((await stored_game(page)).moves[0], "32-28");
    }
  });

  it("keeps two tabs of one player in step", async () => {
    const page = await visit_game(site);
    await click(page, 32, 28);
    await expect_stored(page, "32-28");
    const second = await page.context().newPage();
    await second.goto("/");
    await click(second, 19, 23);
    await expect_moves(page, "32–28", "19–23");
  });

  it("has a helpful page for an unknown game and an unknown address", async () => {
    for (const [path, title] of [
      ["/game/nosuchgame", "This game was not found"],
      ["/nowhere", "There is no such page"],
    ]) {
      const page = await site.visit(path);
      await page.getByRole("heading", { name: title }).waitFor();
      await assert_accessible(page);
      await page.getByRole("link", { name: "Play a game" }).click();
      await expect_status(page, /Your turn/);
    }
  });

  it("shows the names, tags and comments of an imported game as text, under a strict policy", async () => {
    const markup = "<img src=x onerror=alert(1)>";
    const long = "w".repeat(200);
    const pdn = `[White "${markup}"]\n[Black "${long}"]\n[Event "<b>Club</b>"]\n\n{<i>Before</i>} 1. 32-28 {${markup} ${long}} 19-23 *`;
    const report = await (await fetch(`${site.server.url}/api/v1/import`, { method: "POST", body: pdn })).json();
    const page = await site.visitor({ viewport: { width: 320, height: 568 } });
    const response = await page.goto(`/game/${report.games[0].id}`);
    assert.match(response!.headers()["content-security-policy"], /default-src 'none'; script-src 'self';/);

    await expect_status(page, /Unfinished game/);
    await eventually(() => page.locator(".comment").allTextContents(), ["<i>Before</i>", `${markup} ${long}`]);
    assert.equal(await page.locator("[data-side=white] bdi").textContent(), markup);
    await page.getByText("Imported game").click();
    await page.getByText("<b>Club</b>").waitFor();
    assert.equal(await page.locator("main :is(img, b, i)").count(), 0);
    await assert_no_sideways_scroll(page);
    await assert_accessible(page);
  });
});

describe("faults of a cluster", () => {
  const site = open_site({ cluster: true });

  it("shows that the core is gone, and sends a move made meanwhile once, on the same socket", async () => {
    const page = await site.visitor();
    let sockets = 0;
    page.on("websocket", () => sockets++);
    await open_game(page);
    await click(page, 32, 28);
    await expect_stored(page, "32-28");
    const { core } = site.server.cluster!;
    await core.stop();
    await banner(page).waitFor();
    await click(page, 19, 23);
    await expect_status(page, /will be sent/);
    await core.start();
    await expect_status(page, /mandatory/);
    await expect_stored(page, "32-28", "19-23");
    assert.equal(await banner(page).count(), 0);
    assert.equal(sockets, 1);
  });
});
