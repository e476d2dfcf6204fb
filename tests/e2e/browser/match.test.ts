import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { click, drag, expect_piece, expect_status, marks, square } from "../support/board.ts";
import { open_site, screens } from "../support/browser.ts";
import { Client, play, start_game } from "../support/client.ts";
import { assert_presentable, blitz, expect_text, sit_down, visit_as } from "../support/online.ts";
import { eventually } from "../support/page_checks.ts";
import { button, expect_moves, expect_notice, game_id, host_game, type_move } from "../support/play_page.ts";
import { visit_game } from "../support/play_page.ts";
import { scan } from "../support/qr_code.ts";

function expect_clock(page: Page, side: string, time: RegExp): Promise<void> {
  return eventually(() => page.getByRole("timer", { name: `${side}'s clock` }).textContent(), time);
}

async function say(page: Page, text: string): Promise<void> {
  await page.getByLabel("Your message").fill(text);
  await page.keyboard.press("Enter");
}

describe("a game between people", () => {
  const site = open_site({ env: { CROWNHEAD_CLAIM_SECONDS: "1" } });

  it("starts the clocks after both first moves, and runs only that of the side to move", async () => {
    const { page, ...table } = await sit_down(site, { clock: { white: { initial: 5400 }, black: blitz } });
    await expect_clock(page, "White", /^1:30:00$/);
    await expect_text(page, ".terms-line", /White 90\+0, Black 5\+3 · Casual/);
    assert.equal(await page.locator(".clock.running").count(), 0);
    await play(table, "32-28 17-21");
    await expect_clock(page, "White", /^1:29:[0-5][0-8]$/);
    await expect_clock(page, "Black", /^5:00$/);
    await click(page, 37, 32);
    await expect_clock(page, "Black", /^4:/);
  });

  it("shows tenths when time is short, and the flag's fall", async () => {
    const { page, ...table } = await sit_down(site, { clock: { initial: 1.5 } });
    await expect_clock(page, "White", /^0:01\.5$/);
    await play(table, "32-28 17-21");
    await expect_status(page, /White ran out of time/);
    await expect_clock(page, "White", /^0:00\.0$/);
    await expect_clock(page, "Black", /^0:01\.5$/);
  });

  it("counts down to the first move, which in correspondence is days", async () => {
    const { page, ...table } = await sit_down(site, { clock: { days: 3 } });
    await expect_clock(page, "Black", /^3d 0h$/);
    await expect_text(page, ".prompts", /Make your first move, or the game is aborted in (3d 0h|2d 23h)/);
    await play(table, "32-28");
    await expect_text(page, ".prompts", /Without a first move by Black/);
    await play(table, "17-21");
    await expect_text(page, ".prompts", /^$/);

    await button(page, "CPU").click();
    await button(page, "Undo").waitFor();
    assert.equal((await table.black.state(table.game)).status, "playing");
  });

  it("plays a premove when the turn comes, a recapture too, and drops one that is not legal", async () => {
    const { page, ...table } = await sit_down(site, { clock: blitz });
    const reply = (ply: number, move: string) => table.black.ok("move", { game: table.game, ply, move });
    await click(page, 32, 28, 37, 32);
    assert.deepEqual(await marks(page), { 37: "premove", 32: "premove" });
    await table.black.next("move");
    await reply(1, "17-22");
    await expect_notice(page, /premove is not legal/);
    await click(page, 28, 17);
    await table.black.next("move", ({ ply }) => ply === 3);
    await drag(page, 31, 27);
    await expect_status(page, /Premove: 31 to 27/);
    await reply(3, "11x22");
    await table.black.next("move", ({ move }) => move === "31-27");
    await type_move(page, "36x27");
    await reply(5, "22x31");
    await expect_moves(page, "32–28", "17–22", "28×17", "11×22", "31–27", "22×31", "36×27");
  });

  it("cancels a premove by button, Escape, right click or a click elsewhere", async () => {
    const { page, ...table } = await sit_down(site);
    await click(page, 32, 28);
    await table.black.next("move");
    for (const cancel of [
      () => button(page, "Cancel the premove").click(),
      () => page.keyboard.press("Escape"),
      () => square(page, 25).click({ button: "right" }),
      () => click(page, 25),
    ]) {
      await click(page, 37, 32);
      await expect_status(page, /Premove/);
      await cancel();
      await eventually(() => marks(page), {});
    }
    await play(table, "17-21");
    await expect_status(page, /Your turn/);
    await expect_moves(page, "32–28", "17–21");
  });

  it("aborts at once before both have moved, and asks before resigning after", async () => {
    const early = await sit_down(site);
    await button(early.page, "Abort").click();
    await expect_status(early.page, /Game aborted/);

    const { page, ...table } = await sit_down(site);
    await play(table, "32-28 17-21");
    await button(page, "Resign").click();
    await button(page, "Cancel").click();
    assert.equal((await table.black.state(table.game)).status, "playing");
    await button(page, "Resign").click();
    await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
    await expect_status(page, /White resigned/);
  });

  it("offers, declines and accepts a draw, and then plays a rematch with colours swapped", async () => {
    const { page, ...table } = await sit_down(site);
    const { game, black } = table;
    await play(table, "32-28 17-21");
    await button(page, "Draw").click();
    await button(page, "Offer a draw").click();
    await expect_text(page, ".prompts", /You have offered a draw/);
    await black.ok("draw", { game, action: "decline" });
    await expect_notice(page, /draw offer was not taken/);
    await black.ok("draw", { game, action: "offer" });
    await button(page, "Accept").click();
    await expect_status(page, /Draw.*agreed/);

    const spectator = await site.visit(`/game/${game}`);
    await expect_status(spectator, /Draw/);
    await button(page, "Rematch").click();
    await button(page, "Withdraw").click();
    await black.next("offer", ({ kind, open }) => kind === "rematch" && !open);
    await black.ok("rematch", { game, action: "offer" });
    await button(page, "Accept").click();
    const next = await black.next("state", (state) => state.game !== game);
    assert.equal(next.you, "white");
    await eventually(() => game_id(page), next.game);
    await spectator.getByRole("link", { name: "Go to the rematch" }).click();
    await eventually(() => game_id(spectator), next.game);
  });

  it("takes a move back only by consent, and forgets a premove then", async () => {
    const { page, ...table } = await sit_down(site);
    const { game, black } = table;
    await play(table, "32-28 17-21 37-32");
    await expect_piece(page, 37, undefined);
    await click(page, 31, 26);
    await black.ok("takeback", { game, action: "offer" });
    await button(page, "Decline").click();
    await black.next("offer", ({ open }) => !open);
    await expect_status(page, /Premove/);
    await button(page, "Takeback").click();
    await black.next("offer", ({ by }) => by === "white");
    await black.ok("takeback", { game, action: "accept" });
    await expect_moves(page, "32–28", "17–21");
    assert.deepEqual(await marks(page), {});
  });

  it("shows who is there, and lets a player claim a game that the other has left", async () => {
    const { page, ...table } = await sit_down(site, { clock: blitz });
    await play(table, "32-28 17-21");
    const black_bar = page.locator("[data-side=black]");
    await black_bar.getByRole("img", { name: "Here" }).waitFor();
    await (await Client.hello(site.server)).ok("watch", { game: table.game });
    await expect_text(page, ".terms-line", /1 watching/);
    await table.black.close();
    await black_bar.getByRole("img", { name: "Away" }).waitFor();
    await button(page, "Claim the game").click();
    await expect_status(page, /Black left the game/);
  });

  it("keeps the two chats apart, shows them as text, and mutes", async () => {
    const markup = "<img src=x onerror=alert(1)>";
    const players = [await Client.hello(site.server), await Client.hello(site.server, { name: "<b>bob</b>" })];
    const { page, game, black } = await sit_down(site, {}, {}, [players[0], players[1]]);
    const spectator = await site.visit(`/game/${game}`);
    await say(spectator, "White is lost");
    await expect_text(spectator, "[role=log]", /White is lost/);
    await say(page, "good luck");
    await black.next("chat", ({ text }) => text === "good luck");
    await black.ok("chat", { game, text: markup });
    const lines = () => page.locator("[role=log] p").allInnerTexts();
    const heard = async () => (await lines()).map((line) => line.replace(/\s+/g, " "));
    await eventually(heard, ["You good luck", `<b>bob</b> guest ${markup}`]);
    assert.doesNotMatch(await spectator.getByRole("log").innerText(), /good luck/);

    await say(page, "x".repeat(141));
    await expect_notice(page, /140/);
    await eventually(() => page.getByLabel("Your message").inputValue(), "x".repeat(141));

    await button(page, "Mute").click();
    await page.reload();
    await expect_text(page, ".chat", /Chat is muted/);
    await button(page, "Unmute").click();
    await eventually(heard, ["You good luck", `<b>bob</b> guest ${markup}`]);
  });

  it("puts a clock back that ran out on the page while the server was stopped", async () => {
    const { page, ...table } = await sit_down(site, { clock: { initial: 6 } });
    await play(table, "32-28 19-23");
    await page.locator(".clock.running").waitFor();
    process.kill(site.server.pid!, "SIGSTOP");
    try {
      await expect_clock(page, "White", /^0:00\.0$/);
    } finally {
      process.kill(site.server.pid!, "SIGCONT");
    }
    await expect_clock(page, "White", /^0:0[1-5]\.\d$/);
  });

  it("gives an invitation a clock, and a QR code that holds its link", async () => {
    const page = await visit_game(site);
    const first = await host_game(page);
    await page.getByLabel("Clock").selectOption("10+5");
    const invite = page.locator("input[name=invite]");
    await expect_text(page, ".invitation", /10\+5 · Casual/);
    assert.equal(await invite.inputValue(), first.invite);
    await button(page, "Show QR code").click();

    assert.equal(await scan(page.getByRole("img", { name: "QR code" })), await invite.inputValue());
  });

  for (const [name, colorScheme] of [
    ["desktop", "light"],
    ["small_phone", "dark"],
    ["phone_sideways", "light"],
  ] as const) {
    it(`keeps the board and both clocks in view on a ${name}, and gives axe-core nothing to find`, async () => {
      const long_name = await Client.hello(site.server, { name: "W".repeat(30) });
      const players: [Client, Client] = [await Client.hello(site.server), long_name];
      const clock = { white: { initial: 21600 }, black: { initial: 9 } };
      const { page, ...table } = await sit_down(site, { clock }, { ...screens[name], colorScheme }, players);
      await play(table, "32-28 17-21");
      await table.black.ok("chat", { game: table.game, text: "w".repeat(140) });
      await table.black.ok("draw", { game: table.game, action: "offer" });
      await button(page, "Accept").waitFor();
      for (const part of await page.locator(".board, .clock").all()) {
        const { y, height } = (await part.boundingBox())!;
        assert(y >= 0 && y + height <= page.viewportSize()!.height);
      }
      await assert_presentable(page);
    });
  }

  it("links a finished game to its position in the editor, and to its rules", async () => {
    const { page, ...table } = await sit_down(site, { variant: "russian" });
    await play(table, "c3-d4 b6-a5");
    assert.equal(await page.getByRole("link", { name: "Edit position" }).count(), 0);
    await table.black.ok("resign", { game: table.game });
    await page.getByRole("link", { name: "How to play" }).click();
    await expect_text(page, "h1", /Russian/);
    await page.goBack();
    await page.getByRole("link", { name: "Edit position" }).click();
    await expect_text(page, "h1", /editor/i);
    await expect_piece(page, "a5", "black-man");
  });

  it("has no chat where the server has turned it off", async () => {
    await site.server.restart({ env: { CROWNHEAD_CHAT: "false" } });
    const { game, white } = await start_game(site.server);
    const page = await visit_as(site, white, `/game/${game}`);
    await button(page, "Abort").waitFor();
    assert.equal(await page.locator(".chat").count(), 0);
  });
});
