import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import axe from "axe-core";
import type { Page } from "playwright-core";

/** Waits until `read` gives `expected`, or a text that matches it. On giving up, it shows the last value. */
export async function eventually(read: () => unknown, expected: unknown): Promise<void> {
  // A review under the sanitizers, on a busy machine, is the slowest thing that is waited for.
  const deadline = Date.now() + 120_000;
  for (;;) {
    const value = await read();
    try {
      if (expected instanceof RegExp) assert.match(String(value), expected);
      else assert.deepEqual(value, expected);
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await pause(20);
  }
}

/** axe-core finds nothing, best practices included. */
export async function assert_accessible(page: Page): Promise<void> {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    "axe.run({ resultTypes: ['violations'], preload: false })",
  );
  const findings = violations.flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.target} ${n.failureSummary}`));
  assert.deepEqual(findings, []);
}

export async function assert_no_sideways_scroll(page: Page): Promise<void> {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert(width <= page.viewportSize()!.width, `The page is ${width}px wide.`);
}
