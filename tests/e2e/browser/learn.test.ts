import assert from "node:assert/strict";
import { describe, it } from "node:test";
import lessons_text from "#text/lessons";
import type { Page } from "playwright-core";
import { pieces_of, turn_of } from "../../../web/src/board/position.ts";
import { guide_diagrams, rule_diagrams, type Diagram } from "../../../web/src/learn/diagrams.ts";
import { any, course, type Exercise } from "../../../web/src/learn/lessons.ts";
import type { Paragraph } from "../../../web/src/learn/rule_sections.ts";
import { rulebooks } from "../../../web/src/learn/rulebooks.ts";
import { all_lessons, lesson_of, variant_lessons } from "../../../web/src/learn/variant_lessons.ts";
import { click, drag, expect_piece, expect_status, pieces, square, tap } from "../support/board.ts";
import { open_site, screens } from "../support/browser.ts";
import { api, member } from "../support/club.ts";
import { assert_accessible, assert_no_sideways_scroll, eventually } from "../support/page_checks.ts";
import { button, expect_notice } from "../support/play_page.ts";

const exercises = all_lessons.flatMap((lesson) => lesson.exercises);
const squares_in = (move: string) => move.split(/[-x]/);

function placement(fen: string): Record<string, string> {
  const all = [...pieces_of(fen)];
  return Object.fromEntries(all.map(([name, { colour, king }]) => [name, `${colour}-${king ? "king" : "man"}`]));
}

/** Waits until the board shows this position and knows its moves. */
async function expect_position(page: Page, fen: string): Promise<void> {
  await eventually(() => pieces(page), placement(fen));
  await page.locator(".piece.own").first().waitFor();
}

