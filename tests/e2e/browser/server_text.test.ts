// The server's catalogues reach the page late, and may never reach it.
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { illegal_game } from "../support/archive.ts";
import { open_site } from "../support/browser.ts";
import type { Json } from "../support/client.ts";
import { expect_text } from "../support/online.ts";
import { button } from "../support/play_page.ts";

const chunk = /assets\/server_text-/;

/** Marks every English sentence in the answers of these routes, to tell it from the same one in a catalogue. */
function mark_english(page: Page, routes: string): Promise<unknown> {
  return page.route(routes, async (route) => {
    const response = await route.fetch();
    const json: Json = JSON.parse(await response.text(), (name, value) =>
      name === "message" ? `As sent: ${value}` : value,
    );
    await route.fulfill({ response, json });
  });
}

async function log_in_wrongly(page: Page): Promise<void> {
  await mark_english(page, "**/api/v1/sessions");
  await page.getByLabel("Name", { exact: true }).fill("nobody");
  await page.getByLabel("Password", { exact: true }).fill("not the password");
  await page.getByLabel("Password", { exact: true }).press("Enter");
}

describe("the server's catalogues", () => {
  const site = open_site();

  it("come by themselves, and word a refusal", async () => {
    const page = await site.visitor();
    const [response] = await Promise.all([page.waitForResponse(chunk), page.goto("/account")]);
    await page.evaluate(`import(${JSON.stringify(response.url())}).then(() => {})`);
    await log_in_wrongly(page);
    await expect_text(page, "form [role=alert]", /^The name or the password is wrong\.$/);
  });

  it("leave the server's own sentence on show if they cannot be fetched", async () => {
    const page = await site.visitor();
    await page.route(chunk, (route) => route.abort());
    await Promise.all([page.waitForEvent("requestfailed"), page.goto("/account")]);
    await log_in_wrongly(page);
    await expect_text(page, "form [role=alert]", /^As sent: The name or the password is wrong\.$/);
  });

  it("word the report of an import", async () => {
    const page = await site.visit("/import");
    await mark_english(page, "**/api/v1/import*");
    await page.getByLabel("Paste PDN").fill(illegal_game);
    await button(page, "Import the text").click();
    await expect_text(page, ".checked-game p.fault", /^Game 1, move 2 \(White\), "37-32": A capture is compulsory/);
  });
});
