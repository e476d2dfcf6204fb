import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { expect_piece } from "../support/board.ts";
import { open_site, screens } from "../support/browser.ts";
import { Client, play } from "../support/client.ts";
import { member } from "../support/club.ts";
import { assert_presentable, expect_text, visitor_as } from "../support/online.ts";
import { eventually } from "../support/page_checks.ts";
import { button, Wire } from "../support/play_page.ts";
import { scan } from "../support/qr_code.ts";
import { online, table_of, Tournament } from "../support/tournaments.ts";

/** Waits until the bodies of the page's tables have these rows, with a bar between cells. */
function expect_rows(page: Page, ...rows: string[]): Promise<void> {
  const read = () =>
    page
      .locator(".standings tbody tr")
      .evaluateAll((all: HTMLTableRowElement[]) =>
        all.map((row) => [...row.cells].map((cell) => cell.textContent!.trim()).join("|")),
      );
  return eventually(read, rows);
}

describe("the views of a tournament", () => {
  const site = open_site();

  it("follow a correction in a round robin's grid, and lead to a card and a round", async () => {
    const event = await Tournament.create(site.server, { system: "round_robin", tie_breaks: [] });
    await event.enter("Ann", "Bob", "<b>Cy</b>", "Di");
    await event.pair();
    await event.set_result(1, 1, "white");
    await event.set_result(1, 2, "draw");
    const page = await site.visit(`/tournaments/${event.id}/table`, screens.small_phone);
    await expect_rows(page, "1|Ann||||2|2|1", "2|Bob|||1||1|2", "3|<b>Cy</b>||1|||1|2", "4|Di|0||||0|4");
    await assert_presentable(page);

    await event.set_result(1, 1, "black", { forfeit: true });
    await expect_rows(page, "1|Di||||2 F|2|1", "2|Bob|||1||1|2", "3|<b>Cy</b>||1|||1|2", "4|Ann|0 F||||0|4");
    await page.getByRole("link", { name: "Di", exact: true }).click();
    await expect_rows(page, "1|1|Ann|Won by forfeit");
    await page.getByRole("img", { name: "Black" }).waitFor();
    await event.set_result(1, 1, "white");
    await expect_rows(page, "1|1|Ann|Lost");
    await page.getByRole("link", { name: "1", exact: true }).click();
    await expect_rows(page, "1|Ann|2–0|Di", "2|Bob|1–1|<b>Cy</b>");
    await assert_presentable(page);
  });

  it("take a knockout's winners through the bracket", async () => {
    const event = await Tournament.create(site.server, { system: "knockout" });
    await event.enter("Ann", "Bob", "Cy");
    await event.pair();
    const page = await site.visit(`/tournaments/${event.id}/table`);
    await expect_text(page, ".tie", /^1AnnBye\n2Bob3Cy\n1Ann$/);
    const { black } = await event.set_result(1, 1, "black");
    const { name } = (await event.read()).standings.find(({ player }: any) => player === black);
    await expect_text(page, ".tie", new RegExp(`${name}✓2.*\n1Ann\\d${name}$`));
    await assert_presentable(page);

    await page.getByRole("link", { name: "Projector" }).click();
    await button(page, "Next page").click();
    await expect_text(page, ".slide .tie", new RegExp(`${name}✓2.*\n1Ann\\d${name}$`));
  });

  it("show a team match board by board, with its empty seat, and a card for a team and for a player", async () => {
    const event = await Tournament.create(site.server, { system: "round_robin", team_boards: 2, tie_breaks: [] });
    for (const [name, text] of Object.entries({ Mill: "Ann, 1800\nBob, 1600", Quay: "Cy, 1500" })) {
      await event.ok("POST", "/list", { text, team: (await event.ok("POST", "/teams", { name })).id });
    }
    await event.pair();
    await event.set_result(1, 1, "draw", { nth: 1 });
    const page = await site.visit(`/tournaments/${event.id}/table`, screens.small_phone);
    await expect_rows(page, "1|Mill||3|2|1", "2|Quay|1||0|2");
    await page.getByTitle("Round 1, against Quay").click();
    await expect_rows(page, "1|Mill 1700|3–1|Quay 1500", "1.1|Ann Mill|1–1|Cy Quay", "1.2|Nobody|0–2 F|Bob Mill");
    await assert_presentable(page);

    await page.getByRole("link", { name: "Mill" }).click();
    await expect_rows(page, "1|1|Quay 1500|Won 3–1");
    await page.getByRole("link", { name: "Ann" }).click();
    await expect_rows(page, "1|1.1|Cy 1500|Drew");
    await expect_text(page, ".entrant-card dl", /Rating1800Performance rating1500$/);
    await assert_presentable(page);
  });

  it("page through a large field, keep a search on Back, and read again when asked", async () => {
    const event = await Tournament.create(site.server, { tie_breaks: [] });
    const names = Array.from({ length: 201 }, (_, index) => `Pupil ${index + 1}`);
    await event.ok("POST", "/list", { text: ["Zoë", ...names].join("\n") });
    await event.pair();
    const page = await site.visit(`/tournaments/${event.id}/table?page=9`, screens.small_phone);
    await expect_text(page, ".list-tools [role=status]", /^201 to 202 of 202$/);
    await button(page, "Previous page").click();
    await expect_text(page, ".list-tools [role=status]", /^101 to 200 of 202$/);
    await page.getByLabel("Find a name").fill("zoe");
    await expect_rows(page, "1|Zoë|102·|0|1");
    await assert_presentable(page);

    await page.getByRole("link", { name: "Zoë" }).click();
    await expect_rows(page, "1|1|Pupil 101|");
    await page.goBack();
    await expect_rows(page, "1|Zoë|102·|0|1");
    await event.set_result(1, 1, "white");
    await button(page, "Update").click();
    await expect_text(page, ".cross-table .points", /^2$/);
    await page.getByRole("link", { name: "Rounds" }).click();
    await page.getByLabel("Find a name").fill("zoe");
    await expect_rows(page, "1|Zoë|2–0|Pupil 101");
  });

  it("watch the live boards, leave one that ends, and open another", async () => {
    const event = await Tournament.create(site.server, online);
    const members = [];
    for (const name of ["Ada", "Ben", "Cas", "Dot"]) members.push(await member(site.server, name));
    const sockets = await Promise.all(members.map(({ token }) => Client.hello(site.server, { token })));
    await event.enter(...members);
    const page = await site.visitor();
    const wire = await Wire.tap(page);
    await page.goto(`/tournaments/${event.id}/wall`);
    await expect_text(page, ".nothing", /No game is in play/);

    await event.pair();
    const { rounds } = await event.until(({ rounds }) => rounds[0].boards.every(({ game }: any) => game));
    const [first, second] = await Promise.all(rounds[0].boards.map(({ game }: any) => table_of(game, sockets)));
    await expect_text(page, ".game-card small", /^Round 1, board 1 \nRound 1, board 2 $/);
    await play(first, "32-28 19-23");
    await first.black.ok("resign", { game: first.game });
    await expect_text(page, ".game-card small", /^Round 1, board 2 $/);
    const left = () => wire.sent.filter(({ type }) => type === "leave").map(({ game }) => game);
    await eventually(left, [first.game]);
    await play(second, "31-26");
    await expect_piece(page, 26, "white-man");

    await page.locator(".game-card").click();
    await page.locator(".player-bar").first().waitFor();
    await play(second, "20-25");
    await expect_piece(page, 25, "black-man");
    await Promise.all(sockets.map((socket) => socket.close()));
  });

  it("turn a projector's pages, and show the code only when an organiser chooses to", async () => {
    const event = await Tournament.create(site.server, { entry: "code" });
    await event.ok("POST", "/list", { text: [..."ABCDEFGHIJKLMN"].map((letter) => `Player ${letter}`).join("\n") });
    await event.pair();
    const page = await visitor_as(site, event.organiser as Client);
    await page.clock.install();
    await page.goto(`/tournaments/${event.id}/projector`);
    const title = () => page.locator(".slide h2").allInnerTexts();
    await eventually(title, ["Pairings of round 1"]);
    assert.equal(await page.locator(".site-header").isVisible(), false);
    await eventually(async () => (await page.clock.runFor(1000), title()), ["Standings (1 of 2)"]);
    await button(page, "Stay on this page").click();
    await page.keyboard.press("ArrowRight");
    await eventually(title, ["Standings (2 of 2)"]);
    for (const next of ["Pairings of round 1", "Standings (1 of 2)"]) {
      await page.keyboard.press("ArrowRight");
      await eventually(title, [next]);
    }

    const { code } = await event.read();
    assert.equal(await page.getByText(code).count(), 0);
    await page.getByLabel("Show how to join").check();
    assert.equal(await scan(page.locator(".qr-code")), `${site.server.url}/tournaments/join?code=${code}`);
    const guest = await site.visit(page.url());
    await guest.locator(".pairings").waitFor();
    assert.equal(await guest.locator(".joining").count(), 0);
  });

  it("print pairings by name, and a page for each game with its ballot", async () => {
    const event = await Tournament.create(site.server, { variant: "english", opening: "random" });
    await event.enter("Eve", "Di", "Cy", "Bob", "Ann");
    const { opening } = await event.pair();
    const page = await site.visit(`/tournaments/${event.id}/print/pairings`);
    await page.getByLabel("Order").selectOption("By name");
    await expect_text(page, ".by-name tbody tr", /^AnnBye\nBob2\w+Di\nCy1\w+Eve\nDi2\w+Bob\nEve1\w+Cy$/);

    await page.getByRole("link", { name: "Score sheets" }).click();
    await expect_text(page, ".score-sheet dl:first-of-type", /^Round1Board1Date.*RedCy +WhiteEve +\nRound1Board2.*$/);
    const written = await page.locator(".score-sheet").first().locator("td:not(:empty)").allTextContents();
    assert.deepEqual(
      written.map((move) => move.replace("–", "-").replace("×", "x")),
      opening,
    );
    await page.emulateMedia({ media: "print" });
    assert.equal(await page.getByRole("link").count(), 0);
    const pdf = await page.pdf({ format: "Letter" });
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length, 2);
  });
});