describe("learn", () => {
  const site = open_site();

  async function ask(variant: string, fen = "", moves: string[] = []): Promise<any> {
    const query = new URLSearchParams({ variant, fen, moves: moves.join() });
    return (await fetch(`${site.server.url}/api/v1/position?${query}`)).json();
  }

  async function position(variant: string, fen = "", moves: string[] = []): Promise<any> {
    const answer = await ask(variant, fen, moves);
    assert(answer.fen, `${variant} ${fen}: ${answer.message}`);
    return answer;
  }

  async function check_diagram(variant: string, { fen, moves, line, takes = [] }: Diagram): Promise<void> {
    const { legal, result } = await position(variant, fen);
    const where = `${variant} ${fen}`;
    assert.equal(result, null, where);
    if (moves) {
      assert.deepEqual(legal.map((each: any) => each.move).sort(), [...moves].sort(), where);
      assert.deepEqual(new Set(legal.flatMap((each: any) => each.captures)), new Set(takes), where);
    }
    if (line) {
      const played = (await position(variant, fen, line)).plies.map((ply: any) => ply.move);
      assert.deepEqual(played, line, where);
    }
  }

  async function solve(page: Page, { id, variant, fen, prelude = [], line }: Exercise): Promise<void> {
    await page.getByText(lessons_text[`${id}_task`]).waitFor();
    for (let ply = 0; ply < line.length; ply += 2) {
      const now = await position(variant, fen, [...prelude, ...line.slice(0, ply)]);
      await expect_position(page, now.fen);
      const path = squares_in(line[ply] === any ? now.legal[0].move : line[ply]);
      await click(page, ...path);
    }
    await page.getByText(lessons_text[`${id}_done`]).waitFor();
  }

  async function finish_lesson(page: Page, variant: string): Promise<void> {
    for (const [i, step] of lesson_of(variant)!.exercises.entries()) {
      if (i > 0) await button(page, "Next step").click();
      await solve(page, step);
    }
  }

  it("takes typed moves in a lesson, and says why one is illegal", async () => {
    const page = await site.visit("/learn/lessons/compulsory-capture");
    await expect_piece(page, 27, "black-man");
    await page.keyboard.type("35-30\n");
    await expect_notice(page, /^A capture is compulsory: 32×21/);
    await page.keyboard.type("3221\n");
    await expect_status(page, /Well done/);
    await page.keyboard.press("Enter");
    await expect_piece(page, 19, "black-man");
    // The second move is typed before the reply to the first has come.
    await page.keyboard.type("28-23\n33x11\n");
    await expect_status(page, /Lesson complete/);
  });

  it("draws only what the server's rules allow, in every variant", async () => {
    const { variants }: any = await (await fetch(`${site.server.url}/api/v1/variants`)).json();
    assert.deepEqual(new Set(variants.map(({ id }: any) => id)), new Set(Object.keys(rulebooks)));
    for (const { id } of variants) {
      const topics = rulebooks[id].sections.flatMap(({ figure }) => figure?.topic ?? []);
      assert(topics.length >= 5, id);
      for (const topic of topics) await check_diagram(id, rule_diagrams[id][topic]!);
    }
    for (const diagram of Object.values(guide_diagrams)) await check_diagram("international", diagram);

    for (const id of ["antidraughts", "giveaway"]) {
      const gift = rule_diagrams[id].goal!;
      assert.equal((await position(id, gift.fen, gift.line)).result, "white", id);
    }
    const race = rule_diagrams.breakthrough.goal!;
    for (const move of race.moves!) assert.equal((await position("breakthrough", race.fen, [move])).result, "white");
  });

  it("has solutions that do what their wording says, whichever allowed move is chosen", async () => {
    for (const { id, variant, fen, prelude = [], line, promises = {} } of exercises) {
      const start = await position(variant, fen, prelude);
      for (const solution of line[0] === any ? start.legal.map((each: any) => [each.move]) : [line]) {
        const end = await position(variant, fen, [...prelude, ...solution]);
        const last = end.plies.at(-1);
        const [from, to] = [squares_in(last.move)[0], squares_in(last.move).at(-1)!];
        const was_king = pieces_of(end.plies.at(-2)?.fen ?? start.fen).get(from)?.king;
        const crowned = !was_king && pieces_of(end.fen).get(to)?.king;
        const seen = { reason: end.reason, draw_in: end.draw_in, taken: last.captures.length, crowned };
        assert.deepEqual(seen, { ...seen, reason: null, ...promises }, id);
        if (end.result && end.result !== "draw") assert.equal(end.result, turn_of(start.fen), id);
      }
    }
  });

  it("has a wrong try for each piece of advice: one that the named rule refuses, or else a legal one", async () => {
    for (const { id, variant, fen, prelude = [], line, tempts } of exercises) {
      const { legal } = await position(variant, fen, prelude);
      const can_slip = line[0] !== any && legal.length > 1;
      const has_advice = `${id}_slip` in lessons_text;
      if (has_advice) assert(can_slip || tempts, id);
      if (!tempts) continue;
      assert(has_advice && !can_slip, id);
      const { args } = await ask(variant, fen, [...prelude, tempts[0]]);
      assert.equal(args?.cause_key, `rules.${tempts[1]}`, id);
    }
  });

  it("leaves the opponent no choice in a variant's lesson, where a gift is to be taken", async () => {
    for (const { id, variant, fen, prelude = [], line } of variant_lessons.flatMap((lesson) => lesson.exercises)) {
      if (!line[1]?.includes("x")) continue;
      const { legal } = await position(variant, fen, [...prelude, line[0]]);
      assert.deepEqual(
        legal.map((each: any) => each.move),
        [line[1]],
        id,
      );
    }
  });

  it("leads from the contents through a variant's lesson, with advice on a forbidden move, to a game", async () => {
    const page = await site.visit("/learn");
    await page.getByRole("link", { name: "English family" }).click();
    await page.getByRole("link", { name: "Lesson: The king comes first" }).click();
    const steps = lesson_of("italian")!.exercises;
    await expect_position(page, steps[0].fen!);
    await click(page, 23, 14);
    await expect_status(page, /A man may not jump a king/);
    await click(page, 23, 16);
    await button(page, "Next step").click();
    await expect_position(page, steps[1].fen!);
    await page.getByRole("textbox").pressSequentially("24x15\n");
    await expect_status(page, /it has to wait/);
    await button(page, "Start again").click();
    for (const step of steps.slice(1)) {
      await solve(page, step);
      await page.locator(".bench-panel .primary").click();
    }
    await expect_status(page, /Your turn/);
    await expect_piece(page, 32, "white-man");
    await page.goto("/learn");
    await page.getByRole("link", { name: "✓ Lesson: The king comes first" }).waitFor();
    await page.getByRole("link", { name: "Start the first lesson" }).waitFor();
  });

  it("shows Spanish at the address of Portuguese, and goes from the rules to the lesson and back", async () => {
    const page = await site.visit("/learn/rules/portuguese");
    await page.getByRole("heading", { name: "Spanish (Portuguese): the rules" }).waitFor();
    await page.waitForURL("**/learn/rules/spanish");
    await page.getByLabel("Rules").selectOption("spantsiretti");
    await page.getByRole("link", { name: "Take the lesson" }).click();
    await finish_lesson(page, "spantsiretti");
    await page.getByRole("link", { name: "Read the rules" }).click();
    await page.getByRole("heading", { name: "Spantsiretti: the rules" }).waitFor();
  });

  it("plays every lesson of the course to its end, and remembers that", async () => {
    const page = await site.visit("/learn");
    await page.getByRole("link", { name: "Start the first lesson" }).click();
    for (const { exercises } of course) {
      for (const exercise of exercises) {
        await solve(page, exercise);
        await page.locator(".bench-panel .primary").click();
      }
    }
    await expect_status(page, /Your turn/);
    await page.goto("/learn");
    await page.getByText("9 of 9 lessons done").waitFor();
    await button(page, "Reset progress").click();
    await page.getByRole("dialog").getByRole("button", { name: "Reset progress" }).click();
    await page.getByText("0 of 9 lessons done").waitFor();
  });

  it("takes back a wrong move with advice, shows a hint, and resumes after a reload", async () => {
    const page = await site.visit("/learn/lessons/shots");
    const { fen } = course.find(({ id }) => id === "shots")!.exercises[0];
    await expect_position(page, fen!);
    await drag(page, 35, 30);
    await expect_status(page, /stepping stone/);
    await expect_position(page, fen!);
    await button(page, "Show the move").click();
    await expect_status(page, /Play 28–23/);
    for (const name of [28, 23]) await square(page, name).press("Enter");
    await expect_piece(page, 28, "black-man");
    await page.locator(".piece.own").first().waitFor();
    for (const name of [33, 2]) await square(page, name).press("Enter");
    await expect_status(page, /Well done/);
    await eventually(() => page.getByLabel("Step 1, done").count(), 1);
    await page.reload();
    await expect_status(page, /gap on 14/);
  });

  it("says when the server cannot be reached, and goes on once it can", async () => {
    const page = await site.visitor();
    await page.route("**/api/v1/position*", (route) => route.abort());
    await page.goto("/learn/lessons/blocking");
    await expect_status(page, /no connection/);
    await page.unrouteAll();
    await button(page, "Try now").click();
    await expect_position(page, "W:W36,37:B26");
  });

  it("has the rules of each variant, with house rules marked, and starts a game by them", async () => {
    const page = await site.visit("/learn/rules/international", screens.small_phone);
    const is_house_rule = (paragraph: Paragraph) => typeof paragraph !== "string" && "house" in paragraph;
    const house_rules = (id: string) =>
      rulebooks[id].sections.flatMap(({ paragraphs }) => paragraphs.filter(is_house_rule));
    const with_house_rules = Object.keys(rulebooks).filter((id) => house_rules(id).length > 0);
    for (const id of ["turkish", "canadian", "italian", "dameo", "spantsiretti"]) {
      const { summary, sections } = rulebooks[id];
      await page.getByLabel("Rules").selectOption(id);
      await page.getByText(summary).waitFor();
      assert.equal(await page.locator("figure").count(), sections.filter(({ figure }) => figure).length);
      assert.equal(await page.getByText("House rule.").count(), house_rules(id).length, id);
      await assert_no_sideways_scroll(page);
    }
    assert.deepEqual(with_house_rules, [
      "turkish",
      "frisian",
      "antidraughts",
      "thai",
      "armenian",
      "frysk",
      "killer",
      "spantsiretti",
      "giveaway",
    ]);
    await page.getByLabel("Rules").selectOption("canadian");
    await button(page, "Play it against the CPU").tap();
    await expect_status(page, /Your turn/);
    await expect_piece(page, 72, "white-man");

    await page.goto("/learn/rules/chess");
    await page.getByRole("heading", { name: "There is no such page" }).waitFor();
  });

  it("keeps the rules and the lesson of a variant that is not offered, and invites to no game of it", async (t) => {
    const admin = await member(site.server, "Keeper", "admin");
    const offer = (variants: string[]) => api(site.server, admin, "PUT", "/site/settings", { variants });
    assert.equal((await offer(["international", "italian"])).status, 200);
    t.after(() => offer(Object.keys(rulebooks)));

    const page = await site.visit("/learn/rules/italian");
    await button(page, "Play it against the CPU").waitFor();
    await page.getByLabel("Rules").selectOption("simple");
    await page.getByText("This site does not offer this game").waitFor();
    assert.equal(await button(page, "Play it against the CPU").count(), 0);
    await page.getByRole("link", { name: "Take the lesson" }).click();
    await finish_lesson(page, "simple");
    await page.getByRole("link", { name: "Read the rules" }).waitFor();
    assert.equal(await button(page, "Play it against the CPU").count(), 0);
  });

  it("shows a diagram's line one move at a time", async () => {
    const page = await site.visit("/learn/guide");
    const figure = page.locator("figure", { hasText: "bait" });
    for (const move of ["38–32", "5×37", "42×31"]) await figure.getByRole("button", { name: `Show ${move}` }).click();
    await figure.getByRole("img", { name: /Black: no pieces/ }).waitFor();
    await figure.getByRole("button", { name: "From the start" }).click();
    await figure.getByRole("img", { name: /kings on 5/ }).waitFor();
  });

  for (const [name, colorScheme] of [
    ["desktop", "light"],
    ["small_phone", "dark"],
  ] as const) {
    it(`fits a ${name}, and gives axe-core nothing to find in the ${colorScheme} theme`, async () => {
      const page = await site.visitor({ ...screens[name], colorScheme });
      for (const path of ["", "/guide", "/rules/italian", "/lessons/blocking"]) {
        await page.goto(`/learn${path}`);
        await page.getByRole("heading", { level: 1 }).waitFor();
        await assert_no_sideways_scroll(page);
        await assert_accessible(page);
      }
      await expect_position(page, "W:W36,37:B26");
      await (name === "desktop" ? click : tap)(page, 36, 31);
      await expect_status(page, /Well done/);
      await assert_accessible(page);
    });
  }
});
