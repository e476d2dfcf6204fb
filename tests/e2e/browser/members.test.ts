// Members, their log-in cards and their groups, as a teacher and a class meet them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { sign_in } from "../support/accounts.ts";
import { expect_status } from "../support/board.ts";
import { open_site, screens } from "../support/browser.ts";
import { Client, type Json } from "../support/client.ts";
import { first_admin, member } from "../support/club.ts";
import { as_admin, class_list, members, new_group } from "../support/members.ts";
import { assert_presentable, expect_text, new_account, password, visit_as } from "../support/online.ts";
import { eventually } from "../support/page_checks.ts";
import { answer, button, expect_notice, type_move } from "../support/play_page.ts";
import { scan } from "../support/qr_code.ts";
import { setup_key } from "../support/setup_link.ts";

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true });
const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name, exact: true }).waitFor();

/** The name and the password on each card. */
function cards(page: Page): Promise<string[][]> {
  return page
    .locator(".login-cards li")
    .evaluateAll((all) => all.map((card) => [...card.querySelectorAll("dd")].map((line) => line.textContent)));
}

describe("a school", () => {
  const site = open_site();
  const visit = (who: { token: string }, path: string, options?: Json) => visit_as(site, who as Client, path, options);

  it("goes from an empty server to a class at play", async () => {
    const size = 6;
    const teacher = await site.visit(`/setup#${await setup_key(site.server)}`);
    await teacher.getByLabel("Name", { exact: true }).fill("Teacher");
    await teacher.getByLabel("Password", { exact: true }).fill(password);
    await teacher.getByLabel("Password again").fill(password);
    await teacher.keyboard.press("Enter");
    await teacher.getByRole("switch", { name: /school/i }).click();
    await answer(teacher, "Turn it on");
    await link(teacher, "Members").click();
    await link(teacher, "Import a list").click();
    await teacher.getByLabel("Paste the rows").fill(class_list(size, "5A").replaceAll(",", "\t"));
    await button(teacher, "Preview").click();
    await button(teacher, `Import ${size} members`).click();
    await heading(teacher, `${size} log-in cards`);
    await assert_presentable(teacher);
    const [, ...others] = await cards(teacher);

    await teacher.emulateMedia({ media: "print" });
    assert.equal(await teacher.locator("body").innerText(), await teacher.locator(".login-cards").innerText());
    const card = (await scan(teacher.getByRole("img", { name: "logs in as pupil1" })))!;
    await teacher.emulateMedia({ media: "screen" });
    await button(teacher, "Print the cards").click();
    await button(teacher, "Done with the cards").click();
    await eventually(() => cards(teacher), []);
    await link(teacher, "Groups").click();
    await link(teacher, /^5A/).click();

    const pupil = await site.visit(card, screens.phone);
    await expect_notice(pupil, /logged in as pupil1/);
    const { entries } = await (await pupil.context().newCDPSession(pupil)).send("Page.getNavigationHistory");
    assert.deepEqual(
      entries.map(({ url }) => url).filter((url) => url.includes("#")),
      [],
    );
    await pupil.goto("/learn");
    await heading(pupil, /Learn/);
    const sockets = await Promise.all(
      others.map(async ([name, given]) =>
        Client.hello(site.server, { token: (await sign_in(site.server, name, given)).body.token }),
      ),
    );
    await heading(teacher, `${size} members · ${size} online · 0 playing`);
    await button(teacher, "Seat everybody").click();
    await expect_text(teacher, ".seating", new RegExp(`${size / 2} games have started`));

    await pupil.waitForURL(/\/game\//);
    const states = await Promise.all(sockets.map((socket) => socket.next("state")));
    const opponent = states.findIndex(({ game }) => pupil.url().includes(game));
    const { game, you } = states[opponent];
    if (you === "white") await sockets[opponent].ok("move", { game, ply: 0, move: "32-28" });
    await expect_status(pupil, /Your turn/);
    await type_move(pupil, you === "white" ? "19-23" : "32-28");
    await sockets[opponent].next("move", ({ turn }) => turn === you);
    await heading(teacher, `${size} members · ${size} online · ${size} playing`);
    await assert_presentable(teacher);
    await as_admin(site.server, "PUT", "/site/settings", { school: false });
  });

  it("previews a file, and keeps its cards until the admin lets them go", async () => {
    const admin = await first_admin(site.server);
    const page = await visit(admin, "/admin/members/import", screens.phone);
    const list = "Klasse\n\nName;Full name;Shoe;Rating\nzoe;Zoë Müller;36;\nrene;René Lefèvre;38;strong\n";
    await button(page, "Choose a CSV file").waitFor();
    await page
      .locator("[type=file]")
      .setInputFiles({ name: "6b.csv", mimeType: "text/csv", buffer: Buffer.from(list, "latin1") });
    await expect_text(page, "main", /guessed to be.*Row 5, rene:.*strong.*not read: Shoe.*Zoë Müller/s);
    await assert_presentable(page);
    await page.getByLabel("Encoding").selectOption("cp1251");
    await expect_text(page, ".sheet", /Zoл Mьller/);
    await page.getByLabel("Encoding").selectOption("latin-1");
    await button(page, "Import 1 member").click();
    await heading(page, "1 log-in card");
    const made = await cards(page);

    await link(page, "All members").click();
    await answer(page, "Stay");
    const [warning] = await Promise.all([
      page.waitForEvent("dialog").then(async (d) => (await d.accept(), d)),
      page.reload(),
    ]);
    assert.equal(warning.type(), "beforeunload");
    await eventually(() => cards(page), made);
    const second_tab = await page.context().newPage();
    await second_tab.goto("/admin/members");
    await eventually(() => cards(second_tab), made);

    await button(page, "Done with the cards").click();
    await answer(page, "Discard the cards");
    await eventually(() => cards(page), []);
    assert.equal((await as_admin(site.server, "GET", "/members/import")).result, null);
    assert.ok(!(await page.evaluate(() => JSON.stringify(sessionStorage))).includes(made[0][1]));

    await link(page, "All members").click();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export as CSV").click()]);
    assert.match(readFileSync(await download.path(), "utf8"), /^\ufeffname,.*zoe,Zoë Müller/s);
  });

  it("forgets the cards when their admin logs out in another tab", async () => {
    const page = await visit(await member(site.server, "Deputy", "admin"), "/admin/members/import");
    const buffer = Buffer.from("name\nleft-behind\n");
    await button(page, "Choose a CSV file").waitFor();
    await page.locator("[type=file]").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
    await button(page, "Import 1 member").click();
    await heading(page, "1 log-in card");
    const [[, secret]] = await cards(page);
    const is_kept = async () => (await page.evaluate(() => JSON.stringify(sessionStorage))).includes(secret);
    assert.ok(await is_kept());

    const other_tab = await page.context().newPage();
    await other_tab.goto("/account");
    await button(other_tab, "Log out").click();
    await eventually(is_kept, false);
  });

  it("makes cards for exactly those whom an import had added when the server was killed", async () => {
    const page = await visit(await first_admin(site.server), "/admin/members/import");
    await page.getByLabel("Paste the rows").fill(`${class_list(3, "Late", "late")}zoe,,Late\n`);
    await button(page, "Preview").click();
    // A real kill stops it at no fixed row. So the server gets only the start of the list, and dies before it answers.
    await page.route(
      (url) => url.search === "?encoding=utf-8",
      async (route) => {
        await route.fetch({ postData: `${class_list(2, "Late", "late")}zoe,,Late\n` });
        await site.server.kill();
        await route.abort();
        await site.server.restart();
      },
    );
    await button(page, "Import 4 members").click();
    await heading(page, "An import's cards are missing");

    const later = await page.context().newPage();
    await page.close();
    await later.goto("/admin/members");
    await button(later, "Make their cards").click();
    await expect_notice(later, /2 cards are ready/);
    const made = await cards(later);
    assert.deepEqual(
      made.map(([name]) => name),
      ["late1", "late2"],
    );
    assert.equal((await sign_in(site.server, "late2", made[1][1])).status, 200);
    assert.equal(await button(later, "Make their cards").count(), 0);
  });

  it("lets an admin add, find, change and delete a member", async () => {
    await new_group(site.server, "Team", [], []);
    const page = await visit(await first_admin(site.server), "/admin/members");
    await page.getByLabel("Log-in name").fill("newcomer");
    await page.getByLabel("Full name").fill("New <b>Comer</b>");
    await page.keyboard.press("Enter");
    await heading(page, "1 log-in card");
    await page.getByLabel("Part of a name").fill("comer");
    await expect_text(page, "[role=status]", /^1 account$/m);
    await assert_presentable(page);
    await link(page, /New <b>Comer/).click();
    await answer(page, "Leave them for later");

    await page.getByLabel("Federation number").fill("9".repeat(31));
    await page.keyboard.press("Enter");
    await expect_text(page, "form .fault", /A federation number must be at most 30 characters/);
    await page.getByLabel("Federation number").fill("");
    await page.getByLabel("Outside rating").fill("12345");
    await page.keyboard.press("Enter");
    await expect_text(page, "form .fault", /A rating can be 0 to 4000/);
    await page.getByLabel("Outside rating").fill("1234");
    await page.keyboard.press("Enter");
    await expect_notice(page, /Saved/);
    await page.locator("select[name=role]").selectOption("moderator");
    await button(page, "Save the role").click();
    await page.locator("select[name=group]").selectOption({ label: "Team" });
    await button(page, "Add to the group").click();
    await page.getByLabel("Leader of Team").click();
    await page.getByLabel("Log-in name").fill("oldhand");
    await page.keyboard.press("Enter");
    await heading(page, "oldhand");
    const stored = async () => {
      const [{ role, rating, groups }] = (await as_admin(site.server, "GET", "/members?name=oldhand")).members;
      return [role, rating, groups[0].leader];
    };
    await eventually(stored, ["moderator", 1234, true]);
    const [[, first_password]] = await cards(page);
    await button(page, "New password").click();
    await answer(page, "Make a new password");
    await eventually(async () => (await cards(page))[0][1] === first_password, false);
    const [[name, given], ...more] = await cards(page);
    assert.deepEqual([(await sign_in(site.server, name, given)).status, more], [200, []]);
    await assert_presentable(page);

    await button(page, "Delete the account").click();
    await answer(page, "Delete for good");
    await heading(page, "Members");
    assert.deepEqual([await cards(page), (await sign_in(site.server, name, given)).status], [[], 401]);
  });

  it("lets a leader with no role invite, seat and give new cards, until they no longer lead", async () => {
    const [leader, junior] = await members(site.server, "coach", "junior");
    const group = await new_group(site.server, "Juniors", [leader], [junior]);
    const page = await visit(leader, "/");
    await link(page, "Groups").click();
    await button(page, "Make a code").click();
    const joiner = await visit(
      await new_account(site, "joiner"),
      await page.getByLabel("Link").inputValue(),
      screens.phone,
    );
    await expect_text(joiner, "main", /Join Juniors\?.*coach, can reset your password.*all your games/s);
    await assert_presentable(joiner);
    await button(joiner, "Join the group").click();
    await expect_notice(joiner, /now in Juniors/);

    await button(page, "Chosen pairs").click();
    await page.getByLabel("Board 1, White").selectOption({ label: "joiner" });
    await page.getByLabel("Board 1, Black").selectOption({ label: "junior (away)" });
    await button(page, "Seat these pairs").click();
    await joiner.getByRole("timer").first().waitFor();
    await button(page, "Manage joiner").click();
    await expect_text(page, ".care", /junior.*International/s);
    await assert_presentable(page);

    // The second password never arrives, as if the connection had broken.
    await page.route(`**/members/${junior.player.id}/password`, (route) => route.abort(), { times: 1 });
    await button(page, "New cards for everybody").click();
    await answer(page, "Make new cards");
    await button(page, "Make the rest").waitFor();
    page.once("dialog", (dialog) => void dialog.accept());
    await page.reload();
    await button(page, "Make the rest").click();
    await heading(page, "2 log-in cards");
    const [[name, given]] = await cards(page);

    await joiner.goto(`/card#name=junior&password=${junior.password}`);
    await expect_text(joiner, ".fault", /no longer works/);
    await joiner.goto(`/card#name=${name}&password=${given}`);
    await expect_notice(joiner, /logged in as joiner/);
    await joiner.goto(`/card#name=coach&password=${leader.password}`);
    await expect_text(joiner, "main", /for coach, but joiner is logged in/);

    await as_admin(site.server, "PUT", `/groups/${group}/members/${leader.player.id}`, { leader: false });
    await heading(page, "You cannot open this group");
    await eventually(() => link(page, "Groups").count(), 0);
    await as_admin(site.server, "PUT", `/groups/${group}/members/${leader.player.id}`, { leader: true });
    await heading(page, "Juniors");
  });

  it("lets an account keep its own details and groups, and an organiser seat it", async () => {
    const organiser = await member(site.server, "secretary", "organiser");
    const desk = await visit(organiser, "/admin/groups");
    await desk.getByLabel("The group's name").fill("Seniors");
    await desk.keyboard.press("Enter");
    await button(desk, "Make a code").click();
    const code = (await desk.locator(".join-code").textContent())!;

    const senior = await new_account(site, "senior");
    const page = await visit(senior, "/account", screens.phone);
    await page.getByLabel("Full name", { exact: true }).fill("Senior Player");
    await page.keyboard.press("Enter");
    await expect_notice(page, /Saved/);
    await page.getByLabel("Show my full name outside").check();
    await expect_notice(page, /Everybody can now see/);
    await page.getByLabel("A group's code").fill(code);
    await page.keyboard.press("Enter");
    await expect_text(page, "dialog", /secretary, can reset your password/);
    await answer(page, "Join the group");
    await expect_text(desk, ".roster", /Senior Player/);
    await assert_presentable(page);
    await button(page, "Leave Seniors").click();
    await answer(page, "Leave");
    await heading(desk, /^1 member ·/);

    await link(desk, "All groups").click();
    await desk.getByLabel("White").fill("senior");
    await desk.getByLabel("Black").fill("coach");
    await desk.keyboard.press("Enter");
    await link(desk, "senior – coach").waitFor();
    await expect_status(page, /Your turn/);
    await assert_presentable(desk);
  });
});
