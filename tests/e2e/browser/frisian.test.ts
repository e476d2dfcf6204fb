import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { click, drag } from "../support/board.ts";
import { open_site } from "../support/browser.ts";
import { eventually } from "../support/page_checks.ts";
import { expect_notice, type_move, visit_game } from "../support/play_page.ts";

const expect_advice = (page: Page, text: RegExp) => eventually(() => page.locator(".advice").textContent(), text);

describe("a refused Frisian move names its rule", () => {
  const site = open_site();

  it("when another capture is worth more", async () => {
    const page = await visit_game(site, { variant: "frisian", fen: "W:W31,35:B27,K30" });
    await click(page, 31);
    await expect_advice(page, /worth most: 1 king\. A king is worth just under two men\.$/);
    await type_move(page, "31x22");
    await expect_notice(page, /more valuable capture.*1 king, not 1 man/);
  });

  it("when a king can take as much as a man", async () => {
    const page = await visit_game(site, { variant: "frisian", fen: "W:W35,K47:B30,41" });
    await drag(page, 35, 24);
    await expect_advice(page, /equal value, a king must do the capturing/);
  });

  it("when a king has moved three times in a row", async () => {
    const moves = ["46-41", "3-8", "41-47", "8-12", "47-36", "12-17"];
    const page = await visit_game(site, { variant: "frisian", fen: "W:W45,K46:B3,5", moves });
    await click(page, 36);
    await expect_advice(page, /three moves in a row/);
  });
});
